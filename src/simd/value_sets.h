// The nim values that each of LANES consecutive heaps can reach, as a set for each heap.
//
// A move that is made in all of them reads LANES consecutive cells of the table. If it goes back
// at least LANES heaps, those cells are known before any heap of the block is.
#ifndef TAKEAWAY_VALUE_SETS_H
#define TAKEAWAY_VALUE_SETS_H

#include "simd/nim_lanes.h"

// In lane i, move k reaches the value in cell offsets[k] + i, XOR others[k] if there are any.
typedef struct {
    const void *cells;
    bool is_wide; // a cell is a NimValue, and not a byte
    const int32_t *offsets;
    const NimValue *others;
    int64_t count;
} BlockMoves;

typedef struct {
    int64_t limit;            // above every value that is reached, in whole words
    uint64_t (*words)[LANES]; // value v is bit v % SET_WORD of words[v / SET_WORD][lane]
    uint8_t *bytes;           // room to work, with `limit` for each lane
} ValueSets;

// Empty sets, in memory of value_sets_bytes(limit).
ALWAYS_INLINE ValueSets value_sets_start(void *memory, int64_t limit) {
    ValueSets sets = {.limit = round_up(limit, SET_WORD), .words = memory};
    sets.bytes = (uint8_t *)(sets.words + sets.limit / SET_WORD);
    memset(sets.words, 0, (size_t)sets.limit / SET_WORD * sizeof *sets.words);
    return sets;
}

ALWAYS_INLINE void value_sets_add_one(ValueSets sets, int64_t lane, unsigned value) {
    sets.words[value / SET_WORD][lane] |= UINT64_C(1) << value % SET_WORD;
}

// One store for each value, however large. Setting a bit would have to wait for the one before.
ALWAYS_INLINE void add_by_bytes(ValueSets sets, BlockMoves moves) {
    memset(sets.bytes, 0, (size_t)(LANES * sets.limit));
    for (int64_t k = 0; k < moves.count; k++) {
        const int64_t first = moves.offsets[k];
        const unsigned other = moves.others == NULL ? 0 : moves.others[k];
        for (int64_t lane = 0; lane < LANES; lane++) {
            uint8_t *own = sets.bytes + lane * sets.limit;
            own[nim_cell(moves.cells, moves.is_wide, first + lane) ^ other] = UINT8_MAX;
        }
    }
    for (int64_t word = 0; word < sets.limit / SET_WORD; word++) {
        for (int64_t lane = 0; lane < LANES; lane++) {
            sets.words[word][lane] |=
                byte_sign_bits(sets.bytes + lane * sets.limit + word * SET_WORD);
        }
    }
}

#ifdef __AVX2__
enum { HALF_WORD = SET_WORD / 2, MOST_SHIFTED = 256, MOVES_AT_ONCE = 8 };

ALWAYS_INLINE __m256i reached_by(BlockMoves moves, int64_t k) {
    if (!moves.is_wide) {
        const uint8_t *cells = (const uint8_t *)moves.cells + moves.offsets[k];
        return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)cells));
    }
    __m128i cells =
        _mm_loadu_si128((const void *)((const NimValue *)moves.cells + moves.offsets[k]));
    if (moves.others != NULL) {
        cells ^= _mm_set1_epi16((short)moves.others[k]);
    }
    return _mm256_cvtepu16_epi32(cells);
}

// A shift by 32 or more gives 0, so 1 << (v ^ 32h) is v's bit in half word h, and 0 in all others.
// That makes three instructions for LANES values and each half word. Some moves are added twice.
ALWAYS_INLINE void add_by_shifts(ValueSets sets, BlockMoves moves, int64_t wanted) {
    const int64_t half_count = divide_up(wanted, HALF_WORD);
    __m256i halves[MOST_SHIFTED / HALF_WORD];
    for (size_t h = 0; h < LENGTH_OF(halves); h++) {
        halves[h] = _mm256_setzero_si256();
    }
    for (int64_t next = 0; next < moves.count; next += MOVES_AT_ONCE) {
        __m256i reached[MOVES_AT_ONCE];
        for (int64_t k = 0; k < MOVES_AT_ONCE; k++) {
            reached[k] = reached_by(moves, lesser(next, moves.count - MOVES_AT_ONCE) + k);
        }
        __m256i first = _mm256_setzero_si256();
        for (int64_t h = 0; h < half_count; h++) {
            for (int64_t k = 0; k < MOVES_AT_ONCE; k++) {
                halves[h] |= _mm256_sllv_epi32(_mm256_set1_epi32(1), reached[k] ^ first);
            }
            first = _mm256_add_epi32(first, _mm256_set1_epi32(HALF_WORD));
        }
    }
    for (int64_t h = 0; h < half_count; h++) {
        for (int64_t lane = 0; lane < LANES; lane++) {
            sets.words[h / 2][lane] |= (uint64_t)((UnsignedVector)halves[h])[lane]
                                       << h % 2 * HALF_WORD;
        }
    }
}
#endif

// Adds every value below `wanted` that the moves reach, and perhaps their larger ones too.
ALWAYS_INLINE void value_sets_add(ValueSets sets, BlockMoves moves, int64_t wanted) {
#ifdef __AVX2__
    if (wanted <= MOST_SHIFTED && moves.count >= MOVES_AT_ONCE) {
        add_by_shifts(sets, moves, wanted);
        return;
    }
#endif
    if (wanted > 0 && moves.count > 0) {
        add_by_bytes(sets, moves);
    }
}

#endif
