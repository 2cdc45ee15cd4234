// The memory that all requests share, and whose turn it is to have some. No call blocks: one who
// must wait is put in line, and asks again later. Safe for any number of threads.
//
// Each request has a holding, and reserves the greater of what it uses and what it was promised.
// The invariant is that all reservations together stay within the limit, and the large ones within
// the ceiling, which leaves a sixteenth for small requests. A request asks for a promise before
// each step whose memory it knows (http/upload.c, runtime/solving.c), so that step cannot fail.
//
// Nobody starves. While the first in line waits, those who held memory before it came first (its
// elders) may go on, and they are finitely many. Anyone else (a newcomer) gets only what the first
// will not need. So the first has room once its elders have finished or joined the line.
//
// Those in line keep what they hold, so together they may leave room for none of them. One must
// then give up: budget_find_deadlock says which.
#ifndef TAKEAWAY_BUDGET_H
#define TAKEAWAY_BUDGET_H

#include "base/spares.h"

#include <stdbool.h>

// A holding that has never passed this size is small, and may use the headroom at any time.
enum { SMALL_HOLDING_BYTES = 256 * 1024 };

// One request's part of the budget, which starts zeroed.
typedef struct Holding {
    size_t used;
    size_t promised;
    size_t awaited; // the promise that it is in line for, or 0
    bool is_large;
    uint64_t era; // in which it became large
    struct Holding *next_in_line;
} Holding;

typedef struct {
    size_t limit;
    size_t ceiling; // for large holdings together; the rest of the limit is the headroom
    pthread_mutex_t lock;
    size_t used;
    size_t reserved;
    size_t large;      // the part of `reserved` that is in large holdings
    size_t in_the_way; // the part of `large` that is a newcomer's, or in line
    Holding *line;
    uint64_t era; // a new one begins whenever another holding comes first in line
    Spares spares;
} Budget;

typedef struct {
    size_t reserved;
    int64_t in_line;
} BudgetLoad;

void budget_open(Budget *budget, size_t limit);
void budget_close(Budget *budget);
BudgetLoad budget_load(Budget *budget);

// The least limit whose ceiling is `bytes`.
size_t budget_limit_for(size_t bytes);

// Notes that the holding uses `bytes` in all. Fails only if that is more than it has reserved.
bool budget_use(Budget *budget, Holding *holding, size_t bytes);

// Replaces the holding's promise, so that it can come to use `bytes` in all, and takes it out of
// the line. On failure budget_await puts or keeps it in line; `bytes` must be within the ceiling.
bool budget_promise(Budget *budget, Holding *holding, size_t bytes);
bool budget_await(Budget *budget, Holding *holding, size_t bytes);

// If the line could not move even with everyone else gone, the last in it that holds anything.
const Holding *budget_find_deadlock(Budget *budget);

// Spares count against the limit, but give way to what is used. This unmaps those that must, and
// those that have expired by `now`.
void budget_expire(Budget *budget, Nanoseconds now);

#endif
