// A request's `history`: its moves as JSON, and whether they are legal.
#ifndef TAKEAWAY_HISTORY_H
#define TAKEAWAY_HISTORY_H

#include "answer.h"
#include "call/envelope.h"

// Reads the moves into the question, up to the first that no position allows. That one is kept as
// MOVE_NONE and returned as it was written.
Text history_read(Envelope *envelope, Question *question);

// Plays the history on the question's valid start, and reports its first illegal move.
Play history_check(Envelope *envelope, const Question *question, Text impossible_move);

#endif
