#include "families/ends.h"

typedef struct {
    int64_t sum; // of the row; kept only where a move scores the rest
} EndsState;

static size_t state_bytes(const Question *question) {
    (void)question;
    return sizeof(EndsState);
}

static bool scores_the_rest(const Play *play) {
    return ((const EndsRules *)play->rules)->scores_the_rest;
}

static void start(Play *play) {
    if (scores_the_rest(play)) {
        ((EndsState *)play->state)->sum = sum_of(play->position.values, play->position.count);
    }
}

static Status check(const Play *play, Move move, RuleError *error) {
    (void)play;
    return (uint64_t)move.parts[0] < END_COUNT
               ? STATUS_OK
               : refuse(error, "the legal moves are \"left\" and \"right\"");
}

static Option option_at(const Play *play, int64_t end) {
    int64_t value = row_end(play->position, end);
    return (Option){{{end}},
                    scores_the_rest(play) ? ((EndsState *)play->state)->sum - value : value};
}

static int64_t take(Play *play, Move move) {
    int64_t gain = option_at(play, move.parts[0]).gain;
    play->position.values += 1 - move.parts[0];
    play->is_over = --play->position.count == 0;
    ((EndsState *)play->state)->sum = gain;
    return gain;
}

static Option first_option(const Play *play) {
    return option_at(play, END_LEFT);
}

static int64_t count_options(const Play *play) {
    return lesser(END_COUNT, play->position.count);
}

static Option next_option(const Play *play, Option before) {
    (void)before;
    return option_at(play, END_RIGHT);
}

const Family ends_family = {
    .name = "ends",
    .picture = "row",
    .move = {.description = "The end from which one value is taken. A history may call the last "
                            "value either.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"end", "The end that is taken from.", PART_END, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
};
