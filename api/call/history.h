// Reads a request's `history`, by the shape of its family's moves.
#ifndef TAKEAWAY_HISTORY_H
#define TAKEAWAY_HISTORY_H

#include "call/object_reader.h"

// Keeps the moves up to the first of a wrong shape. A part that no move could have is kept as -1.
void history_read(ObjectReader *object, MoveList *history);

// Reports an illegal move. `start` is the scanner as it was before history_read.
void history_refuse_move(ObjectReader *object, JsonScanner start, const RuleError *rule_error);

#endif
