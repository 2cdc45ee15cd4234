// Finds where each JSON document of a stream ends, without waiting for a byte beyond it. It checks
// no more than it must to find the next document after a broken one; the scanner names the error.
#ifndef TAKEAWAY_SPLITTER_H
#define TAKEAWAY_SPLITTER_H

#include "base/scanner.h"

// All zero at the start of a document.
typedef struct {
    size_t length; // of the document so far, with the white space before it
    bool has_begun;
    bool is_whole;

    size_t fallback; // the first later line that opens with a bracket; 0 if there is none
    bool is_broken;  // it ends with its line
    bool is_in_string;
    bool is_escaped;
    bool is_at_line_start;
    bool wants_value;
    int depth;
    char closers[MAX_JSON_DEPTH];
} Splitter;

// `text` starts with the document, and is as long as before or longer.
void splitter_advance(Splitter *splitter, Text text);

// The length of the document, once it is whole or the text has ended. One whose brackets never
// matched may have been cut short and run on into the next, which it then gives back.
size_t splitter_length(const Splitter *splitter);

#endif
