// A vector of nim values, for kernels that are compiled once for each instruction set.
#ifndef TAKEAWAY_NIM_LANES_H
#define TAKEAWAY_NIM_LANES_H

#include "simd/lanes.h"

#include <endian.h>

typedef NimValue NimVector __attribute__((vector_size(VECTOR_BITS / 8)));

// A vector is one or two groups of LANES values.
enum { NIM_CELLS = sizeof(NimVector) / sizeof(NimValue) };

#ifdef __clang__
#define NIM_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define NIM_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (NimVector){__VA_ARGS__})
#endif

// In each group, the four lanes from i of two vectors in turn.
#define ZIP_GROUP(i)                                                                               \
    (i), (i) + NIM_CELLS, (i) + 1, (i) + 1 + NIM_CELLS, (i) + 2, (i) + 2 + NIM_CELLS, (i) + 3,     \
        (i) + 3 + NIM_CELLS
#ifdef __AVX2__
#define ZIP(a, b, i) NIM_SHUFFLE(a, b, ZIP_GROUP(i), ZIP_GROUP((i) + LANES))
#else
#define ZIP(a, b, i) NIM_SHUFFLE(a, b, ZIP_GROUP(i))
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

#endif
