#include "games/octal_game/octal_table.h"

enum { FIRST_LOOK = 64, ALIGNMENT = 64, MOST_ROW_ROOM = 1 << 15 };

// For a code with no rare heaps to speak of, where each heap tries every split.
static int64_t nanoseconds_for(int64_t count) {
    return count * (100 + count / 4);
}

// A heap of n lasts under 2n moves, and no value is above the length of its game.
static size_t scratch_bytes(int64_t room) {
    return 2 * sizeof(int32_t) *
           (size_t)lesser(INT64_C(4) << floor_log2((uint64_t)room | 2), NIM_VALUE_COUNT);
}

static int64_t row_room_for(int64_t room) {
    return lesser(round_up(room / 2, ROW_PADDING), MOST_ROW_ROOM);
}

static size_t row_bytes(int64_t room) {
    return LANES * (size_t)(row_room_for(room) + ROW_PADDING) * sizeof(NimValue);
}

static size_t bytes_for(int64_t room) {
    return sizeof(OctalTable) + 2 * ALIGNMENT + row_bytes(room) + scratch_bytes(room) +
           (size_t)room * (sizeof(int32_t) + 3 * sizeof(NimValue));
}

Cost octal_table_cost(const Sweep *sweep, int64_t last) {
    int64_t room = last + 1;
    int64_t allowed = sweep_allowance(sweep, 0, nanoseconds_for(room));
    while (nanoseconds_for(room) > allowed) {
        room = INT64_C(1) << floor_log2((uint64_t)room - 1);
    }
    return (Cost){nanoseconds_for(room), bytes_for(room)};
}

static void *aligned(void *memory) {
    return (char *)memory + -(uintptr_t)memory % ALIGNMENT;
}

static void start_table(SharedTable *shared, const OctalCode *code, int64_t search) {
    int64_t room = 1;
    for (int64_t step = INT64_C(1) << floor_log2((uint64_t)search); step > 0; step /= 2) {
        room += room + step <= search + 1 && bytes_for(room + step) <= shared->bytes ? step : 0;
    }
    OctalTable *table = shared->memory;
    *table = (OctalTable){.code = *code, .room = room, .count = 1, .limit = 1, .next_look = 1};
    for (int take = 0; take <= code->most_take; take++) {
        table->take_parities |= (code->digits[take] & LEAVES_TWO) != 0 ? 1U << take % 2 : 0;
    }
    table->row_room = row_room_for(room);
    table->rows = aligned(table + 1);
    table->scratch = (char *)table->rows + row_bytes(room);
    table->rare.heaps = (int32_t *)((char *)table->scratch + scratch_bytes(room));
    table->rare.values = (NimValue *)(table->rare.heaps + room);
    table->values = (NimValue *)aligned(table->rare.values + room + 1) - 1; // parts start at 1
    table->mirror = table->values + 2 * room - 1;
    table->values[0] = table->mirror[0] = 0;
    shared->is_written = true;
}

// The Walsh-Hadamard transform of the keys' counts gives, for every mask at once, by how many the
// rare heaps outnumber the others. The choice affects only the speed. A mask may pick the parity
// only if all the rests of a heap have the same one.
static void choose_rare_heaps(OctalTable *table) {
    const int64_t key_count = 2 * table->limit;
    int32_t *surplus = memset(table->scratch, 0, (size_t)key_count * sizeof *surplus);
    for (int64_t heap = 1; heap < table->count; heap++) {
        surplus[octal_key(table, table->values[heap], heap)]++;
    }
    for (int64_t bit = 1; bit < key_count; bit *= 2) {
        for (int64_t key = 0; key < key_count; key = (key + bit + 1) & ~bit) {
            int32_t with_bit = surplus[key + bit];
            surplus[key + bit] = surplus[key] - with_bit;
            surplus[key] += with_bit;
        }
    }
    uint32_t mask = 0;
    for (uint32_t other = 0; other < key_count; other += table->take_parities == 3 ? 2 : 1) {
        mask = surplus[other] < surplus[mask] ? other : mask;
    }
    if (mask != table->rare.mask) {
        table->rare.mask = mask;
        table->rare.count = 0;
        for (int64_t heap = 1; heap < table->count; heap++) {
            octal_note_if_rare(table, heap);
        }
    }
}

// The first heap, from `from` on, at which the values from `tail` to the end stand. At the latest
// that is `tail` itself.
static int64_t find_tail(const OctalTable *table, int64_t tail, int64_t from) {
    const char *bytes = (const char *)table->values;
    const char *end = (const char *)(table->values + table->count);
    const char *wanted = (const char *)(table->values + tail);
    for (;;) {
        const char *start = (const char *)(table->values + from);
        const char *found = memmem(start, (size_t)(end - start), wanted, (size_t)(end - wanted));
        from = divide_up(found - bytes, sizeof(NimValue));
        if (found == (const char *)(table->values + from)) {
            return from;
        }
    }
}

// With n the last heap, a proof needs e + p <= (n - t) / 2. So there is one exactly if the values
// from that heap on have stood before, and their first two places are one least period apart.
static void look_for_period(OctalTable *table) {
    int64_t tail = (table->count - 1 - table->code.most_take) / 2;
    int64_t first = tail > 1 && !table->code.is_unequal ? find_tail(table, tail, 1) : tail;
    if (first == tail) {
        return;
    }
    table->period = find_tail(table, tail, first + 1) - first;
    while (first > 0 && table->values[first - 1] == table->values[first - 1 + table->period]) {
        first--;
    }
    table->preperiod = first;
}

Status octal_table_fill(const Sweep *sweep, const OctalCode *code, int64_t last, int64_t search) {
    if (!sweep->table->is_written) {
        start_table(sweep->table, code, search);
    }
    OctalTable *table = sweep->table->memory;
    OctalScan *scan = SCAN_FOR(octal_scan, sweep->host);
    while (table->period == 0 && !table->has_overflowed && table->count <= last) {
        if (table->count == table->room) {
            return STATUS_OUTGROWN;
        }
        if (table->count == table->next_look) {
            choose_rare_heaps(table);
            table->next_look = lesser(greater(2 * table->count, FIRST_LOOK), table->room);
        }
        if (scan(table, lesser(table->next_look, last + 1), sweep->host) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        if (table->count == table->next_look) {
            look_for_period(table);
        }
    }
    return STATUS_OK;
}
