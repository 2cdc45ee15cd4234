// What the commands print. Each function returns an exit status.
#ifndef TAKEAWAY_OUTPUT_H
#define TAKEAWAY_OUTPUT_H

#include "call/call.h"

// Writes a solved call's reply to standard output, and flushes it.
int output_reply(const Call *call);

// Prints and frees a document. NULL stands for a lack of memory.
int output_document(char *json);

// Each says on standard error what is wrong. A user's text must go through `quote` first.
PRINTF_LIKE(1, 2) int output_failure(const char *format, ...);
PRINTF_LIKE(1, 2) int output_misuse(const char *format, ...);
int output_unknown_argument(const char *argument);

#endif
