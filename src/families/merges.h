// A move replaces the first two or more stones of a row by one of their sum, and scores that sum.
//
// The merged stone stands in the place of the last value that went into it, and the state has
// the sum of those before. So the first x stones are worth that and the first x values.
#ifndef TAKEAWAY_MERGES_H
#define TAKEAWAY_MERGES_H

#include "play.h"

enum { FEWEST_MERGED = 2 };

typedef struct {
    int64_t sum_before;
} MergesState;

extern const Family merges_family;

static inline MergesState *merges_of(const Play *play) {
    return play->state;
}

#endif
