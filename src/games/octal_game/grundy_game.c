// grundy-game: the octal game 4.0, except that the two parts must differ. No period is known.

#include "families/splitting.h"
#include "game.h"
#include "games/octal_game/octal_solver.h"

static OctalCode code_of(const Question *question) {
    (void)question;
    return (OctalCode){.digits = {LEAVES_TWO}, .is_unequal = true};
}

const Game grundy_game = {
    .id = "grundy-game",
    .name = "Grundy's Game",
    .known_as = {"CSES Grundy's Game"},
    .description = "Two players take turns to split one heap into two of unequal sizes. A player "
                   "who cannot move loses.",
    .noun = "heap",
    .example = "{\"values\":[8]}",
    .family = &splitting_family,
    .rules = &(const SplittingRules){code_of},
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .table_example = "{\"up_to\":8}",
    .members = {VALUES_MEMBER(.description = "The heaps' sizes.", .bounds = {0, MOST_GRUNDY_HEAP}),
                UP_TO_MEMBER},
    .max_values = MOST_SPLITTING_HEAPS,
    .plan = octal_plan,
    .run = octal_run,
};
