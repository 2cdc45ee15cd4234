// The play carries the least take.

#include "families/heaps.h"

#include "arithmetic.h"

#include <inttypes.h>
#include <string.h>

#define NO_MAX_TAKE (INT64_MAX / 2)

int64_t *heaps_to_change(Play *play) {
    if (play->position.values != play->state) {
        play->position.values = memcpy(play->state, play->position.values,
                                       (size_t)play->position.count * sizeof(int64_t));
    }
    return play->state;
}

Status heap_check_size(int64_t size, int64_t take, RuleError *error) {
    return take >= 1 && take <= size
               ? STATUS_OK
               : refuse(error,
                        "a take must be at least 1, and at most the %" PRId64 " that the heap has",
                        size);
}

static void pass_closed_heaps(Play *play) {
    const Position *heaps = &play->position;
    while (play->first_open < heaps->count && heaps->values[play->first_open] < play->carry) {
        play->first_open++;
    }
    play->is_over = play->first_open >= heaps->count;
}

static Status check_heap(const Play *play, Move move, RuleError *error) {
    int64_t heap = move.parts[0];
    int64_t lowest = play->family->move.parts[0].least;
    if (heap < lowest || heap >= play->position.count) {
        return lowest == play->position.count - 1
                   ? refuse(error, "the heap must be %" PRId64 ", the only one to take from",
                            lowest)
                   : refuse(error, "the heap must be from %" PRId64 " to %" PRId64, lowest,
                            play->position.count - 1);
    }
    return heap_check_size(play->position.values[heap], move.parts[1], error);
}

static Option first_option(const Play *play) {
    return (Option){.move = {{play->first_open, play->carry}}};
}

static void start_heaps(Play *play) {
    play->position.max_take = play->position.max_take > 0 ? play->position.max_take : NO_MAX_TAKE;
    play->carry = ((const HeapsRules *)play->rules)->least_take(play);
    pass_closed_heaps(play);
}

static Status check_heap_and_take(const Play *play, Move move, RuleError *error) {
    Status status = check_heap(play, move, error);
    return status == STATUS_OK
               ? ((const HeapsRules *)play->rules)->check_take(play, move.parts[1], error)
               : status;
}

static int64_t take(Play *play, Move move) {
    heaps_to_change(play)[move.parts[0]] -= move.parts[1];
    pass_closed_heaps(play);
    return 0;
}

static void start_stairs(Play *play) {
    play->carry = 1;
    play->first_open = 1;
    pass_closed_heaps(play);
}

static int64_t move_down(Play *play, Move move) {
    int64_t below = move.parts[0] - 1;
    heaps_to_change(play)[below] += move.parts[1];
    play->first_open = greater(1, lesser(play->first_open, below));
    return take(play, move);
}

#define HEAP_AND_TAKE(what, lowest)                                                                \
    {                                                                                              \
        .notation = NOTATION_OBJECT, .description = (what), .is_wide = true, .cell_count = 2,      \
        .part_count = 2,                                                                           \
        .parts = {{"heap", "The heap's index in `values`.", PART_INTEGER, lowest},                 \
                  {"take", "How many leave the heap.", PART_INTEGER, 1}},                          \
    }

const Family heaps_family = {
    .name = "heaps",
    .picture = "heaps",
    .move = HEAP_AND_TAKE("A heap, and how many are taken from it.", 0),
    .state_bytes_a_value = sizeof(int64_t),
    .start = start_heaps,
    .check = check_heap_and_take,
    .play = take,
    .first_option = first_option,
};

const Family stairs_family = {
    .name = "stairs",
    .picture = "heaps",
    .move = HEAP_AND_TAKE("A heap, and how many go from it to the heap before.", 1),
    .state_bytes_a_value = sizeof(int64_t),
    .start = start_stairs,
    .check = check_heap,
    .play = move_down,
    .first_option = first_option,
};
