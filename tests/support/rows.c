#include "support/rows.h"

#include "arithmetic.h"

#include <stdlib.h>

const char *const row_kind_names[ROW_KIND_COUNT] = {
    "random",    "mixed signs",  "negative",    "64-bit",     "ascending", "descending",
    "all equal", "64-bit mixed", "mostly zero", "tiny mixed", "spiky"};

int64_t random_between(Random *random, int64_t low, int64_t high) {
    random->state = random->state * UINT64_C(6364136223846793005) + 1;
    uint64_t mixed = (random->state ^ random->state >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return low + (int64_t)((mixed ^ mixed >> 29) % (uint64_t)(high - low + 1));
}

static int64_t random_value(Random *random, RowKind kind, int64_t index, int64_t count) {
    int64_t wide = ((INT64_C(1) << 53) - 1) / count;
    switch (kind) {
    case ROW_MIXED:
        return random_between(random, -10000, 10000);
    case ROW_NEGATIVE:
        return random_between(random, -10000, -1);
    case ROW_WIDE:
        return random_between(random, 1, wide);
    case ROW_ASCENDING:
        return 1 + index * 10000 / count;
    case ROW_DESCENDING:
        return 10000 - index * 10000 / count;
    case ROW_EQUAL:
        return 7;
    case ROW_WIDE_MIXED:
        return random_between(random, -wide, wide);
    case ROW_MOSTLY_ZERO:
        return random_between(random, 0, 40) == 0;
    case ROW_TINY_MIXED:
        return random_between(random, -1, 1);
    case ROW_SPIKY:
        return random_between(random, 0, random_between(random, 0, 60) == 0 ? 1000000 : 3);
    default:
        return random_between(random, 1, 10000);
    }
}

int64_t *random_row(Random *random, RowKind kind, int64_t count) {
    int64_t *values = malloc((size_t)greater(count, 1) * sizeof *values);
    for (int64_t i = 0; i < count; i++) {
        values[i] = random_value(random, kind, i, count);
    }
    return values;
}

typedef struct {
    Random *random;
    int64_t level;
} Boldness;

static int64_t choose_small_or_large(void *context, int64_t turn, int64_t count) {
    (void)turn;
    Boldness *mood = context;
    int64_t index = random_between(mood->random, 1, mood->level == 0 ? lesser(count, 2) : count);
    return (random_between(mood->random, 2, 4) < mood->level ? count : index) - 1;
}

void add_random_history(Random *random, Question *question, int64_t length, const Host *host) {
    Boldness mood = {random, random_between(random, 0, 4)};
    add_history(question, length, choose_small_or_large, &mood, host);
}
