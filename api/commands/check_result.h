// What `check` found, and how it is shown.
#ifndef TAKEAWAY_CHECK_RESULT_H
#define TAKEAWAY_CHECK_RESULT_H

#include "commands/runner.h"
#include "problems/case_writer.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT
} Verdict;

typedef struct {
    Verdict verdict;
    int64_t run_count; // of the tests, without those of shrinking

    // Of a failure.
    Sample sample;
    Text input;
    Text expected;
    Run run;
} CheckResult;

Verdict verdict_on(const Run *run, Text expected, const Problem *problem, const Host *host);

void check_result_print_json(const CheckResult *result);
void check_result_print(const CheckResult *result, const Host *host);

#endif
