// Every goal of a game whose heaps split: the XOR of the heaps' nim values, from an OctalTable.
#ifndef TAKEAWAY_OCTAL_SOLVER_H
#define TAKEAWAY_OCTAL_SOLVER_H

#include "sweep.h"

enum { MOST_SPLITTING_HEAPS = 100000, MOST_SEARCH = 25000000, MOST_GRUNDY_HEAP = 1000000 };

Plan octal_plan(const Sweep *sweep);
Status octal_run(const Sweep *sweep, const Plan *plan);

#endif
