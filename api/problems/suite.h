// A set of tests for a problem: inputs within its bounds, from the smallest to the largest, each
// with its answer.
#ifndef TAKEAWAY_SUITE_H
#define TAKEAWAY_SUITE_H

#include "problems/cases.h"

typedef struct {
    // The caller sets these, and opens the cases.
    int64_t seed;
    int64_t count;
    Cases cases; // a sample for each test

    Needs needs; // of drawing, with enough to solve the largest case
} Suite;

// The steps, in order. The second gives the cases as a source, to be solved.
Status suite_plan(Suite *suite, const Host *host);
Status suite_draw(Suite *suite, Source *source, const Host *host);

// How far the reply has got. It starts zeroed.
typedef struct {
    int64_t texts_begun; // two for each test
    CaseCursor text;
} SuiteCursor;

// Writes the next piece of a solved suite as JSON. NULL after the last.
char *suite_put_json(char *out, const Suite *suite, SuiteCursor *cursor);

#endif
