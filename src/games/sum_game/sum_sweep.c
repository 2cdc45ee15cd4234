// sum-game in n²/2 cells, and about k(n-k) cells of memory under a cap of k.
//
// Let F(i,l) be the mover's total from the l values that start at i. A take of x leaves the
// opponent F(i+x,l-x) or F(i,l-x), and F(i,l) is the sum of the values less the least leftover.
// So each column and each diagonal (see sum_plan.h) needs the least of its last k cells.
//
// Cut the lengths into blocks of k. At length l = bk + s, those cells are slots s to k-1 of block
// b-1 and slots 0 to s-1 of block b. The second part is a running minimum. For the first, a ring of
// k slots holds the older block's suffix minima, and each cell takes the slot that it has just
// read:
//
//   slot    0           s-1  s                 k-1
//         [ F of block b   | least F of block b-1 from this slot on ]
//
// When the ring is full, one pass closes the block: it turns the cells into suffix minima.

#include "games/sum_game/sum_plan.h"
#include "simd/lanes.h"

// A large ring lies in main memory, and the CPU does not foresee the jump from slot to slot.
enum { SLOTS_AHEAD = 2 };

enum { STEPS_A_STOP_CHECK = 256 };

// By end: a take from the left reads a diagonal, and one from the right a column.
typedef struct {
    const SumPlan *plan;
    const Sweep *sweep;
    Cell *sums;              // of the first i values
    Cell *recent[END_COUNT]; // by right end, and by left end within the strip
    Cell *rings[END_COUNT];
    Cell *infinite; // stands for the block before the first
    Cell *unread;   // takes the cells of a block that will never be closed
    uint8_t *trace; // NULL unless the moves are wanted
} Board;

// The minima of one end, from the first cell of a step on.
typedef struct {
    Cell *recent;
    const Cell *older;
    Cell *slot;
    const Cell *ahead; // what a later step will read or write
} Window;

typedef struct {
    int64_t first; // left end
    int64_t length;
    int64_t width; // whole vectors; cells beyond the row's end feed only each other
    Window windows[END_COUNT];
} StripStep;

// Only diagonals of k cells or more close a block, and a step that has one of them begins less than
// a strip before it. So the ring leaves out the right ends below k - strip.
static Cell *ring_slot(const Board *board, const StripStep *step, int64_t end, int64_t slot) {
    const SumPlan *plan = board->plan;
    if (end == END_RIGHT) {
        return board->rings[end] + slot * plan->strip;
    }
    int64_t place = step->first + step->length - (plan->cap - plan->strip);
    INVARIANT(place >= 0 && place + step->width <= plan->ring_pitch);
    return board->rings[end] + slot * plan->ring_pitch + place;
}

static uint8_t *trace_of(const Board *board, const StripStep *step, int64_t length) {
    return board->trace + sum_trace_offset(board->plan, step->first / board->plan->strip, length);
}

ALWAYS_INLINE void close_block(const Board *board, const StripStep *step, int64_t end,
                               bool traced) {
    const int64_t cap = board->plan->cap;
    const int64_t width = step->width;
    const Cell *later = ring_slot(board, step, end, cap - 1);
    for (int64_t slot = cap - 2; slot >= 0; slot--) {
        Cell *cells = ring_slot(board, step, end, slot);
        const Cell *ahead = ring_slot(board, step, end, greater(0, slot - SLOTS_AHEAD));
        uint8_t *trace = traced ? trace_of(board, step, step->length - cap + slot) : NULL;
        for (int64_t i = 0; i < width; i += LANES) {
            __builtin_prefetch(ahead + i);
            Lanes own = lanes_load(cells + i);
            Lanes after = lanes_load(later + i);
            lanes_store(cells + i, lanes_min(own, after));
            if (traced) {
                trace[TRACE_OLD_LOW + end] = lanes_less(own, after);
                trace += TRACE_BITS;
            }
        }
        later = cells;
    }
    Cell *recent = step->windows[end].recent;
    for (int64_t i = 0; i < width; i += LANES) {
        lanes_store(recent + i, lanes_repeat(CELL_MAX));
    }
}

ALWAYS_INLINE void open_window(const Board *board, StripStep *step, int64_t end, bool capped,
                               bool traced) {
    const SumPlan *plan = board->plan;
    const int64_t right_end = step->first + step->length;
    Window *window = &step->windows[end];
    *window = (Window){board->recent[end] + (end == END_LEFT ? right_end : 0), board->infinite,
                       board->unread, board->unread};
    if (!capped) {
        return;
    }
    const int64_t slot = step->length % plan->cap;
    if (step->length >= plan->cap) {
        if (slot == 0) {
            close_block(board, step, end, traced);
        }
        window->older = ring_slot(board, step, end, slot);
    }
    int64_t longest = end == END_LEFT ? right_end + step->width - 1 : plan->count - step->first;
    bool will_close = longest >= step->length - slot + plan->cap;
    if (will_close) {
        window->slot = ring_slot(board, step, end, slot);
    }
    if (will_close || step->length >= plan->cap) {
        window->ahead = ring_slot(board, step, end, lesser(slot + SLOTS_AHEAD, plan->cap - 1));
    }
}

// The inner loop.
ALWAYS_INLINE void sweep_step(const Board *board, const StripStep *step, bool capped, bool traced) {
    const Cell *before = board->sums + step->first;
    const Cell *after = before + step->length;
    const Window left = step->windows[END_LEFT];
    const Window right = step->windows[END_RIGHT];
    const int64_t width = step->width;
    uint8_t *trace = traced ? trace_of(board, step, step->length) : NULL;
    for (int64_t i = 0; i < width; i += LANES) {
        Lanes near_left = lanes_load(left.recent + i);
        Lanes near_right = lanes_load(right.recent + i);
        Lanes by_left = capped ? lanes_min(near_left, lanes_load(left.older + i)) : near_left;
        Lanes by_right = capped ? lanes_min(near_right, lanes_load(right.older + i)) : near_right;
        Lanes least = lanes_min(by_left, by_right);
        Lanes sum = lanes_subtract(lanes_load(after + i), lanes_load(before + i));
        Lanes total = lanes_subtract(sum, least);
        lanes_store(left.recent + i, lanes_min(near_left, total));
        lanes_store(right.recent + i, lanes_min(near_right, total));
        if (capped) {
            __builtin_prefetch(left.ahead + i);
            __builtin_prefetch(right.ahead + i);
            lanes_store(left.slot + i, total);
            lanes_store(right.slot + i, total);
        }
        if (traced) {
            uint8_t takes_right = lanes_less(by_right, by_left);
            trace[TRACE_TAKES_RIGHT] = takes_right;
            trace[TRACE_NEW_LOW + END_LEFT] = (uint8_t)~lanes_less(near_left, total);
            trace[TRACE_NEW_LOW + END_RIGHT] = (uint8_t)~lanes_less(near_right, total);
            if (capped) {
                trace[TRACE_IS_FAR] = (uint8_t)((takes_right & lanes_less(least, near_right)) |
                                                (~takes_right & lanes_less(least, near_left)));
            }
            trace += capped ? TRACE_BITS : TRACE_IS_FAR;
        }
    }
}

// The mover's total at left end i of a step that is about to be swept.
static int64_t total_at(const Board *board, const StripStep *step, int64_t i) {
    Cell least = CELL_MAX;
    for (int64_t end = END_LEFT; end < END_COUNT; end++) {
        const Window *window = &step->windows[end];
        least = cell_min(least,
                         cell_min(window->recent[i - step->first], window->older[i - step->first]));
    }
    return (int64_t)board->sums[i + step->length] - board->sums[i] - least;
}

static int64_t left_end_of(const Sweep *sweep, Position position) {
    return position.values - sweep->positions[0].values;
}

// Each position lies within the one before, so the sweep meets them from the last to the first.
// `*waiting` counts those that it has yet to meet.
static void judge_step(const Board *board, const StripStep *step, int64_t *waiting) {
    const Sweep *sweep = board->sweep;
    const SumPlan *plan = board->plan;
    const int64_t take = plan->count - step->length;
    if (sweep->goal == GOAL_OPTIONS && take >= 1 && take <= plan->cap) {
        int64_t *margins = sweep->solution->option_margins;
        if (take < step->first + plan->strip) {
            margins[take - 1] = sweep->solution->sum - 2 * total_at(board, step, take);
        }
        if (step->first == 0) {
            margins[plan->cap + take - 1] = sweep->solution->sum - 2 * total_at(board, step, 0);
        }
    }
    Position position = sweep->positions[*waiting - 1];
    int64_t i = left_end_of(sweep, position);
    if (position.count == step->length && i >= step->first) {
        int64_t sum = (int64_t)board->sums[i + position.count] - board->sums[i];
        sweep->solution->margins[--*waiting] = 2 * total_at(board, step, i) - sum;
    }
}

ALWAYS_INLINE void sweep_strips(const Board *board, bool capped, bool traced) {
    const SumPlan *plan = board->plan;
    int64_t waiting = board->sweep->position_count;
    for (int64_t first = plan->count / plan->strip * plan->strip; first >= 0;
         first -= plan->strip) {
        // With a leftover of 0, the step of length 0 finds that an empty row is worth 0.
        memset(board->recent[END_RIGHT], 0, (size_t)plan->strip * sizeof(Cell));
        for (StripStep step = {.first = first}; first + step.length <= plan->count; step.length++) {
            stop_if_asked_at(board->sweep->host, step.length, STEPS_A_STOP_CHECK);
            int64_t cells = plan->count - first - step.length + 1;
            step.width = lesser(plan->strip, round_up(cells, LANES));
            open_window(board, &step, END_LEFT, capped, traced);
            open_window(board, &step, END_RIGHT, capped, traced);
            judge_step(board, &step, &waiting);
            sweep_step(board, &step, capped, traced);
        }
    }
    INVARIANT(waiting == 0);
}

// A best move is found again from the bits that the sweep left. Two bits say which end and
// which block it lies in, and that block's record bits lead to the take itself.
static bool bit_at(const SumPlan *plan, const uint8_t *trace, int64_t i, int64_t length,
                   int64_t bit) {
    int64_t lane = i % plan->strip;
    trace += sum_trace_offset(plan, i / plan->strip, length) + lane / LANES * plan->trace_bits;
    return (trace[bit] >> (lane % LANES) & 1) != 0;
}

static void add_traced_move(const Board *board, Position row) {
    const SumPlan *plan = board->plan;
    const uint8_t *trace = board->trace;
    const int64_t i = left_end_of(board->sweep, row);
    const int64_t end = bit_at(plan, trace, i, row.count, TRACE_TAKES_RIGHT) ? END_RIGHT : END_LEFT;
    const int64_t shift = end == END_LEFT; // of i, by each value that is taken
    int64_t take = 1;
    if (plan->ring_slots == 0 || !bit_at(plan, trace, i, row.count, TRACE_IS_FAR)) {
        while (!bit_at(plan, trace, i + shift * take, row.count - take, TRACE_NEW_LOW + end)) {
            take++;
        }
    } else {
        // The older block left its bits under the cell that closed it, `near` values from here.
        const int64_t near = row.count % plan->cap;
        for (take = plan->cap; take > near + 1 && !bit_at(plan, trace, i + shift * near,
                                                          row.count - take, TRACE_OLD_LOW + end);) {
            take--;
        }
    }
    move_list_add(&board->sweep->solution->moves, MOVE(end, take));
}

static void follow_trace(const Board *board) {
    const Sweep *sweep = board->sweep;
    const MoveList *moves = &sweep->solution->moves;
    Move move;
    for (Position row = sweep->positions[0]; sweep->goal == GOAL_LINE && row.count > 0;) {
        add_traced_move(board, row);
        row = row_without_run(row, move_list_get(moves, moves->count - 1, &move));
    }
    for (int64_t p = 0; sweep->goal == GOAL_REVIEW && p < sweep->position_count; p++) {
        stop_if_asked(sweep->host);
        add_traced_move(board, sweep->positions[p]);
    }
}

static Board set_up(const SumPlan *plan, const Sweep *sweep) {
    Board board = {.plan = plan, .sweep = sweep, .sums = sweep->workspace};
    board.recent[END_LEFT] = board.sums + plan->padded;
    board.recent[END_RIGHT] = board.recent[END_LEFT] + plan->padded;
    board.infinite = board.recent[END_RIGHT] + plan->strip;
    board.unread = board.infinite + plan->strip;
    board.rings[END_RIGHT] = board.unread + plan->strip;
    board.rings[END_LEFT] = board.rings[END_RIGHT] + plan->ring_slots * plan->strip;
    if (plan->trace_bits > 0) {
        board.trace = (uint8_t *)(board.rings[END_LEFT] + plan->ring_slots * plan->ring_pitch);
    }

    memset(board.sums, 0, (size_t)(2 * plan->padded) * sizeof(Cell));
    for (int64_t i = 0; i < plan->count; i++) {
        board.sums[i + 1] = (Cell)(board.sums[i] + sweep->positions[0].values[i]);
    }
    for (int64_t i = 0; i < plan->strip; i++) {
        board.infinite[i] = CELL_MAX;
    }
    return board;
}

void KERNEL(sum_sweep)(const SumPlan *plan, const Sweep *sweep) {
    const Board board = set_up(plan, sweep);
    const bool capped = plan->ring_slots > 0;
    sweep->solution->sum = board.sums[plan->count];
    if (board.trace == NULL) {
        capped ? sweep_strips(&board, true, false) : sweep_strips(&board, false, false);
    } else {
        capped ? sweep_strips(&board, true, true) : sweep_strips(&board, false, true);
        follow_trace(&board);
    }
}
