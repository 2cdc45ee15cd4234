// A call as a job's two steps: reading and planning it, and then solving it.
#ifndef TAKEAWAY_SOLVING_H
#define TAKEAWAY_SOLVING_H

#include "runtime/pool.h"

typedef struct {
    Text body;
    Status status;
    Crew crew;
} Solving;

// Returns the first step. The body must be all that the lender holds, and is released once read.
// The lender's watch must be safe for several threads.
Step solving_start(Solving *solving, Call *call, AccountHost *lender, Text body);

// Takes the step, whose memory must have been promised. True if it has put another in its place.
bool solving_advance(Solving *solving, Step *step);

// Call it once no thread is on a step. It is STATUS_STOPPED if a step was left to take.
Status solving_finish(Solving *solving);

#endif
