// A solved answer as its reader wants it: from the first player's side, for the whole game, and
// in the game's own scoring. Nothing here allocates or fails.
#ifndef TAKEAWAY_REPORT_H
#define TAKEAWAY_REPORT_H

#include "answer.h"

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
