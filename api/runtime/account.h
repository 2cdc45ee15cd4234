// All the memory of one request, drawn from the budget and returned together. One thread at a
// time may use an account.
//
// Only a request's first few kilobytes come from malloc. The rest is mapped, so that what is
// returned really leaves the process and resident memory follows the budget.
#ifndef TAKEAWAY_ACCOUNT_H
#define TAKEAWAY_ACCOUNT_H

#include "runtime/budget.h"

typedef struct Block Block;

typedef struct {
    Budget *budget;
    bool is_small; // it may use the budget's headroom while it holds little
    Block *blocks;
    size_t held;
    char *slab; // the unused part of a mapping that small blocks are cut from
    size_t slab_room;
    size_t needed_limit; // after a refusal: the budget that would have been enough so far
} Account;

// Returns NULL if the budget or the system refuses.
void *account_allocate(Account *account, size_t bytes);
void account_release(Account *account, void *memory);

// Releases everything. The account can be used again.
void account_clear(Account *account);

// The budget that an account needs to hold these blocks and a request's odds and ends.
size_t account_limit_for(const size_t *blocks, size_t count);

// Whether the last refusal would have happened with no other request in the process.
bool account_can_never_fit(const Account *account);

#endif
