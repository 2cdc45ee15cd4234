// The geometry of the coin-game sweep: which cells it visits and where they are kept.
// Row i is "i coins left". Column x holds the total of a player who faces row i after a take of x.
//
// A cell of column x is read once, x rows after it is written, so the column is a ring of blocks.
// With x = 64g + d and d from 1 to 64, g is the column's group. The 64 leftovers that block b reads
// then begin d rows before block b-g, so blocks b-g-1 to b are in use: the ring needs g + 2 slots.
//
// Block b lies in slot 1 + b mod R of a ring of R. Slot 0 is a copy of slot R, made whenever that
// is filled, so a read that begins before slot 1 is still contiguous. For g = 1, R = 4 and b = 5:
//
//   slot     0          1          2          3          4
//         [ copy of 3 | block 4  | block 5  | block 2  | block 3  ] gap | the next column ...
//                [ d  : read ]    [  write   ]
//
// The rings of one group are a pitch apart. So from one take to the next, the place to read moves
// on by the pitch less one row.
#ifndef TAKEAWAY_COIN_PLAN_H
#define TAKEAWAY_COIN_PLAN_H

#include "simd/kernel.h"

enum {
    BLOCK_ROWS = 64,             // rows that are swept together
    CHUNK_TAKES = 32,            // takes between two looks at the geometry
    NEAR_TAKES = 2 * BLOCK_ROWS, // takes whose results can be read within the same block
    RING_SPARE_BLOCKS = 1,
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

typedef void CoinSweep(const CoinPlan *plan, const Sweep *sweep);
KERNEL_DECLARE(CoinSweep, coin_sweep);

// Beyond this cap the totals of a block's rows have a closed form: there is nothing more to take
// or, without negative values, any further take lets the opponent take all the rest.
static inline int64_t coin_saturation(const CoinPlan *plan, int64_t block) {
    int64_t last_row = block * BLOCK_ROWS + BLOCK_ROWS - 1;
    int64_t cap = plan->has_negative ? last_row : divide_up(last_row, 3);
    return greater(2 * (int64_t)NEAR_TAKES, round_up(cap, 2 * (int64_t)CHUNK_TAKES));
}

// The largest take that a block considers, which is twice the last column that it writes. A cap is
// at most twice the coins taken, and at most those coins plus the opening cap. One read spans two
// blocks, and the later one's saturation decides whether it uses the ring; so each block writes
// as far as the next one's.
static inline int64_t coin_width(const CoinPlan *plan, int64_t block) {
    int64_t taken = plan->coins - block * BLOCK_ROWS;
    int64_t reach = taken + lesser(taken, plan->opening_cap);
    return lesser(reach, coin_saturation(plan, block + 1));
}

// One bit for each take of each row says whether it beat all smaller takes.
static inline int64_t coin_trace_bytes(const CoinPlan *plan, int64_t block) {
    return round_up(coin_width(plan, block), CHUNK_TAKES) * (BLOCK_ROWS / LANES);
}

static inline int64_t coin_group(int64_t column) {
    return (column - 1) / BLOCK_ROWS;
}

// More slots than a ring needs make the smallest ones wrap, and copy, less often.
static inline int64_t coin_ring_blocks(int64_t group) {
    return group + 2 + RING_SPARE_BLOCKS;
}

static inline int64_t coin_pitch(int64_t group) {
    return (1 + coin_ring_blocks(group)) * BLOCK_ROWS + RING_GAP;
}

// Pitches grow evenly, so the mean of the earlier groups' is that of the first and the last.
static inline int64_t coin_ring_offset(int64_t column) {
    int64_t group = coin_group(column);
    int64_t earlier_pitches = group * (coin_pitch(0) + coin_pitch(group - 1)) / 2;
    return earlier_pitches * BLOCK_ROWS + (column - 1) % BLOCK_ROWS * coin_pitch(group);
}

#endif
