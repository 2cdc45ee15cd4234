// The cases of a judge file, as the same requests that JSON gives. A request is far larger than a
// tiny case, so one that is quicker to solve than to keep is solved as soon as it is planned.
#ifndef TAKEAWAY_CASES_H
#define TAKEAWAY_CASES_H

#include "call/request.h"
#include "judge/judge.h"

typedef struct {
    JudgeFile file;
    int64_t *scores; // by case; of those that have no request
} Cases;

// Refuses a case that is larger than the service accepts.
Status cases_check_sizes(const Cases *cases, Problem *problem);

// Lists the requests that are left to solve.
Status cases_plan(Cases *cases, size_t memory_limit, const Host *host, Request **requests,
                  Problem *problem);

// For each index in turn. `*next` starts as the first of the requests.
int64_t cases_score(const Cases *cases, int64_t index, const Request **next);

#endif
