// Whether a run gave the right answer.
#ifndef TAKEAWAY_VERDICT_H
#define TAKEAWAY_VERDICT_H

#include "contest/check/runner.h"
#include "contest/problems/problem.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_COMPILE_ERROR
} Verdict;

Verdict verdict_on(const Run *run, Text expected, const Problem *problem, const Host *host);

#endif
