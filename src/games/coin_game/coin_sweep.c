// coin-game in n²/8 steps and n²/128 cells, or n²/4 and n²/32 with negative values.
//
// Let S(i) be the sum of the last i coins and F(i,k) the mover's total with i coins left and a
// cap of k. A take of x leaves the opponent F(i-x,2x), its leftover, and F(i,k) is S(i) less the
// least leftover of a take up to k. So a row is one running minimum over x, and at each even x it
// yields a cell of column x/2. Rows are swept upwards a block at a time, as coin_plan.h draws.

#include "games/coin_game/coin_plan.h"
#include "simd/lanes.h"

enum {
    BLOCK_LANES = BLOCK_ROWS / LANES,
    SCALAR_TAKES = 2 * LANES, // their results are read within the same eight rows
};

typedef struct {
    const CoinPlan *plan;
    Cell *sums;      // S
    Cell *saturated; // each row's least leftover of a take up to its block's saturation
    Cell *rings;
    uint8_t *trace; // of the current block; NULL unless the moves are wanted
    int64_t block;
    Cell least[BLOCK_ROWS]; // the running minimum of each row of the block
} Board;

typedef enum { FROM_RING, FROM_SATURATED, FROM_SATURATED_OR_REST } LeftoverSource;

// Where a column holds the first row of a block.
static Cell *ring_block(const Board *board, int64_t column, int64_t block) {
    int64_t ring_blocks = coin_ring_blocks(coin_group(column));
    INVARIANT(column >= 1 && column <= board->plan->stored_columns);
    INVARIANT(block <= board->block && block - 1 > board->block - ring_blocks); // both still there
    int64_t slot = 1 + (block + ring_blocks) % ring_blocks;
    return board->rings + coin_ring_offset(column) + slot * BLOCK_ROWS;
}

// The leftovers of a take, for the current block's rows.
static const Cell *ring_leftovers(const Board *board, int64_t take) {
    int64_t group = coin_group(take);
    INVARIANT(board->block > group || take <= NEAR_TAKES); // see clear_rows_below_zero
    return ring_block(board, take, board->block - group) - (take - group * BLOCK_ROWS);
}

// The same for a whole chunk. A saturation is a multiple of two chunks, so if the chunk's last take
// leaves a cap beyond it, then so does its first.
static LeftoverSource source_of(const Board *board, int64_t take) {
    const CoinPlan *plan = board->plan;
    int64_t chunk_end = round_up(take, CHUNK_TAKES);
    if (chunk_end <= plan->stored_columns &&
        2 * chunk_end <= coin_saturation(plan, board->block - coin_group(take))) {
        return FROM_RING;
    }
    return plan->has_negative ? FROM_SATURATED : FROM_SATURATED_OR_REST;
}

// For a block, memcpy and memset become string instructions that are slow to start.
ALWAYS_INLINE void copy_block(Cell *target, const Cell *source) {
    UNROLL(BLOCK_LANES)
    for (int64_t row = 0; row < BLOCK_ROWS; row += LANES) {
        lanes_store(target + row, lanes_load(source + row));
    }
}

// Takes up to SCALAR_TAKES for one row of the block. Column x is x - 1 pitches from
// `row_cells`, and the row that a take of x leaves is x cells before that.
ALWAYS_INLINE Cell sweep_scalar_takes(Cell *row_cells, Cell sum) {
    Cell least = CELL_MAX;
    UNROLL(SCALAR_TAKES)
    for (int64_t x = 1; x <= SCALAR_TAKES; x++) {
        least = cell_min(least, row_cells[(x - 1) * coin_pitch(0) - x]);
        if (x % 2 == 0) {
            row_cells[(x / 2 - 1) * coin_pitch(0)] = cell_subtract(sum, least);
        }
    }
    return least;
}

// Takes `first` to `last` for eight rows. `leftovers` is where the first of them is read.
ALWAYS_INLINE Lanes sweep_eight_rows(Lanes least, Lanes sums, const Cell *leftovers,
                                     Cell *row_cells, int64_t first, int64_t last) {
    const int64_t step = coin_pitch(coin_group(first)) - 1;
    Cell *column = row_cells + first / 2 * coin_pitch(0);
    for (int64_t x = first; x < last; x += 2, leftovers += 2 * step, column += coin_pitch(0)) {
        least = lanes_min(least, lanes_min(lanes_load(leftovers), lanes_load(leftovers + step)));
        lanes_store(column, lanes_subtract(sums, least));
    }
    return least;
}

// Takes up to NEAR_TAKES, eight rows at a time: within a block they feed each other.
static void sweep_near_takes(Board *board) {
    int64_t first_row = board->block * BLOCK_ROWS;
    int64_t rows = lesser(BLOCK_ROWS, board->plan->coins - first_row);
    int64_t width = lesser(NEAR_TAKES, coin_width(board->plan, board->block));
    const Cell *sums = board->sums + first_row;
    Cell *cells = ring_block(board, 1, board->block);
    for (int64_t top = 0; top < rows; top += LANES) {
        for (int64_t row = top; row < lesser(rows, top + LANES); row++) {
            board->least[row] = sweep_scalar_takes(cells + row, sums[row]);
        }
        Lanes sum = lanes_load(sums + top);
        Lanes least = sweep_eight_rows(lanes_load(board->least + top), sum,
                                       ring_leftovers(board, SCALAR_TAKES + 1) + top, cells + top,
                                       SCALAR_TAKES + 1, lesser(width, BLOCK_ROWS));
        if (width > BLOCK_ROWS) {
            least = sweep_eight_rows(least, sum, ring_leftovers(board, BLOCK_ROWS + 1) + top,
                                     cells + top, BLOCK_ROWS + 1, width);
        }
        lanes_store(board->least + top, least);
    }
}

// The mover's total with a cap of twice `take`, past saturation.
ALWAYS_INLINE Lanes closed_form(const Cell *sums, const Cell *saturated, int64_t take,
                                LeftoverSource source) {
    Lanes least = lanes_load(saturated);
    if (source == FROM_SATURATED_OR_REST) {
        least = lanes_min(least, lanes_load(sums - 2 * take));
    }
    return lanes_subtract(lanes_load(sums), least);
}

// The inner loop: CHUNK_TAKES takes from `first`, for the whole block, held in registers.
ALWAYS_INLINE void sweep_chunk(Board *board, int64_t first, LeftoverSource source, bool traced) {
    const Cell *sums = board->sums + board->block * BLOCK_ROWS;
    const Cell *saturated = board->saturated + board->block * BLOCK_ROWS;
    const Cell *ring = source == FROM_RING ? ring_leftovers(board, first) : NULL;
    int64_t ring_step = coin_pitch(coin_group(first)) - 1;
    Cell *column = ring_block(board, first / 2 + 1, board->block);
    int64_t column_step = coin_pitch(coin_group(first / 2 + 1));
    uint8_t *trace = traced ? board->trace + (first - 1) * BLOCK_LANES : NULL;

    INVARIANT(first / 2 + CHUNK_TAKES / 2 <= board->plan->stored_columns);
    INVARIANT(source == FROM_RING ||
              (source == FROM_SATURATED ? 1 : 3) * (first + CHUNK_TAKES - 1) <=
                  board->block * BLOCK_ROWS + board->plan->rows_below_zero);

    Lanes least[BLOCK_LANES];
    for (int64_t v = 0; v < BLOCK_LANES; v++) {
        least[v] = lanes_load(board->least + v * LANES);
    }
    for (int64_t pair = first; pair < first + CHUNK_TAKES; pair += 2) {
        UNROLL(2)
        for (int64_t x = pair; x < pair + 2; x++) {
            UNROLL(BLOCK_LANES)
            for (int64_t v = 0; v < BLOCK_LANES; v++) {
                int64_t row = v * LANES;
                Lanes leftover = source == FROM_RING
                                     ? lanes_load(ring + (x - first) * ring_step + row)
                                     : closed_form(sums + row - x, saturated + row - x, x, source);
                if (traced) {
                    *trace++ = lanes_less(leftover, least[v]);
                }
                least[v] = lanes_min(least[v], leftover);
            }
        }
        UNROLL(BLOCK_LANES)
        for (int64_t v = 0; v < BLOCK_LANES; v++) {
            lanes_store(column + v * LANES, lanes_subtract(lanes_load(sums + v * LANES), least[v]));
        }
        column += column_step;
    }
    for (int64_t v = 0; v < BLOCK_LANES; v++) {
        lanes_store(board->least + v * LANES, least[v]);
    }
}

ALWAYS_INLINE void sweep_far_takes(Board *board, bool traced) {
    int64_t width = coin_width(board->plan, board->block);
    int64_t saturation = coin_saturation(board->plan, board->block);
    // The near takes leave no trace, but they can be repeated now that the block's cells exist.
    for (int64_t row = 0; traced && row < BLOCK_ROWS; row++) {
        board->least[row] = CELL_MAX;
    }
    for (int64_t first = traced ? 1 : NEAR_TAKES + 1; first <= width; first += CHUNK_TAKES) {
        switch (source_of(board, first)) {
        case FROM_RING:
            sweep_chunk(board, first, FROM_RING, traced);
            break;
        case FROM_SATURATED:
            sweep_chunk(board, first, FROM_SATURATED, traced);
            break;
        case FROM_SATURATED_OR_REST:
            sweep_chunk(board, first, FROM_SATURATED_OR_REST, traced);
            break;
        }
        if (first + CHUNK_TAKES - 1 == saturation) {
            copy_block(board->saturated + board->block * BLOCK_ROWS, board->least);
        }
    }
}

// Copies the last block of each ring that has just filled to the front of it. Only the end of the
// copy is read: one row for a group's first column, and one more for each after it.
static void wrap_rings(const Board *board) {
    int64_t columns = coin_width(board->plan, board->block) / 2;
    for (int64_t group = 0; group * BLOCK_ROWS < columns; group++) {
        int64_t ring_blocks = coin_ring_blocks(group);
        if ((board->block + 1) % ring_blocks != 0) {
            continue;
        }
        int64_t count = lesser(BLOCK_ROWS, columns - group * BLOCK_ROWS);
        Cell *rings = board->rings + coin_ring_offset(group * BLOCK_ROWS + 1);
        for (int64_t i = 0; i < count; i++) {
            Cell *front = rings + i * coin_pitch(group);
            for (int64_t row = BLOCK_ROWS - LANES; row >= BLOCK_ROWS - LANES - i; row -= LANES) {
                lanes_store(front + row, lanes_load(front + ring_blocks * BLOCK_ROWS + row));
            }
        }
    }
}

// One leftover of one row of the current block, between its near and its far takes.
static Cell leftover_of(const Board *board, int64_t row, int64_t take) {
    int64_t left = row - take;
    if (!board->plan->has_negative && 2 * take >= left) {
        return board->sums[left];
    }
    LeftoverSource source = source_of(board, take);
    // The block of the row that is left went far enough to write what is read here.
    int64_t written = coin_width(board->plan, left / BLOCK_ROWS);
    int64_t saturation = coin_saturation(board->plan, left / BLOCK_ROWS);
    INVARIANT(source == FROM_RING ? 2 * take <= written
                                  : 2 * take > saturation && saturation <= written);
    if (source == FROM_RING) {
        return ring_leftovers(board, take)[row % BLOCK_ROWS];
    }
    Cell least = board->saturated[left];
    if (source == FROM_SATURATED_OR_REST) {
        least = cell_min(least, board->sums[left - 2 * take]);
    }
    return board->sums[left] - least;
}

// A line begins with the first position's best take.
static void judge_position(const Board *board, const Sweep *sweep, int64_t index) {
    const Position position = sweep->positions[index];
    Solution *solution = sweep->solution;
    int64_t most = INT64_MIN;
    int64_t best = 0;
    for (int64_t take = 1; take <= longest_run(position); take++) {
        int64_t margin =
            board->sums[position.count] - 2 * (int64_t)leftover_of(board, position.count, take);
        best = margin > most ? take : best;
        most = greater(most, margin);
        if (sweep->goal == GOAL_OPTIONS) {
            solution->option_margins[take - 1] = margin;
        }
    }
    sweep_judge(sweep, index, most, MOVE(best));
    if (sweep->goal == GOAL_LINE) {
        move_list_add(&solution->moves, MOVE(best));
    }
}

// The smallest best take of a row in the current block, from its trace. Past saturation a leftover
// is the sum of the rest, so the largest take is best, less any coins worth 0 at its end.
static Take traced_take(const Board *board, int64_t row, int64_t cap) {
    int64_t saturation = coin_saturation(board->plan, board->block);
    int64_t take = lesser(cap, row);
    if (take > saturation && board->sums[row - take] < board->saturated[row]) {
        while (board->sums[row - take + 1] == board->sums[row - take]) {
            take--;
        }
        return (Take)take;
    }
    const uint8_t *trace = board->trace + row % BLOCK_ROWS / LANES;
    take = lesser(take, saturation);
    INVARIANT(take * BLOCK_LANES <= coin_trace_bytes(board->plan, board->block));
    while ((trace[(take - 1) * BLOCK_LANES] >> (row % LANES) & 1) == 0) {
        take--;
    }
    return (Take)take;
}

static void follow_trace(Board *board, Solution *solution) {
    Take take = solution->moves.narrow[0];
    for (int64_t row = board->plan->coins - take; row > 0; row -= take) {
        while (board->block > row / BLOCK_ROWS) {
            board->trace -= coin_trace_bytes(board->plan, --board->block);
        }
        take = traced_take(board, row, 2 * (int64_t)take);
        solution->moves.narrow[solution->moves.count++] = take;
    }
}

// Rows below zero are worth nothing, wherever they are read from. The first blocks saturate at
// 2 * NEAR_TAKES, so only the columns of groups 0 and 1 read such rows from their rings:
//
//   group 0, block 0    reads from before block 0    slot 0
//   group 1, block 0    reads blocks -2 and -1       slots R-1 and R
//   group 1, block 1    reads from before block 0    slot 0
static void clear_rows_below_zero(const Board *board) {
    static const Cell zeros[BLOCK_ROWS];
    for (int64_t x = 1; x <= lesser(NEAR_TAKES, coin_width(board->plan, 0)); x++) {
        Cell *ring = board->rings + coin_ring_offset(x);
        for (int64_t rows = LANES; rows - LANES <= (x - 1) % BLOCK_ROWS; rows += LANES) {
            lanes_store(ring + BLOCK_ROWS - rows, lanes_repeat(0)); // only its end is read
        }
        if (coin_group(x) == 1) {
            copy_block(ring + (coin_ring_blocks(1) - 1) * BLOCK_ROWS, zeros);
            copy_block(ring + coin_ring_blocks(1) * BLOCK_ROWS, zeros);
        }
    }
}

// The workspace is [ zeros, sums | zeros, saturated | rings | trace ].
static void set_up(Board *board, const CoinPlan *plan, const Sweep *sweep, Cell *workspace) {
    Cell *rings = workspace + 2 * plan->padded_rows;
    Cell *rings_end = rings + coin_ring_offset(plan->stored_columns + 1);
    *board = (Board){.plan = plan,
                     .sums = workspace + plan->rows_below_zero,
                     .saturated = workspace + plan->padded_rows + plan->rows_below_zero,
                     .rings = rings,
                     .trace = sweep->goal == GOAL_LINE ? (uint8_t *)rings_end : NULL};
    memset(workspace, 0, (size_t)(2 * plan->padded_rows) * sizeof(Cell));
    clear_rows_below_zero(board);
    fill_suffix_sums(board->sums, sweep->positions[0]);
}

void KERNEL(coin_sweep)(const CoinPlan *plan, const Sweep *sweep) {
    Solution *solution = sweep->solution;

    Board board;
    set_up(&board, plan, sweep, sweep->workspace);
    solution->sum = board.sums[plan->coins];
    int64_t next = sweep->position_count - 1;
    for (; board.block < plan->blocks; board.block++) {
        stop_if_asked(sweep->host);
        sweep_near_takes(&board);
        for (; next >= 0 && sweep->positions[next].count / BLOCK_ROWS == board.block; next--) {
            judge_position(&board, sweep, next);
        }
        if (board.trace != NULL) {
            sweep_far_takes(&board, true);
            board.trace += coin_trace_bytes(plan, board.block);
        } else {
            sweep_far_takes(&board, false);
        }
        if (board.block + 1 < plan->blocks) {
            wrap_rings(&board);
        }
    }
    if (sweep->goal == GOAL_LINE) {
        follow_trace(&board, solution);
    }
}
