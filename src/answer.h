// Solve, analyze, review and table, written once for all games. Each is one sweep of the solver.
#ifndef TAKEAWAY_ANSWER_H
#define TAKEAWAY_ANSWER_H

#include "game.h"

// The arguments must be within their members' bounds and pass the game's check.
typedef struct {
    const Game *game;
    Goal goal;
    Argument arguments[MAX_GAME_MEMBERS];
    MoveList history;
    int64_t max_moves; // of a line; 0 for as many as the game gives by default
} Question;

// It points into itself and into its question, so neither may be moved.
typedef struct {
    const Question *question;
    Play play;       // where the history ends
    Position *trail; // a review's positions
    int64_t *gains;  // of a review's moves
    Plan plan;
    size_t play_bytes; // what beginning has allocated
    size_t list_bytes; // what solving will allocate and keep
    Solution solution;
    Evaluation evaluation; // unless it is a review
} Answer;

// With every argument at its default, and no history.
Question question_about(const Game *game, Goal goal);

// The steps, in order. The first plays the history, and refuses an illegal move.
Status answer_begin(Answer *answer, const Question *question, const Host *host, RuleError *error);
void answer_plan(Answer *answer);
void answer_adopt_plan(Answer *answer,
                       const Plan *plan); // that of the same question, asked earlier
// Takes all its memory before it starts. The memo must be as large as the plan says.
Status answer_solve(Answer *answer, Memo *memo, const Host *host, RuleError *error);

// Hands back early the memory of a solved answer that has no list.
void answer_release(Answer *answer, const Host *host);

#endif
