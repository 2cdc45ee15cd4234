// Takes a call through its stages, as the steps of a job or at once, within an account's budget.
#ifndef TAKEAWAY_SOLVING_H
#define TAKEAWAY_SOLVING_H

#include "operations/call.h"
#include "server/pool.h"

typedef struct {
    Call *call;
    Account *account;
    Text body;
    Status status; // STATUS_STOPPED while a step is left to take
} Solving;

// Returns the first step. The body must be all that the account holds, and is released once read.
// The account's watch must be safe for several threads.
Step solving_start(Solving *solving, Call *call, Account *account, Text body);

// These are a job's `run` and `next`.
void solving_run(Solving *solving);
bool solving_next(Solving *solving, Step *step);

// For a command: every stage, with no pool, on as many threads as there are CPUs and as the budget
// has room for. The account's watch is asked on the calling thread only.
Status solve_at_once(Call *call, Account *account, Text body);

#endif
