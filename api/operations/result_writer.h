// One answer as JSON, in pieces of bounded size. Each function writes at `out` and returns the end.
#ifndef TAKEAWAY_RESULT_WRITER_H
#define TAKEAWAY_RESULT_WRITER_H

#include "report.h"

// No piece is longer.
enum { RESULT_LONGEST_PIECE = 640 };

// The start of a result, up to its outcome. A negative nim value stands for none.
char *result_put_outcome(char *out, const Game *game, Outcome outcome, int64_t nim_value);

// The members before the list, and the list's opening if there is one.
char *result_open(char *out, const Answer *answer);

// Entries are written in order, with the cursor that report_entries gave.
char *result_put_entry(char *out, EntryCursor *cursor);

char *result_close(char *out, const Answer *answer);

#endif
