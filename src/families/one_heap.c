#include "families/one_heap.h"

static void set_max_take(Play *play, int64_t taken) {
    play->position.max_take = ((const OneHeapRules *)play->rules)->next_max_take(play, taken);
    play->is_over = play->position.values[0] == 0 || play->position.max_take == 0;
}

static int64_t take(Play *play, Move move) {
    *heaps_to_change(play) -= move.parts[0];
    set_max_take(play, move.parts[0]);
    return 0;
}

static void start(Play *play) {
    set_max_take(play, 0);
}

static Status check(const Play *play, Move move, RuleError *error) {
    Status status = heap_check_size(play->position.values[0], move.parts[0], error);
    return status == STATUS_OK
               ? ((const OneHeapRules *)play->rules)->check_take(play, move.parts[0], error)
               : status;
}

static Option first_option(const Play *play) {
    (void)play;
    return (Option){.move = {{1}}};
}

const Family one_heap_family = {
    .name = "heap",
    .picture = "heaps",
    .move = {.description = "How many are taken from the heap.",
             .is_wide = true,
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"take", "How many are taken.", PART_INTEGER, 1}}},
    .state_bytes = heaps_state_bytes,
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
};
