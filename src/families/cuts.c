#include "families/cuts.h"

const Family cuts_family = {
    .name = "cuts",
    .picture = "splits",
    .move = {.notation = NOTATION_OBJECT,
             .description = "Where the remaining row is cut, and which part is kept.",
             .is_wide = true,
             .cell_count = sizeof(Cut) / sizeof(int64_t),
             .part_count = 3,
             .parts = {{"cut", "How many of the remaining values go left.", PART_INTEGER, 1},
                       {"keep", "The part that is kept.", PART_END, 0},
                       {"gain", "The sum of that part, which is scored.", PART_INTEGER, 1}}},
};
