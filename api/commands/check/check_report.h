// What `check` found, and how it is shown.
#ifndef TAKEAWAY_CHECK_REPORT_H
#define TAKEAWAY_CHECK_REPORT_H

#include "commands/check/verdict.h"
#include "problems/case_writer.h"

typedef struct {
    const Problem *problem;
    Nanoseconds time_limit;
    bool calls_function;
    bool lacks_function; // the problem has one, but a source file is taken as a whole program

    Verdict verdict;
    int64_t case_count; // without those of shrinking

    // Of a failure. One that is a compile error has only the run.
    Run run;
    Sample sample;
    Text input;
    Text expected;
    bool carries_state; // the case passes in a new process
} CheckReport;

void check_report_print_json(const CheckReport *report);
void check_report_print(const CheckReport *report, const Host *host);

#endif
