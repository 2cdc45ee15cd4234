// Tells how well a case serves an aim, by asking the solver and playing by the game's own rules.
#ifndef TAKEAWAY_TRAPS_H
#define TAKEAWAY_TRAPS_H

#include "contest/problems/case.h"

typedef enum {
    AIM_NONE,
    AIM_NEW,   // any small case that has not been drawn yet
    AIM_SWING, // see swings.h
    // Any case serves those above. These are judged here.
    AIM_FIRST_WINS,
    AIM_SECOND_WINS,
    AIM_NEAR_LOSS, // the same, for a case that is then nudged
    AIM_TIE,
    AIM_TRAP, // the usual wrong methods all give a wrong output
} Aim;

// Counts what the case falls short by, so 0 is the best. Random heaps are nearly always a win, so
// where a loss is wanted it may change the case, by a winning move.
Status count_misses(const Problem *problem, Case drawn, Aim aim, const Host *scratch, int *misses);

#endif
