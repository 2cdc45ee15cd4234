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
//     a fixed limit           n k        n^2 k
//     one that changes        n^2        n^3, since a limit adds one take to the limit below
//     one that never shrinks  n^2 k      n^3 k
//
// and the memory is the same without the k. Without `takes`, a fixed limit needs at most n^1.5 with
// one end and n^2 with both: see slide_window.
#ifndef TAKEAWAY_ROW_TABLE_H
#define TAKEAWAY_ROW_TABLE_H

#include "simd/kernel.h"

// An edge is a place between values, from 0 to `size`. A run's edges are `left` and `left + count`.
typedef struct {
    RowRules rules;
    const int64_t *values;
    int64_t size;
    int64_t top_limit; // no move takes more

    int64_t player_count; // that the table tells apart
    int64_t cell_count;   // for each of them

    int64_t *sums;   // of the values before each edge
    int64_t *starts; // of each count's cells
    int64_t *least;  // for each run of one count, the least T after the moves tried so far
    int64_t *least_at[END_COUNT]; // slide_window's, by the edge of a run at that end
    int64_t *cells;
    int16_t *greedy_takes; // by end, limit and edge
} RowTable;

// With one end, the only run of each count is the last.
static inline int64_t run_count(const RowTable *table, int64_t count) {
    return table->rules.has_both_ends ? table->size - count + 1 : 1;
}

static inline int64_t first_left(const RowTable *table, int64_t count) {
    return table->rules.has_both_ends ? 0 : table->size - count;
}

// Limits beyond the count are all alike, so those that change run from 1 to the count.
static inline int64_t limit_count(const RowTable *table, int64_t count) {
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
                                  int64_t limit, const int64_t *move) {
    int64_t take = move[RUN_TAKE];
    const int64_t *totals = totals_of(table, other_player(mover), count - take,
                                      limit_after(&table->rules, limit, take));
    left += move[RUN_END] == END_LEFT ? take : 0;
    return totals[left - first_left(table, count - take)];
}

// The window clears O(n) cells for every k counts, which with one end pays only if k^2 > n.
static inline bool has_window(const RowTable *table) {
    const RowRules *rules = &table->rules;
    return rules->takes == NULL && !rules->limit_changes &&
           (rules->has_both_ends || table->top_limit * table->top_limit > table->size);
}

static inline int64_t greedy_take_count(const RowTable *table) {
    bool is_needed = table->rules.is_greedy[PLAYER_FIRST] || table->rules.is_greedy[PLAYER_SECOND];
    return is_needed ? (1 + table->rules.has_both_ends) * table->top_limit * (table->size + 1) : 0;
}

// Fills a table that is laid out.
typedef void RowScan(const RowTable *table, const Host *host);
KERNEL_DECLARE(RowScan, row_scan);

#endif
