// The nim values of one heap under a set of takes, worked out until they are proven to repeat.
//
// Let m be the largest take. From heap m on, a value depends only on the m values before it. So if
// the last m values have stood before, q places earlier, then everything repeats with period q.
#ifndef TAKEAWAY_TAKE_TABLE_H
#define TAKEAWAY_TAKE_TABLE_H

#include "simd/kernel.h"

enum { MOST_TAKES = 10000 };

typedef enum {
    VALUES_NORMAL,
    VALUES_MISERE, // a heap with no move has the value 1
    // Those, with 1 for every value above 0. One heap needs no more, and they may repeat sooner.
    VALUES_MISERE_WINS,
} ValueKind;

typedef struct {
    const int64_t *takes; // ascending, and each once
    int64_t count;
    ValueKind kind;
} TakeSet;

// A copy of what the shared table knows.
typedef struct {
    TakeSet set;
    void *values;
    Extent known;

    // For the scan.
    NimValue most_value;
    int32_t *offsets; // the takes, negated
    void *scratch;    // for ValueSets
} TakeTable;

// The last heap that any table reaches.
static inline int64_t take_set_last_heap(const TakeSet *set) {
    enum { MOST_HEAP = 10000000, MOST_STEPS = 1000000000 };
    return lesser(MOST_HEAP, MOST_STEPS / set->count);
}

static inline int64_t take_set_largest(const TakeSet *set) {
    return set->takes[set->count - 1];
}

// No value is above the number of takes, so most sets need only a byte for each.
static inline bool take_set_is_wide(const TakeSet *set) {
    return set->count > UINT8_MAX;
}

// The cost of a table for heaps up to `largest`, in the hope of an early period.
Cost take_table_cost(const Sweep *sweep, const TakeSet *set, int64_t largest);

// Fills the sweep's table until it reaches heap `largest`, or is periodic, or is as long as any is.
// The caller sets `table->set`.
void take_table_fill(const Sweep *sweep, int64_t largest, TakeTable *table);

// Works out the values until there are `count`.
typedef void TakeScan(TakeTable *table, int64_t count, const Host *host);
KERNEL_DECLARE(TakeScan, take_scan);

// A heap in the table that plays the same: it has the same value, and so has each of its takes.
static inline int64_t take_table_fold(const TakeTable *table, int64_t heap) {
    if (heap < table->known.count) {
        return heap;
    }
    int64_t base = table->known.preperiod + take_set_largest(&table->set);
    return base + (heap - base) % table->known.period;
}

// Of a heap in the table.
static inline NimValue take_table_value(const TakeTable *table, int64_t heap) {
    return nim_cell(table->values, take_set_is_wide(&table->set), heap);
}

#endif
