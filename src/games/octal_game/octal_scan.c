// A heap's value is the least that no move reaches, and a split reaches the XOR of its parts'.
//
// The sparse-space method avoids trying every split. Colours add up under XOR, so a split into two
// common heaps reaches only rare values. A common value thus needs a rare part, and there are few
// of those. A rare value is reached by many splits, so a search for it soon ends. Of the first
// million heaps of Grundy's game, 1,273 are rare.
//
// Heaps are taken in blocks of LANES. A sample of the splits marks most of the values that each
// heap reaches, and each of the others gets a vector search: of all the splits if it is rare, and
// if it is common of the heap's row, where what the splits with a rare part reach has been
// gathered.
//
// A block reads the mirror, so that a distance is added. Its first heap is therefore its last lane.

#include "games/octal_game/octal_table.h"
#include "simd/value_sets.h"

enum { STEP_VECTORS = 4, STEP = STEP_VECTORS * NIM_CELLS, RUN = 16 * STEP };
_Static_assert((int)STEP <= (int)ROW_PADDING, "a row is padded to a whole step");

// These were measured, and affect only the speed.
enum { MOST_UNGATHERED_LIMIT = 128, RECENT_HEAPS = 256 };

// A take that may split. The block makes its splits with the rare heaps from `first` until `end`.
// With any other, one of the two parts may lie within the block.
typedef struct {
    int64_t take;
    int64_t first;
    int64_t end;
} Splitter;

// It reaches the value of the heap that is `distance` smaller, XOR `other`.
typedef struct {
    int32_t distance;
    NimValue other;
} ShortMove;

typedef struct {
    OctalTable *table;
    Splitter splitters[MOST_CODE_DIGITS + 1];
    int splitter_count;
    // The takes that leave one heap, and the splits with a rare heap before `first`.
    ShortMove short_moves[MOST_CODE_DIGITS + LANES * LANES];
    int short_count;
    uint64_t odd_colours; // a bit for each value below SET_WORD

    // Of the block.
    ValueSets marks;
    int64_t row_length;
} Scan;

static int64_t recent_mean(const OctalTable *table) {
    return table->recent_sum / RECENT_HEAPS;
}

// In each lane, the value of the heap that is `distance` below the lane's own.
static const NimValue *cells_below(const OctalTable *table, int64_t distance) {
    return table->mirror - (table->known.count + LANES - 1) + distance;
}

// The first heaps of each value become parts of the sample, with the takes in turn. Then every
// value is reached about as often. A run of parts would repeat the few values that most heaps have.
// With k parts of each value, about 1 in e^k is missed, so k grows as the values' logarithm.
static void extend_sample(Scan *scan) {
    OctalTable *table = scan->table;
    SampledSplits *sample = &table->sample;
    const int64_t most_uses = greater(2, floor_log2((uint64_t)recent_mean(table)));
    int64_t part = sample->next_part;
    for (; part + table->code.most_take < table->known.count; part++) {
        NimValue value = table->values[part];
        if (sample->uses[value] < most_uses && sample->count < sample->room &&
            scan->splitter_count > 0) {
            int64_t take = scan->splitters[sample->count % scan->splitter_count].take;
            sample->uses[value]++;
            sample->distances[sample->count] = (int32_t)(part + take);
            sample->values[sample->count++] = value;
        }
    }
    sample->next_part = part;
}

// Few heaps have more than twice the mean value, and those can search.
static void mark_sample(Scan *scan) {
    const OctalTable *table = scan->table;
    const SampledSplits *sample = &table->sample;
    BlockMoves moves = {cells_below(table, 0), true, sample->distances, sample->values,
                        sample->count};
    value_sets_add(scan->marks, moves, lesser(2 * recent_mean(table) + 1, table->limit));
}

// Adds what the moves reach to the rows. Some are gathered twice, to fill the last vector.
static void gather(Scan *scan, BlockMoves moves) {
    const int64_t stride = octal_row(scan->table, 1) - octal_row(scan->table, 0);
    NimValue *cells = scan->table->rows + scan->row_length;
    for (int64_t next = 0; next < moves.count; next += NIM_CELLS, cells += NIM_CELLS) {
        int64_t i = lesser(next, moves.count - NIM_CELLS);
        NimVector columns[LANES];
        nim_gather(columns, moves.cells, moves.offsets + i);
        NimVector others = nim_load(moves.others + i);
        for (int64_t lane = 0; lane < LANES; lane++) {
            nim_store(cells + lane * stride, columns[lane] ^ others);
        }
    }
    scan->row_length = cells - scan->table->rows;
}

static void pad_rows(Scan *scan) {
    for (; scan->row_length % STEP != 0; scan->row_length += NIM_CELLS) {
        for (int64_t lane = 0; lane < LANES; lane++) {
            NimValue *row = octal_row(scan->table, lane);
            nim_store(row + scan->row_length, nim_load(row));
        }
    }
}

// Small values are quicker to mark than to gather. So they are marked, with any that find no room.
static void split_off_rare_parts(Scan *scan, Splitter *splitter) {
    const OctalTable *table = scan->table;
    const RareHeaps rare = table->rare;
    int64_t first = splitter->first;
    int64_t end = rare.count;
    while (end > 0 && rare.heaps[end - 1] + splitter->take >= table->known.count) {
        end--;
    }
    for (; first < end && rare.heaps[first] + splitter->take < LANES; first++) {
        scan->short_moves[scan->short_count++] =
            (ShortMove){rare.heaps[first] + (int32_t)splitter->take, rare.values[first]};
    }
    splitter->first = first;
    splitter->end = end;
    const NimValue *cells = cells_below(table, splitter->take);
    const int64_t count = lesser(end - first, table->row_room - scan->row_length);
    if (table->limit > MOST_UNGATHERED_LIMIT && count >= NIM_CELLS) {
        gather(scan, (BlockMoves){cells, true, rare.heaps + first, rare.values + first, count});
        first += count;
    }
    BlockMoves moves = {cells, true, rare.heaps + first, rare.values + first, end - first};
    value_sets_add(scan->marks, moves, table->limit);
}

// Marks the moves of one heap that neither the block nor a search makes.
static void mark_other_moves(const Scan *scan, int64_t heap, int64_t lane) {
    const OctalTable *table = scan->table;
    const RareHeaps *rare = &table->rare;
    const ValueSets marks = scan->marks;
    const NimValue *values = table->values;
    for (int s = 0; s < scan->splitter_count; s++) {
        const int64_t rest = heap - scan->splitters[s].take;
        for (int64_t i = scan->splitters[s].end; i < rare->count && rare->heaps[i] < rest; i++) {
            value_sets_add_one(marks, lane, rare->values[i] ^ values[rest - rare->heaps[i]]);
        }
    }
    for (int i = scan->short_count - 1; i >= 0; i--) {
        const ShortMove move = scan->short_moves[i];
        if (move.distance < heap) {
            value_sets_add_one(marks, lane, values[heap - move.distance] ^ move.other);
        }
    }
    if (heap <= table->code.most_take && code_may_leave(&table->code, heap, 0)) {
        value_sets_add_one(marks, lane, 0);
    }
    // Equal parts may have marked 0. It is rare in an even heap, so every split will be searched.
    if (table->code.is_unequal && heap % 2 == 0) {
        marks.halves[0][lane] &= ~1U;
    }
}

ALWAYS_INLINE bool row_has(const Scan *scan, int64_t lane, NimValue value) {
    const NimValue *row = octal_row(scan->table, lane);
    for (int64_t i = 0; i < scan->row_length; i += STEP) {
        NimVector found = {0};
        for (int64_t v = 0; v < STEP_VECTORS; v++) {
            found |= (NimVector)(nim_load(row + i + v * NIM_CELLS) == value);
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
    const NimValue *parts = table->values;
    const NimValue *others = table->mirror - rest;
    for (; part + STEP <= end; part += STEP) {
        NimVector found = {0};
        for (int64_t i = part; i < part + STEP; i += NIM_CELLS) {
            found |= (NimVector)((nim_load(parts + i) ^ nim_load(others + i)) == value);
        }
        if (nim_has_any(found)) {
            return true;
        }
    }
    while (part < end && (parts[part] ^ others[part]) != value) {
        part++;
    }
    return part < end;
}

// The takes go in turn, since a value that one of them reaches at once may be beyond another.
ALWAYS_INLINE bool some_split_reaches(const Scan *scan, int64_t heap, NimValue value) {
    for (int64_t part = 1; part <= heap / 2; part += RUN) {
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

// A bit for each of the SET_WORD values from `first` that is rare in this heap.
ALWAYS_INLINE uint64_t rare_values(const Scan *scan, int64_t heap, int64_t first) {
    return scan->odd_colours ^ -(uint64_t)octal_is_rare(scan->table, first, heap);
}

// At most the limit, which nothing reaches.
static int64_t least_unreached_common(const Scan *scan, int64_t heap, int64_t lane) {
    const int64_t limit = scan->table->limit;
    for (int64_t first = 0; first < limit; first += SET_WORD) {
        uint64_t left = value_sets_missing(scan->marks, lane, first / SET_WORD) &
                        ~rare_values(scan, heap, first);
        for (; left != 0; left &= left - 1) {
            int64_t value = first + __builtin_ctzll(left);
            if (!row_has(scan, lane, (NimValue)value)) {
                return lesser(value, limit);
            }
        }
    }
    return limit;
}

static int64_t least_unreached(const Scan *scan, int64_t heap, int64_t lane) {
    const int64_t common = least_unreached_common(scan, heap, lane);
    for (int64_t first = 0; first < common; first += SET_WORD) {
        uint64_t left = value_sets_missing(scan->marks, lane, first / SET_WORD) &
                        rare_values(scan, heap, first);
        left &= UINT64_MAX >> greater(first + SET_WORD - common, 0);
        for (; left != 0; left &= left - 1) {
            int64_t value = first + __builtin_ctzll(left);
            if (!some_split_reaches(scan, heap, (NimValue)value)) {
                return value;
            }
        }
    }
    return common;
}

// The marks have room only for the values below the limit, so the block ends if that outgrows them.
static void scan_block(Scan *scan, int64_t end) {
    OctalTable *table = scan->table;
    scan->marks = value_sets_start(table->scratch, table->limit);
    scan->row_length = 0;
    extend_sample(scan);
    mark_sample(scan);
    for (int s = 0; s < scan->splitter_count; s++) {
        split_off_rare_parts(scan, &scan->splitters[s]);
    }
    pad_rows(scan);
    for (int64_t lane = LANES - 1; table->known.count < end && table->limit <= scan->marks.limit;
         lane--) {
        mark_other_moves(scan, table->known.count, lane);
        int64_t value = least_unreached(scan, table->known.count, lane);
        if (value == NIM_VALUE_COUNT) {
            table->has_overflowed = true;
            return;
        }
        octal_set_value(table, table->known.count++, (NimValue)value);
        table->recent_sum += value - table->recent_sum / RECENT_HEAPS;
        table->limit *= value == table->limit ? 2 : 1;
    }
}

void KERNEL(octal_scan)(OctalTable *table, int64_t count, const Host *host) {
    Scan scan = {.table = table};
    for (uint32_t value = 0; value < SET_WORD; value++) {
        scan.odd_colours |= (uint64_t)octal_colour(table, 2 * value) << value;
    }
    for (int take = 0; take <= table->code.most_take; take++) {
        if ((table->code.digits[take] & LEAVES_TWO) != 0) {
            scan.splitters[scan.splitter_count++].take = take;
        }
        if (code_may_leave(&table->code, take, 1)) {
            scan.short_moves[scan.short_count++].distance = take;
        }
    }
    while (table->known.count < count && !table->has_overflowed) {
        stop_if_asked(host);
        scan_block(&scan, lesser(table->known.count + LANES, count));
    }
}
