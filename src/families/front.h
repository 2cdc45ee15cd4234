// A move takes 1 to `max_take` values from the front of a row, and scores their sum.
#ifndef TAKEAWAY_FRONT_H
#define TAKEAWAY_FRONT_H

#include "play.h"

typedef struct {
    int64_t (*next_max_take)(int64_t max_take, int64_t taken);
} FrontRules;

extern const Family front_family;

// How many values a move takes, as a line holds it.
typedef int32_t Take;

#endif
