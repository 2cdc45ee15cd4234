// Reads a problem file's `bounds`, and checks them against each other and the game's limits.
#ifndef TAKEAWAY_BOUNDS_READER_H
#define TAKEAWAY_BOUNDS_READER_H

#include "contest/problems/file_values.h"

// The input must have been read. This finishes the problem.
void bounds_read(FileReader *reader, JsonValue value);

#endif
