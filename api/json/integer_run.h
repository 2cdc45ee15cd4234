// The fast path for long JSON arrays: plain integers, each followed by a comma.
#ifndef TAKEAWAY_INTEGER_RUN_H
#define TAKEAWAY_INTEGER_RUN_H

#include "text/text.h"

// Short enough that the magnitude cannot overflow, even when a request's limit is added to it.
enum { LONGEST_INTEGER_RUN = 1024 };

typedef struct {
    int64_t count;
    uint64_t magnitude; // the sum of the absolute values
    size_t length;      // of the text, up to and including the last comma
} IntegerRun;

// Reads what it can from the start of the text. What it leaves, valid or not, is for the scanner.
IntegerRun integer_run_read(Text text, int64_t *values, int64_t capacity);

// Counts the commas.
int64_t count_commas(Text text);

#endif
