// The problem that stands for a game where it is judged or tested under its own id.
#ifndef TAKEAWAY_GAME_PROBLEM_H
#define TAKEAWAY_GAME_PROBLEM_H

#include "contest/problems/problem.h"
#include "operations/request.h"

// The slots of judge, generate and read.
enum { SLOT_LAYOUT = FIRST_OWN_SLOT, SLOT_PRINT, SLOT_STRICT };
enum {
    SLOT_SEED = FIRST_OWN_SLOT,
    SLOT_CASES,
    SLOT_MIN_COUNT,
    SLOT_MAX_COUNT,
    SLOT_MIN_VALUE,
    SLOT_MAX_VALUE
};
enum { SLOT_INPUT = FIRST_OWN_SLOT };

// A case is the game's first member. `layout` and `print` may be NULL.
Status game_problem_for_judge(Problem *problem, const Game *game, const char *layout,
                              const char *print, Error *error);

// A case is a request, within the bounds that the extras give. The problem points into `host`.
Status game_problem_for_suite(Problem *problem, const Question *fixed, Extras *extras,
                              const Host *host, Error *error);

#endif
