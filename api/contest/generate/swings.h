// Draws a swing: a row whose tail one player wins by a great deal, and whose head costs that player
// so much that the last of the lead decides the game. A program whose "minus infinity" is too near
// loses part of the lead, and names the wrong winner. In a random row, leads stay small.
#ifndef TAKEAWAY_SWINGS_H
#define TAKEAWAY_SWINGS_H

#include "base/arena.h"
#include "contest/generate/draw.h"

// The search ends when the work that was planned for its rows comes to this.
enum { SWING_NANOSECONDS = 40 * 1000 * 1000 };

// Like draw_case, for a game with points. Where it finds no such head, the row is only a tail.
Status draw_swing(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice, Arena *scratch);

#endif
