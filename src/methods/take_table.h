// The nim values of one heap under a set of takes, worked out until they are proven to repeat.
//
// Let m be the largest take. From heap m on, a value depends only on the m values before it. So if
// the last m values have stood before, q places earlier, then everything repeats with period q.
#ifndef TAKEAWAY_TAKE_TABLE_H
#define TAKEAWAY_TAKE_TABLE_H

#include "sweep.h"

enum { MOST_TAKES = 100, MOST_TABLE_HEAPS = 10000001 };

// Ascending, and each once.
typedef struct {
    bool is_misere; // the values are then 0 for a loss and 1 for a win, which suits one heap only
    int32_t count;
    int32_t takes[MOST_TAKES];
} TakeSet;

typedef struct {
    TakeSet set;
    int64_t count; // of the values that are known
    int64_t preperiod;
    int64_t period; // 0 until it is proven
    uint8_t values[];
} TakeTable;

TakeSet take_set_of(const Argument *takes, bool is_misere);

// States the table for heaps up to `largest`, in the hope of an early period.
void take_table_plan(const Sweep *sweep, Plan *plan, const TakeSet *set, int64_t largest);

// Leaves a table that reaches heap `largest`, or is periodic, or is as long as any is.
Status take_table_fill(SharedTable *shared, const TakeSet *set, int64_t largest, const Host *host);

static inline int64_t take_set_largest(const TakeSet *set) {
    return set->takes[set->count - 1];
}

// A heap in the table that plays the same: it has the same value, and so has each of its takes.
static inline int64_t take_table_fold(const TakeTable *table, int64_t heap) {
    int64_t base = table->preperiod + take_set_largest(&table->set);
    return heap < table->count ? heap : base + (heap - base) % table->period;
}

#endif
