// Makes a failing input smaller and plainer, within its problem's bounds, for as long as it fails.
#ifndef TAKEAWAY_SHRINK_H
#define TAKEAWAY_SHRINK_H

#include "contest/problems/case_writer.h"

typedef enum { ATTEMPT_PASSED, ATTEMPT_FAILED, ATTEMPT_GAVE_UP } Attempt;

typedef struct {
    Attempt (*attempt)(void *context, const Sample *sample);
    void *context;
} Tester;

// Leaves in the sample the last one that failed.
Status shrink(Sample *sample, Tester tester, const Host *host);

#endif
