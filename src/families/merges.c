#include "families/merges.h"

static size_t state_bytes(const Question *question) {
    (void)question;
    return sizeof(MergesState);
}

static void start(Play *play) {
    merges_of(play)->sum_before = 0;
    play->is_over = play->position.count < FEWEST_MERGED;
}

static Status check(const Play *play, Move move, RuleError *error) {
    return play_check_count(move.parts[0], FEWEST_MERGED, play->position.count, error);
}

static int64_t merge(Play *play, Move move) {
    int64_t gone = move.parts[0] - 1;
    merges_of(play)->sum_before += sum_of(play->position.values, gone);
    play->position.values += gone;
    play->position.count -= gone;
    play->is_over = play->position.count < FEWEST_MERGED;
    return merges_of(play)->sum_before + play->position.values[0];
}

static Option first_option(const Play *play) {
    return (Option){{{FEWEST_MERGED}},
                    merges_of(play)->sum_before + sum_of(play->position.values, FEWEST_MERGED)};
}

static int64_t count_options(const Play *play) {
    return play->position.count - FEWEST_MERGED + 1;
}

static Option next_option(const Play *play, Option before) {
    int64_t merged = before.move.parts[0];
    return (Option){{{merged + 1}}, before.gain + play->position.values[merged]};
}

static int list_values(const Play *play, int64_t *values) {
    memcpy(values, play->position.values, (size_t)play->position.count * sizeof *values);
    values[0] += merges_of(play)->sum_before;
    return (int)play->position.count;
}

const Family merges_family = {
    .name = "merges",
    .picture = "row",
    .move = {.description = "How many stones at the front are merged. The stone that the last "
                            "move made counts as one.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"count", "How many stones are merged.", PART_INTEGER, FEWEST_MERGED}}},
    .keeps_trail = true,
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = merge,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
    .list_values = list_values,
};
