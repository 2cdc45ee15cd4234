#include "families/pair.h"

static void see_if_over(Play *play) {
    play->is_over = play->position.values[0] == 0 && play->position.values[1] == 0;
}

static int64_t take(Play *play, Move move) {
    int64_t *heaps = heaps_to_change(play);
    heaps[0] -= move.parts[0];
    heaps[1] -= move.parts[1];
    see_if_over(play);
    return 0;
}

static Status check(const Play *play, Move move, RuleError *error) {
    const int64_t *heaps = play->position.values;
    const int64_t *takes = move.parts;
    if (takes[0] < 0 || takes[0] > heaps[0] || takes[1] < 0 || takes[1] > heaps[1]) {
        return refuse(error,
                      "each take must be from 0 to what its heap has, which is %" PRId64
                      " and %" PRId64,
                      heaps[0], heaps[1]);
    }
    bool is_legal = takes[0] == takes[1] ? takes[0] > 0 : takes[0] == 0 || takes[1] == 0;
    return is_legal ? STATUS_OK
                    : refuse(error, "a move must take at least 1 from one heap and 0 from the "
                                    "other, or the same number from both");
}

static Option first_option(const Play *play) {
    bool has_second = play->position.values[1] > 0;
    return (Option){.move = {{!has_second, has_second}}};
}

const Family pair_family = {
    .name = "pair",
    .picture = "heaps",
    .move = {.notation = NOTATION_ARRAY,
             .description = "How many are taken from each of the two heaps.",
             .is_wide = true,
             .cell_count = 2,
             .part_count = 2,
             .parts = {{"first", "The take from the first heap.", PART_INTEGER, 0},
                       {"second", "The take from the second heap.", PART_INTEGER, 0}}},
    .state_bytes = heaps_state_bytes,
    .start = see_if_over,
    .check = check,
    .play = take,
    .first_option = first_option,
};
