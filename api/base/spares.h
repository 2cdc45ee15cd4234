// Fresh pages cost more than solving in them, so a few mappings are kept briefly for reuse.
// Safe for any number of threads.
#ifndef TAKEAWAY_SPARES_H
#define TAKEAWAY_SPARES_H

#include "base/clock.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_SPARES = 32, MOST_SPARE_BYTES = 256 * 1024 * 1024 };

typedef struct {
    void *pages;
    size_t bytes;
    Nanoseconds expiry;
} Spare;

typedef struct {
    pthread_mutex_t lock;
    _Atomic size_t bytes;
    size_t count;
    Spare list[MOST_SPARES]; // oldest first
} Spares;

// Returns a mapping of just that size, or NULL if there is none.
void *spares_take(Spares *spares, size_t bytes);

// Keeps the mapping, or unmaps it.
void spares_give(Spares *spares, void *pages, size_t bytes);

// Unmaps those that have expired by `now`, and the oldest until at most `bytes` are left.
void spares_trim(Spares *spares, size_t bytes, Nanoseconds now);

#endif
