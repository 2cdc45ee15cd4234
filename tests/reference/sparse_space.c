// The scalar sparse-space method for octal games and Grundy's game: the
// benchmark's baseline. It looks for no period.

#include "reference/textbook_others.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if CELL_BITS == 32
#define SOLUTION(game) int64_t textbook_##game##_32(UsualList first, UsualList second)
#else
#define SOLUTION(game) int64_t textbook_##game##_64(UsualList first, UsualList second)
#endif

enum { MOST_VALUES = 1 << 16, MOST_DIGITS = 33 };

typedef struct {
    int heap;
    int value;
} Rare;

typedef struct {
    int digits[MOST_DIGITS];
    int digit_count;
    int takes[MOST_DIGITS]; // those that split
    int take_count;
    bool is_unequal;

    uint16_t *values;
    int limit;
    Rare *rare;
    int rare_count;
    bool is_rare[2][MOST_VALUES];     // by the heap's parity, and the value
    bool is_even_mix[2][MOST_VALUES]; // two common parts of a rest with this parity may reach it
    int counts[2][MOST_VALUES];
    bool seen[MOST_VALUES];
} Solver;

// Parity can join the mask only if all the rests of a heap have the same one.
static void choose_mask(Solver *solver, int count) {
    int most_parity = 1;
    for (int i = 1; i < solver->take_count; i++) {
        most_parity &= (solver->takes[i] - solver->takes[0]) % 2 == 0;
    }
    int shift = solver->takes[0] % 2; // from a heap's parity to its rests'
    int best_mask = 0;
    int best_parity = 0;
    int best_odd = -1;
    for (int parity = 0; parity <= most_parity; parity++) {
        for (int mask = 1; mask < solver->limit; mask++) {
            int odd = 0;
            for (int value = 0; value < solver->limit; value++) {
                int bit = __builtin_parity((unsigned)(mask & value));
                odd += bit * solver->counts[shift][value] +
                       (bit ^ parity) * solver->counts[!shift][value];
            }
            if (odd > best_odd) {
                best_mask = mask;
                best_parity = parity;
                best_odd = odd;
            }
        }
    }
    for (int side = 0; side < 2; side++) {
        for (int value = 0; value < 2 * solver->limit; value++) {
            int bit = __builtin_parity((unsigned)(best_mask & value)) ^ (best_parity & side);
            solver->is_even_mix[side][value] = bit == 0;
            solver->is_rare[side ^ shift][value] = bit == 0;
        }
    }
    solver->rare_count = 0;
    for (int heap = 1; heap < count; heap++) {
        if (solver->is_rare[heap % 2][solver->values[heap]]) {
            solver->rare[solver->rare_count++] = (Rare){heap, solver->values[heap]};
        }
    }
}

static void mark_sure_moves(Solver *solver, int heap) {
    const uint16_t *restrict values = solver->values;
    const Rare *restrict rare = solver->rare;
    bool *restrict seen = memset(solver->seen, 0, 2 * (size_t)solver->limit);
    for (int i = 0; i < solver->take_count; i++) {
        int rest = heap - solver->takes[i];
        int count = solver->rare_count;
        while (count > 0 && rare[count - 1].heap >= rest) {
            count--;
        }
#pragma GCC unroll 8
        for (int r = 0; r < count; r++) {
            seen[rare[r].value ^ values[rest - rare[r].heap]] = true;
        }
    }
    seen[0] &= !solver->is_unequal || heap % 2 != 0;
    for (int take = 1; take < solver->digit_count && take <= heap; take++) {
        seen[values[heap - take]] |= (solver->digits[take] & (take == heap ? 1 : 2)) != 0;
    }
}

// Marks the other splits, a run at a time and the takes in turn, until the least value that is
// not seen is one that they cannot reach.
static int value_of(Solver *solver, int heap) {
    enum { RUN = 32 };
    mark_sure_moves(solver, heap);
    const uint16_t *restrict values = solver->values;
    bool *restrict seen = solver->seen;
    const bool *is_even_mix = solver->is_even_mix[(heap + solver->takes[0]) % 2];
    int value = 0;
    for (int part = 1;; part += RUN) {
        while (seen[value]) {
            value++;
        }
        if (!is_even_mix[value] || part > heap / 2) {
            return value;
        }
        for (int i = 0; i < solver->take_count; i++) {
            int rest = heap - solver->takes[i];
            int last = (rest - solver->is_unequal) / 2;
            last = last < part + RUN - 1 ? last : part + RUN - 1;
#pragma GCC unroll 8
            for (int p = part; p <= last; p++) {
                seen[values[p] ^ values[rest - p]] = true;
            }
        }
    }
}

static int64_t evaluate(const char *code, bool is_unequal, UsualList heaps) {
    int largest = 0;
    for (int64_t i = 0; i < heaps.count; i++) {
        largest = heaps.items[i] > largest ? (int)heaps.items[i] : largest;
    }
    Solver *solver = calloc(1, sizeof *solver);
    uint16_t *values = calloc((size_t)largest + 1, sizeof *values);
    Rare *rare = calloc((size_t)largest + 1, sizeof *rare);
    if (solver == NULL || values == NULL || rare == NULL) {
        abort();
    }
    solver->values = values;
    solver->rare = rare;
    solver->limit = 1;
    solver->is_unequal = is_unequal;
    for (; *code != '\0'; code++) {
        if (*code >= '4') {
            solver->takes[solver->take_count++] = solver->digit_count;
        }
        if (*code != '.') {
            solver->digits[solver->digit_count++] = *code - '0';
        }
    }
    for (int heap = 1, next_choice = 1; heap <= largest; heap++) {
        if (heap == next_choice) {
            choose_mask(solver, heap);
            next_choice += 1 + heap / 2;
        }
        int value = value_of(solver, heap);
        values[heap] = (uint16_t)value;
        solver->counts[heap % 2][value]++;
        if (solver->is_rare[heap % 2][value]) {
            rare[solver->rare_count++] = (Rare){heap, value};
        }
        if (value == solver->limit) {
            solver->limit *= 2;
            choose_mask(solver, heap + 1);
        }
    }
    int64_t sum = 0;
    for (int64_t i = 0; i < heaps.count; i++) {
        sum ^= values[heaps.items[i]];
    }
    free(rare);
    free(values);
    free(solver);
    return sum != 0 ? 1 : -1;
}

// The second list's items are the text of the code, with a digit before its point.
SOLUTION(octal) {
    return evaluate((const char *)second.items, false, first);
}

SOLUTION(grundy) {
    (void)second;
    return evaluate("4.", true, first);
}
