// The families whose moves take from the ends of one row.

#include "families/families.h"

static void ends_start(Play *play) {
    play->sum =
        play->rules->scores_the_rest ? sum_of(play->position.values, play->position.count) : 0;
}

static Status ends_check(const Play *play, const int64_t *move, RuleError *error) {
    (void)play;
    return (uint64_t)move[0] < END_COUNT
               ? STATUS_OK
               : refuse(error, "the legal moves are \"left\" and \"right\"");
}

static int64_t gain_at_end(const Play *play, int64_t end) {
    int64_t value = row_end(play->position, end);
    return play->rules->scores_the_rest ? play->sum - value : value;
}

static void ends_list(const Play *play, MoveVisitor *visitor) {
    for (int64_t end = END_LEFT; end < lesser(END_COUNT, play->position.count); end++) {
        offer(visitor, MOVE(end), gain_at_end(play, end));
    }
}

static int64_t ends_apply(Play *play, const int64_t *move) {
    const int64_t end = move[0];
    play->sum = gain_at_end(play, end);
    play->position.values += 1 - end;
    play->is_over = --play->position.count == 0;
    return play->sum;
}

const Family ends_family = {
    .name = "ends",
    .picture = "row",
    .move = {.description = "The end from which one value is taken. A history may call the last "
                            "value either.",
             MOVE_PARTS({"end", "The end that is taken from.", PART_END, 0})},
    .start = ends_start,
    .check = ends_check,
    .list = ends_list,
    .apply = ends_apply,
};

static void front_start(Play *play) {
    play->position.max_take = play->question->arguments[FRONT_MAX_TAKE].number;
}

// In this family and the next, a move is a count from the least that its shape allows.
static Status check_count(const Play *play, const int64_t *move, RuleError *error) {
    return play_check_count(move[0], play->family->move.parts[0].least, longest_run(play->position),
                            error);
}

// Its gain is the play's `sum` and that of so many values.
static void list_counts(const Play *play, MoveVisitor *visitor) {
    const int64_t least = play->family->move.parts[0].least;
    const Position row = play->position;
    int64_t gain = play->sum + sum_of(row.values, least - 1);
    for (int64_t count = least; count <= longest_run(row) && visitor->room > 0; count++) {
        gain += row.values[count - 1];
        offer(visitor, MOVE(count), gain);
    }
}

static int64_t front_apply(Play *play, const int64_t *move) {
    const int64_t taken = move[0];
    Position *row = &play->position;
    if (play->limit_changes) {
        row->max_take = play->rules->next_max_take(play, taken);
    }
    row->values += taken;
    row->count -= taken;
    play->is_over = row->count == 0;
    return sum_of(row->values - taken, taken);
}

const Family front_family = {
    .name = "front",
    .picture = "row",
    .move = {.description = "How many values are taken from the front.",
             MOVE_PARTS({"take", "How many values are taken.", PART_INTEGER, 1})},
    .keeps_trail = true,
    .reports_max_take = true,
    .start = front_start,
    .check = check_count,
    .list = list_counts,
    .apply = front_apply,
};

static void merges_start(Play *play) {
    play->is_over = play->position.count < FEWEST_MERGED;
}

static int64_t merges_apply(Play *play, const int64_t *move) {
    const int64_t gone = move[0] - 1;
    play->sum += sum_of(play->position.values, gone);
    play->position.values += gone;
    play->position.count -= gone;
    play->is_over = play->position.count < FEWEST_MERGED;
    return play->sum + play->position.values[0];
}

static bool merges_remains(const Play *play, int64_t number, Remains *remains) {
    remains->merged = play->sum;
    return number == 0;
}

const Family merges_family = {
    .name = "merges",
    .picture = "row",
    .move = {.description = "How many stones at the front are merged. The stone that the last "
                            "move made counts as one.",
             MOVE_PARTS({"count", "How many stones are merged.", PART_INTEGER, FEWEST_MERGED})},
    .keeps_trail = true,
    .start = merges_start,
    .check = check_count,
    .list = list_counts,
    .apply = merges_apply,
    .remains = merges_remains,
};

static size_t runs_state_bytes(const Question *question) {
    (void)question;
    return sizeof(RowRules);
}

static void runs_start(Play *play) {
    const RowRules *rules = play->state;
    play->rules->start(play);
    play->position.max_take = rules->max_take;
    play->limit_changes = rules->limit_changes;
}

// The sum of the values from the `first` to before the `last`, counted from one end.
static int64_t sum_from_end(Position row, int64_t end, int64_t first, int64_t last) {
    return sum_of(row.values + (end == END_LEFT ? first : row.count - last), last - first);
}

static void offer_runs(const Play *play, MoveVisitor *visitor) {
    const RowRules *rules = play->state;
    const int64_t count = count_takes_up_to(rules, longest_run(play->position));
    for (int64_t end = END_LEFT; end <= rules->has_both_ends; end++) {
        for (int64_t number = 0, taken = 0, gain = 0; number < count && visitor->room > 0;
             number++) {
            int64_t take = take_numbered(rules, number);
            gain += sum_from_end(play->position, end, taken, take);
            offer(visitor, MOVE(end, take), gain);
            taken = take;
        }
    }
}

static void keep_greediest(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    Option *best = visitor->own;
    if (gain > best->gain) {
        best->move.parts[RUN_END] = move[RUN_END];
        best->move.parts[RUN_TAKE] = move[RUN_TAKE];
        best->gain = gain;
    }
}

// Returns false if the mover is not greedy.
static bool find_forced_run(const Play *play, Option *forced) {
    if (!((const RowRules *)play->state)->is_greedy[play_to_move(play)]) {
        return false;
    }
    *forced = (Option){.gain = INT64_MIN};
    offer_runs(play, &(MoveVisitor){keep_greediest, forced, INT64_MAX});
    return true;
}

static void runs_list(const Play *play, MoveVisitor *visitor) {
    Option forced;
    if (find_forced_run(play, &forced)) {
        offer(visitor, forced.move.parts, forced.gain);
    } else {
        offer_runs(play, visitor);
    }
}

static Status runs_check(const Play *play, const int64_t *move, RuleError *error) {
    const RowRules *rules = play->state;
    const int64_t end = move[RUN_END];
    const int64_t take = move[RUN_TAKE];
    Option forced;
    if (find_forced_run(play, &forced)) {
        const int64_t *only = forced.move.parts;
        return end == only[RUN_END] && take == only[RUN_TAKE]
                   ? STATUS_OK
                   : refuse(error,
                            "that player is greedy, and must play {\"end\":\"%s\",\"take\":%" PRId64
                            "}, which gains %" PRId64,
                            end_name(only[RUN_END]), only[RUN_TAKE], forced.gain);
    }
    int64_t count = count_takes_up_to(rules, longest_run(play->position));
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

static int64_t runs_apply(Play *play, const int64_t *move) {
    Position before = play->position;
    play->position = row_without_run(before, move);
    play->position.max_take = limit_after(play->state, before.max_take, move[RUN_TAKE]);
    play->is_over = play->position.count == 0;
    return sum_from_end(before, move[RUN_END], 0, move[RUN_TAKE]);
}

#define RUNS_FAMILY                                                                                \
    .picture = "row",                                                                              \
    .move = {.notation = NOTATION_OBJECT,                                                          \
             .description =                                                                        \
                 "A run of neighbouring values at one end. Moves are listed left before "          \
                 "right, then by take.",                                                           \
             MOVE_PARTS({"end", "The end that is taken from.", PART_END, 0},                       \
                        {"take", "How many values are taken.", PART_INTEGER, 1})},                 \
    .state_bytes = runs_state_bytes, .start = runs_start, .check = runs_check, .list = runs_list,  \
    .apply = runs_apply

const Family runs_family = {.name = "runs", .keeps_trail = true, RUNS_FAMILY};
const Family custom_row_family = {.name = "custom-row", .reports_max_take = true, RUNS_FAMILY};
