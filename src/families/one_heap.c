#include "families/one_heap.h"

static int64_t take(Play *play, Move move) {
    int64_t *heap = heaps_to_change(play);
    *heap -= move.parts[0];
    play->position.max_take =
        ((const OneHeapRules *)play->rules)->next_max_take(play, move.parts[0]);
    play->is_over = *heap == 0 || play->position.max_take == 0;
    return 0;
}

static void start(Play *play) {
    take(play, (Move){{0}});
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
    .state_bytes_a_value = sizeof(int64_t),
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
};
