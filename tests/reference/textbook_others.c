#include "reference/textbook_others.h"

#include <stdbool.h>
#include <stdlib.h>

#if CELL_BITS == 32
typedef int32_t Total;
#define SOLUTION(game) int64_t textbook_##game##_32(UsualList first, IGNORABLE UsualList second)
#else
typedef int64_t Total;
#define SOLUTION(game) int64_t textbook_##game##_64(UsualList first, IGNORABLE UsualList second)
#endif
#define IGNORABLE __attribute__((unused))

static void *zeroed(int64_t count, size_t size) {
    void *memory = calloc((size_t)count + 1, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static int64_t evaluation(bool wins) {
    return wins ? 1 : -1;
}

static int descending(const void *a, const void *b) {
    int64_t left = *(const int64_t *)a;
    int64_t right = *(const int64_t *)b;
    return (left < right) - (left > right);
}

typedef struct {
    int count;
    int64_t lengths[256];
    int64_t scores[256];
} ChainMemo;

static int64_t chain_score(ChainMemo *memo, int64_t length) {
    if (length < 5) {
        return length >= 3;
    }
    for (int i = memo->count - 1; i >= 0; i--) {
        if (memo->lengths[i] == length) {
            return memo->scores[i];
        }
    }
    int64_t shortest = (length - 2) / 3;
    int64_t best = 0;
    for (int64_t b = shortest, c = length - 2 - 2 * shortest; b <= c; b++, c--) {
        int64_t score =
            2 + chain_score(memo, shortest) + chain_score(memo, b) + chain_score(memo, c);
        best = score > best ? score : best;
    }
    memo->lengths[memo->count] = length;
    return memo->scores[memo->count++] = best;
}

// The memoised recursion.
SOLUTION(block) {
    ChainMemo memo;
    memo.count = 0;
    return chain_score(&memo, first.count);
}

typedef struct {
    int64_t *cards;
    int64_t count;
    int64_t sum;
    int64_t last_gain; // of the pairs at the bottoms of the stacks, for whoever opens them
} Fused;

static void fuse_piles(Fused *fused, UsualList piles, bool are_stacks) {
    int64_t *cards = fused->cards;
    int64_t top = fused->count;
    for (int64_t pile = 0, i = 0; pile < piles.list_count; pile++) {
        int64_t base = top;
        for (; i < piles.ends[pile]; i++) {
            fused->sum += cards[top++] = piles.items[i];
            for (; top - base >= 3 && cards[top - 2] >= cards[top - 3] &&
                   cards[top - 2] >= cards[top - 1];
                 top -= 2) {
                cards[top - 3] += cards[top - 1] - cards[top - 2];
            }
        }
        for (; are_stacks && top - base >= 2 && cards[top - 1] >= cards[top - 2]; top -= 2) {
            fused->last_gain += cards[top - 2] - cards[top - 1];
        }
    }
    fused->count = top;
}

// Fusion on a stack, and a library sort.
SOLUTION(stacks) {
    Fused fused = {.cards = zeroed(first.count + second.count, sizeof(int64_t))};
    fuse_piles(&fused, first, false);
    fuse_piles(&fused, second, true);
    qsort(fused.cards, (size_t)fused.count, sizeof(int64_t), descending);
    int64_t margin = fused.count % 2 == 0 ? fused.last_gain : -fused.last_gain;
    for (int64_t i = 0; i < fused.count; i++) {
        margin += i % 2 == 0 ? fused.cards[i] : -fused.cards[i];
    }
    free(fused.cards);
    return (fused.sum + margin) / 2;
}

// A library sort by the sum of both values.
SOLUTION(stone_vi) {
    int64_t *weights = zeroed(first.count, sizeof *weights);
    int64_t margin = 0;
    for (int64_t i = 0; i < first.count; i++) {
        weights[i] = first.items[i] + second.items[i];
        margin -= second.items[i];
    }
    qsort(weights, (size_t)first.count, sizeof *weights, descending);
    for (int64_t i = 0; i < first.count; i += 2) {
        margin += weights[i];
    }
    free(weights);
    return margin;
}

// The interval table on one array, by length, which the compiler vectorises.
SOLUTION(stone_vii) {
    Total *sums = zeroed(first.count, sizeof *sums);
    Total *margins = zeroed(first.count, sizeof *margins);
    for (int64_t i = 0; i < first.count; i++) {
        sums[i + 1] = (Total)(sums[i] + first.items[i]);
    }
    for (int64_t span = 1; span < first.count; span++) {
        for (int64_t i = 0; i + span < first.count; i++) {
            Total left = sums[i + span + 1] - sums[i + 1] - margins[i + 1];
            Total right = sums[i + span] - sums[i] - margins[i];
            margins[i] = left > right ? left : right;
        }
    }
    int64_t margin = margins[0];
    free(margins);
    free(sums);
    return margin;
}

// Prefix sums, and one pass back over them.
SOLUTION(stone_viii) {
    Total *sums = zeroed(first.count, sizeof *sums);
    for (int64_t i = 0; i < first.count; i++) {
        sums[i + 1] = (Total)(sums[i] + first.items[i]);
    }
    Total margin = first.count < 2 ? 0 : sums[first.count];
    for (int64_t i = first.count - 1; i >= 2; i--) {
        margin = sums[i] - margin > margin ? sums[i] - margin : margin;
    }
    free(sums);
    return margin;
}

// The closed form in the counts of the remainders.
SOLUTION(stone_ix) {
    int64_t counts[3] = {0};
    for (int64_t i = 0; i < first.count; i++) {
        counts[first.items[i] % 3]++;
    }
    return evaluation(counts[0] % 2 == 0 ? counts[1] > 0 && counts[2] > 0
                                         : llabs(counts[1] - counts[2]) > 2);
}

static int64_t xor_of(UsualList heaps, int64_t from, int64_t step) {
    int64_t total = 0;
    for (int64_t i = from; i < heaps.count; i += step) {
        total ^= heaps.items[i];
    }
    return total;
}

SOLUTION(nim) {
    return evaluation(xor_of(first, 0, 1) != 0);
}

SOLUTION(staircase) {
    return evaluation(xor_of(first, 1, 2) != 0);
}

// A table of nim values up to the largest heap. They must stay below 255.
SOLUTION(subtraction) {
    int64_t largest = 0;
    for (int64_t i = 0; i < first.count; i++) {
        largest = first.items[i] > largest ? first.items[i] : largest;
    }
    uint8_t *values = zeroed(largest, 1);
    for (int64_t heap = 0; heap <= largest; heap++) {
        bool seen[256] = {false};
        for (int64_t i = 0; i < second.count; i++) {
            if (second.items[i] <= heap) {
                seen[values[heap - second.items[i]]] = true;
            }
        }
        while (seen[values[heap]]) {
            values[heap]++;
        }
    }
    int64_t total = 0;
    for (int64_t i = 0; i < first.count; i++) {
        total ^= values[first.items[i]];
    }
    free(values);
    return evaluation(total != 0);
}

// Tries squares until one wins.
SOLUTION(stone_iv) {
    int64_t largest = first.items[0];
    bool *wins = zeroed(largest, sizeof *wins);
    for (int64_t heap = 1; heap <= largest; heap++) {
        int64_t root = 1;
        while (root * root <= heap && wins[heap - root * root]) {
            root++;
        }
        wins[heap] = root * root <= heap;
    }
    bool first_wins = wins[largest];
    free(wins);
    return evaluation(first_wins);
}

// The first player loses a heap that is a Fibonacci number.
SOLUTION(fibonacci) {
    int64_t before = 1;
    int64_t number = 0;
    while (number < first.items[0]) {
        number += before;
        before = number - before;
    }
    return evaluation(number != first.items[0]);
}

// The smaller heap a is k times the golden ratio, rounded down, exactly if 2a - k <= k sqrt(5) <
// 2a - k + 2.
SOLUTION(wythoff) {
    __extension__ typedef __int128 Wide;
    int64_t smaller = first.items[first.items[1] < first.items[0]];
    Wide k = llabs(first.items[0] - first.items[1]);
    Wide low = 2 * smaller - k;
    return evaluation(low < 0 || low * low > 5 * k * k || 5 * k * k >= (low + 2) * (low + 2));
}

SOLUTION(row) {
    Total *totals = zeroed(first.count, sizeof *totals);
    Total sum = 0;
    for (int64_t i = first.count - 1; i >= 0; i--) {
        Total least = 0;
        for (int64_t rest = i + 1; rest < first.count; rest++) {
            least = totals[rest] < least ? totals[rest] : least;
        }
        sum += (Total)first.items[i];
        totals[i] = sum - least;
    }
    int64_t score = totals[0];
    free(totals);
    return score;
}

// The interval table over the row written twice, one length at a time.
SOLUTION(circle) {
    const int64_t n = first.count;
    Total *values = zeroed(2 * n, sizeof *values);
    Total *margins = zeroed(2 * n, sizeof *margins);
    int64_t sum = 0;
    for (int64_t i = 0; i < n; i++) {
        values[i] = values[n + i] = (Total)first.items[i];
        sum += first.items[i];
    }
    for (int64_t length = 1; length < n; length++) {
        for (int64_t i = 0; i + length <= 2 * n; i++) {
            Total by_left = values[i] - margins[i + 1];
            Total by_right = values[i + length - 1] - margins[i];
            margins[i] = by_left > by_right ? by_left : by_right;
        }
    }
    int64_t best = 0;
    for (int64_t i = 0; i < n; i++) {
        int64_t margin = (int64_t)values[i] - margins[i + 1];
        best = i == 0 || margin > best ? margin : best;
    }
    free(values);
    free(margins);
    return (sum + best) / 2;
}
