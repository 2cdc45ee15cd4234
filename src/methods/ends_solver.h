// Solves the games that take one value from either end: in O(n), and a review in O(n log n).
//
// Where a move scores the rest, the points of two moves in a row differ by the value that the
// second one removes. So the mover's margin is the sum of all that the opponent removes, and both
// want to remove as little as they can. That is the plain game on the negated values: if its
// margin is M and the row's sum is S, the opponent removes (S + M) / 2.
#ifndef TAKEAWAY_ENDS_SOLVER_H
#define TAKEAWAY_ENDS_SOLVER_H

#include "sweep.h"

Plan ends_plan(const Sweep *sweep);
Status ends_run(const Sweep *sweep, const Plan *plan);

#endif
