// stone-game-ii. The solver is in stone_sweep.c.

#include "game.h"
#include "games/stone_game_ii/stone_plan.h"

static int64_t next_max_take(int64_t max_take, int64_t taken) {
    return greater(max_take, 2 * taken);
}

KERNEL_DEFINE_PLAN_AND_RUN(StonePlan, stone_plan, stone_sweep)

const Game stone_game_ii = {
    .id = "stone-game-ii",
    .name = "Stone Game II",
    .known_as = {"LeetCode 1140"},
    .description =
        "Two players take turns to take piles from the front of the row: 1 or 2 at first, "
        "then up to twice as many as the largest move so far. Each keeps what they take and "
        "wants the highest total.",
    .noun = "pile",
    .example = "{\"values\":[2,7,9,4,4]}",
    .family = &front_family,
    .rules = &(const FrontRules){next_max_take},
    .scoring = SCORING_TOTALS,
    .members = {ROW_MEMBER, [FRONT_MAX_TAKE] = MAX_TAKE_MEMBER(
                                    .description =
                                        "The most that the opening move may take: LeetCode's 2M.",
                                    .bounds = MAX_TAKE_BOUNDS, .is_even = true, DEFAULT(2))},
    .max_values = 50000,
    .max_sum = MAX_EXACT,
    .plan = plan,
    .run = run,
};
