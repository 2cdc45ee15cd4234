// A set of tests for a problem: inputs within its bounds, from the smallest to the largest, each
// with its answer.
#ifndef TAKEAWAY_SUITE_H
#define TAKEAWAY_SUITE_H

#include "problems/problem.h"

// What a request may say of a suite.
extern const Member suite_seed_member, suite_count_member;

typedef struct {
    Text input;
    Text output;
    uint64_t order[4]; // what it is sorted by
} Test;

typedef struct {
    // The caller sets these.
    const Problem *problem;
    int64_t seed;
    int64_t count;

    Test *tests;
} Suite;

// The bytes are what generating holds at most, apart from the solver's workspace.
Cost suite_cost(const Suite *suite);

Status suite_generate(Suite *suite, const Host *host);

#endif
