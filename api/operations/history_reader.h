// Reads a request's `history`, by the shape of its family's moves.
#ifndef TAKEAWAY_HISTORY_READER_H
#define TAKEAWAY_HISTORY_READER_H

#include "operations/object_reader.h"

// Keeps the moves up to the first of a wrong shape. A part that no move could have is kept as -1.
void history_read(ObjectReader *object, MoveList *history);

#endif
