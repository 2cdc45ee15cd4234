// Why a question that is well formed breaks the rules or the limits of its game.
#ifndef TAKEAWAY_RULE_ERROR_H
#define TAKEAWAY_RULE_ERROR_H

#include "host.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
    RULE_INVALID_RULES, // the rules that the request states are at fault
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

// Adds to the text in a buffer of `room` bytes, and cuts off what does not fit.
__attribute__((cold))
PRINTF_LIKE(3, 4) void message_add(char *message, size_t room, const char *format, ...);

// The same, within a function whose own last arguments are `format` and its values.
#define MESSAGE_ADD_ARGUMENTS(message, room, format)                                               \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        vsnprintf((message) + strlen(message), (room)-strlen(message), format, values);            \
        va_end(values);                                                                            \
    } while (0)

// A short text, which a function can return.
typedef struct {
    char text[320];
} Words;

PRINTF_LIKE(1, 2) Words words_of(const char *format, ...);

// Of a place in a text, from 1. A line ends with LF, CR LF or CR, and a column is a character.
typedef struct {
    int64_t line;
    int64_t column;
} TextPlace;

TextPlace text_place(const char *text, const char *at);

// Fills in the reason, which says what is wrong and how to fix it. Returns STATUS_REFUSED.
__attribute__((cold)) PRINTF_LIKE(2, 3) Status refuse(RuleError *error, const char *format, ...);

// These fill in the rest, as in refuse(out_of_range(error, "misere"), ...).
static inline RuleError *out_of_range(RuleError *error, const char *member) {
    *error = (RuleError){.kind = RULE_OUT_OF_RANGE, .member = member, .index = NO_INDEX};
    return error;
}

static inline RuleError *too_many(RuleError *error, const char *member, int64_t limit) {
    *error = (RuleError){RULE_TOO_MANY, member, NO_INDEX, {limit}, ""};
    return error;
}

static inline RuleError *invalid_rules(RuleError *error) {
    *error = (RuleError){.kind = RULE_INVALID_RULES, .member = "rules", .index = NO_INDEX};
    return error;
}

// The ending of an English plural.
static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
