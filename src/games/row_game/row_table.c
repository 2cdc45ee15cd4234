// row-game, by one table of every position.
//
// A position is the `count` values from `left`, the limit, and the player to move. The table leaves
// out what the rules do not need: `left` with one end, a limit that is fixed, and the player unless
// just one is greedy. Let T be the mover's total, which is 0 on an empty row. The mover gets all
// that the opponent does not, so
//
//     T(position) = sum(position) - the least T(position after a move),
//
// where a greedy player has just one move. Counts are filled in ascending order, each for every
// `left` at once. For n values, of which a move may take k different counts, the time is
//
//                             one end    both ends
//     a fixed limit           n k        n^2 k with `takes`, and n^2 without: see slide_window
//     one that changes        n^2        n^3, since a limit adds one take to the limit below
//     one that never shrinks  n^2 k      n^3 k
//
// and the memory is the same without the k.

#include "games/row_game/row_table.h"

#include "families/custom_row.h"
#include "families/greedy.h"
#include "methods/lookup.h"

// An edge is a place between values, from 0 to `size`. A run's edges are `left` and `left + count`.
typedef struct {
    RowRules rules;
    const int64_t *values;
    int64_t size;
    int64_t top_limit; // no move takes more
    bool is_greedy[2];
    int64_t player_count; // that the table tells apart
    int64_t cell_count;   // for each of them

    int64_t *sums;   // of the values before each edge
    int64_t *starts; // of each count's cells
    int64_t *least;  // for each run of one count, the least T after the moves tried so far
    int64_t *least_at[END_COUNT]; // slide_window's, by the edge of a run at that end
    int64_t *cells;
    int16_t *greedy_takes; // by end, limit and edge
} RowTable;

enum { EDGE_ARRAYS = 5 }; // from `sums` to `least_at`

// With one end, the only run of each count is the last.
static int64_t run_count(const RowTable *table, int64_t count) {
    return table->rules.has_both_ends ? table->size - count + 1 : 1;
}

static int64_t first_left(const RowTable *table, int64_t count) {
    return table->rules.has_both_ends ? 0 : table->size - count;
}

// Limits beyond the count are all alike, so those that change run from 1 to the count.
static int64_t limit_count(const RowTable *table, int64_t count) {
    return table->rules.limit_changes ? greater(count, 1) : 1;
}

// T for each run of one count, from first_left.
static inline int64_t *totals_of(const RowTable *table, Player mover, int64_t count,
                                 int64_t limit) {
    int64_t player = table->player_count == 1 ? 0 : mover;
    return table->cells + player * table->cell_count + table->starts[count] +
           (lesser(limit, limit_count(table, count)) - 1) * run_count(table, count);
}

static inline int64_t total_after(const RowTable *table, Player mover, int64_t left, int64_t count,
                                  int64_t limit, Move move) {
    int64_t take = move.parts[RUN_TAKE];
    const int64_t *totals = totals_of(table, other_player(mover), count - take,
                                      limit_after(&table->rules, limit, take));
    left += move.parts[RUN_END] == END_LEFT ? take : 0;
    return totals[left - first_left(table, count - take)];
}

static void forget(int64_t *least, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        least[i] = INT64_MAX;
    }
}

// Tries the allowed takes with the numbers from `first` to before `last`.
static void try_takes(const RowTable *table, Player mover, int64_t count, int64_t limit,
                      int64_t first, int64_t last) {
    const RowTable own = *table;
    const int64_t runs = run_count(&own, count);
    for (int64_t number = first; number < last; number++) {
        int64_t take = take_numbered(&own.rules, number);
        const int64_t *after = totals_of(&own, other_player(mover), count - take,
                                         limit_after(&own.rules, limit, take));
        int64_t shift = own.rules.has_both_ends ? take : 0; // of the run that a left take leaves
        for (int64_t run = 0; run < runs; run++) {
            own.least[run] = lesser(own.least[run], lesser(after[run], after[run + shift]));
        }
    }
}

static void widen_window(const RowTable *table, Player mover, int64_t count) {
    const int64_t *totals = totals_of(table, other_player(mover), count, 1);
    int64_t *at_left = table->least_at[END_LEFT];
    int64_t *at_right = table->least_at[END_RIGHT] + count;
    for (int64_t left = 0, runs = run_count(table, count); left < runs; left++) {
        at_left[left] = lesser(at_left[left], totals[left]);
        at_right[left] = lesser(at_right[left], totals[left]);
    }
}

static void read_window(const RowTable *table, int64_t count, int64_t *least) {
    const int64_t *at_left = table->least_at[END_LEFT];
    const int64_t *at_right = table->least_at[END_RIGHT] + count;
    for (int64_t left = 0, runs = run_count(table, count); left < runs; left++) {
        least[left] = lesser(least[left], lesser(at_left[left], at_right[left]));
    }
}

// Tries every take up to a fixed limit k, at both ends, in O(1) for each run. Such moves keep one
// edge and leave one of the k counts below. Cut the counts into blocks of k: those are then the top
// of the block before, and the bottom of this one. The second minimum grows with the count. The
// first is worked out, downwards, as a block begins, and waits in the cells that will need it.
static void slide_window(const RowTable *table, Player mover, int64_t count) {
    const int64_t k = table->top_limit;
    const int64_t both_arrays = END_COUNT * (table->size + 1);
    if ((count - 1) % k == 0) {
        forget(table->least_at[0], both_arrays);
        for (int64_t shorter = count - 1; count > k && shorter >= count - k; shorter--) {
            widen_window(table, mover, shorter);
            if (shorter + k <= table->size) {
                int64_t *waiting = totals_of(table, mover, shorter + k, k);
                forget(waiting, run_count(table, shorter + k));
                read_window(table, shorter + k, waiting);
            }
        }
        forget(table->least_at[0], both_arrays);
    }
    if (count > k) {
        memcpy(table->least, totals_of(table, mover, count, k),
               (size_t)run_count(table, count) * sizeof(int64_t));
    }
    widen_window(table, mover, count - 1);
    read_window(table, count, table->least);
}

static int16_t *greedy_takes_of(const RowTable *table, int64_t end, int64_t limit) {
    return table->greedy_takes + (end * table->top_limit + limit - 1) * (table->size + 1);
}

static int64_t gain_of(const RowTable *table, int64_t end, int64_t edge, int64_t take) {
    const int64_t *sums = table->sums;
    return end == END_LEFT ? sums[edge + take] - sums[edge] : sums[edge] - sums[edge - take];
}

// Notes the greediest take from each edge under one limit, given those under the limit below.
static void find_greedy_takes(const RowTable *table, int64_t limit, bool is_allowed) {
    for (int64_t end = 0; end <= table->rules.has_both_ends; end++) {
        int16_t *takes = greedy_takes_of(table, end, limit);
        const int16_t *below = greedy_takes_of(table, end, greater(1, limit - 1));
        int64_t first = end == END_LEFT ? 0 : limit;
        for (int64_t edge = first; edge <= first + table->size - limit; edge++) {
            bool is_better =
                limit == 1 || (is_allowed && gain_of(table, end, edge, limit) >
                                                 gain_of(table, end, edge, below[edge]));
            takes[edge] = (int16_t)(is_better ? limit : below[edge]);
        }
    }
}

static void try_greedy_move(const RowTable *table, Player mover, int64_t count, int64_t limit) {
    for (int64_t run = 0; run < run_count(table, count); run++) {
        int64_t left = first_left(table, count) + run;
        Move move = {{END_LEFT, greedy_takes_of(table, END_LEFT, limit)[left]}};
        if (table->rules.has_both_ends) {
            int64_t take = greedy_takes_of(table, END_RIGHT, limit)[left + count];
            if (gain_of(table, END_RIGHT, left + count, take) >
                gain_of(table, END_LEFT, left, move.parts[RUN_TAKE])) {
                move = (Move){{END_RIGHT, take}};
            }
        }
        table->least[run] = total_after(table, mover, left, count, limit, move);
    }
}

static bool has_window(const RowRules *rules) {
    return rules->has_both_ends && rules->takes == NULL && !rules->limit_changes;
}

static void fill_count(const RowTable *table, Player mover, int64_t count) {
    const RowRules *rules = &table->rules;
    const int64_t runs = run_count(table, count);
    const int64_t *sums = table->sums + first_left(table, count);
    const int64_t top = lesser(table->top_limit, count);
    int64_t tried = 0;
    for (int64_t limit = rules->limit_changes ? 1 : top; limit <= top; limit++) {
        // What a take leaves depends on the old limit only if the limit never shrinks.
        if (tried == 0 || rules->never_shrinks) {
            forget(table->least, runs);
            tried = 0;
        }
        if (table->is_greedy[mover]) {
            try_greedy_move(table, mover, count, limit);
        } else if (has_window(rules)) {
            slide_window(table, mover, count);
        } else {
            int64_t allowed = count_takes_up_to(rules, limit);
            try_takes(table, mover, count, limit, tried, allowed);
            tried = allowed;
        }
        int64_t *totals = totals_of(table, mover, count, limit);
        for (int64_t run = 0; run < runs; run++) {
            totals[run] = sums[run + count] - sums[run] - table->least[run];
        }
    }
}

static int64_t margin_after(const void *context, const Play *play, Move move) {
    const RowTable *table = context;
    Position rest = row_without_run(play->position, move);
    const int64_t *sums = table->sums + (rest.values - table->values);
    int64_t total = total_after(table, play_to_move(play), play->position.values - table->values,
                                play->position.count, reach_of(play->position), move);
    return 2 * total - (sums[rest.count] - sums[0]);
}

// All but the memory.
static RowTable outline_table(const Sweep *sweep) {
    const Position row = sweep->positions[0];
    RowTable table = {.rules = row_rules_of(sweep->question),
                      .values = row.values,
                      .size = row.count,
                      .is_greedy = {player_is_greedy(sweep->question, PLAYER_FIRST),
                                    player_is_greedy(sweep->question, PLAYER_SECOND)}};
    table.top_limit = table.rules.limit_changes ? row.count : reach_of(row);
    table.player_count = table.is_greedy[PLAYER_FIRST] == table.is_greedy[PLAYER_SECOND] ? 1 : 2;
    for (int64_t count = 0; count <= table.size; count++) {
        table.cell_count += limit_count(&table, count) * run_count(&table, count);
    }
    return table;
}

static int64_t greedy_take_count(const RowTable *table) {
    bool is_needed = table->is_greedy[PLAYER_FIRST] || table->is_greedy[PLAYER_SECOND];
    return is_needed ? (1 + table->rules.has_both_ends) * table->top_limit * (table->size + 1) : 0;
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

Status row_table_run(const Sweep *sweep, const Plan *plan) {
    (void)plan;
    RowTable table = outline_table(sweep);
    lay_out(&table, sweep->workspace);
    for (int64_t count = 1; count <= table.size; count++) {
        if (greedy_take_count(&table) > 0 && count <= table.top_limit) {
            int64_t allowed = count_takes_up_to(&table.rules, count);
            find_greedy_takes(&table, count, take_numbered(&table.rules, allowed - 1) == count);
        }
        for (Player mover = 0; mover < table.player_count; mover++) {
            fill_count(&table, mover, count);
        }
        if (host_should_stop(sweep->host)) {
            return STATUS_STOPPED;
        }
    }
    sweep->solution->sum = table.sums[table.size];
    return lookup_answer(sweep, margin_after, &table);
}

Plan row_table_plan(const Sweep *sweep) {
    enum { CELL_NANOSECONDS = 40, TRY_NANOSECONDS = 4, OPTION_NANOSECONDS = 80 };
    const RowTable table = outline_table(sweep);
    const RowRules *rules = &table.rules;
    int64_t words = EDGE_ARRAYS * (table.size + 1) + table.player_count * table.cell_count;
    int64_t greedy_takes = greedy_take_count(&table);
    int64_t takes = count_takes_up_to(rules, table.top_limit);
    bool tries_all = rules->limit_changes ? rules->never_shrinks : !has_window(rules);
    int64_t tries = table.cell_count * (tries_all ? takes : 1) + greedy_takes;
    int64_t visits = sweep->goal == GOAL_LINE ? table.size : sweep->position_count;
    int64_t visit_nanoseconds = OPTION_NANOSECONDS * (takes + 2) + table.top_limit;
    return (Plan){.cost = {.nanoseconds = CELL_NANOSECONDS * words + TRY_NANOSECONDS * tries +
                                          visits * visit_nanoseconds,
                           .bytes = (size_t)words * sizeof(int64_t) +
                                    (size_t)greedy_takes * sizeof(int16_t)}};
}
