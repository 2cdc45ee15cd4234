// Why the rules of a game refuse a request that is well formed.
#ifndef TAKEAWAY_RULE_ERROR_H
#define TAKEAWAY_RULE_ERROR_H

#include "host.h"

#include <stdint.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

enum { NO_INDEX = -1 };

typedef enum {
    RULE_MISSING,
    RULE_OUT_OF_RANGE,
    RULE_TOO_MANY,
    RULE_ILLEGAL_MOVE, // it lies in the history, and its reason follows "history[3] is 9, but "
} RuleErrorKind;

typedef struct {
    RuleErrorKind kind;
    int member;    // among the game's
    int64_t index; // of an element, or NO_INDEX
    int64_t limit; // that RULE_TOO_MANY passed
    char reason[320];
} RuleError;

// Fills in the reason, which gives the cause and the mend. Returns STATUS_REFUSED.
PRINTF_LIKE(2, 3) Status refuse(RuleError *error, const char *format, ...);

// The ending of an English plural.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
