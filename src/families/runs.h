// A move takes 1 to `max_take` neighbouring values from either end of a row, and scores their
// sum. Both ends are options even where they take the same values.
#ifndef TAKEAWAY_RUNS_H
#define TAKEAWAY_RUNS_H

#include "play.h"

enum { RUN_END, RUN_TAKE }; // the parts of a move

extern const Family runs_family;

static inline int64_t longest_run(Position row) {
    return lesser(row.max_take, row.count);
}

static inline Position row_without_run(Position row, Move move) {
    int64_t take = move.parts[RUN_TAKE];
    int64_t skipped = move.parts[RUN_END] == END_LEFT ? take : 0;
    return (Position){row.values + skipped, row.count - take, row.max_take};
}

#endif
