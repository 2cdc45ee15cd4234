// Every goal, written once for all games. Each is at most one sweep of the solver.
#ifndef TAKEAWAY_ANSWER_H
#define TAKEAWAY_ANSWER_H

#include "game.h"

// It points into itself and into its question, so neither may be moved.
typedef struct {
    const Question *question;
    Play play;         // where the history ends, until a line or a review is played on it
    int64_t points[2]; // where the history ends
    bool is_finished;  // there
    bool is_checked;   // the history is known to be legal
    int attempt;
    int64_t option_count; // for GOAL_OPTIONS
    Position *trail;      // a review's positions
    int64_t *gains;       // of a review's moves
    size_t play_bytes;    // what beginning has allocated
    Plan plan;
    size_t list_bytes;
    void *list; // where the solution's list goes; solving allocates it unless the caller has
    Solution solution;
    int64_t margin; // the solution's, unless it is a review
} Answer;

// The steps, in order. The first takes a question whose arguments have each been checked. It checks
// what ties them together, and plays the history. But the first two never run a user's rules: under
// those it is solving that plays the history, and that may find RULE_ILLEGAL_MOVE.
Status answer_begin(Answer *answer, const Question *question, const Host *host, RuleError *error);
void answer_plan(Answer *answer, int attempt);
// The table must be as large as the plan says. After STATUS_OUTGROWN, plan the next attempt.
// LAST_ATTEMPT never gives that.
Status answer_solve(Answer *answer, SharedTable *table, const Host *host, RuleError *error);

// Puts the play back where the history ends or, if that is not checked yet, at the start.
void answer_rewind(Answer *answer);

#endif
