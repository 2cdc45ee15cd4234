// What `check` found, and how it is shown.
#ifndef TAKEAWAY_FINDING_H
#define TAKEAWAY_FINDING_H

#include "commands/runner.h"
#include "tasks/sample.h"

typedef enum {
    RULING_ACCEPTED,
    RULING_WRONG_ANSWER,
    RULING_RUNTIME_ERROR,
    RULING_TIME_LIMIT
} Ruling;

typedef struct {
    Ruling ruling;
    int64_t run_count; // of the tests, without those of shrinking

    // Of a failure.
    Sample sample;
    Text input;
    Text expected;
    Run run;
} Finding;

Ruling ruling_on(const Run *run, Text expected, const Task *task);

void finding_print_json(const Finding *finding);
void finding_print(const Finding *finding, const Host *host);

#endif
