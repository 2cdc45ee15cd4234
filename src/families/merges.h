// A move replaces the first two or more stones of a row by one of their sum, and scores that sum.
//
// The merged stone stands in the place of the last value that went into it, and the play carries
// the sum of those before. So the first x stones are worth the carry and the first x values.
#ifndef TAKEAWAY_MERGES_H
#define TAKEAWAY_MERGES_H

#include "play.h"

enum { FEWEST_MERGED = 2 };

extern const Family merges_family;

#endif
