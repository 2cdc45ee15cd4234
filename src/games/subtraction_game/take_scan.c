// A heap's value is the least that no take reaches. Heaps are taken in blocks of LANES, and a take
// that leads out of the block from all of them is made in all of them at once.

#include "games/subtraction_game/take_table.h"
#include "simd/value_sets.h"

enum { STOP_CHECK_BLOCKS = 64 };

// Moves `count` on, until it is the number of takes up to `most`.
static int64_t count_takes(const TakeSet *set, int64_t count, int64_t most) {
    while (count < set->count && set->takes[count] <= most) {
        count++;
    }
    return count;
}

// The least value that is not in the lane's set, and that none of the near takes reaches.
ALWAYS_INLINE NimValue least_unreached(ValueSets sets, int64_t lane, BlockMoves near_takes) {
    for (int64_t word = 0;; word++) {
        uint64_t missing = value_sets_missing(sets, lane, word);
        for (int64_t i = near_takes.count - 1; i >= 0; i--) {
            NimValue value =
                nim_cell(near_takes.cells, near_takes.is_wide, near_takes.offsets[i] + lane);
            bool is_in_word = sets.limit == SET_WORD || value / SET_WORD == word;
            missing &= ~((uint64_t)is_in_word << value % SET_WORD);
        }
        if (missing != 0) {
            return (NimValue)(word * SET_WORD + __builtin_ctzll(missing));
        }
    }
}

// The takes from `near` until `far` serve the whole block. Those before them may end within it,
// and those after them are too large for its first heap.
ALWAYS_INLINE void scan_block(TakeTable *table, int64_t end, int64_t near, int64_t far,
                              bool is_wide) {
    const TakeSet set = table->set;
    const int64_t first = table->known.count;
    void *values = table->values;
    NimValue most = table->most_value;
    // Each heap raises the largest value by at most 1.
    ValueSets sets = value_sets_start(table->scratch, most + 1 + LANES);
    const void *cells = (char *)values + (is_wide ? 2 * first : first);
    const BlockMoves near_takes = {cells, is_wide, table->offsets, NULL, near};
    const BlockMoves far_takes = {cells, is_wide, table->offsets + near, NULL, far - near};
    value_sets_add(sets, far_takes, most + 1);
    for (int64_t heap = first; heap < end; heap++) {
        for (int64_t i = far; i < set.count && set.takes[i] <= heap; i++) {
            value_sets_add_one(sets, heap - first, nim_cell(values, is_wide, heap - set.takes[i]));
        }
        NimValue value = least_unreached(sets, heap - first, near_takes);
        if (set.kind != VALUES_NORMAL &&
            (heap < set.takes[0] || (value > 0 && set.kind == VALUES_MISERE_WINS))) {
            value = 1;
        }
        if (is_wide) {
            ((NimValue *)values)[heap] = value;
        } else {
            ((uint8_t *)values)[heap] = (uint8_t)value;
        }
        most = value > most ? value : most;
    }
    table->most_value = most;
    table->known.count = end;
}

void KERNEL(take_scan)(TakeTable *table, int64_t count, const Host *host) {
    for (int64_t near = 0, far = 0; table->known.count < count;) {
        stop_if_asked_at(host, table->known.count / LANES, STOP_CHECK_BLOCKS);
        near = count_takes(&table->set, near, lesser(table->known.count, LANES - 1));
        far = count_takes(&table->set, far, table->known.count);
        int64_t end = lesser(table->known.count + LANES, count);
        if (take_set_is_wide(&table->set)) {
            scan_block(table, end, near, far, true);
        } else {
            scan_block(table, end, near, far, false);
        }
    }
}
