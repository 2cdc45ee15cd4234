#include "reference/textbook_rows.h"

#include <stdbool.h>
#include <stdlib.h>

#if CELL_BITS == 32
typedef int32_t Total;
#define UNKNOWN INT32_MIN
#define NAMED(game) textbook_##game##_32
#else
typedef int64_t Total;
#define UNKNOWN INT64_MIN
#define NAMED(game) textbook_##game##_64
#endif

static Total *allocate(int64_t count) {
    Total *totals = malloc((size_t)count * sizeof *totals);
    if (totals == NULL) {
        abort();
    }
    return totals;
}

static Total larger(Total a, Total b) {
    return a > b ? a : b;
}

static int64_t fewer(int64_t a, int64_t b) {
    return a < b ? a : b;
}

// sums[i] is the sum of the last i values.
static Total *suffix_sums(const int64_t *values, int64_t count) {
    Total *sums = allocate(count + 1);
    sums[0] = 0;
    for (int64_t i = 1; i <= count; i++) {
        sums[i] = (Total)(sums[i - 1] + values[count - i]);
    }
    return sums;
}

// The quadratic table, kept as a triangle: row `left` has a cell for each cap up to `left`.
int64_t NAMED(coin)(const int64_t *values, int64_t count) {
    Total *sums = suffix_sums(values, count);
    Total *table = allocate((count + 1) * (count + 2) / 2);
    table[0] = 0;
    for (int64_t left = 1; left <= count; left++) {
        Total *row = table + left * (left + 1) / 2;
        const Total *earlier = row;
        Total best = UNKNOWN;
        for (int64_t take = 1; take <= left; take++) {
            earlier -= left - take + 1;
            best = larger(best, sums[left] - earlier[fewer(2 * take, left - take)]);
            row[take] = best;
        }
    }
    int64_t score = table[count * (count + 1) / 2 + fewer(2, count)];
    free(table);
    free(sums);
    return score;
}

// The interval recurrence on one array, by length, which the compiler vectorises.
int64_t NAMED(card)(const int64_t *values, int64_t count) {
    Total *cards = allocate(count + 1);
    Total *margins = allocate(count + 1);
    int64_t sum = 0;
    margins[0] = 0;
    for (int64_t i = 0; i < count; i++) {
        cards[i] = margins[i] = (Total)values[i];
        sum += values[i];
    }
    for (int64_t span = 1; span < count; span++) {
        for (int64_t i = 0; i + span < count; i++) {
            margins[i] = larger(cards[i] - margins[i + 1], cards[i + span] - margins[i]);
        }
    }
    int64_t score = (sum + margins[0]) / 2;
    free(margins);
    free(cards);
    return score;
}

typedef struct {
    const Total *sums;
    Total *memo;
    int64_t width;
    bool may_take_all; // the usual shortcut, which is wrong with negative values
} StoneMemo;

static Total stone_total(const StoneMemo *game, int64_t left, int64_t m) {
    if (left == 0 || (game->may_take_all && 2 * m >= left)) {
        return game->sums[left];
    }
    m = fewer(m, (left + 1) / 2);
    Total *known = &game->memo[left * game->width + m];
    if (*known == UNKNOWN) {
        Total best = UNKNOWN;
        for (int64_t take = 1; take <= fewer(2 * m, left); take++) {
            best = larger(best,
                          game->sums[left] - stone_total(game, left - take, take > m ? take : m));
        }
        *known = best;
    }
    return *known;
}

// The memoised cubic recursion.
int64_t NAMED(stone_ii)(const int64_t *values, int64_t count) {
    Total *sums = suffix_sums(values, count);
    StoneMemo game = {sums, allocate((count + 1) * (count / 2 + 2)), count / 2 + 2, true};
    for (int64_t i = 0; i < (count + 1) * game.width; i++) {
        game.memo[i] = UNKNOWN;
    }
    for (int64_t i = 0; i < count; i++) {
        game.may_take_all = game.may_take_all && values[i] >= 0;
    }
    int64_t score = stone_total(&game, count, 1);
    free(game.memo);
    free(sums);
    return score;
}

// The linear recurrence, for a cap of 3.
int64_t NAMED(stone_iii)(const int64_t *values, int64_t count) {
    Total *sums = suffix_sums(values, count);
    Total *totals = allocate(count + 1);
    totals[0] = 0;
    for (int64_t left = 1; left <= count; left++) {
        totals[left] = UNKNOWN;
        for (int64_t take = 1; take <= fewer(3, left); take++) {
            totals[left] = larger(totals[left], sums[left] - totals[left - take]);
        }
    }
    int64_t score = totals[count];
    free(totals);
    free(sums);
    return score;
}
