// Every goal of a game whose heaps split: the XOR of the heaps' nim values, from an OctalTable.
#ifndef TAKEAWAY_OCTAL_SOLVER_H
#define TAKEAWAY_OCTAL_SOLVER_H

#include "families/families.h"
#include "sweep.h"

enum { MOST_SPLITTING_HEAPS = 100000, MOST_SEARCH = 25000000, MOST_GRUNDY_HEAP = 1000000 };

typedef struct {
    OctalCode code;
    int64_t search; // the largest heap whose value may be worked out
    int64_t up_to;
} OctalRules;

OctalRules octal_rules_of(const Question *question);

Plan octal_plan(const Sweep *sweep);
Status octal_run(const Sweep *sweep);

#endif
