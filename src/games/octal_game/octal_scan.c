// A heap's value is the least that no move reaches, and a split reaches the XOR of its parts'.
//
// The sparse-space method avoids trying every split. Colours add up under XOR, so a split into two
// common heaps reaches only rare values. A common value thus needs a rare part, and there are few
// of those. A rare value is reached by many splits, so a search for it soon ends.
//
// Heaps are taken in blocks of LANES. What each reaches by its splits with a rare part is gathered
// into a row. A sample of the splits marks most of the values that a heap reaches, and each of the
// others gets a vector search: of the row if it is common, and of all the splits if it is rare.

#include "games/octal_game/octal_table.h"
#include "simd/nim_lanes.h"

enum { STEP_VECTORS = 4, STEP = STEP_VECTORS * NIM_CELLS, RUN = 16 * STEP };
enum { WORD = 64, MARK = UINT8_MAX, MOST_SAMPLED = 4096, RECENT_HEAPS = 256 };
_Static_assert((int)STEP <= (int)ROW_PADDING, "a row is padded to a whole step");

// The rare heaps from `first` until `end` are in the rows. The splits of the others are marked one
// by one: they have a part within the block, or there is no room for them.
typedef struct {
    int64_t take;
    int64_t first;
    int64_t end;
} Splitter;

typedef struct {
    SmallSets small; // what the block's sample reaches, where values are small
    OctalTable *table;
    Splitter splitters[MOST_CODE_DIGITS + 1];
    int splitter_count;
    uint64_t odd_colours; // a bit for each value below WORD

    // Of the block.
    int64_t row_length;
    int64_t sampled_cells; // of each row
    int64_t sampled_parts;

    // Of the heap.
    const NimValue *row;
    uint8_t *marks;       // for each value
    uint64_t small_marks; // in place of the first WORD of them
} Scan;

// Of the rare heaps, how many are below `heap`, which is near the table's end.
static int64_t rare_count_below(const RareHeaps *rare, int64_t heap) {
    int64_t count = rare->count;
    while (count > 0 && rare->heaps[count - 1] >= heap) {
        count--;
    }
    return count;
}

// Some splits are gathered twice, to fill the last vector and the last step.
static void gather_rows(Scan *scan) {
    const OctalTable *table = scan->table;
    const RareHeaps rare = table->rare;
    const int64_t stride = table->row_room + ROW_PADDING;
    const int64_t share =
        table->row_room / greater(scan->splitter_count, 1) / NIM_CELLS * NIM_CELLS;
    NimValue *rows = table->rows;
    int64_t length = 0;
    for (Splitter *each = scan->splitters; each < scan->splitters + scan->splitter_count; each++) {
        const int64_t rest = table->count - each->take;
        int64_t first = 0;
        while (first < rare.count && rare.heaps[first] + each->take < LANES) {
            first++;
        }
        int64_t end = lesser(rare_count_below(&rare, rest), first + share);
        if (end - first < NIM_CELLS) {
            first = end = 0;
        }
        for (int64_t next = first; next < end; next += NIM_CELLS, length += NIM_CELLS) {
            int64_t i = lesser(next, end - NIM_CELLS);
            NimVector others[LANES];
            nim_gather(others, table->values + rest, rare.heaps + i);
            NimVector parts = nim_load(rare.values + i);
            for (int64_t lane = 0; lane < LANES; lane++) {
                nim_store(rows + lane * stride + length, parts ^ others[lane]);
            }
        }
        each->first = first;
        each->end = end;
    }
    for (; length % STEP != 0; length += NIM_CELLS) {
        for (int64_t lane = 0; lane < LANES; lane++) {
            nim_store(rows + lane * stride + length, nim_load(rows + lane * stride));
        }
    }
    scan->row_length = length;
}

// Values that fit a word are marked for the whole block at once. The parts start well behind it,
// since a vector load has to wait for the stores that it spans.
static SmallSets sample_small_values(const Scan *scan, int64_t count) {
    const OctalTable *table = scan->table;
    SmallSets small = {0};
    for (int s = 0; s < scan->splitter_count; s++) {
        const Splitter each = scan->splitters[s];
        const NimValue *rests = table->values + table->count - each.take;
        for (int64_t i = each.first; i < lesser(each.end, each.first + count); i++) {
            small_sets_add(&small, rests - table->rare.heaps[i], table->rare.values[i]);
        }
        for (int64_t part = 2 * (int64_t)LANES; part < 2 * (int64_t)LANES + count; part++) {
            small_sets_add(&small, rests - part, table->values[part]);
        }
    }
    return small;
}

// A mark is much cheaper than a search, but saves one only while many values are unmarked. The
// balance was measured at about 12 splits of each kind for every value below the heap's.
static void sample_block(Scan *scan) {
    enum { SPLITS_PER_VALUE = 12, MOST_SMALL_MEAN = 48 };
    const OctalTable *table = scan->table;
    int64_t splits = lesser(SPLITS_PER_VALUE * table->recent_sum / RECENT_HEAPS, MOST_SAMPLED);
    int64_t parts = splits / greater(scan->splitter_count, 1);
    scan->small = (SmallSets){0};
    scan->sampled_cells = scan->sampled_parts = 0;
    if (2 * (parts + LANES + MOST_CODE_DIGITS) >= table->count) {
        return;
    }
    if (table->recent_sum / RECENT_HEAPS <= MOST_SMALL_MEAN) {
        scan->small = sample_small_values(scan, parts);
    } else {
        scan->sampled_cells = lesser(splits / STEP * STEP, scan->row_length);
        scan->sampled_parts = parts / NIM_CELLS * NIM_CELLS;
    }
}

// What the splits of `rest` reach, from the one with this smaller part on.
ALWAYS_INLINE NimVector splits_from(const OctalTable *table, int64_t rest, int64_t part) {
    return nim_load(table->values + part) ^ nim_load(table->mirror - rest + part);
}

ALWAYS_INLINE void mark_all(uint8_t *marks, const NimValue *values, int64_t count) {
    for (int64_t i = 0; i < count; i += LANES) {
        for (int64_t lane = 0; lane < LANES; lane++) {
            marks[values[i + lane]] = MARK;
        }
    }
}

// Returns the first word of the marks.
static uint64_t mark_sample(const Scan *scan, int64_t heap) {
    mark_all(scan->marks, scan->row, scan->sampled_cells);
    for (int s = 0; s < scan->splitter_count; s++) {
        NimValue reached[MOST_SAMPLED];
        for (int64_t i = 0; i < scan->sampled_parts; i += NIM_CELLS) {
            nim_store(reached + i, splits_from(scan->table, heap - scan->splitters[s].take, 1 + i));
        }
        mark_all(scan->marks, reached, scan->sampled_parts);
    }
    return byte_sign_bits(scan->marks);
}

ALWAYS_INLINE uint64_t mark(uint8_t *marks, unsigned value) {
    marks[value] = MARK;
    return (uint64_t)(value < WORD) << value % WORD;
}

// Marks what no search covers, and returns the first word of those marks.
static uint64_t mark_other_moves(const Scan *scan, int64_t heap) {
    const OctalTable *table = scan->table;
    const RareHeaps rare = table->rare;
    const NimValue *values = table->values;
    uint8_t *marks = scan->marks;
    uint64_t small = 0;
    for (int s = 0; s < scan->splitter_count; s++) {
        const Splitter splitter = scan->splitters[s];
        const int64_t rest = heap - splitter.take;
        for (int64_t i = 0; i < splitter.first; i++) {
            small |= mark(marks, rare.values[i] ^ values[rest - rare.heaps[i]]);
        }
        for (int64_t i = splitter.end; i < rare.count && rare.heaps[i] < rest; i++) {
            small |= mark(marks, rare.values[i] ^ values[rest - rare.heaps[i]]);
        }
    }
    for (int take = 1; take <= table->code.most_take; take++) {
        if (code_may_leave(&table->code, take, heap - take)) {
            small |= mark(marks, values[heap - take]);
        }
    }
    return small;
}

static void mark_heap(Scan *scan, int64_t heap, int64_t lane) {
    const OctalTable *table = scan->table;
    scan->row = table->rows + lane * (table->row_room + ROW_PADDING);
    for (int64_t first = 0; first < table->limit; first += WORD) {
        memset(scan->marks + first, 0, WORD);
    }
    scan->small_marks = scan->small.sets[lane] | mark_other_moves(scan, heap);
    if (scan->sampled_cells + scan->sampled_parts > 0) {
        scan->small_marks |= mark_sample(scan, heap);
    }
    // Equal parts may have marked 0. It is rare in an even heap, so every split will be searched.
    scan->small_marks &= ~(uint64_t)(table->code.is_unequal && heap % 2 == 0);
}

ALWAYS_INLINE bool row_has(const Scan *scan, NimValue value) {
    for (int64_t i = scan->sampled_cells; i < scan->row_length; i += STEP) {
        NimVector found = {0};
        for (int64_t v = 0; v < STEP_VECTORS; v++) {
            found |= (NimVector)(nim_load(scan->row + i + v * NIM_CELLS) == value);
        }
        if (nim_has_any(found)) {
            return true;
        }
    }
    return false;
}

// Whether splitting `rest` reaches the value, with a smaller part from `part` until `end`.
ALWAYS_INLINE bool run_has(const OctalTable *table, int64_t rest, int64_t part, int64_t end,
                           NimValue value) {
    for (; part + STEP <= end; part += STEP) {
        NimVector found = {0};
        for (int64_t v = 0; v < STEP_VECTORS; v++) {
            found |= (NimVector)(splits_from(table, rest, part + v * NIM_CELLS) == value);
        }
        if (nim_has_any(found)) {
            return true;
        }
    }
    while (part < end && (table->values[part] ^ table->values[rest - part]) != value) {
        part++;
    }
    return part < end;
}

// The takes go in turn, since a value that one of them reaches at once may be beyond another.
ALWAYS_INLINE bool some_split_reaches(const Scan *scan, int64_t heap, NimValue value) {
    int64_t marked = value == 0 ? 0 : scan->sampled_parts; // 0 may have lost its mark
    for (int64_t part = 1 + marked; part <= heap / 2; part += RUN) {
        for (int s = 0; s < scan->splitter_count; s++) {
            int64_t rest = heap - scan->splitters[s].take;
            int64_t end = (rest - scan->table->code.is_unequal) / 2 + 1;
            if (run_has(scan->table, rest, part, lesser(part + RUN, end), value)) {
                return true;
            }
        }
    }
    return false;
}

// A bit for each of the WORD values from `first` that has no mark and is, or is not, rare.
ALWAYS_INLINE uint64_t unmarked(const Scan *scan, int64_t heap, int64_t first, bool is_rare) {
    uint64_t marks = first == 0 ? scan->small_marks : byte_sign_bits(scan->marks + first);
    bool is_first_wanted = octal_is_rare(scan->table, first, heap) == is_rare;
    return ~marks & (scan->odd_colours ^ -(uint64_t)is_first_wanted);
}

// At most the limit, which nothing reaches.
static int64_t least_unreached_common(const Scan *scan, int64_t heap) {
    const int64_t limit = scan->table->limit;
    for (int64_t first = 0; first < limit; first += WORD) {
        for (uint64_t left = unmarked(scan, heap, first, false); left != 0; left &= left - 1) {
            int64_t value = first + __builtin_ctzll(left);
            if (!row_has(scan, (NimValue)value)) {
                return lesser(value, limit);
            }
        }
    }
    return limit;
}

static int64_t least_unreached(const Scan *scan, int64_t heap) {
    const int64_t common = least_unreached_common(scan, heap);
    for (int64_t first = 0; first < common; first += WORD) {
        uint64_t below = UINT64_MAX >> greater(first + WORD - common, 0);
        for (uint64_t left = unmarked(scan, heap, first, true) & below; left != 0;
             left &= left - 1) {
            int64_t value = first + __builtin_ctzll(left);
            if (!some_split_reaches(scan, heap, (NimValue)value)) {
                return value;
            }
        }
    }
    return common;
}

static void scan_block(Scan *scan, int64_t heap_count) {
    OctalTable *table = scan->table;
    gather_rows(scan);
    sample_block(scan);
    for (int64_t lane = 0; lane < heap_count; lane++) {
        mark_heap(scan, table->count, lane);
        int64_t value = least_unreached(scan, table->count);
        if (value == NIM_VALUE_COUNT) {
            table->has_overflowed = true;
            return;
        }
        octal_set_value(table, table->count++, (NimValue)value);
        table->recent_sum += value - table->recent_sum / RECENT_HEAPS;
        table->limit *= value == table->limit ? 2 : 1;
    }
}

Status KERNEL(octal_scan)(OctalTable *table, int64_t count, const Host *host) {
    Scan scan = {.table = table, .marks = table->scratch};
    for (uint32_t value = 0; value < WORD; value++) {
        scan.odd_colours |= (uint64_t)octal_colour(table, 2 * value) << value;
    }
    for (int take = 0; take <= table->code.most_take; take++) {
        if ((table->code.digits[take] & LEAVES_TWO) != 0) {
            scan.splitters[scan.splitter_count++].take = take;
        }
    }
    while (table->count < count && !table->has_overflowed) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        scan_block(&scan, lesser(LANES, count - table->count));
    }
    return STATUS_OK;
}
