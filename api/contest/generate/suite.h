// A set of tests for a problem: inputs within its bounds, from the smallest to the largest, each
// with its answer.
#ifndef TAKEAWAY_SUITE_H
#define TAKEAWAY_SUITE_H

#include "contest/problems/case_source.h"

enum { DEFAULT_TESTS = 20 };

typedef struct {
    // The caller sets these.
    int64_t seed;
    int64_t count;

    Needs needs; // of drawing, with enough to solve the largest case
} Suite;

// The steps, in order. The second gives the source, whose problem is set, a sample for each test.
Status suite_plan(Suite *suite, const Problem *problem, const Host *host, Error *error);
Status suite_draw(const Suite *suite, CaseSource *cases, const Host *host, Error *error);

#endif
