// Why a question that is well formed breaks the rules or the limits of its game.
#ifndef TAKEAWAY_RULE_ERROR_H
#define TAKEAWAY_RULE_ERROR_H

#include "host.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

enum { NO_INDEX = -1 };

// A reason is whole sentences, unless its kind says otherwise.
typedef enum {
    RULE_MISSING, // an example follows the reason
    RULE_OUT_OF_RANGE,
    RULE_BAD_VALUE, // the reason follows "values[2] is 7, but "
    RULE_SUM_TOO_LARGE,
    RULE_TOO_MANY,
    RULE_ILLEGAL_MOVE, // the reason follows "history[3] is 9, but "
    RULE_MEMORY_LIMIT,
} RuleErrorKind;

typedef struct {
    RuleErrorKind kind;
    const char *member; // its name
    int64_t index;      // of an element, or NO_INDEX
    union {
        int64_t limit; // that was passed
        int64_t value; // that is bad
    };
    char reason[320];
} RuleError;

// Fills in the reason, which says what is wrong and how to fix it. Returns STATUS_REFUSED.
PRINTF_LIKE(2, 3) static inline Status refuse(RuleError *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(error->reason, sizeof error->reason, format, values);
    va_end(values);
    return STATUS_REFUSED;
}

// These fill in the rest, as in refuse(out_of_range(error, "misere"), ...).
static inline RuleError *out_of_range_at(RuleError *error, const char *member, int64_t index) {
    *error = (RuleError){.kind = RULE_OUT_OF_RANGE, .member = member, .index = index};
    return error;
}

static inline RuleError *out_of_range(RuleError *error, const char *member) {
    return out_of_range_at(error, member, NO_INDEX);
}

static inline RuleError *too_many(RuleError *error, const char *member, int64_t limit) {
    *error = (RuleError){RULE_TOO_MANY, member, NO_INDEX, {limit}, ""};
    return error;
}

// The ending of an English plural.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
