// Puts one case of a problem to its game, and words the answer as the problem's judge does.
#ifndef TAKEAWAY_POSING_H
#define TAKEAWAY_POSING_H

#include "pipeline/pipeline.h"
#include "problems/problem.h"
#include "report.h"

typedef struct {
    int64_t max_moves; // of a line to ask for; 0 asks for what the problem's output needs
    bool is_unlimited; // the case may pass the service's most values
} Posing;

// Checks the case and begins its answer. Its values must have been found within the problem's
// JudgeFormat, and must stay.
Status case_pose(Bench *bench, const Problem *problem, const Case *posed, Posing posing,
                 RuleError *error);

// Poses and solves a case whose answer is wanted at once, as when searching for a hard one.
Status case_solve(Bench *bench, const Problem *problem, const Case *posed, int64_t max_moves);

// The first is for the outputs that an outcome settles.
Result result_of_outcome(const Problem *problem, Outcome outcome);
Result result_of_answer(const Problem *problem, const Answer *answer);

// No piece of a case's text is longer.
enum { LONGEST_CASE_PIECE = 512 };

// Writes a piece of the result's line. `*offset` starts at 0, and is 0 again after the line end.
char *result_put(char *out, const Problem *problem, Result result, int64_t *offset);

#endif
