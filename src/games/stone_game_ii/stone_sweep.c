// stone-game-ii in n²/8 states and n²/24 cells.
//
// Let S(i) be the sum of the last i piles and F(i,m) the mover's total with i piles left and a cap
// of 2m. A take of x leaves the opponent F(i-x,max(m,x)), its leftover, and F(i,m) is S(i) less the
// least leftover. The takes fall into four runs, each with a minimum that costs O(1) a state:
//
//   within the row's own block of m rows    a running minimum up the column
//   the rest of those up to m               a suffix minimum of the block before
//   from m up to the octave's ceiling       `wider`, which each finished column is folded into
//   from the ceiling up to 2m               pair m, a prefix minimum over the octave before
//
// Only the first depends on the row just before, and it rarely changes, so eight rows are
// computed on the guess that it does not. See stone_plan.h for the layout.

#include "games/stone_game_ii/stone_plan.h"
#include "simd/lanes.h"

typedef struct {
    const StonePlan *plan;
    const Sweep *sweep;
    Cell *sums;   // S
    Cell *totals; // the current column; rows up to 2m hold the game without a cap
    Cell *wider;
    Cell *suffix;
    Take *uncapped_takes;
    Cell *pairs;        // those that the next octave to begin reads, from the highest down
    StoneTrace *traces; // by column; NULL unless the moves are wanted
    uint8_t *trace_floor;
} Board;

// Returns NULL if the moves are not wanted.
static uint8_t *claim_trace(Board *board, int64_t bytes) {
    if (board->traces == NULL) {
        return NULL;
    }
    board->trace_floor -= bytes;
    return board->trace_floor;
}

// Lowers `target` to `source`. Returns bits that say where the source is at least as low.
static uint8_t *fold(Board *board, Cell *target, const Cell *source, int64_t cells) {
    uint8_t *bits = claim_trace(board, cells / LANES);
    for (int64_t v = 0; v < cells / LANES; v++) {
        Lanes old = lanes_load(target + v * LANES);
        Lanes new = lanes_load(source + v * LANES);
        lanes_store(target + v * LANES, lanes_min(old, new));
        if (bits != NULL) {
            bits[v] = (uint8_t)~lanes_less(old, new);
        }
    }
    return bits;
}

// suffix[r] becomes the least of block[r] to block[m - 1], and infinite from r = m on. The scan
// runs down in whole vectors, so it may touch up to seven cells before each array.
ALWAYS_INLINE void scan_older_block(Cell *suffix, const Cell *block, int64_t m,
                                    StoneChoices *choices) {
    Vector after = CELL_MAX + (Vector){0};
    lanes_store(suffix + m, lanes_repeat(CELL_MAX));
    for (int64_t end = m; end > 0; end -= LANES) {
        lanes_store(suffix + end - LANES,
                    lanes_suffix_min(lanes_load(block + end - LANES), &after));
    }
    for (int64_t r = 0; choices != NULL && r < m; r += LANES) {
        (choices++)->old_low = lanes_less(lanes_load(block + r), lanes_load(suffix + r + 1));
    }
}

// Redoes up to eight rows one by one. Returns each row's running minimum, and updates `*recent`.
ALWAYS_INLINE Lanes settle_rows(Cell *totals, const Cell *sums, Lanes others, int64_t rows,
                                Cell *recent) {
    Cell least_other[LANES];
    Cell recents[LANES] = {0};
    lanes_store(least_other, others);
    for (int64_t r = 0; r < rows; r++) {
        recents[r] = *recent;
        totals[r] = cell_subtract(sums[r], cell_min(least_other[r], *recent));
        *recent = cell_min(*recent, totals[r]);
    }
    return lanes_load(recents);
}

// The inner loop: one block of a column, from row `first`.
ALWAYS_INLINE void sweep_block(const Board *board, int64_t first, int64_t rows, const Cell *pair,
                               StoneChoices *choices) {
    const Cell *sums = board->sums + first;
    const Cell *wider = board->wider + first;
    const Cell *suffix = board->suffix;
    Cell *totals = board->totals + first;
    Cell least_recent = CELL_MAX;
    for (int64_t r = 0; r < rows; r += LANES) {
        Lanes older = lanes_load(suffix + r);
        Lanes below = lanes_load(wider + r);
        Lanes above = lanes_load(pair + r);
        Lanes widening = lanes_min(below, above);
        Lanes others = lanes_min(older, widening);
        Lanes recent = lanes_repeat(least_recent);
        Lanes total = lanes_subtract(lanes_load(sums + r), lanes_min(others, recent));
        lanes_store(totals + r, total);
        if (lanes_less(total, recent) != 0) {
            recent =
                settle_rows(totals + r, sums + r, others, lesser(LANES, rows - r), &least_recent);
            total = lanes_subtract(lanes_load(sums + r), lanes_min(others, recent));
        }
        if (choices != NULL) {
            uint8_t widens = lanes_less(widening, lanes_min(older, recent));
            choices->widens = widens;
            choices->is_far = (uint8_t)((widens & lanes_less(above, below)) |
                                        (~widens & lanes_less(older, recent)));
            (choices++)->new_low = (uint8_t)~lanes_less(recent, total);
        }
    }
}

ALWAYS_INLINE void sweep_blocks(Board *board, int64_t m, const Cell *pair, StoneChoices *choices) {
    int64_t rows = stone_rows(board->plan, m);
    for (int64_t done = 0; done < rows; done += m) {
        int64_t first = 2 * m + 1 + done;
        INVARIANT(first + round_up(lesser(m, rows - done), LANES) <= board->plan->padded_rows);
        scan_older_block(board->suffix, board->totals + first - m, m, choices);
        sweep_block(board, first, lesser(m, rows - done), pair + done, choices);
        choices = choices == NULL ? NULL : choices + divide_up(m, LANES);
    }
}

static void sweep_column(Board *board, int64_t m, const Cell *pair) {
    if (board->traces == NULL) {
        sweep_blocks(board, m, pair, NULL);
    } else {
        board->trace_floor -= stone_choice_count(board->plan, m) * (int64_t)sizeof(StoneChoices);
        board->traces[m].choices = (StoneChoices *)board->trace_floor;
        sweep_blocks(board, m, pair, board->traces[m].choices);
    }
}

// Takes are offered from the largest down, so the smallest of equally good ones stays.
static void offer_takes(const Board *board, int64_t index, int64_t smallest, int64_t largest) {
    const Sweep *sweep = board->sweep;
    int64_t row = sweep->positions[index].count;
    int64_t most = sweep->solution->margins[index];
    int64_t best = 0;
    for (int64_t take = largest; take >= smallest; take--) {
        int64_t margin = board->sums[row] - 2 * (int64_t)board->totals[row - take];
        best = margin >= most ? take : best;
        most = greater(most, margin);
        if (sweep->goal == GOAL_OPTIONS) {
            sweep->solution->option_margins[take - 1] = margin;
        }
    }
    if (best > 0) {
        sweep_judge(sweep, index, most, MOVE(best));
    }
}

// Shows column m to the first `count` positions, those where the cap binds. Caps never fall
// during a game, so the positions that need the column are the last of those with no larger cap.
static void offer_column(const Board *board, int64_t m, int64_t *count) {
    const Position *positions = board->sweep->positions;
    for (; *count > 0 && positions[*count - 1].max_take == 2 * m; --*count) {
        offer_takes(board, *count - 1, 1, m);
    }
    for (int64_t i = *count - 1; i >= 0 && positions[i].max_take >= m; i--) {
        offer_takes(board, i, m, m);
    }
}

// Turns the pairs that the octave before wrote into prefix minima, from the lowest up. Pair m-1
// lies just after pair m and begins two rows lower, so its cell t + 2 is the row of cell t.
static void accumulate_pairs(Board *board, int64_t ceiling, const Host *host) {
    const StonePlan *plan = board->plan;
    Cell *lower =
        board->pairs + stone_octave_cells(plan, ceiling) - stone_pair_cells(plan, ceiling / 2 + 1);
    for (int64_t m = ceiling / 2 + 2; m <= lesser(ceiling, plan->last_column); m++) {
        stop_if_asked(host);
        Cell *pair = lower - stone_pair_cells(plan, m);
        INVARIANT(pair >= board->pairs && stone_rows(plan, m - 1) >= stone_rows(plan, m) + 2);
        uint8_t *lower_wins = fold(board, pair, lower + 2, lower - pair);
        if (lower_wins != NULL) {
            board->traces[m].lower_wins = lower_wins;
        }
        lower = pair;
    }
}

// Row i's leftover of a take of m is totals[i - m]. The octave's lower columns will read it ...
static void fold_into_wider(Board *board, int64_t m, int64_t lowest) {
    int64_t first_row = 2 * lowest + 1;
    INVARIANT(first_row > m);
    uint8_t *leads_octave = fold(board, board->wider + first_row, board->totals + first_row - m,
                                 stone_pair_cells(board->plan, lowest));
    if (leads_octave != NULL) {
        board->traces[m].leads_octave = leads_octave;
    }
}

// ... and so will those of the next octave. Returns where the next pair goes, once this is whole.
//
// Cell t of pair h is row 2h + 1 + t. A take of m = 2h leaves row t + 1 of this column, and one of
// m = 2h - 1 row t + 2. Columns descend, so the even take comes first and the odd one finishes the
// pair. Under an odd ceiling the lowest pair gets no odd take: that is the ceiling's, in `wider`.
static Cell *fold_into_pair(Board *board, int64_t m, Cell *pair) {
    int64_t cells = stone_pair_cells(board->plan, (m + 1) / 2);
    if (m % 2 == 0) {
        return memcpy(pair, board->totals + 1, (size_t)cells * sizeof(Cell));
    }
    uint8_t *odd_wins = fold(board, pair, board->totals + 2, cells);
    if (odd_wins != NULL) {
        board->traces[(m + 1) / 2].odd_wins = odd_wins;
    }
    return pair + cells;
}

static void sweep_octave(Board *board, int64_t ceiling, int64_t *waiting, const Host *host) {
    const StonePlan *plan = board->plan;
    accumulate_pairs(board, ceiling, host);
    for (int64_t row = 0; row < plan->padded_rows; row++) {
        board->wider[row] = CELL_MAX;
    }
    const Cell *unread = board->pairs;
    board->pairs -= stone_head_start(plan, ceiling);
    Cell *unwritten = board->pairs;
    int64_t lowest = stone_lowest_column(plan, ceiling);
    for (int64_t m = ceiling; m >= lowest; m--) {
        stop_if_asked(host);
        sweep_column(board, m, unread);
        unread += stone_pair_cells(plan, m);
        offer_column(board, m, waiting);
        if (m > lowest) {
            fold_into_wider(board, m, lowest);
        }
        if (stone_feeds_pair(plan, ceiling, m)) {
            INVARIANT(unwritten + stone_pair_cells(plan, (m + 1) / 2) <= unread);
            unwritten = fold_into_pair(board, m, unwritten);
        }
    }
    INVARIANT((const uint8_t *)(unread + LANES) <= board->trace_floor); // loads run past a pair
}

// Where the cap allows taking everything it always will, and the game is a simple one.
static void solve_uncapped(const Board *board) {
    int64_t best_row = 0;
    board->totals[0] = 0;
    for (int64_t row = 1; row <= board->plan->piles; row++) {
        board->totals[row] = board->sums[row] - board->totals[best_row];
        board->uncapped_takes[row] = (Take)(row - best_row);
        best_row = board->totals[row] <= board->totals[best_row] ? row : best_row;
    }
}

// Returns how many positions are left, which are the first ones.
static int64_t judge_uncapped_positions(const Board *board) {
    const Sweep *sweep = board->sweep;
    int64_t waiting = 0;
    for (int64_t i = 0; i < sweep->position_count; i++) {
        int64_t row = sweep->positions[i].count;
        bool cap_binds = row > sweep->positions[i].max_take;
        waiting += cap_binds;
        int64_t margin = 2 * (int64_t)board->totals[row] - board->sums[row];
        sweep_judge(sweep, i, cap_binds ? INT64_MIN : margin, MOVE(board->uncapped_takes[row]));
    }
    if (waiting == 0 && sweep->goal == GOAL_OPTIONS) {
        offer_takes(board, 0, 1, board->plan->piles);
    }
    return waiting;
}

// A best move is found again from the bits that the sweep left. A take comes from one
// of four running minima; two bits say which, and its record bits lead to the take itself.
static bool bit_at(const uint8_t *bits, int64_t index) {
    return (bits[index / LANES] >> (index % LANES) & 1) != 0;
}

static int64_t take_within_column(const StoneChoices *block, int64_t offset, int64_t m,
                                  bool is_far) {
    int64_t at = offset;
    if (is_far) {
        while (!bit_at(&block[at / LANES].old_low, at % LANES)) {
            at++;
        }
        return m - (at - offset);
    }
    do {
        at--;
    } while (!bit_at(&block[at / LANES].new_low, at % LANES));
    return offset - at;
}

static int64_t take_below_ceiling(const StoneTrace *traces, int64_t index, int64_t m) {
    int64_t take = m + 1;
    while (!bit_at(traces[take].leads_octave, index)) {
        take++;
    }
    return take;
}

static int64_t take_above_ceiling(const StoneTrace *traces, int64_t row, int64_t m,
                                  int64_t ceiling) {
    while (m > ceiling / 2 + 1 && bit_at(traces[m].lower_wins, row - 2 * m - 1)) {
        m--;
    }
    bool is_odd = 2 * m - 1 > ceiling && bit_at(traces[m].odd_wins, row - 2 * m - 1);
    return 2 * m - is_odd;
}

// The smallest best take of a row above 2m.
static Take traced_take(const StonePlan *plan, const StoneTrace *traces, int64_t row, int64_t m) {
    int64_t offset = (row - 2 * m - 1) % m;
    const StoneChoices *block = traces[m].choices + (row - 2 * m - 1) / m * divide_up(m, LANES);
    bool is_far = bit_at(&block[offset / LANES].is_far, offset % LANES);
    if (!bit_at(&block[offset / LANES].widens, offset % LANES)) {
        return (Take)take_within_column(block, offset, m, is_far);
    }
    int64_t ceiling = plan->last_column;
    while (ceiling / 2 >= m) {
        ceiling /= 2;
    }
    if (is_far) {
        return (Take)take_above_ceiling(traces, row, m, ceiling);
    }
    return (Take)take_below_ceiling(traces, row - 2 * stone_lowest_column(plan, ceiling) - 1, m);
}

static void follow_trace(const Board *board) {
    MoveList *line = &board->sweep->solution->moves;
    int64_t m = board->plan->first_column;
    for (int64_t row = board->plan->piles; row > 0;) {
        Take take = row <= 2 * m ? board->uncapped_takes[row]
                                 : traced_take(board->plan, board->traces, row, m);
        INVARIANT(take >= 1 && take <= lesser(row, 2 * m));
        line->narrow[line->count++] = take;
        m = greater(m, take);
        row -= take;
    }
}

// The workspace is [ traces | sums | totals | wider | suffix | uncapped takes | arena ].
static Board lay_out(const StonePlan *plan, const Sweep *sweep) {
    bool traced = sweep->goal == GOAL_LINE;
    StoneTrace *traces = sweep->workspace;
    Cell *cells = (Cell *)(traces + (traced ? 2 * plan->last_column + 1 : 0));
    int64_t rows = plan->padded_rows;
    Take *uncapped_takes = (Take *)(cells + 4 * rows);
    Cell *arena = (Cell *)(uncapped_takes + rows);
    return (Board){.plan = plan,
                   .sweep = sweep,
                   .sums = cells,
                   .totals = cells + rows,
                   .wider = cells + 2 * rows,
                   .suffix = cells + 3 * rows + LANES,
                   .uncapped_takes = uncapped_takes,
                   .pairs = arena + plan->head_starts,
                   .traces = traced ? traces : NULL,
                   .trace_floor = (uint8_t *)arena + plan->arena_bytes};
}

void KERNEL(stone_sweep)(const StonePlan *plan, const Sweep *sweep) {
    Board board = lay_out(plan, sweep);
    fill_suffix_sums(board.sums, sweep->positions[0]);
    sweep->solution->sum = board.sums[plan->piles];
    solve_uncapped(&board);
    int64_t waiting = judge_uncapped_positions(&board);
    for (int64_t ceiling = 2 * plan->last_column; ceiling >= plan->first_column; ceiling /= 2) {
        sweep_octave(&board, ceiling, &waiting, sweep->host);
    }
    if (sweep->goal == GOAL_LINE) {
        follow_trace(&board);
    }
}
