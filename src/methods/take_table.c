#include "methods/take_table.h"

enum { STOP_CHECK_HEAPS = 512, FIRST_LOOK = 32 };

// The shared memory. The values follow `reached_from`.
typedef struct {
    TakeTable table;
    int32_t reached_from[]; // for each value, one more than the latest heap with a move to it
} Store;

static size_t bytes_before_values(const TakeSet *set) {
    return sizeof(Store) + (size_t)(set->count + 1) * sizeof(int32_t);
}

static size_t cell_bytes(const TakeSet *set) {
    return take_set_is_wide(set) ? sizeof(uint16_t) : sizeof(uint8_t);
}

ALWAYS_INLINE Status extend(Store *store, int64_t count, const Host *host, bool is_wide) {
    const TakeSet set = store->table.set;
    void *values = (char *)store + bytes_before_values(&set);
    int32_t *reached_from = store->reached_from;
    int64_t usable = 0;
    for (int64_t heap = store->table.count; heap < count; heap++) {
        if ((heap + 1) % STOP_CHECK_HEAPS == 0 && host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        while (usable < set.count && set.takes[usable] <= heap) {
            usable++;
        }
        const int32_t stamp = (int32_t)heap + 1;
#pragma GCC unroll 4
        for (int64_t i = 0; i < usable; i++) {
            reached_from[cell_at(values, is_wide, heap - set.takes[i])] = stamp;
        }
        NimValue value = 0;
        while (reached_from[value] == stamp) {
            value++;
        }
        if (set.kind != VALUES_NORMAL &&
            (usable == 0 || (value > 0 && set.kind == VALUES_MISERE_WINS))) {
            value = 1;
        }
        if (is_wide) {
            ((uint16_t *)values)[heap] = value;
        } else {
            ((uint8_t *)values)[heap] = (uint8_t)value;
        }
    }
    store->table.count = count;
    return STATUS_OK;
}

// The first heap, from `heap` on, at which the table's last `width` values stand.
static int64_t find_last_window(const TakeTable *table, int64_t width, int64_t heap) {
    const char *bytes = table->values;
    int64_t cell = (int64_t)cell_bytes(&table->set);
    const char *end = bytes + table->count * cell;
    const char *found = bytes + heap * cell;
    for (;; found++) { // a match may begin in the middle of a cell
        found = memmem(found, (size_t)(end - found), end - width * cell, (size_t)(width * cell));
        if ((found - bytes) % cell == 0) {
            return (found - bytes) / cell;
        }
    }
}

// The last window's first two places are one least period apart, and the first is within the
// repeating part, which then reaches back as far as the values agree.
static void look_for_period(TakeTable *table) {
    int64_t width = lesser(take_set_largest(&table->set), table->count);
    int64_t first = find_last_window(table, width, 0);
    if (first == table->count - width) {
        return;
    }
    table->period = find_last_window(table, width, first + 1) - first;
    while (first > 0 && take_table_value(table, first - 1) ==
                            take_table_value(table, first - 1 + table->period)) {
        first--;
    }
    table->preperiod = first;
}

static int64_t first_look(const TakeSet *set) {
    return 2 * take_set_largest(set) + FIRST_LOOK;
}

Status take_table_fill(const Sweep *sweep, int64_t largest, TakeTable *table) {
    const TakeSet *set = &table->set;
    Store *store = sweep->table->memory;
    TakeTable *known = &store->table;
    // The same members ask for two kinds of misere value, according to the goal.
    if (!sweep->table->is_written || known->set.kind != set->kind) {
        memset(store, 0, bytes_before_values(set));
        sweep->table->is_written = true;
    }
    known->set = *set; // the takes of an earlier question may be gone
    known->values = (char *)store + bytes_before_values(set);
    int64_t room = (int64_t)((sweep->table->bytes - bytes_before_values(set)) / cell_bytes(set));
    while (known->period == 0 && known->count <= lesser(largest, take_set_last_heap(set))) {
        if (known->count == room) {
            return STATUS_OUTGROWN;
        }
        int64_t count = lesser(room, greater(2 * known->count, first_look(set)));
        Status status = take_set_is_wide(set) ? extend(store, count, sweep->host, true)
                                              : extend(store, count, sweep->host, false);
        if (status != STATUS_OK) {
            sweep->table->is_written = false;
            return status;
        }
        look_for_period(known);
    }
    *table = *known;
    return STATUS_OK;
}

Cost take_table_cost(const Sweep *sweep, const TakeSet *set, int64_t largest) {
    int64_t heap_nanoseconds = 12 + 2 * set->count;
    int64_t most = lesser(largest, take_set_last_heap(set)) + 1;
    int64_t nanoseconds =
        sweep_allowance(sweep, first_look(set) * heap_nanoseconds, most * heap_nanoseconds);
    return (Cost){nanoseconds, bytes_before_values(set) +
                                   (size_t)(nanoseconds / heap_nanoseconds) * cell_bytes(set)};
}
