// A move takes 1 to `max_take` neighbouring values from either end of a row, and scores their
// sum. Both ends are options even where they take the same values.
#ifndef TAKEAWAY_RUNS_H
#define TAKEAWAY_RUNS_H

#include "play.h"

enum { RUN_END, RUN_TAKE }; // the parts of a move

#define RUN_SHAPE                                                                                  \
    {                                                                                              \
        .notation = NOTATION_OBJECT,                                                               \
        .description = "A run of neighbouring values at one end. Moves are listed left before "    \
                       "right, then by take.",                                                     \
        .cell_count = 2, .part_count = 2, .parts = {                                               \
            {"end", "The end that is taken from.", PART_END, 0},                                   \
            {"take", "How many values are taken.", PART_INTEGER, 1}                                \
        }                                                                                          \
    }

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
