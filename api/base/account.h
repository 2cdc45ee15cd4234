// All the memory of one request, drawn from the budget and returned together. One thread at a
// time may use an account, and it must be cleared before it goes.
//
// Only a request's first few kilobytes come from malloc. The rest is mapped, so that what is
// returned really leaves the process and resident memory follows the budget.
#ifndef TAKEAWAY_ACCOUNT_H
#define TAKEAWAY_ACCOUNT_H

#include "base/budget.h"
#include "host.h"

typedef struct Block Block;

// Who is asked whether to stop. With a NULL function the work runs to its end.
typedef struct {
    bool (*should_stop)(void *context);
    void *context;
} Watch;

static inline bool watch_says_stop(Watch watch) {
    return watch.should_stop != NULL && watch.should_stop(watch.context);
}

typedef struct {
    Host host; // lends the account's memory, and asks its watch
    Watch watch;
    Budget *budget;
    Holding holding;
    Block *blocks; // newest first
    char *slab;    // the unused part of a mapping that small blocks are cut from
    size_t slab_room;

    // After a refusal:
    size_t needed_limit; // the budget that would have been enough so far
    size_t wanted;       // the promise to wait for, or 0 if waiting would not help
} Account;

// The account must stay where it is.
void account_open(Account *account, Budget *budget, Watch watch);

// These return NULL if the budget or the system refuses.
void *account_allocate(Account *account, size_t bytes);

// Keeps the contents, and copies no more than a few kilobytes to do so. `memory` must be all that
// the account holds.
void *account_grow(Account *account, void *memory, size_t bytes);

void account_release(Account *account, void *memory);

// Releases all but the oldest block that it still has, which must have been alone at some time.
void account_keep_oldest(Account *account);

// Releases everything, promise and place in line included. The account can be used again.
void account_clear(Account *account);

// Asks now, and without getting in line, to be sure of `bytes` in all. Less always succeeds.
bool account_promise(Account *account, size_t bytes);

// The most that `count` blocks take, if they are of `bytes` in all.
size_t account_size_of(size_t bytes, size_t count);

// The most that the account would hold with blocks of that size more, and the slab for small ones.
size_t account_size_with(const Account *account, size_t size);

// The budget that an account needs to hold these blocks and a request's odds and ends.
size_t account_limit_for(const size_t *blocks, size_t count);

// Whether the last refusal would have happened with no other request in the process.
bool account_can_never_fit(const Account *account);

#endif
