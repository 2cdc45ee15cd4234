#include "families/ends.h"
#include "game.h"
#include "methods/ends_solver.h"

const Game card_game = {
    .id = "card-game",
    .name = "Card Game",
    .known_as = {"BOJ 11062", "CSES Removal Game", "AtCoder Deque", "LeetCode 486", "LeetCode 877",
                 "Stone Game"},
    .description = "Two players take turns to take one card from the left or the right end of the "
                   "row. Each keeps what they take and wants the highest total.",
    .noun = "card",
    .example = "{\"values\":[1,2,5,2]}",
    .family = &ends_family,
    .rules = &(const EndsRules){.scores_the_rest = false},
    .scoring = SCORING_TOTALS,
    .members = {ROW_MEMBER},
    .max_values = 10000000,
    .max_sum = MAX_EXACT,
    .plan = ends_plan,
    .run = ends_run,
};
