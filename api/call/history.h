// Reads a request's `history`, by the shape of its family's moves.
#ifndef TAKEAWAY_HISTORY_H
#define TAKEAWAY_HISTORY_H

#include "call/envelope.h"

// Keeps the moves up to the first of a wrong shape. A part that no move could have is kept as -1.
void history_read(Envelope *envelope, MoveList *history);

// Reports an illegal move. `start` is the scanner as it was before history_read.
void history_refuse_move(Envelope *envelope, JsonScanner start, const Refusal *refusal);

#endif
