// Eight cells that are worked on together. The compiler's vector extensions turn this into AVX2,
// SSE2 or NEON; intrinsics fill in only the two operations that they cannot express.
#ifndef TAKEAWAY_LANES_H
#define TAKEAWAY_LANES_H

#include "simd/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#if CELL_BITS == 32
typedef int32_t Cell;
typedef uint32_t UnsignedCell;
#define CELL_MAX INT32_MAX
#else
typedef int64_t Cell;
typedef uint64_t UnsignedCell;
#define CELL_MAX INT64_MAX
#endif

#define KERNEL_PASTE(name, set, bits) name##_##set##_##bits
#define KERNEL_EXPAND(name, set, bits) KERNEL_PASTE(name, set, bits)
#ifdef __AVX2__
#define VECTOR_BITS 256
#else
#define VECTOR_BITS 128
#endif
#define KERNEL(name) KERNEL_EXPAND(name, INSTRUCTION_SET, CELL_BITS)

// A loop that is unrolled with all its checks takes a sanitizing compiler minutes.
#define PRAGMA(text) _Pragma(#text)
#ifdef TAKEAWAY_CHECK_INVARIANTS
#define UNROLL(count)
#else
#define UNROLL(count) PRAGMA(GCC unroll count)
#endif

#define VECTOR_CELLS (VECTOR_BITS / CELL_BITS)
enum { PARTS = LANES / VECTOR_CELLS };

typedef Cell Vector __attribute__((vector_size(VECTOR_BITS / 8)));
typedef UnsignedCell UnsignedVector __attribute__((vector_size(VECTOR_BITS / 8)));

typedef struct {
    Vector parts[PARTS];
} Lanes;

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

ALWAYS_INLINE Cell cell_min(Cell a, Cell b) {
    return a < b ? a : b;
}

// Differences wrap, because cells that no play reaches hold leftovers that must do no harm.
ALWAYS_INLINE Cell cell_subtract(Cell a, Cell b) {
    return (Cell)((UnsignedCell)a - (UnsignedCell)b);
}

ALWAYS_INLINE Vector vector_min(Vector a, Vector b) {
#if CELL_BITS == 32 && defined(__AVX2__)
    return (Vector)_mm256_min_epi32((__m256i)a, (__m256i)b);
#elif CELL_BITS == 32 && defined(__aarch64__)
    return vminq_s32(a, b);
#else
    Vector is_less = a < b;
    return (a & is_less) | (b & ~is_less);
#endif
}

ALWAYS_INLINE unsigned vector_sign_bits(Vector vector) {
#if CELL_BITS == 32 && defined(__AVX2__)
    return (unsigned)_mm256_movemask_ps((__m256)vector);
#elif defined(__AVX2__)
    return (unsigned)_mm256_movemask_pd((__m256d)vector);
#elif CELL_BITS == 32 && defined(__x86_64__)
    return (unsigned)_mm_movemask_ps((__m128)vector);
#elif CELL_BITS == 32 && defined(__aarch64__)
    return (unsigned)vaddvq_s32(vector & (Vector){1, 2, 4, 8});
#else
    unsigned bits = 0;
    for (int i = 0; i < VECTOR_CELLS; i++) {
        bits |= (unsigned)(vector[i] & 1) << i;
    }
    return bits;
#endif
}

ALWAYS_INLINE Vector vector_suffix_min(Vector vector) {
#if VECTOR_CELLS == 8
    vector = vector_min(vector, SHUFFLE(vector, vector, 1, 2, 3, 3, 5, 6, 7, 7));
    vector = vector_min(vector, SHUFFLE(vector, vector, 2, 3, 3, 3, 6, 7, 7, 7));
    return vector_min(vector, SHUFFLE(vector, vector, 4, 4, 4, 4, 4, 5, 6, 7));
#elif VECTOR_CELLS == 4
    vector = vector_min(vector, SHUFFLE(vector, vector, 1, 2, 3, 3));
    return vector_min(vector, SHUFFLE(vector, vector, 2, 3, 3, 3));
#else
    return vector_min(vector, SHUFFLE(vector, vector, 1, 1));
#endif
}

ALWAYS_INLINE Lanes lanes_load(const Cell *cells) {
    Lanes lanes;
    for (int64_t p = 0; p < PARTS; p++) {
        memcpy(&lanes.parts[p], cells + p * VECTOR_CELLS, sizeof(Vector));
    }
    return lanes;
}

ALWAYS_INLINE void lanes_store(Cell *cells, Lanes lanes) {
    for (int64_t p = 0; p < PARTS; p++) {
        memcpy(cells + p * VECTOR_CELLS, &lanes.parts[p], sizeof(Vector));
    }
}

ALWAYS_INLINE Lanes lanes_repeat(Cell cell) {
    Lanes lanes;
    for (int p = 0; p < PARTS; p++) {
        lanes.parts[p] = cell + (Vector){0};
    }
    return lanes;
}

ALWAYS_INLINE Lanes lanes_subtract(Lanes a, Lanes b) {
    for (int p = 0; p < PARTS; p++) {
        a.parts[p] = (Vector)((UnsignedVector)a.parts[p] - (UnsignedVector)b.parts[p]);
    }
    return a;
}

ALWAYS_INLINE Lanes lanes_min(Lanes a, Lanes b) {
    for (int p = 0; p < PARTS; p++) {
        a.parts[p] = vector_min(a.parts[p], b.parts[p]);
    }
    return a;
}

// Bit i is set where a[i] < b[i].
ALWAYS_INLINE uint8_t lanes_less(Lanes a, Lanes b) {
    unsigned bits = 0;
    for (int p = 0; p < PARTS; p++) {
        bits |= vector_sign_bits(a.parts[p] < b.parts[p]) << (p * VECTOR_CELLS);
    }
    return (uint8_t)bits;
}

// Lane i of the result is the least of lanes i to 7 and `*after`, which then becomes the least of
// all. Every lane of `*after` holds the same cell.
ALWAYS_INLINE Lanes lanes_suffix_min(Lanes lanes, Vector *after) {
    for (int p = PARTS - 1; p >= 0; p--) {
        Vector own = vector_suffix_min(lanes.parts[p]);
        lanes.parts[p] = vector_min(own, *after);
        *after = vector_min(*after, own[0] + (Vector){0});
    }
    return lanes;
}

// sums[i] becomes the sum of the last i values, for i up to the count.
static inline void fill_suffix_sums(Cell *sums, Position row) {
    sums[0] = 0;
    for (int64_t i = 1; i <= row.count; i++) {
        sums[i] = (Cell)(sums[i - 1] + row.values[row.count - i]);
    }
}

#endif
