// coin-game. The solver is in coin_sweep.c.

#include "game.h"
#include "games/coin_game/coin_plan.h"

static int64_t next_max_take(int64_t max_take, int64_t taken) {
    (void)max_take;
    return 2 * taken;
}

KERNEL_DEFINE_PLAN_AND_RUN(CoinPlan, coin_plan, coin_sweep)

const Game coin_game = {
    .id = "coin-game",
    .name = "Coin Game",
    .known_as = {"BOJ 6000", "USACO A Coin Game"},
    .description =
        "Two players take turns to take coins from the front of the row: 1 or 2 at first, "
        "then up to twice as many as the last move took. Each keeps what they take and wants "
        "the highest total.",
    .noun = "coin",
    .example = "{\"values\":[1,3,1,7,2]}",
    .family = &front_family,
    .rules = &(const FrontRules){next_max_take},
    .scoring = SCORING_TOTALS,
    .has_judge = true,
    .members = {ROW_MEMBER,
                MAX_TAKE_MEMBER(.description = "The most that the opening move may take.",
                                .bounds = MAX_TAKE_BOUNDS, DEFAULT(2))},
    .max_values = 100000,
    .max_sum = MAX_EXACT,
    .plan = plan,
    .run = run,
};
