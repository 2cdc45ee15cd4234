// The fast path for long rows, in JSON and in judge files alike: integers of at most sixteen
// digits, with no plus sign or leading zero.
#ifndef TAKEAWAY_INTEGER_RUN_H
#define TAKEAWAY_INTEGER_RUN_H

#include "base/text.h"
#include "host.h"

// Short enough that the magnitude cannot overflow, even when a request's limit is added to it.
enum { LONGEST_INTEGER_RUN = 1024 };

// What must come directly after each number. White space may come before it.
typedef enum { SEPARATOR_COMMA, SEPARATOR_SPACE } Separator;

typedef struct {
    int64_t count;
    uint64_t magnitude; // the sum of the absolute values
    size_t length;      // of the text, up to and including the last separator
} IntegerRun;

// Reads what it can from the start of the text, and looks at no more than 64 KB of it. What it
// leaves, valid or not, is for the caller's own scanner.
IntegerRun integer_run_split(Text text, Separator separator, Instructions instructions,
                             int64_t *values, int64_t capacity);

// The same, for the elements of a JSON array.
IntegerRun integer_run_read(Text text, int64_t *values, int64_t capacity);

int64_t count_commas(Text text);

// LF, CR LF and a lone CR each count once, so these look one byte further.
static inline bool ends_line(const char *at) {
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

int64_t count_line_ends(Text text);

#endif
