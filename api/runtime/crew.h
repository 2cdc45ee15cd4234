// The threads that solve one planned call: its owner's, and helpers that come and go between
// shares. Each helper has an account of its own, which joins the owner's at the end.
#ifndef TAKEAWAY_CREW_H
#define TAKEAWAY_CREW_H

#include "call/call.h"
#include "memory/account_host.h"

typedef struct Helper Helper;

typedef struct {
    // The owner sets these, and zeroes the rest.
    Call *call;
    AccountHost *owner;
    Watch watch; // for the helpers, so it must be safe for several threads

    _Atomic Status status; // the first failure
    Helper *helpers;
} Crew;

// What the account must be promised in all to solve every share of the call.
size_t crew_bytes_for(const Call *call, const Account *account);

// The owner's part: solves shares until none is unclaimed.
void crew_lead(Crew *crew);

// Returns NULL unless there is a share to take, and memory for it just now. Hiring and dismissing
// must be done by one thread at a time.
Helper *crew_hire(Crew *crew);
void crew_dismiss(Helper *helper);

// Solves a share. Returns whether there may be another.
bool crew_help(Helper *helper);

// Call it when all have stopped working.
Status crew_finish(Crew *crew);

#endif
