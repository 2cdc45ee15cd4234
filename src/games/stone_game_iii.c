// stone-game-iii in O(n) for any cap k.
//
// Let S(i) be the sum of the last i piles and F(i) the mover's total with i piles left. F(i) is
// S(i) less the least of F(i-k) to F(i-1). Cut the rows into blocks of k: that window is then a
// suffix of the block before and a prefix of the row's own, and both minima cost O(1) a row.

#include "families/families.h"
#include "game.h"

enum { USUAL_CAP = 3 };

// What a take leaves to the opponent.
typedef struct {
    int64_t total;
    int64_t row;
} Leftover;

// Of equal leftovers the later row wins, since it is the smaller take.
static Leftover better(Leftover earlier, Leftover later) {
    return later.total <= earlier.total ? later : earlier;
}

static int64_t cap_of(const Sweep *sweep) {
    return lesser(sweep->positions[0].max_take, sweep->positions[0].count);
}

// The options hold what each take leaves to the opponent.
static void finish(const Sweep *sweep, int64_t sum) {
    Solution *solution = sweep->solution;
    solution->sum = sum;
    for (int64_t i = 0; sweep->goal == GOAL_OPTIONS && i < cap_of(sweep); i++) {
        solution->option_margins[i] = sum - 2 * solution->option_margins[i];
    }
    if (sweep->goal == GOAL_LINE) {
        follow_best_takes(&solution->moves, sweep->positions[0].count, 0);
    }
}

static void sweep_any_cap(const Sweep *sweep) {
    const Sweep asked = *sweep;
    const Solution solution = *sweep->solution;
    const Position start = asked.positions[0];
    const int64_t cap = cap_of(sweep);
    // Each row reads the older block's suffix minimum at its slot, and leaves its own total there.
    Leftover *block = asked.workspace;
    for (int64_t slot = 0; slot < cap; slot++) {
        block[slot] = (Leftover){0, 0};
    }
    if (asked.goal == GOAL_OPTIONS && cap == start.count) {
        solution.option_margins[cap - 1] = 0;
    }

    int64_t next = asked.position_count - 1;
    int64_t sum = 0;
    Leftover recent = {INT64_MAX, 0};
    for (int64_t row = 1, slot = 0; row <= start.count; row++) {
        int64_t taken = start.count - row;
        sum += start.values[taken];
        Leftover best = better(block[slot], recent);
        block[slot] = (Leftover){sum - best.total, row};
        recent = better(recent, block[slot]);

        if (asked.goal == GOAL_LINE) {
            solution.moves.narrow[taken] = (Take)(row - best.row);
        } else if (asked.goal == GOAL_OPTIONS && taken > 0 && taken <= cap) {
            solution.option_margins[taken - 1] = sum - best.total;
        }
        if (row == asked.positions[next].count) {
            sweep_judge(sweep, next--, sum - 2 * best.total, MOVE(row - best.row));
        }
        if (++slot == cap) {
            while (--slot > 0) {
                block[slot - 1] = better(block[slot - 1], block[slot]);
            }
            recent.total = INT64_MAX;
        }
        stop_if_asked_at(asked.host, taken, STOP_CHECK_INTERVAL);
    }
    finish(sweep, sum);
}

// Scores under the usual cap come three times faster with the whole window in registers.
static void score_usual_cap(const Sweep *sweep) {
    Position start = sweep->positions[0];
    int64_t sum = 0;
    int64_t totals[1 + USUAL_CAP] = {0}; // of the latest row, and of those that its takes leave
    int64_t older = 0; // the lesser of totals[1] and totals[2], so that a row waits for one minimum
    for (int64_t end = start.count; end > 0; end -= STOP_CHECK_INTERVAL) {
        stop_if_asked(sweep->host);
        for (int64_t i = end - 1; i >= greater(0, end - STOP_CHECK_INTERVAL); i--) {
            int64_t least = lesser(totals[0], older);
            older = lesser(totals[0], totals[1]);
            sum += start.values[i];
            totals[3] = totals[2];
            totals[2] = totals[1];
            totals[1] = totals[0];
            totals[0] = sum - least;
        }
    }
    sweep->solution->margins[0] = 2 * totals[0] - sum;
    for (int take = 1; sweep->goal == GOAL_OPTIONS && take <= USUAL_CAP; take++) {
        sweep->solution->option_margins[take - 1] = totals[take];
    }
    finish(sweep, sum);
}

static void run(const Sweep *sweep) {
    bool needs_moves = sweep->goal == GOAL_LINE || sweep->goal == GOAL_REVIEW;
    (!needs_moves && cap_of(sweep) == USUAL_CAP ? score_usual_cap : sweep_any_cap)(sweep);
}

static Plan plan(const Sweep *sweep) {
    return (Plan){.cost = {.nanoseconds = 10 * sweep->positions[0].count,
                           .bytes = (size_t)cap_of(sweep) * sizeof(Leftover)}};
}

const Game stone_game_iii = {
    .id = "stone-game-iii",
    .name = "Stone Game III",
    .known_as = {"LeetCode 1406"},
    .description =
        "Two players take turns to take piles from the front of the row: up to 3 a move, "
        "unless another limit is set. Each keeps what they take and wants the highest total.",
    .noun = "pile",
    .example = "{\"values\":[1,2,3,7]}",
    .family = &front_family,
    FOR_TOTALS,
    .members = {ROW_MEMBER, [FRONT_MAX_TAKE] =
                                MAX_TAKE_MEMBER("The most that any move may take.",
                                                .bounds = MAX_TAKE_BOUNDS, DEFAULT(USUAL_CAP))},
    .max_values = 10000000,
    .plan = plan,
    .run = run,
};
