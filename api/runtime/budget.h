// The memory that all requests share. Nobody waits for it: a reservation succeeds now or fails.
// Safe for any number of threads.
#ifndef TAKEAWAY_BUDGET_H
#define TAKEAWAY_BUDGET_H

#include "runtime/clock.h"

#include <pthread.h>
#include <stdbool.h>

// Fresh pages cost more than solving in them, so a few mappings are kept briefly for reuse.
// They count against the limit and give way to any reservation.
typedef struct {
    void *pages;
    size_t bytes;
    Nanoseconds expiry;
} Spare;

enum { BUDGET_MAX_SPARES = 32 };

typedef struct {
    size_t limit;
    size_t headroom; // only small requests may use this, so large ones cannot starve them
    pthread_mutex_t lock;
    size_t reserved;
    size_t spare_bytes;
    size_t spare_count;
    Spare spares[BUDGET_MAX_SPARES]; // oldest first
} Budget;

void budget_open(Budget *budget, size_t limit);
void budget_close(Budget *budget);

// The least limit that leaves `bytes` beside its headroom.
size_t budget_limit_for(size_t bytes);

bool budget_reserve(Budget *budget, size_t bytes, bool is_small_request);
void budget_return(Budget *budget, size_t bytes);
size_t budget_reserved(Budget *budget);

// Mappings come in a few sizes, so that they can be reused. This gives the next one up.
size_t budget_mapping_size(size_t bytes);

// Reserves and maps `bytes`, a mapping size. Returns NULL if either fails.
void *budget_map(Budget *budget, size_t bytes, bool is_small_request);
void budget_unmap(Budget *budget, void *pages, size_t bytes);

// Gives expired spares back to the system.
void budget_expire(Budget *budget, Nanoseconds now);

#endif
