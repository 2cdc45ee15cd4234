// A move takes the value at the left or the right end of a row. A lone value is one option, the
// left, though a history may call it either.
#ifndef TAKEAWAY_ENDS_H
#define TAKEAWAY_ENDS_H

#include "play.h"

typedef struct {
    bool scores_the_rest; // the sum of the values that remain, not the one that is taken
} EndsRules;

extern const Family ends_family;

// These have no branch, since the ends of a long history cannot be predicted.
_Static_assert(END_LEFT == 0 && END_RIGHT == 1, "an end is used as a number");

// What is left when a value has been taken from an end.
static inline Position row_without(Position row, int64_t end) {
    return (Position){.values = row.values + (1 - end), .count = row.count - 1};
}

static inline int64_t row_end(Position row, int64_t end) {
    return row.values[end * (row.count - 1)];
}

#endif
