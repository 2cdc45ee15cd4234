#include "families/custom_row.h"

#include "families/greedy.h"

RowRules row_rules_of(const Question *question) {
    const Argument *takes = argument_named(question, "takes");
    const Argument *factor = argument_named(question, "factor");
    const Argument *extra = argument_named(question, "extra");
    bool never_shrinks = argument_named(question, "never_shrinks")->number != 0;
    bool stays_unlimited = never_shrinks && !argument_named(question, "max_take")->is_given;
    bool limit_changes = (factor->is_given || extra->is_given) && !stays_unlimited;
    return (RowRules){.has_both_ends = argument_named(question, "both_ends")->number != 0,
                      .takes = takes->is_given ? takes->items : NULL,
                      .take_count = takes->count,
                      .limit_changes = limit_changes,
                      .never_shrinks = limit_changes && never_shrinks,
                      .factor = factor->is_given ? factor->number : 1,
                      .extra = extra->number};
}

int64_t count_takes_up_to(const RowRules *rules, int64_t most) {
    if (rules->takes == NULL) {
        return most;
    }
    int64_t count = 0;
    while (count < rules->take_count && rules->takes[count] <= most) {
        count++;
    }
    return count;
}

static size_t state_bytes(const Question *question) {
    (void)question;
    return sizeof(RowRules);
}

static void start(Play *play) {
    *(RowRules *)play->state = row_rules_of(play->question);
}

static int64_t count_free_options(const Play *play) {
    const RowRules *rules = play->state;
    return (1 + rules->has_both_ends) * count_takes_up_to(rules, reach_of(play->position));
}

static int64_t count_options(const Play *play) {
    return mover_is_greedy(play) ? 1 : count_free_options(play);
}

// The sum of the values from the `first` to before the `last`, counted from one end.
static int64_t sum_from_end(Position row, int64_t end, int64_t first, int64_t last) {
    return sum_of(row.values + (end == END_LEFT ? first : row.count - last), last - first);
}

static Option next_option(const Play *play, Option before) {
    const RowRules *rules = play->state;
    const Position row = play->position;
    int64_t end = before.move.parts[RUN_END];
    int64_t taken = before.move.parts[RUN_TAKE];
    int64_t number = count_takes_up_to(rules, taken);
    if ((rules->takes != NULL && number == rules->take_count) ||
        take_numbered(rules, number) > reach_of(row)) {
        return (Option){{{END_RIGHT, 1}}, row.values[row.count - 1]};
    }
    int64_t take = take_numbered(rules, number);
    return (Option){{{end, take}}, before.gain + sum_from_end(row, end, taken, take)};
}

static Option first_option(const Play *play) {
    Option first = {{{END_LEFT, 1}}, play->position.values[0]};
    return mover_is_greedy(play) ? greediest_option(play, first, count_free_options(play)) : first;
}

static Status check_greedy(const Play *play, Move move, RuleError *error) {
    Option forced = first_option(play);
    int64_t end = forced.move.parts[RUN_END];
    int64_t take = forced.move.parts[RUN_TAKE];
    if (move.parts[RUN_END] == end && move.parts[RUN_TAKE] == take) {
        return STATUS_OK;
    }
    return refuse(error,
                  "that player is greedy, and must play {\"end\":\"%s\",\"take\":%" PRId64
                  "}, which gains %" PRId64,
                  end_name(end), take, forced.gain);
}

static Status check(const Play *play, Move move, RuleError *error) {
    if (mover_is_greedy(play)) {
        return check_greedy(play, move, error);
    }
    const RowRules *rules = play->state;
    int64_t end = move.parts[RUN_END];
    int64_t take = move.parts[RUN_TAKE];
    int64_t count = count_takes_up_to(rules, reach_of(play->position));
    int64_t most = take_numbered(rules, count - 1);
    if ((end == END_LEFT || (end == END_RIGHT && rules->has_both_ends)) && take >= 1 &&
        take <= most && take_numbered(rules, count_takes_up_to(rules, take) - 1) == take) {
        return STATUS_OK;
    }
    return refuse(error,
                  "the legal moves there take %s%" PRId64
                  " from the \"left\"%s; the first is {\"end\":\"left\",\"take\":1}",
                  most == 1       ? ""
                  : most == count ? "1 to "
                                  : "a count in takes that is at most ",
                  most,
                  rules->has_both_ends ? " or the \"right\""
                  : end == END_RIGHT   ? " only, unless both_ends is true"
                                       : "");
}

static int64_t take_run(Play *play, Move move) {
    Position before = play->position;
    play->position = row_without_run(before, move);
    play->position.max_take = limit_after(play->state, before.max_take, move.parts[RUN_TAKE]);
    play->is_over = play->position.count == 0;
    return sum_from_end(before, move.parts[RUN_END], 0, move.parts[RUN_TAKE]);
}

const Family custom_row_family = {
    .name = "custom-row",
    .picture = "row",
    .move = RUN_SHAPE,
    .reports_max_take = true,
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take_run,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
};
