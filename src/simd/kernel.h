// A kernel is a source file that the Makefile compiles once for each instruction set and cell
// width. This header names the builds and picks one.
#ifndef TAKEAWAY_KERNEL_H
#define TAKEAWAY_KERNEL_H

#include "methods/methods.h"

#include <assert.h>

// What a layout rests on. Only test builds check it, since some of it lies in inner loops.
#ifdef TAKEAWAY_CHECK_INVARIANTS
#define INVARIANT(condition) assert(condition)
#else
#define INVARIANT(condition) ((void)(false && (condition)))
#endif

#define KERNEL_DECLARE(Type, name)                                                                 \
    Type name##_portable_32, name##_portable_64, name##_avx2_32, name##_avx2_64

// A scan has only the one width.
#ifdef __x86_64__
#define BUILD_FOR(name, host, bits)                                                                \
    ((host)->instructions == INSTRUCTIONS_AVX2 ? name##_avx2_##bits : name##_portable_##bits)
#else
#define BUILD_FOR(name, host, bits) name##_portable_##bits
#endif
#define SCAN_FOR(name, host) BUILD_FOR(name, host, 32)

// A game's `plan` and `run`. The kernel's own plan has `cost` and `cell_bytes`, and travels in the
// notes.
#define KERNEL_DEFINE_PLAN_AND_RUN(OwnPlan, make_plan, kernel)                                     \
    static Plan plan(const Sweep *sweep) {                                                         \
        OwnPlan own = make_plan(sweep);                                                            \
        Plan plan = {.cost = own.cost};                                                            \
        _Static_assert(sizeof own <= sizeof plan.notes, "the notes must fit");                     \
        memcpy(plan.notes, &own, sizeof own);                                                      \
        return plan;                                                                               \
    }                                                                                              \
    static void run(const Sweep *sweep) {                                                          \
        OwnPlan own;                                                                               \
        memcpy(&own, sweep->plan->notes, sizeof own);                                              \
        (own.cell_bytes == 4 ? BUILD_FOR(kernel, sweep->host, 32)                                  \
                             : BUILD_FOR(kernel, sweep->host, 64))(&own, sweep);                   \
    }

// Kernels work on this many rows at once, whatever the machine's vectors hold, so that one
// comparison yields one byte and the memory they need is the same everywhere.
enum { LANES = 8 };

// A table of nim values has cells of two bytes, or of one.
static inline NimValue nim_cell(const void *cells, bool is_wide, int64_t heap) {
    return is_wide ? ((const NimValue *)cells)[heap] : ((const uint8_t *)cells)[heap];
}

// What the ValueSets of value_sets.h need, for values below the limit: in each lane, a bit and a
// byte for each value.
enum { SET_WORD = 64 };

static inline size_t value_sets_bytes(int64_t limit) {
    return (size_t)(round_up(limit, SET_WORD) / 8 * 9 * LANES);
}

// With more memory than this, a kernel waits for it. The estimates of time are fitted to the AVX2
// builds, at about twice what an idle core takes.
enum { CACHED_BYTES = 1 << 20 };

typedef struct {
    int64_t cell_bytes; // 4 when every total fits, with the largest value left over for infinity
    bool has_negative;
} RowSurvey;

static inline RowSurvey survey_row(Position row) {
    uint64_t magnitude = 0;
    int64_t signs = 0;
    for (int64_t i = 0; i < row.count; i++) {
        // The absolute value, in a form that every vector unit can compute.
        uint64_t is_negative = (uint64_t)row.values[i] >> 63;
        magnitude += ((uint64_t)row.values[i] ^ (0 - is_negative)) + is_negative;
        signs |= row.values[i];
    }
    return (RowSurvey){.cell_bytes = magnitude < INT32_MAX ? 4 : 8, .has_negative = signs < 0};
}

#endif
