// Why the rules of a game refuse a request that is well formed.
#ifndef TAKEAWAY_REFUSAL_H
#define TAKEAWAY_REFUSAL_H

#include "host.h"

#include <stdint.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

enum { NO_INDEX = -1 };

typedef enum {
    REFUSAL_MISSING,
    REFUSAL_OUT_OF_RANGE,
    REFUSAL_TOO_MANY,
    REFUSAL_ILLEGAL_MOVE, // it lies in the history, and its reason follows "history[3] is 9, but "
} RefusalKind;

typedef struct {
    RefusalKind kind;
    int member;    // among the game's
    int64_t index; // of an element, or NO_INDEX
    int64_t limit; // that REFUSAL_TOO_MANY passed
    char reason[320];
} Refusal;

// Fills in the reason, which gives the cause and the mend. Returns STATUS_REFUSED.
PRINTF_LIKE(2, 3) Status refuse(Refusal *refusal, const char *format, ...);

// The ending of an English plural.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
