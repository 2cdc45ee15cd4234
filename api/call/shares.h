// The work of a call, in pieces that any thread may claim. A share is one request, or all those
// whose plans have the same memo key, so that they work out what they have in common once.
#ifndef TAKEAWAY_SHARES_H
#define TAKEAWAY_SHARES_H

#include "call/request.h"

#include <stdatomic.h>

// What solving a call will take, beyond the memory that it holds already.
typedef struct {
    int64_t nanoseconds;    // a generous estimate, on one thread
    int64_t share_count;    // how many threads could work on it at once
    size_t kept_bytes;      // all the results
    size_t workspace_bytes; // the most that one thread borrows at a time
} Needs;

typedef struct {
    _Atomic(Request *) unclaimed;
} Shares;

// Divides the requests, which are planned or have failed, and adds up their needs.
Status shares_divide(Shares *shares, Request *requests, const Host *host, Needs *needs);

// Solves the next share, if one is left. A request that is alone is refused through `error`,
// and one in a batch keeps its error as its error.
Status shares_solve_next(Shares *shares, const Host *host, Error *error);

#endif
