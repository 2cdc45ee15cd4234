#include "games/subtraction_game/take_table.h"

#include "methods/methods.h"

enum { FIRST_LOOK = 32 };

// The shared memory holds a TakeTable, its scratch, its offsets and its values, in that order.
static size_t scratch_bytes(const TakeSet *set) {
    return value_sets_bytes(set->count + 1 + LANES);
}

static size_t bytes_before_values(const TakeSet *set) {
    return sizeof(TakeTable) + scratch_bytes(set) + (size_t)set->count * sizeof(int32_t);
}

static size_t cell_bytes(const TakeSet *set) {
    return take_set_is_wide(set) ? sizeof(uint16_t) : sizeof(uint8_t);
}

static void start_table(TakeTable *table, const TakeSet *set) {
    *table = (TakeTable){.scratch = table + 1, .values = (char *)table + bytes_before_values(set)};
    table->offsets = (int32_t *)table->values - set->count;
    for (int64_t i = 0; i < set->count; i++) {
        table->offsets[i] = -(int32_t)set->takes[i];
    }
}

static void look_for_period(TakeTable *table) {
    Cells cells = {table->values, (int64_t)cell_bytes(&table->set), table->count};
    Period found = find_period(cells, 0, table->count - take_set_largest(&table->set));
    table->preperiod = found.preperiod;
    table->period = found.period;
}

static int64_t first_look(const TakeSet *set) {
    return 2 * take_set_largest(set) + FIRST_LOOK;
}

Status take_table_fill(const Sweep *sweep, int64_t largest, TakeTable *table) {
    const TakeSet *set = &table->set;
    TakeTable *known = sweep->table->memory;
    // The same members ask for two kinds of misere value, according to the goal.
    if (!sweep->table->is_written || known->set.kind != set->kind) {
        start_table(known, set);
        sweep->table->is_written = true;
    }
    known->set = *set; // the takes of an earlier question may be gone
    int64_t room = (int64_t)((sweep->table->bytes - bytes_before_values(set)) / cell_bytes(set));
    while (known->period == 0 && known->count <= lesser(largest, take_set_last_heap(set))) {
        if (known->count == room) {
            return STATUS_OUTGROWN;
        }
        int64_t count = lesser(room, greater(2 * known->count, first_look(set)));
        if (SCAN_FOR(take_scan, sweep->host)(known, count, sweep->host) != STATUS_OK) {
            sweep->table->is_written = false;
            return STATUS_STOPPED;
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
