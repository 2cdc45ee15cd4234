#include "games/octal_game/octal_table.h"

#include "methods/methods.h"

enum { FIRST_LOOK = 64, ALIGNMENT = 64, MOST_ROW_ROOM = 1 << 15, MOST_SAMPLED = 1 << 14 };

// For a code with no rare heaps to speak of, where each heap tries every split.
static int64_t nanoseconds_for(int64_t count) {
    return count * (100 + count / 4);
}

// A heap of n lasts under 2n moves, and no value is above the length of its game.
static int64_t limit_for(int64_t room) {
    return lesser(INT64_C(4) << floor_log2((uint64_t)room | 2), NIM_VALUE_COUNT);
}

static int64_t row_room_for(int64_t room) {
    return lesser(round_up(room / 2, ROW_PADDING), MOST_ROW_ROOM);
}

static size_t row_bytes(int64_t room) {
    return LANES * (size_t)(row_room_for(room) + ROW_PADDING) * sizeof(NimValue);
}

static int64_t sample_room_for(int64_t room) {
    return lesser(room / 2, MOST_SAMPLED);
}

static size_t bytes_for(int64_t room) {
    return sizeof(OctalTable) + 2 * ALIGNMENT + row_bytes(room) +
           value_sets_bytes(limit_for(room)) + (size_t)limit_for(room) +
           (size_t)(room + sample_room_for(room)) * (sizeof(int32_t) + sizeof(NimValue)) +
           (size_t)room * 2 * sizeof(NimValue);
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
    Sample *sample = &table->sample;
    *sample = (Sample){.next_part = LANES, .room = sample_room_for(room)};
    sample->uses = memset((char *)table->scratch + value_sets_bytes(limit_for(room)), 0,
                          (size_t)limit_for(room));
    sample->distances = (int32_t *)(sample->uses + limit_for(room));
    table->rare.heaps = sample->distances + sample->room;
    sample->values = (NimValue *)(table->rare.heaps + room);
    table->rare.values = sample->values + sample->room;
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

// With n the last heap, a proof needs e + p <= (n - t) / 2. So there is one exactly if the values
// from that heap on have stood before.
static void look_for_period(OctalTable *table) {
    Cells cells = {table->values, sizeof(NimValue), table->count};
    Period found = find_period(cells, 1, (table->count - 1 - table->code.most_take) / 2);
    table->preperiod = found.preperiod;
    table->period = found.period;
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
        if (table->count == table->next_look && !code->is_unequal) {
            look_for_period(table);
        }
    }
    return STATUS_OK;
}
