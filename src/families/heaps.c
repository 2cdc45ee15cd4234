#include "families/heaps.h"

#define NO_MAX_TAKE (INT64_MAX / 2)

size_t heaps_state_bytes(const Question *question) {
    bool has_moves = question->history.count > 0 || question->goal == GOAL_LINE;
    int64_t count = has_moves ? argument_named(question, "values")->count : 0;
    return sizeof(HeapsState) + (size_t)count * sizeof(int64_t);
}

static HeapsState *state_of(const Play *play) {
    return play->state;
}

int64_t *heaps_to_change(Play *play) {
    int64_t *heaps = state_of(play)->heaps;
    if (play->position.values != heaps) {
        play->position.values =
            memcpy(heaps, play->position.values, (size_t)play->position.count * sizeof *heaps);
    }
    return heaps;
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
    HeapsState *state = play->state;
    while (state->first_open < heaps->count &&
           heaps->values[state->first_open] < state->least_take) {
        state->first_open++;
    }
    play->is_over = state->first_open >= heaps->count;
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
    return (Option){.move = {{state_of(play)->first_open, state_of(play)->least_take}}};
}

static void start_heaps(Play *play) {
    play->position.max_take = play->position.max_take > 0 ? play->position.max_take : NO_MAX_TAKE;
    state_of(play)->least_take = ((const HeapsRules *)play->rules)->least_take(play->question);
    state_of(play)->first_open = 0;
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
    state_of(play)->least_take = 1;
    state_of(play)->first_open = 1;
    pass_closed_heaps(play);
}

static int64_t move_down(Play *play, Move move) {
    int64_t below = move.parts[0] - 1;
    heaps_to_change(play)[below] += move.parts[1];
    state_of(play)->first_open = greater(1, lesser(state_of(play)->first_open, below));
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
    .state_bytes = heaps_state_bytes,
    .start = start_heaps,
    .check = check_heap_and_take,
    .play = take,
    .first_option = first_option,
};

const Family stairs_family = {
    .name = "stairs",
    .picture = "heaps",
    .move = HEAP_AND_TAKE("A heap, and how many go from it to the heap before.", 1),
    .state_bytes = heaps_state_bytes,
    .start = start_stairs,
    .check = check_heap,
    .play = move_down,
    .first_option = first_option,
};
