#include "methods/take_table.h"

enum { STOP_CHECK_HEAPS = 1 << 13 };

TakeSet take_set_of(const Argument *takes, bool is_misere) {
    TakeSet set = {.is_misere = is_misere};
    for (; set.count < takes->count; set.count++) {
        set.takes[set.count] = (int32_t)takes->items[set.count];
    }
    return set;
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

Status take_table_fill(SharedTable *shared, const TakeSet *set, int64_t largest, const Host *host) {
    enum { FIRST_LOOK = 32 };
    TakeTable *table = shared->memory;
    if (!shared->is_written) {
        *table = (TakeTable){.set = *set};
        shared->is_written = true;
    }
    int64_t room = (int64_t)(shared->bytes - sizeof *table);
    while (table->period == 0 && table->count <= largest && table->count < room) {
        int64_t count = greater(2 * table->count, 2 * take_set_largest(set) + FIRST_LOOK);
        if (extend(table, lesser(count, room), host) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        look_for_period(table);
    }
    bool is_enough = table->period > 0 || table->count >= lesser(largest + 1, MOST_TABLE_HEAPS);
    return is_enough ? STATUS_OK : STATUS_OUTGROWN;
}

void take_table_plan(const Sweep *sweep, Plan *plan, const TakeSet *set, int64_t largest) {
    int64_t heap_nanoseconds = 12 + 2 * set->count;
    int64_t nanoseconds =
        sweep_allowance(sweep, 0, lesser(largest + 1, MOST_TABLE_HEAPS) * heap_nanoseconds);
    plan->table_cost =
        (Cost){nanoseconds, sizeof(TakeTable) + (size_t)(nanoseconds / heap_nanoseconds)};
}
