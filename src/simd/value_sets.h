// Vectors of nim values, and the values that each of LANES consecutive heaps can reach, as sets.
//
// A move that is made in all of them reads LANES consecutive cells of the table. If it goes back
// at least LANES heaps, those cells are known before any heap of the block is.
#ifndef TAKEAWAY_VALUE_SETS_H
#define TAKEAWAY_VALUE_SETS_H

#include "simd/lanes.h"

#include <endian.h>

typedef NimValue NimVector __attribute__((vector_size(VECTOR_BITS / 8)));

// A vector is one or two groups of LANES values.
enum { NIM_CELLS = sizeof(NimVector) / sizeof(NimValue) };

// In each group, the four lanes from i of two vectors in turn.
#define ZIP_GROUP(i)                                                                               \
    (i), (i) + NIM_CELLS, (i) + 1, (i) + 1 + NIM_CELLS, (i) + 2, (i) + 2 + NIM_CELLS, (i) + 3,     \
        (i) + 3 + NIM_CELLS
#ifdef __AVX2__
#define ZIP(a, b, i) SHUFFLE(a, b, ZIP_GROUP(i), ZIP_GROUP((i) + LANES))
#else
#define ZIP(a, b, i) SHUFFLE(a, b, ZIP_GROUP(i))
#endif

ALWAYS_INLINE NimVector nim_load(const NimValue *values) {
    NimVector vector;
    memcpy(&vector, values, sizeof vector);
    return vector;
}

ALWAYS_INLINE void nim_store(NimValue *values, NimVector vector) {
    memcpy(values, &vector, sizeof vector);
}

ALWAYS_INLINE bool nim_has_any(NimVector comparison) {
#ifdef __AVX2__
    return _mm256_movemask_epi8((__m256i)comparison) != 0;
#else
    uint64_t halves[2];
    memcpy(halves, &comparison, sizeof halves);
    return (halves[0] | halves[1]) != 0;
#endif
}

// Bit i is the top bit of bytes[i], for 64 bytes.
ALWAYS_INLINE uint64_t byte_sign_bits(const uint8_t *bytes) {
    uint64_t bits = 0;
#ifdef __AVX2__
    for (int i = 0; i < 64; i += 32) {
        bits |=
            (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_loadu_si256((const void *)(bytes + i)))
            << i;
    }
#else
    for (int i = 0; i < 64; i += 8) {
        uint64_t word;
        memcpy(&word, bytes + i, sizeof word);
        // The product moves the top bit of byte k to bit 56 + k, and no two of its terms meet.
        bits |= (le64toh(word) & UINT64_C(0x8080808080808080)) * UINT64_C(0x0002040810204081) >>
                56 << i;
    }
#endif
    return bits;
}

// Cell i of columns[j] becomes (base + offsets[i])[j]. It loads along j and transposes, which is
// several times as fast as a load for each cell. A zip of rows k and k + 4 rotates the six bits of
// a cell's row and lane by one, so three of them swap the two.
ALWAYS_INLINE void nim_gather(NimVector columns[LANES], const NimValue *base,
                              const int32_t *offsets) {
    for (int i = 0; i < LANES; i++) {
#ifdef __AVX2__
        columns[i] = (NimVector)_mm256_loadu2_m128i((const void *)(base + offsets[i + LANES]),
                                                    (const void *)(base + offsets[i]));
#else
        columns[i] = nim_load(base + offsets[i]);
#endif
    }
    for (int round = 0; round < 3; round++) {
        NimVector zipped[LANES];
        for (int64_t k = 0; k < LANES / 2; k++) {
            zipped[2 * k] = ZIP(columns[k], columns[k + LANES / 2], 0);
            zipped[2 * k + 1] = ZIP(columns[k], columns[k + LANES / 2], LANES / 2);
        }
        for (int i = 0; i < LANES; i++) {
            columns[i] = zipped[i];
        }
    }
}

// In lane i, move k reaches the value in cell offsets[k] + i, XOR others[k] if there are any.
typedef struct {
    const void *cells;
    bool is_wide; // a cell is a NimValue, and not a byte
    const int32_t *offsets;
    const NimValue *others;
    int64_t count;
} BlockMoves;

enum { HALF_WORD = SET_WORD / 2 };

// Value v is bit v % HALF_WORD of halves[v / HALF_WORD][lane].
typedef struct {
    int64_t limit; // above every value that is reached, in whole words
    uint32_t (*halves)[LANES];
    uint8_t *bytes; // room to work, with `limit` for each lane
} ValueSets;

// Empty sets, in memory of value_sets_bytes(limit).
ALWAYS_INLINE ValueSets value_sets_start(void *memory, int64_t limit) {
    ValueSets sets = {.limit = round_up(limit, SET_WORD), .halves = memory};
    sets.bytes = (uint8_t *)(sets.halves + sets.limit / HALF_WORD);
    memset(sets.halves, 0, (size_t)sets.limit / HALF_WORD * sizeof *sets.halves);
    return sets;
}

// A bit for each value from SET_WORD * word on that the lane's set lacks.
ALWAYS_INLINE uint64_t value_sets_missing(ValueSets sets, int64_t lane, int64_t word) {
    return ~(sets.halves[2 * word][lane] | (uint64_t)sets.halves[2 * word + 1][lane] << HALF_WORD);
}

ALWAYS_INLINE void value_sets_add_one(ValueSets sets, int64_t lane, unsigned value) {
    sets.halves[value / HALF_WORD][lane] |= 1U << value % HALF_WORD;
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
            uint64_t bits = byte_sign_bits(sets.bytes + lane * sets.limit + word * SET_WORD);
            sets.halves[2 * word][lane] |= (uint32_t)bits;
            sets.halves[2 * word + 1][lane] |= (uint32_t)(bits >> HALF_WORD);
        }
    }
}

#ifdef __AVX2__
enum { MOST_SHIFTED = 256, MOVES_AT_ONCE = 6 };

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
ALWAYS_INLINE void add_by_shifts(ValueSets sets, BlockMoves moves, int64_t wanted,
                                 int64_t at_once) {
    for (int64_t next = 0; next < moves.count; next += at_once) {
        __m256i reached[MOVES_AT_ONCE];
        for (int64_t k = 0; k < at_once; k++) {
            reached[k] = reached_by(moves, lesser(next, moves.count - at_once) + k);
        }
        __m256i first = _mm256_setzero_si256();
        for (int64_t h = 0; h * HALF_WORD < wanted; h++) {
            __m256i half = _mm256_loadu_si256((const void *)sets.halves[h]);
            for (int64_t k = 0; k < at_once; k++) {
                half |= _mm256_sllv_epi32(_mm256_set1_epi32(1), reached[k] ^ first);
            }
            _mm256_storeu_si256((void *)sets.halves[h], half);
            first = _mm256_add_epi32(first, _mm256_set1_epi32(HALF_WORD));
        }
    }
}
#endif

// Adds every value below `wanted` that the moves reach, and perhaps their larger ones too.
ALWAYS_INLINE void value_sets_add(ValueSets sets, BlockMoves moves, int64_t wanted) {
#ifdef __AVX2__
    if (wanted <= MOST_SHIFTED) {
        if (moves.count >= MOVES_AT_ONCE) {
            add_by_shifts(sets, moves, wanted, MOVES_AT_ONCE);
        } else {
            add_by_shifts(sets, moves, wanted, 1);
        }
        return;
    }
#endif
    if (wanted > 0 && moves.count > 0) {
        add_by_bytes(sets, moves);
    }
}

#endif
