// Every goal, written once for all games. Each is at most one sweep of the solver.
#ifndef TAKEAWAY_ANSWER_H
#define TAKEAWAY_ANSWER_H

#include "game.h"

// It points into itself and into its question, so neither may be moved.
typedef struct {
    const Question *question;
    Play play;            // where the history ends, until a line or a review is played on it
    int64_t points[2];    // where the history ends
    bool is_finished;     // there
    bool is_checked;      // the history is known to be legal
    int64_t option_count; // for GOAL_OPTIONS
    Position *trail;      // a review's positions
    int64_t *gains;       // of a review's moves
    size_t play_bytes;    // what beginning has allocated
    Sweep sweep;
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
// LAST_ATTEMPT never gives that. Unlike the first step, this one returns however it fails.
Status answer_solve(Answer *answer, SharedTable *table, const Host *host, RuleError *error);

// Puts the play back where the history ends or, if that is not checked yet, at the start.
void answer_rewind(Answer *answer);

// The rest gives a solved answer as its reader wants it: from the first player's side, for the
// whole game, and in the game's own scoring. None of it allocates or fails.
typedef struct {
    int64_t margin; // the first player's; its sign tells who wins
    int64_t score;  // the first player's total, or the only player's score
    int64_t second_player_score;
} Outcome;

// Under best play from where the history ends; and for a review, from where it begins. With
// GOAL_POSITION nothing more is played, so it has the points so far, or who won a finished game.
Outcome report_outcome(const Answer *answer);
Outcome report_start_outcome(const Answer *answer);

// A move of a line, an option, a winning move, a legal move or a reviewed move.
typedef struct {
    Player player;
    Option option;
    Outcome outcome; // after an option
    int64_t loss;    // of an option or a reviewed move
    Move best_move;  // in place of a reviewed move
} Entry;

// Walks the moves of an answer. To keep a gain for each move would make a line three times as
// large, so a line for points is played on the answer's play, and an answer has one cursor at a
// time.
typedef struct {
    Answer *answer;
    int64_t index; // of the next entry
    Entry entry;
} EntryCursor;

// The length of the answer's list, whatever the game and the goal, and whether more moves follow.
int64_t report_length(const Answer *answer);
bool report_is_truncated(const Answer *answer);

EntryCursor report_entries(Answer *answer);
const Entry *report_next_entry(EntryCursor *cursor);

#endif
