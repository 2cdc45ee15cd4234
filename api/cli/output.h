// What the commands print. Each function that returns an int returns an exit status.
#ifndef TAKEAWAY_OUTPUT_H
#define TAKEAWAY_OUTPUT_H

#include "operations/call.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

// These write JSON, or a judge's answers, to standard output at once. The last frees its text, for
// which NULL stands for a lack of memory.
int output_reply(const Call *call);
int output_error(const Error *error);
int output_document(char *json);

// Writes words and a table in place of JSON, with an empty line between two answers.
int output_words(Answer *answer);

// Whether any of those could not be written, which has then been said.
bool output_has_failed(void);

// Each writes one line on standard error. A user's text must go through `quote` first.
PRINTF_LIKE(2, 3) int output_say(int status, const char *format, ...);
#define output_note(...) output_say(EXIT_OK, __VA_ARGS__)
#define output_failure(...) output_say(EXIT_FAILED, __VA_ARGS__)
#define output_misuse(...) output_say(EXIT_USAGE, __VA_ARGS__)

#endif
