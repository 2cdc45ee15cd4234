// Every error that a client is told of, in the form of RFC 9457.
#ifndef TAKEAWAY_ERROR_H
#define TAKEAWAY_ERROR_H

#include "base/text.h"
#include "rule_error.h"

typedef enum {
    ERROR_NONE,
    ERROR_INVALID_JSON,
    ERROR_INVALID_TEXT,
    ERROR_BAD_REQUEST,
    ERROR_NOT_FOUND,
    ERROR_UNKNOWN_GAME,
    ERROR_UNKNOWN_PROBLEM,
    ERROR_UNSUPPORTED_OPERATION,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_UPLOAD_TIMEOUT,
    ERROR_BODY_TOO_LARGE,
    ERROR_TOO_MANY_VALUES,
    ERROR_BATCH_TOO_LARGE,
    ERROR_MEMORY_LIMIT,
    ERROR_UNSUPPORTED_MEDIA_TYPE,
    ERROR_MISSING_MEMBER,
    ERROR_UNKNOWN_MEMBER,
    ERROR_DUPLICATE_MEMBER,
    ERROR_WRONG_TYPE,
    ERROR_OUT_OF_RANGE,
    ERROR_ILLEGAL_MOVE,
    ERROR_INVALID_RULES,
    ERROR_OVERLOADED,
    ERROR_SHUTTING_DOWN,
    ERROR_DEADLINE_EXCEEDED,
    ERROR_CODE_COUNT,
} ErrorCode;

enum {
    ERROR_MAX_DETAIL = 512,
    ERROR_MAX_POINTER = 2 * sizeof(Quote) + 64,
    // Escaping at most doubles the texts, since they hold no control characters.
    ERROR_MAX_BYTES = 2 * (ERROR_MAX_DETAIL + ERROR_MAX_POINTER) + 256,
};

typedef struct {
    ErrorCode code;
    int64_t limit; // the bound that a 413 crossed
    bool has_pointer;
    char pointer[ERROR_MAX_POINTER];
    char detail[ERROR_MAX_DETAIL];
} Error;

// Replaces the error, and returns STATUS_REFUSED. A client's text must go through `quote` first.
__attribute__((cold)) PRINTF_LIKE(3, 4) Status
    error_set(Error *error, ErrorCode code, const char *format, ...);

void error_set_memory_limit(Error *error, size_t needed, size_t limit);

// For a fault in a file. The detail opens with the line.
PRINTF_LIKE(3, 4) Status error_at_line(Error *error, int64_t line, const char *format, ...);

#define error_append(error, ...) message_add((error)->detail, ERROR_MAX_DETAIL, __VA_ARGS__)

// Adds what the core says, for a position that has no JSON to point at.
void error_append_rule(Error *error, const RuleError *rule_error);

// Adds a step to the pointer, which starts at the whole document.
void error_point_at_member(Error *error, Text name);
void error_point_at_index(Error *error, int64_t index);

typedef struct {
    unsigned status;
    const char *name;
    const char *meaning;
} ErrorKind;

extern const ErrorKind error_kinds[ERROR_CODE_COUNT];

const char *error_title(ErrorCode code);

// Writes JSON and a line end. Returns the length. It allocates nothing, so it works when memory
// has run out.
size_t error_print(const Error *error, char json[ERROR_MAX_BYTES]);

#endif
