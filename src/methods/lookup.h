// Gives every operation to a game for points that can look up the margin after any move. It tries
// each legal move of each position that is asked about, and plays the first of the best.
#ifndef TAKEAWAY_LOOKUP_H
#define TAKEAWAY_LOOKUP_H

#include "sweep.h"

// The margin of the player who moves next, after a legal move. It is 0 if that ends the game.
typedef int64_t MarginAfter(const void *table, const Play *play, Move move);

Status lookup_answer(const Sweep *sweep, MarginAfter *margin_after, const void *table);

#endif
