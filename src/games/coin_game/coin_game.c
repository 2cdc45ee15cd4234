// coin-game. The solver is in games/coin_game/coin_sweep.c.

#include "games/coin_game/coin_plan.h"

static int64_t next_max_take(int64_t max_take, Move taken) {
    (void)max_take;
    return 2 * (int64_t)taken;
}

static Cost cost(const Sweep *sweep) {
    return coin_plan(sweep).cost;
}

static Status run(Sweep *sweep, void *workspace, const Host *host) {
    CoinPlan plan = coin_plan(sweep);
    return KERNEL_FOR(coin_sweep, host, plan.cell_bytes)(&plan, sweep, workspace, host);
}

const Game coin_game = {
    .id = "coin-game",
    .name = "Coin Game",
    .known_as = {"BOJ 6000", "USACO A Coin Game"},
    .rules = "Two players take turns to take coins from the front of the row: 1 or 2 at first, "
             "then up to twice as many as the last move took. Each keeps what they take and wants "
             "the highest total.",
    .row = &(const RowRules){.next_max_take = next_max_take,
                             .default_max_take = 2,
                             .max_values = 100000,
                             .cost = cost,
                             .run = run},
};
