// The geometry of the coin-game sweep: which cells it visits and where they are kept.
// Row i is "i coins left". Column x holds the total of a player who faces row i after a take of x.
#ifndef TAKEAWAY_COIN_PLAN_H
#define TAKEAWAY_COIN_PLAN_H

#include "families/front.h"
#include "simd/kernel.h"

enum {
    BLOCK_ROWS = 64,             // rows that are swept together
    CHUNK_TAKES = 32,            // takes between two looks at the geometry
    NEAR_TAKES = 2 * BLOCK_ROWS, // takes whose results can be read within the same block
    RING_SPARE_BLOCKS = 2,
    RING_GAP = 16, // keeps the columns' cells out of each other's cache sets
};

typedef struct {
    int64_t coins;
    int64_t opening_cap;
    int64_t cell_bytes;
    bool has_negative;
    int64_t blocks;
    int64_t stored_columns;
    int64_t rows_below_zero; // padding, so that taking more than is left needs no test
    int64_t padded_rows;
    Cost cost;
} CoinPlan;

CoinPlan coin_plan(const Sweep *sweep);

typedef Status CoinSweep(const CoinPlan *plan, const Sweep *sweep);
KERNEL_DECLARE(CoinSweep, coin_sweep);

// Beyond this cap the totals of a block's rows have a closed form: there is nothing more to take
// or, without negative values, any further take lets the opponent take all the rest.
static inline int64_t coin_saturation(const CoinPlan *plan, int64_t block) {
    int64_t last_row = block * BLOCK_ROWS + BLOCK_ROWS - 1;
    int64_t cap = plan->has_negative ? last_row : divide_up(last_row, 3);
    return greater(2 * (int64_t)NEAR_TAKES, round_up(cap, 2 * (int64_t)CHUNK_TAKES));
}

// The largest take that a block considers. A cap is at most twice the coins taken, and at most
// those coins plus the opening cap. A later read spans two blocks, so each stores what the next
// one does.
static inline int64_t coin_width(const CoinPlan *plan, int64_t block) {
    int64_t taken = plan->coins - block * BLOCK_ROWS;
    int64_t reach = taken + lesser(taken, plan->opening_cap);
    return lesser(reach, coin_saturation(plan, block + 1));
}

// One bit for each take of each row says whether it beat all smaller takes.
static inline int64_t coin_trace_bytes(const CoinPlan *plan, int64_t block) {
    return round_up(coin_width(plan, block), CHUNK_TAKES) * (BLOCK_ROWS / LANES);
}

// Column x is read x rows after it is written, so it is a ring of as many blocks as that spans.
// Columns with rings of one size form a group. A copy of the ring's last block sits in front of
// its first, which keeps every read contiguous.
static inline int64_t coin_group(int64_t column) {
    return (column - 1) / BLOCK_ROWS;
}

// Spare blocks make the smallest rings wrap, and copy, less often.
static inline int64_t coin_ring_blocks(int64_t group) {
    return group + 1 + RING_SPARE_BLOCKS;
}

static inline int64_t coin_pitch(int64_t group) {
    return (1 + coin_ring_blocks(group)) * BLOCK_ROWS + RING_GAP;
}

static inline int64_t coin_ring_offset(int64_t column) {
    int64_t group = coin_group(column);
    int64_t earlier_pitches = group * (coin_pitch(0) + coin_pitch(group - 1)) / 2;
    return earlier_pitches * BLOCK_ROWS + (column - 1) % BLOCK_ROWS * coin_pitch(group);
}

#endif
