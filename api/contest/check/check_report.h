// What `check` found, and how it is shown.
#ifndef TAKEAWAY_CHECK_REPORT_H
#define TAKEAWAY_CHECK_REPORT_H

#include "contest/check/languages.h"
#include "contest/check/verdict.h"
#include "contest/problems/case_writer.h"

typedef struct {
    const Problem *problem;
    Nanoseconds time_limit;
    const Language *language; // NULL for a command
    bool calls_function;
    bool skips_main;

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
