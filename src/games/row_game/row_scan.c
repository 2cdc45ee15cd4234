// Fills row-game's table. The loops over runs are plain, and the compiler makes vectors of them.

#include "games/row_game/row_table.h"
#include "simd/lanes.h"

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

// Tries every take up to a fixed limit k, at either end, in O(1) for each run. Such moves keep one
// edge and leave one of the k counts below. Cut the counts into blocks of k: those are then the top
// of the block before, and the bottom of this one. The second minimum grows with the count. The
// first is worked out, downwards, as a block begins, and waits in the cells that will need it.
// With one end every count has its own right edge, so only the left edge's minimum is ever found.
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
        int64_t move[] = {END_LEFT, greedy_takes_of(table, END_LEFT, limit)[left]};
        if (table->rules.has_both_ends) {
            int64_t take = greedy_takes_of(table, END_RIGHT, limit)[left + count];
            if (gain_of(table, END_RIGHT, left + count, take) >
                gain_of(table, END_LEFT, left, move[RUN_TAKE])) {
                move[RUN_END] = END_RIGHT;
                move[RUN_TAKE] = take;
            }
        }
        table->least[run] = total_after(table, mover, left, count, limit, move);
    }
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
        if (table->rules.is_greedy[mover]) {
            try_greedy_move(table, mover, count, limit);
        } else if (has_window(table)) {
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

void KERNEL(row_scan)(const RowTable *table, const Host *host) {
    for (int64_t count = 1; count <= table->size; count++) {
        if (greedy_take_count(table) > 0 && count <= table->top_limit) {
            int64_t allowed = count_takes_up_to(&table->rules, count);
            find_greedy_takes(table, count, take_numbered(&table->rules, allowed - 1) == count);
        }
        for (Player mover = 0; mover < table->player_count; mover++) {
            fill_count(table, mover, count);
        }
        stop_if_asked(host);
    }
}
