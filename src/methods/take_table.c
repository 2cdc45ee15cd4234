#include "methods/take_table.h"

enum { STOP_CHECK_HEAPS = 1 << 13 };

TakeSet take_set_of(const Argument *takes, bool is_misere) {
    TakeSet set = {.is_misere = is_misere};
    for (; set.count < takes->count; set.count++) {
        set.takes[set.count] = (int32_t)takes->items[set.count];
    }
    return set;
}

static bool is_same_set(const TakeSet *a, const TakeSet *b) {
    return a->is_misere == b->is_misere && a->count == b->count &&
           memcmp(a->takes, b->takes, (size_t)a->count * sizeof *a->takes) == 0;
}

static Status extend(TakeTable *table, int64_t count, const Host *host) {
    const TakeSet set = table->set;
    uint8_t *values = table->values;
    int32_t reached_from[MOST_TAKES + 1] = {0}; // for each value, one more than the latest heap
    int32_t usable = 0;
    for (int32_t heap = (int32_t)table->count; heap < count; heap++) {
        if ((heap + 1) % STOP_CHECK_HEAPS == 0 && host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        while (usable < set.count && set.takes[usable] <= heap) {
            usable++;
        }
#pragma GCC unroll 4
        for (int32_t i = 0; i < usable; i++) {
            reached_from[values[heap - set.takes[i]]] = heap + 1;
        }
        uint8_t value = 0;
        while (reached_from[value] == heap + 1) {
            value++;
        }
        values[heap] = set.is_misere ? value > 0 || usable == 0 : value;
    }
    table->count = count;
    return STATUS_OK;
}

// The last window's first two places are one least period apart, and the first is within the
// repeating part, which then reaches back as far as the values agree.
static void look_for_period(TakeTable *table) {
    const uint8_t *values = table->values;
    size_t count = (size_t)table->count;
    size_t width = (size_t)take_set_largest(&table->set);
    const uint8_t *last = values + count - lesser((int64_t)width, (int64_t)count);
    const uint8_t *first = count > width ? memmem(values, count - 1, last, width) : NULL;
    if (first == NULL) {
        return;
    }
    const uint8_t *second = memmem(first + 1, (size_t)(values + count - first - 1), last, width);
    table->period = second - first;
    while (first > values && first[-1] == first[table->period - 1]) {
        first--;
    }
    table->preperiod = first - values;
}

Status take_table_fill(SharedTable *memo, const TakeSet *set, int64_t largest, const Host *host) {
    enum { FIRST_LOOK = 32 };
    TakeTable *table = memo->memory;
    if (!memo->is_written || !is_same_set(&table->set, set)) {
        *table = (TakeTable){.set = *set};
        memo->is_written = true;
    }
    int64_t room = (int64_t)(memo->bytes - sizeof *table);
    while (table->period == 0 && table->count <= largest && table->count < room) {
        int64_t count = greater(2 * table->count, 2 * take_set_largest(set) + FIRST_LOOK);
        if (extend(table, lesser(count, room), host) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        look_for_period(table);
    }
    return STATUS_OK;
}

// Most sets of small takes repeat at once. A few microseconds' trial shows it, and saves a huge
// heap from being planned, and queued, as the longest table. It is too short to ask a host.
static int64_t heaps_to_prove(const TakeSet *set) {
    enum { TRIAL_HEAPS = 512, MOST_TRIAL_TAKE = 16 };
    union {
        TakeTable table;
        uint8_t bytes[sizeof(TakeTable) + TRIAL_HEAPS];
    } trial;
    bool is_proven = take_set_largest(set) <= MOST_TRIAL_TAKE &&
                     take_table_fill(&(SharedTable){&trial, sizeof trial, false}, set, TRIAL_HEAPS,
                                     NULL) == STATUS_OK &&
                     trial.table.period > 0;
    return is_proven ? trial.table.count : MOST_TABLE_HEAPS;
}

void take_table_plan(Plan *plan, const TakeSet *set, int64_t largest) {
    int64_t heaps = lesser(largest + 1, MOST_TABLE_HEAPS);
    heaps = heaps > STOP_CHECK_HEAPS ? lesser(heaps, heaps_to_prove(set)) : heaps;
    plan->table_cost = (Cost){heaps * (12 + 2 * set->count), sizeof(TakeTable) + (size_t)heaps};
    plan->memo_key = set->is_misere;
    for (int i = 0; i < set->count; i++) {
        plan->memo_key = (plan->memo_key + (uint64_t)set->takes[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
}
