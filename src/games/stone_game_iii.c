// stone-game-iii in O(n) for any cap k.
//
// Let S(i) be the sum of the last i piles and F(i) the mover's total with i piles left. F(i) is
// S(i) less the least of F(i-k) to F(i-1). Cut the rows into blocks of k: that window is then a
// suffix of the block before and a prefix of the row's own, and both minima cost O(1) a row.

#include "arithmetic.h"
#include "game.h"

enum { USUAL_CAP = 3 };

typedef struct {
    int64_t total;
    int64_t row;
} Reply;

// Of equal replies the later row wins, since it is the smaller take.
static Reply better(Reply earlier, Reply later) {
    return later.total <= earlier.total ? later : earlier;
}

static int64_t cap_of(const Sweep *sweep) {
    return lesser(sweep->positions[0].max_take, sweep->positions[0].count);
}

// `line` holds each position's best move, by the number of piles already taken.
static void follow_best_moves(Sweep *sweep) {
    for (int64_t taken = 0; taken < sweep->positions[0].count;) {
        Move move = sweep->line[taken];
        sweep->line[sweep->line_length++] = move;
        taken += move;
    }
}

static Status sweep_any_cap(Sweep *sweep, void *workspace, const Host *host) {
    const Sweep asked = *sweep;
    const Position start = asked.positions[0];
    const int64_t cap = cap_of(sweep);
    // Each row reads the older block's suffix minimum at its slot, and leaves its own total there.
    Reply *block = workspace;
    for (int64_t slot = 0; slot < cap; slot++) {
        block[slot] = (Reply){0, 0};
    }
    if (asked.replies != NULL && cap == start.count) {
        asked.replies[cap - 1] = 0;
    }

    int64_t next = asked.position_count - 1;
    int64_t sum = 0;
    Reply recent = {INT64_MAX, 0};
    for (int64_t row = 1, slot = 0; row <= start.count; row++) {
        int64_t taken = start.count - row;
        sum += start.values[taken];
        Reply best = better(block[slot], recent);
        block[slot] = (Reply){sum - best.total, row};
        recent = better(recent, block[slot]);

        if (asked.line != NULL) {
            asked.line[taken] = (Move)(row - best.row);
        } else if (asked.replies != NULL && taken > 0 && taken <= cap) {
            asked.replies[taken - 1] = sum - best.total;
        }
        if (row == asked.positions[next].count) {
            asked.verdicts[next--] = (Verdict){sum, sum - best.total, (Move)(row - best.row)};
        }
        if (++slot == cap) {
            while (--slot > 0) {
                block[slot - 1] = better(block[slot - 1], block[slot]);
            }
            recent.total = INT64_MAX;
        }
        if (row % STOP_CHECK_INTERVAL == 1 && host_should_stop(host)) {
            return STATUS_STOPPED;
        }
    }
    if (asked.line != NULL) {
        follow_best_moves(sweep);
    }
    return STATUS_OK;
}

// Scores under the usual cap come three times faster with the whole window in registers.
static Status score_usual_cap(Sweep *sweep, const Host *host) {
    Position start = sweep->positions[0];
    int64_t sum = 0;
    int64_t totals[1 + USUAL_CAP] = {0}; // of the latest row, and of its replies
    for (int64_t end = start.count; end > 0; end -= STOP_CHECK_INTERVAL) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        for (int64_t i = end - 1; i >= greater(0, end - STOP_CHECK_INTERVAL); i--) {
            int64_t least = lesser(totals[0], lesser(totals[1], totals[2]));
            sum += start.values[i];
            totals[3] = totals[2];
            totals[2] = totals[1];
            totals[1] = totals[0];
            totals[0] = sum - least;
        }
    }
    sweep->verdicts[0] = (Verdict){.sum = sum, .total = totals[0]};
    for (int take = 1; sweep->replies != NULL && take <= USUAL_CAP; take++) {
        sweep->replies[take - 1] = totals[take];
    }
    return STATUS_OK;
}

static Status run(Sweep *sweep, void *workspace, const Host *host) {
    bool needs_moves = sweep->goal == GOAL_LINE || sweep->goal == GOAL_REVIEW;
    bool is_usual = !needs_moves && cap_of(sweep) == USUAL_CAP;
    return is_usual ? score_usual_cap(sweep, host) : sweep_any_cap(sweep, workspace, host);
}

static Cost cost(const Sweep *sweep) {
    return (Cost){.nanoseconds = 10 * sweep->positions[0].count,
                  .bytes = (size_t)cap_of(sweep) * sizeof(Reply)};
}

static int64_t next_max_take(int64_t max_take, Move taken) {
    (void)taken;
    return max_take;
}

const Game stone_game_iii = {
    .id = "stone-game-iii",
    .name = "Stone Game III",
    .known_as = {"LeetCode 1406"},
    .rules = "Two players take turns to take piles from the front of the row: up to 3 a move, "
             "unless another limit is set. Each keeps what they take and wants the highest total.",
    .row = &(const RowRules){.next_max_take = next_max_take,
                             .default_max_take = USUAL_CAP,
                             .max_values = 10000000,
                             .cost = cost,
                             .run = run},
};
