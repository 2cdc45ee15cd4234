// Reads a problem file's `input`: the lines of one case, and the words on them.
#ifndef TAKEAWAY_INPUT_READER_H
#define TAKEAWAY_INPUT_READER_H

#include "contest/problems/file_values.h"

// The game, its fixed members and the function must have been read.
void input_read(FileReader *reader, JsonValue value, bool ends_with_zeros);

#endif
