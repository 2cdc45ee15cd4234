// The geometry of the sum-game sweep. Cell (i,l) is the position of l values that starts at i.
//
// The cells are swept in strips of left ends, from the last strip to the first, and a strip by
// rising length. A step is one length of one strip, and its cells do not depend on each other.
// The strips reuse one ring for their left ends, which halves the memory.
//
//   length
//     | .                  A take from the right keeps i, so it leads down the column of the
//     | . .                cell * (R), within its strip. A take from the left keeps i + l, so it
//     | . * .|             leads down its diagonal (L), into the strips that were swept before.
//     | . R L|.
//     | . R .|L .
//     | . R .|. L .|
//     +------+-----+-- i
#ifndef TAKEAWAY_SUM_PLAN_H
#define TAKEAWAY_SUM_PLAN_H

#include "simd/kernel.h"

typedef struct {
    int64_t count;
    int64_t cap; // at most `count`
    int64_t cell_bytes;
    int64_t strip;      // left ends in a strip: a multiple of LANES
    int64_t padded;     // cells in an array that has one for each end
    int64_t ring_slots; // `cap`, or 0 if it never binds
    int64_t ring_pitch; // cells in a slot of the diagonals' ring; the columns' has `strip`
    int64_t trace_bits; // of a cell; 0 unless moves are wanted
    Cost cost;
} SumPlan;

// What the trace says of each cell. Those from TRACE_IS_FAR on are left out if the cap never binds.
enum {
    TRACE_TAKES_RIGHT,                        // the right end has a strictly better take
    TRACE_NEW_LOW,                            // by end: at most all shorter cells of its block
    TRACE_IS_FAR = TRACE_NEW_LOW + END_COUNT, // the best take leads into the older block
    TRACE_OLD_LOW,                            // by end: below all longer cells of its block
    TRACE_BITS = TRACE_OLD_LOW + END_COUNT,
};

typedef void SumSweep(const SumPlan *plan, const Sweep *sweep);
KERNEL_DECLARE(SumSweep, sum_sweep);

// Where the trace of a step begins; eight cells have `trace_bits` bytes together. The strips before
// strip s have count + 1, count + 1 - strip, ... steps: s terms, whose mean is that of the outer
// two.
static inline int64_t sum_trace_offset(const SumPlan *plan, int64_t s, int64_t length) {
    int64_t steps = s * (2 * (plan->count + 1) - (s - 1) * plan->strip) / 2 + length;
    return steps * (plan->strip / LANES) * plan->trace_bits;
}

#endif
