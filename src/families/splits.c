#include "families/splits.h"

const Family splits_family = {
    .name = "splits",
    .picture = "splits",
    .move = {.notation = NOTATION_OBJECT,
             .description = "How every chain of one length is split. Of two equally good splits "
                            "the more even one is played.",
             .is_wide = true,
             .cell_count = sizeof(Split) / sizeof(int64_t),
             .part_count = 4,
             .parts = {{"length", "The blocks in each chain.", PART_DECIMAL, 3},
                       {"count", "How many chains have this length.", PART_DECIMAL, 1},
                       {"remove", "The blocks that go, counted from 1.", PART_DECIMALS, 2},
                       {"parts", "The new chains' lengths, ascending.", PART_DECIMALS, 1}}},
};
