// The geometry of the stone-game-ii sweep: which cells it visits and how much room they take.
// Row i is "i piles left". Column m holds the mover's totals when `max_take` is 2m.
//
// Columns are swept from the highest down, an octave at a time. The octave with ceiling p is the
// columns p/2 < m <= p, and each of them reads the takes above p from the octave before.
//
// It reads them from pair m, which has a cell for each row of column m: cell t is row 2m + 1 + t.
// The octave before leaves there the lesser leftover of takes 2m-1 and 2m. A prefix minimum over
// the pairs then makes that the least leftover of all takes from p+1 to 2m.
//
// One arena holds the pairs, highest first, and the trace. An octave writes the next one's pairs
// over those that it has read, beginning a head start before them:
//
//   at first  [ free | head start | pair p | pair p-1 | ... | pair p/2+1 | free |  trace ]
//   midway    [ free | pair p/2 | pair p/2-1 |     | pair m | ... | p/2+1 |    |   trace ]
//                                  unwritten ^     ^ unread                    ^ trace_floor
#ifndef TAKEAWAY_STONE_PLAN_H
#define TAKEAWAY_STONE_PLAN_H

#include "simd/kernel.h"

typedef struct {
    int64_t piles;
    int64_t cell_bytes;
    int64_t first_column; // that of the opening position
    int64_t last_column;  // the highest with a row where the cap binds; 0 if there is none
    int64_t padded_rows;
    int64_t head_starts; // of all octaves: where in the arena the first one's pairs lie
    int64_t arena_bytes; // the pairs grow from its start and the trace from its end
    Cost cost;
} StonePlan;

// For eight rows of one column, a bit each: enough to find any row's best move again.
typedef struct {
    uint8_t widens;  // the best take raises the cap
    uint8_t is_far;  // it lies in the older block or, if it widens, above the ceiling
    uint8_t new_low; // the row's total is at most that of every earlier row of its block
    uint8_t old_low; // the row a block earlier is below every later row of its block
} StoneChoices;

// Each bit string says, by row, which side won a minimum.
typedef struct {
    StoneChoices *choices;
    uint8_t *leads_octave; // a take of m is at least as good as any larger one up to the ceiling
    uint8_t *odd_wins;     // a take of 2m-1 is at least as good as one of 2m
    uint8_t *lower_wins;   // some take between the ceiling and these two is at least as good
} StoneTrace;

// How far an octave's pairs lie above those it writes, so that it overwrites only what it has read.
int64_t stone_head_start(const StonePlan *plan, int64_t ceiling);

// The cells of all the pairs that an octave reads.
int64_t stone_octave_cells(const StonePlan *plan, int64_t ceiling);

typedef void StoneSweep(const StonePlan *plan, const Sweep *sweep);
KERNEL_DECLARE(StoneSweep, stone_sweep);

// Column m is swept from row 2m + 1, below which the cap does not bind, up to the last row that
// play can reach: getting to the column costs a take of m, and the cap that allowed it.
static inline int64_t stone_rows(const StonePlan *plan, int64_t m) {
    int64_t taken = m <= plan->first_column ? 0 : greater(m, 2 * (m - plan->first_column));
    return greater(0, plan->piles - taken - 2 * m);
}

static inline int64_t stone_pair_cells(const StonePlan *plan, int64_t m) {
    return round_up(stone_rows(plan, m), LANES);
}

// Its rows include those of every other column of the octave.
static inline int64_t stone_lowest_column(const StonePlan *plan, int64_t ceiling) {
    return greater(ceiling / 2 + 1, plan->first_column);
}

// Whether the next octave needs the takes of x as part of pair (x + 1) / 2.
static inline bool stone_feeds_pair(const StonePlan *plan, int64_t ceiling, int64_t x) {
    return ceiling / 2 >= plan->first_column && x <= ceiling / 2 * 2;
}

// A column is swept in blocks of m rows, each of them eight rows at a time.
static inline int64_t stone_choice_count(const StonePlan *plan, int64_t m) {
    return divide_up(stone_rows(plan, m), m) * divide_up(m, LANES);
}

#endif
