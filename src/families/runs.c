#include "families/runs.h"

static void start(Play *play) {
    if (!argument_named(play->question, "max_take")->is_given) {
        play->position.max_take = play->position.count;
    }
}

static Status check(const Play *play, Move move, RuleError *error) {
    int64_t end = move.parts[RUN_END];
    int64_t take = move.parts[RUN_TAKE];
    int64_t most = longest_run(play->position);
    if ((end == END_LEFT || end == END_RIGHT) && take >= 1 && take <= most) {
        return STATUS_OK;
    }
    return refuse(error,
                  "the legal moves there take %s%" PRId64
                  " from the \"left\" or the \"right\"; the first is {\"end\":\"left\",\"take\":1}",
                  most == 1 ? "" : "1 to ", most);
}

static int64_t take_run(Play *play, Move move) {
    Position before = play->position;
    play->position = row_without_run(before, move);
    play->is_over = play->position.count == 0;
    int64_t first = move.parts[RUN_END] == END_LEFT ? 0 : play->position.count;
    return sum_of(before.values + first, move.parts[RUN_TAKE]);
}

static int64_t count_options(const Play *play) {
    return END_COUNT * longest_run(play->position);
}

static Option next_option(const Play *play, Option before) {
    Position row = play->position;
    if (before.move.parts[RUN_TAKE] == longest_run(row)) {
        before = (Option){{{END_RIGHT, 0}}, 0};
    }
    int64_t end = before.move.parts[RUN_END];
    int64_t taken = before.move.parts[RUN_TAKE];
    int64_t value = row.values[end == END_LEFT ? taken : row.count - 1 - taken];
    return (Option){{{end, taken + 1}}, before.gain + value};
}

static Option first_option(const Play *play) {
    return next_option(play, (Option){{{END_LEFT, 0}}, 0});
}

const Family runs_family = {
    .name = "runs",
    .picture = "row",
    .move = RUN_SHAPE,
    .keeps_trail = true,
    .start = start,
    .check = check,
    .play = take_run,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
};
