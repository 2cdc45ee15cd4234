#include "families/ends.h"
#include "game.h"
#include "methods/ends_solver.h"

const Game stone_game_vii = {
    .id = "stone-game-vii",
    .name = "Stone Game VII",
    .known_as = {"LeetCode 1690"},
    .description = "Two players take turns to remove the stone at the left or the right end of the "
                   "row, and score the sum of those that remain. Each wants the greatest lead.",
    .noun = "stone",
    .example = "{\"values\":[6,2,9,1,4]}",
    .family = &ends_family,
    .rules = &(const EndsRules){.scores_the_rest = true},
    .scoring = SCORING_MARGIN,
    .members = {ROW_MEMBER},
    .max_values = 10000000,
    .max_sum = MAX_MARGIN_SUM,
    .plan = ends_plan,
    .run = ends_run,
};
