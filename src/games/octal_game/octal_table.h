// The nim values of one heap under an octal code, worked out until they are proven to repeat.
//
// Let t be the largest take. Values that repeat with period p from heap e >= 1 up to heap
// 2e + 2p + t repeat for ever (Guy and Smith): from there on, the larger part that a move leaves
// is in the repeating stretch, and stays in it when it shrinks by p. That fails for Grundy's game,
// where the parts may then be equal.
#ifndef TAKEAWAY_OCTAL_TABLE_H
#define TAKEAWAY_OCTAL_TABLE_H

#include "simd/kernel.h"

enum { NIM_VALUE_COUNT = UINT16_MAX + 1 };

// A heap's key is twice its value, plus the parity of the rests that it splits. Its colour is the
// parity of the bits of the key that `mask` picks, and the heaps of colour 0 are rare.
typedef struct {
    uint32_t mask;
    int64_t count;
    int32_t *heaps; // ascending, without heap 0
    NimValue *values;
} RareHeaps;

// Splits that are made in every heap. A split is known by its part's value, and by its distance:
// how much smaller than the heap the other part is.
typedef struct {
    int64_t next_part; // the heaps below it have been considered
    int64_t count;
    int64_t room;
    int32_t *distances;
    NimValue *values;
    uint8_t *uses; // for each value
} SampledSplits;

typedef struct {
    OctalCode code;
    int64_t room;
    unsigned take_parities; // bit i is set if a take of parity i splits
    Extent known;
    int64_t limit;       // a power of two above them all, and so above the XOR of any two
    bool has_overflowed; // the next value is too large for a NimValue

    int64_t next_look;
    RareHeaps rare;
    SampledSplits sample;
    int64_t recent_sum; // of the values, with the older ones fading out

    NimValue *values;
    NimValue *mirror; // mirror[-i] is values[i]
    void *scratch;    // for ValueSets, or two int32_t for each value below the limit
    NimValue *rows;   // LANES of them, each of row_room + ROW_PADDING
    int64_t row_room;
} OctalTable;

enum { ROW_PADDING = 64 };

static inline NimValue *octal_row(const OctalTable *table, int64_t lane) {
    return table->rows + lane * (table->row_room + ROW_PADDING);
}

static inline uint32_t octal_key(const OctalTable *table, int64_t value, int64_t heap) {
    return (uint32_t)(2 * value + ((heap + table->take_parities / 2) & 1));
}

static inline int octal_colour(const OctalTable *table, uint32_t key) {
    return __builtin_parity(table->rare.mask & key);
}

static inline bool octal_is_rare(const OctalTable *table, int64_t value, int64_t heap) {
    return octal_colour(table, octal_key(table, value, heap)) == 0;
}

static inline void octal_note_if_rare(OctalTable *table, int64_t heap) {
    if (octal_is_rare(table, table->values[heap], heap)) {
        table->rare.heaps[table->rare.count] = (int32_t)heap;
        table->rare.values[table->rare.count++] = table->values[heap];
    }
}

static inline void octal_set_value(OctalTable *table, int64_t heap, NimValue value) {
    table->values[heap] = table->mirror[-heap] = value;
    octal_note_if_rare(table, heap);
}

enum { MOST_SPLITTING_HEAPS = 100000, MOST_SEARCH = 25000000, MOST_GRUNDY_HEAP = 1000000 };

typedef struct {
    OctalCode code;
    int64_t search; // the largest heap whose value may be worked out
    int64_t up_to;
} OctalRules;

OctalRules octal_rules_of(const Question *question);

Plan octal_plan(const Sweep *sweep);
void octal_run(const Sweep *sweep);

// The cost of a table that reaches heap `last`, or of the start of one that hopes for a period.
Cost octal_table_cost(const Sweep *sweep, int64_t last);

// Leaves a table in the shared memory that reaches heap `last`, or is periodic, or has overflowed.
// No heap above `search` is worked out. It has outgrown its plan if the memory is too small.
void octal_table_fill(const Sweep *sweep, const OctalCode *code, int64_t last, int64_t search);

// Works out the values until there are `count`, or one overflows.
typedef void OctalScan(OctalTable *table, int64_t count, const Host *host);
KERNEL_DECLARE(OctalScan, octal_scan);

// Where the period starts, as far as its proof goes.
static inline int64_t octal_table_start(const OctalTable *table) {
    return greater(table->known.preperiod, 1);
}

// A heap in the table with the same value, also once up to e + p is split off from both.
static inline int64_t octal_table_fold(const OctalTable *table, int64_t heap) {
    int64_t base = 2 * octal_table_start(table) + table->known.period;
    return heap < table->known.count ? heap : base + (heap - base) % table->known.period;
}

static inline int64_t octal_table_value(const OctalTable *table, int64_t heap) {
    return table->values[octal_table_fold(table, heap)];
}

#endif
