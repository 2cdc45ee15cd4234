// A move takes some of the only heap, and scores nothing. A take of 1 is legal if any is.
#ifndef TAKEAWAY_ONE_HEAP_H
#define TAKEAWAY_ONE_HEAP_H

#include "families/heaps.h"

typedef struct {
    // `max_take` after a take or, given 0, at the start.
    int64_t (*next_max_take)(const Play *play, int64_t taken);
    Status (*check_take)(const Play *play, int64_t take, RuleError *error);
} OneHeapRules;

extern const Family one_heap_family;

#endif
