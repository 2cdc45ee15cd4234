// The memory that all requests share, and whose turn it is to have some. No call blocks: one who
// must wait is put in line, and asks again later. A budget is safe for any number of threads.
//
// Each request reserves the greater of what it uses and what it was promised. The invariant is that
// all reservations together stay within the limit, and the large ones within the ceiling, which
// leaves a sixteenth for small requests. A request asks for a promise before each step whose memory
// it knows, so that step cannot fail.
//
// Nobody starves. While the first in line waits, those who held memory before it came first may go
// on, and they are finitely many. Anyone else (a newcomer) gets only what the first will not need.
// So the first has room once the earlier ones have finished or joined the line.
//
// Those in line keep what they hold, so together they may leave room for none of them. One must
// then give up: budget_find_deadlock says which.
#ifndef TAKEAWAY_BUDGET_H
#define TAKEAWAY_BUDGET_H

#include "base/arena.h"
#include "base/system.h"

// A reservation that has never passed this size is small, and may use the headroom at any time.
enum { SMALL_RESERVATION_BYTES = 256 * 1024 };

// Fresh pages cost more than solving in them, so a few mappings are kept briefly for reuse. They
// count against the limit, but give way to what is used.
enum { MOST_SPARES = 32, MOST_SPARE_BYTES = 256 * 1024 * 1024 };

typedef struct {
    void *pages;
    size_t bytes;
    Nanoseconds expiry;
} Spare;

typedef struct Reservation Reservation;

typedef struct {
    size_t limit;
    size_t ceiling; // for large reservations together; the rest of the limit is the headroom
    pthread_mutex_t lock;
    size_t used;
    _Atomic size_t reserved; // this and `in_line` may be read without the lock
    size_t large;            // the part of `reserved` that is in large reservations
    size_t in_the_way;       // the part of `large` that is a newcomer's, or in line
    Reservation *line;
    _Atomic int64_t in_line;
    uint64_t era; // a new one begins whenever another reservation comes first in line
    size_t spare_bytes;
    size_t spare_count;
    Spare spares[MOST_SPARES]; // oldest first
} Budget;

void budget_open(Budget *budget, size_t limit);

// The least limit whose ceiling is `bytes`.
size_t budget_limit_for(size_t bytes);

// What these blocks would add to a reservation.
size_t budget_size_of(const size_t *blocks, size_t count);

// If the line could not move even with everyone else gone, the last in it that holds anything.
const Reservation *budget_find_deadlock(Budget *budget);

// Unmaps the spares that have expired by `now`, and those that must give way.
void budget_expire(Budget *budget, Nanoseconds now);

// One request's part of the budget, for one thread at a time.
struct Reservation {
    // Lends blocks, each of which must be released, as an arena does. Only the first few kilobytes
    // come from malloc. The rest is mapped, so that resident memory follows the budget.
    Host host;
    Watch watch;
    Budget *budget;
    size_t used;
    size_t promised;
    size_t awaited; // the promise that it is in line for, or 0
    bool is_large;
    uint64_t era; // in which it became large
    Reservation *next_in_line;
    // After a refusal:
    size_t needed_limit; // the budget that would have been enough so far
    size_t wanted;       // the promise to wait for, or 0 if waiting would not help
};

// The reservation must stay where it is.
void reservation_open(Reservation *reservation, Budget *budget, Watch watch);

// Notes that it uses `bytes` in all. Fails only if that is more than it has reserved.
bool reservation_use(Reservation *reservation, size_t bytes);

// Each replaces the promise, so that it can come to use `bytes` in all, and takes it out of the
// line. Less always succeeds. On failure the second puts or keeps it in line, and so its `bytes`
// must be within the ceiling.
bool reservation_promise(Reservation *reservation, size_t bytes);
bool reservation_await(Reservation *reservation, size_t bytes);

// Like realloc, for a block that is all that it holds. It copies no more than a few kilobytes.
void *reservation_grow(Reservation *reservation, void *memory, size_t bytes);

#endif
