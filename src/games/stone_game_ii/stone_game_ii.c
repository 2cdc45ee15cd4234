// stone-game-ii. The solver is in games/stone_game_ii/stone_sweep.c.

#include "games/stone_game_ii/stone_plan.h"

static int64_t next_max_take(int64_t max_take, Move taken) {
    return greater(max_take, 2 * (int64_t)taken);
}

static Cost cost(const Sweep *sweep) {
    return stone_plan(sweep).cost;
}

static Status run(Sweep *sweep, void *workspace, const Host *host) {
    StonePlan plan = stone_plan(sweep);
    return KERNEL_FOR(stone_sweep, host, plan.cell_bytes)(&plan, sweep, workspace, host);
}

const Game stone_game_ii = {
    .id = "stone-game-ii",
    .name = "Stone Game II",
    .known_as = {"LeetCode 1140"},
    .rules = "Two players take turns to take piles from the front of the row: 1 or 2 at first, "
             "then up to twice as many as the largest move so far. Each keeps what they take and "
             "wants the highest total.",
    .row = &(const RowRules){.next_max_take = next_max_take,
                             .default_max_take = 2,
                             .max_take_is_even = true,
                             .max_values = 50000,
                             .cost = cost,
                             .run = run},
};
