// sum-game. The solver is in sum_sweep.c.

#include "families/runs.h"
#include "game.h"
#include "games/sum_game/sum_plan.h"

KERNEL_DEFINE_PLAN_AND_RUN(SumPlan, sum_plan, sum_sweep)

const Game sum_game = {
    .id = "sum-game",
    .name = "Game of Sum",
    .known_as = {"UVa 10891"},
    .description = "Two players take turns to take one or more neighbouring numbers from the left "
                   "or the right end of the row: any number of them, unless a limit is set. Each "
                   "keeps what they take and wants the highest total.",
    .noun = "number",
    .example = "{\"values\":[4,-10,-20,7]}",
    .family = &runs_family,
    .scoring = SCORING_TOTALS,
    .has_judge = true,
    .members = {ROW_MEMBER,
                MAX_TAKE_MEMBER(.description = "The most values that one move may take. Without "
                                               "it a move may take any number.",
                                .bounds = MAX_TAKE_BOUNDS)},
    .max_values = 20000,
    .max_sum = MAX_EXACT,
    .plan = plan,
    .run = run,
};
