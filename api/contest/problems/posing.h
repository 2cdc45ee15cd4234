// Puts one case of a problem to its game.
#ifndef TAKEAWAY_POSING_H
#define TAKEAWAY_POSING_H

#include "contest/problems/case.h"
#include "operations/groups.h"
#include "report.h"

// Room for a case that is solved by itself.
typedef struct {
    Question question;
    Answer answer;
    const Host *scratch; // for whatever else the two need
} Bench;

// Fills in the question's arguments. The case's numbers must stay.
Status case_arguments(Question *question, const Problem *problem, Case posed, const Host *scratch,
                      RuleError *error);

// The most that the above takes from its scratch, for a case of this length.
size_t case_arguments_bytes(int64_t length);

typedef struct {
    int64_t max_moves;  // of a line to ask for; 0 asks for what the problem's output needs
    bool lists_options; // asks for what `analyze` would, in place of that
    bool is_unlimited;  // the case may pass the service's most values
} Posing;

// Also checks the case and begins its answer. Its numbers must have been found within the problem's
// JudgeFormat.
Status case_begin(Question *question, Answer *answer, const Host *scratch, const Problem *problem,
                  Case posed, Posing posing, RuleError *error);
Status case_pose(Bench *bench, const Problem *problem, Case posed, Posing posing, RuleError *error);

// Poses and solves a case whose answer is wanted at once, as when searching for a hard one.
// One that would take more than a few milliseconds beyond its length gets STATUS_OUTGROWN.
Status case_solve(Bench *bench, const Problem *problem, Case posed, int64_t max_moves);

// The same, for what each first move scores or, in a game that is played to win, the winning moves.
Status case_analyze(Bench *bench, const Problem *problem, Case posed);

Result result_of_outcome(Outcome outcome);
Result result_of_answer(const Answer *answer);

#endif
