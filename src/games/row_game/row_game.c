// row-game: its plan, its rules and its limits. The table is filled in row_scan.c.

#include "games/row_game/row_table.h"

// They keep the table within about 300 MB.
enum { MOST_VALUES = 5000, MOST_NEVER_SHRINKING = 1000, MOST_CHANGING_AT_BOTH_ENDS = 200 };
_Static_assert(MOST_VALUES <= INT16_MAX, "the table keeps a take in 16 bits");

enum { EDGE_ARRAYS = 5 }; // from `sums` to `least_at`

static int64_t margin_after(const void *context, const Play *play, const int64_t *move) {
    const RowTable *table = context;
    Position rest = row_without_run(play->position, move);
    const int64_t *sums = table->sums + (rest.values - table->values);
    int64_t total = total_after(table, play_to_move(play), play->position.values - table->values,
                                play->position.count, longest_run(play->position), move);
    return 2 * total - (sums[rest.count] - sums[0]);
}

// All but the memory.
static RowTable outline_table(const Sweep *sweep) {
    const Position row = sweep->positions[0];
    RowTable table = {
        .rules = *(const RowRules *)sweep->play->state, .values = row.values, .size = row.count};
    table.top_limit = table.rules.limit_changes ? row.count : longest_run(row);
    table.player_count =
        table.rules.is_greedy[PLAYER_FIRST] == table.rules.is_greedy[PLAYER_SECOND] ? 1 : 2;
    for (int64_t count = 0; count <= table.size; count++) {
        table.cell_count += limit_count(&table, count) * run_count(&table, count);
    }
    return table;
}

static void lay_out(RowTable *table, int64_t *workspace) {
    const int64_t edges = table->size + 1;
    table->sums = workspace;
    table->starts = table->sums + edges;
    table->least = table->starts + edges;
    table->least_at[END_LEFT] = table->least + edges;
    table->least_at[END_RIGHT] = table->least_at[END_LEFT] + edges;
    table->cells = workspace + EDGE_ARRAYS * edges;
    table->greedy_takes = (int16_t *)(table->cells + table->player_count * table->cell_count);
    table->sums[0] = table->starts[0] = 0;
    for (int64_t i = 0; i < table->size; i++) {
        table->sums[i + 1] = table->sums[i] + table->values[i];
        table->starts[i + 1] = table->starts[i] + limit_count(table, i) * run_count(table, i);
    }
    for (Player mover = 0; mover < table->player_count; mover++) {
        memset(totals_of(table, mover, 0, 1), 0, (size_t)run_count(table, 0) * sizeof(int64_t));
    }
}

static void run(const Sweep *sweep) {
    RowTable table = outline_table(sweep);
    lay_out(&table, sweep->workspace);
    SCAN_FOR(row_scan, sweep->host)(&table, sweep->host);
    sweep->solution->sum = table.sums[table.size];
    lookup_answer(sweep, margin_after, &table);
}

static Plan plan(const Sweep *sweep) {
    enum { CELL_NANOSECONDS = 40, TRY_NANOSECONDS = 4, OPTION_NANOSECONDS = 80 };
    const RowTable table = outline_table(sweep);
    const RowRules *rules = &table.rules;
    int64_t words = EDGE_ARRAYS * (table.size + 1) + table.player_count * table.cell_count;
    int64_t greedy_takes = greedy_take_count(&table);
    int64_t takes = count_takes_up_to(rules, table.top_limit);
    bool tries_all = rules->limit_changes ? rules->never_shrinks : !has_window(&table);
    int64_t tries = table.cell_count * (tries_all ? takes : 1) + greedy_takes;
    int64_t visits = sweep->goal == GOAL_LINE ? table.size : sweep->position_count;
    int64_t visit_nanoseconds = OPTION_NANOSECONDS * (takes + 2) + table.top_limit;
    return (Plan){.cost = {.nanoseconds = CELL_NANOSECONDS * words + TRY_NANOSECONDS * tries +
                                          visits * visit_nanoseconds,
                           .bytes = (size_t)words * sizeof(int64_t) +
                                    (size_t)greedy_takes * sizeof(int16_t)}};
}

// The slots of the members. The last has one for each player.
enum { VALUES, BOTH_ENDS, TAKES, MAX_TAKE, FACTOR, EXTRA, NEVER_SHRINKS, GREEDY };

static RowRules rules_of(const Question *question) {
    const Argument *given = question->arguments;
    bool never_shrinks = given[NEVER_SHRINKS].number != 0;
    bool stays_unlimited = never_shrinks && !given[MAX_TAKE].is_given;
    bool limit_changes = (given[FACTOR].is_given || given[EXTRA].is_given) && !stays_unlimited;
    return (RowRules){
        .max_take = given[MAX_TAKE].number,
        .has_both_ends = given[BOTH_ENDS].number != 0,
        .is_greedy = {given[GREEDY].number != 0, given[GREEDY + PLAYER_SECOND].number != 0},
        .takes = given[TAKES].is_given ? given[TAKES].items : NULL,
        .take_count = given[TAKES].count,
        .limit_changes = limit_changes,
        .never_shrinks = limit_changes && never_shrinks,
        .factor = given[FACTOR].is_given ? given[FACTOR].number : 1,
        .extra = given[EXTRA].number};
}

static void start(Play *play) {
    *(RowRules *)play->state = rules_of(play->question);
}

// A game with the same rules and a faster solver.
typedef struct {
    const char *id;   // NULL if there is none
    int64_t max_take; // to send it; 0 for none
} Twin;

static Twin twin_of(const Question *question) {
    const RowRules rules = rules_of(question);
    const Bounds any = MAX_TAKE_BOUNDS;
    const int64_t limit = rules.max_take == NO_LIMIT ? any.most : rules.max_take;
    // Takes with no gap are a fixed limit, and a take of 1 is within every limit.
    int64_t takes = count_takes_up_to(&rules, rules.limit_changes ? any.most : limit);
    if (rules.is_greedy[PLAYER_FIRST] || rules.is_greedy[PLAYER_SECOND] ||
        take_numbered(&rules, takes - 1) != takes) {
        return (Twin){0};
    }
    if (!rules.limit_changes || takes == 1) {
        return !rules.has_both_ends ? (Twin){"stone-game-iii", takes}
               : takes == 1         ? (Twin){"card-game", 0}
                                    : (Twin){"sum-game", takes == any.most ? 0 : takes};
    }
    if (rules.has_both_ends || rules.takes != NULL || rules.factor != 2 || rules.extra != 0) {
        return (Twin){0};
    }
    return !rules.never_shrinks ? (Twin){"coin-game", limit}
                                : (Twin){limit % 2 == 0 ? "stone-game-ii" : NULL, limit};
}

static Status refuse_length(const Question *question, int64_t count, int most, const char *when,
                            RuleError *error) {
    const Twin twin = twin_of(question);
    refuse(too_many(error, "values", most),
           "There are %" PRId64 " values, but row-game takes at most %d%s.", count, most, when);
    if (twin.id != NULL) {
        message_add(error->reason, sizeof error->reason,
                    twin.max_take > 0 ? " %s with max_take %" PRId64 : " %s", twin.id,
                    twin.max_take);
        message_add(error->reason, sizeof error->reason,
                    " has the same rules, and takes %" PRId64 ".",
                    game_find(twin.id, strlen(twin.id))->max_values);
    }
    return STATUS_REFUSED;
}

static Status check_at_length(const Question *question, int64_t count, RuleError *error) {
    const RowRules rules = rules_of(question);
    if (rules.takes != NULL && rules.takes[0] != 1) {
        return refuse(out_of_range(error, "takes"),
                      "takes must include 1, so that every value can be taken. Add 1 to it.");
    }
    if (rules.limit_changes && rules.has_both_ends && count > MOST_CHANGING_AT_BOTH_ENDS) {
        return refuse_length(question, count, MOST_CHANGING_AT_BOTH_ENDS,
                             " with both_ends and a limit that changes", error);
    }
    if (rules.never_shrinks && count > MOST_NEVER_SHRINKING) {
        return refuse_length(question, count, MOST_NEVER_SHRINKING, " with never_shrinks", error);
    }
    return count > MOST_VALUES ? refuse_length(question, count, MOST_VALUES, "", error) : STATUS_OK;
}

static Status check(const Question *question, RuleError *error) {
    return check_at_length(question, values_of(question)->count, error);
}

const Game row_game = {
    .id = "row-game",
    .name = "Row Game",
    .description = "Two players take turns to take values from the left of the row, or from either "
                   "end, under rules that you set: which counts a move may take, a limit that may "
                   "follow the last take, and who must play greedily. Each keeps what they take "
                   "and wants the highest total.",
    .noun = "value",
    .example = "{\"values\":[1,3,1,7,2,9,4],\"max_take\":2,\"factor\":3}",
    .family = &custom_row_family,
    .rules = {.start = start},
    FOR_TOTALS,
    .members =
        {VALUES_MEMBER("The row, from the left. Where the limit changes, it may have 1,000 values "
                       "with `never_shrinks`, and 200 with `both_ends`."),
         [BOTH_ENDS] = MEMBER("both_ends", "A move may take from the right as well as the left.",
                              MEMBER_BOOLEAN, .mistaken_names = {"ends", "either_end", "two_ends"}),
         [TAKES] =
             MEMBER("takes",
                    "The counts that a move may take, in any order. It must include 1. Without it "
                    "a move may take any count.",
                    MEMBER_LIST, .bounds = MAX_TAKE_BOUNDS, .length = {1, 100}, .role = ROLE_SET),
         [MAX_TAKE] =
             MAX_TAKE_MEMBER("The most that the opening move may take. It stays fixed unless "
                             "`factor` or `extra` is given. Without it the opening has no limit.",
                             .bounds = MAX_TAKE_BOUNDS),

         // Neither of the next two has a default, since giving either one changes the rules.
         [FACTOR] =
             MEMBER("factor",
                    "After a take of x, the limit is `factor` * x + `extra`. It is 1 if only "
                    "`extra` is given.",
                    MEMBER_INTEGER, .bounds = {1, 1000}, .mistaken_names = {"multiplier", "times"}),
         [EXTRA] = MEMBER(
             "extra", "What is added to the limit after a take. It is 0 if only `factor` is given.",
             MEMBER_INTEGER, .bounds = {0, 1000}, .mistaken_names = {"plus", "offset"}),
         [NEVER_SHRINKS] =
             MEMBER("never_shrinks",
                    "The new limit is the greater of the old one and `factor` * x + `extra`.",
                    .type = MEMBER_BOOLEAN),
         [GREEDY] = GREEDY_MEMBER("first"), GREEDY_MEMBER("second")},
    .max_values = MOST_VALUES,
    .check = check,
    .refuse_length = check_at_length,
    .plan = plan,
    .run = run,
};
