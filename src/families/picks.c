#include "families/picks.h"

static size_t state_bytes(const Question *question) {
    return sizeof(PicksState) + (size_t)argument_named(question, "values")->count * sizeof(bool);
}

static void start(Play *play) {
    PicksState *state = memset(play->state, 0, state_bytes(play->question));
    state->stone_count = play->position.count;
}

static int64_t next_stone_from(const PicksState *state, int64_t stone) {
    while (stone < state->stone_count && state->is_taken[stone]) {
        stone++;
    }
    return stone;
}

static Status check(const Play *play, Move move, RuleError *error) {
    const PicksState *state = play->state;
    int64_t stone = move.parts[0];
    bool exists = stone >= 0 && stone < state->stone_count;
    if (exists && !state->is_taken[stone]) {
        return STATUS_OK;
    }
    return refuse(error,
                  "%s. The legal moves are the indexes from 0 to %" PRId64
                  " that are not taken yet; the first is %" PRId64,
                  exists ? "that stone is taken by then" : "there is no such stone",
                  state->stone_count - 1, state->first_left);
}

static Option option_at(const Play *play, int64_t stone) {
    const PicksRules *rules = play->rules;
    return (Option){{{stone}}, rules->gain == NULL ? 0 : rules->gain(play, stone)};
}

static int64_t take(Play *play, Move move) {
    const int64_t modulus = ((const PicksRules *)play->rules)->modulus;
    PicksState *state = play->state;
    state->is_taken[move.parts[0]] = true;
    state->first_left = next_stone_from(state, state->first_left);
    play->is_over = --play->position.count == 0;
    if (modulus > 0) {
        state->remainder = (state->remainder + play->position.values[move.parts[0]]) % modulus;
        play->is_over |= state->remainder == 0;
    }
    return option_at(play, move.parts[0]).gain;
}

static Option first_option(const Play *play) {
    return option_at(play, picks_of(play)->first_left);
}

static int64_t count_options(const Play *play) {
    return play->position.count;
}

static Option next_option(const Play *play, Option before) {
    return option_at(play, next_stone_from(play->state, before.move.parts[0] + 1));
}

static int list_values(const Play *play, int64_t *values) {
    int64_t stone = picks_of(play)->first_left;
    for (int i = 0; i < play->position.count; i++, stone++) {
        stone = next_stone_from(play->state, stone);
        values[i] = play->position.values[stone];
    }
    return (int)play->position.count;
}

const Family picks_family = {
    .name = "picks",
    .picture = "row",
    .move = {.description = "The index of the stone that is taken, counted from 0 in `values`.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"stone", "The stone's index.", PART_INTEGER, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
    .list_values = list_values,
};
