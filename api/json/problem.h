// Every refusal, as an RFC 9457 problem.
#ifndef TAKEAWAY_PROBLEM_H
#define TAKEAWAY_PROBLEM_H

#include "refusal.h"
#include "text/text.h"

#include <inttypes.h>
#include <stdarg.h>

typedef enum {
    PROBLEM_NONE,
    PROBLEM_INVALID_JSON,
    PROBLEM_INVALID_TEXT,
    PROBLEM_BAD_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_UNKNOWN_GAME,
    PROBLEM_UNKNOWN_PROBLEM,
    PROBLEM_UNSUPPORTED_OPERATION,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_UPLOAD_TIMEOUT,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_TOO_MANY_VALUES,
    PROBLEM_BATCH_TOO_LARGE,
    PROBLEM_MEMORY_LIMIT,
    PROBLEM_UNSUPPORTED_MEDIA_TYPE,
    PROBLEM_MISSING_MEMBER,
    PROBLEM_UNKNOWN_MEMBER,
    PROBLEM_DUPLICATE_MEMBER,
    PROBLEM_WRONG_TYPE,
    PROBLEM_OUT_OF_RANGE,
    PROBLEM_ILLEGAL_MOVE,
    PROBLEM_OVERLOADED,
    PROBLEM_SHUTTING_DOWN,
    PROBLEM_DEADLINE_EXCEEDED,
} ProblemCode;

enum {
    PROBLEM_MAX_DETAIL = 512,
    PROBLEM_MAX_POINTER = 2 * sizeof(Quote) + 64,
    // Escaping at most doubles the texts, since they hold no control characters.
    PROBLEM_MAX_BYTES = 2 * (PROBLEM_MAX_DETAIL + PROBLEM_MAX_POINTER) + 256,
};

typedef struct {
    ProblemCode code;
    int64_t limit; // the bound that a 413 crossed
    bool has_pointer;
    char pointer[PROBLEM_MAX_POINTER];
    char detail[PROBLEM_MAX_DETAIL];
} Problem;

// Replaces the problem. A client's text must go through `quote` first.
PRINTF_LIKE(3, 4) void problem_set(Problem *problem, ProblemCode code, const char *format, ...);
PRINTF_LIKE(3, 0)
void problem_set_from_list(Problem *problem, ProblemCode code, const char *format, va_list values);

void problem_set_memory_limit(Problem *problem, size_t needed, size_t limit);

// Adds to the detail.
PRINTF_LIKE(2, 3) void problem_append(Problem *problem, const char *format, ...);
PRINTF_LIKE(2, 0)
void problem_append_from_list(Problem *problem, const char *format, va_list values);

// Adds a step to the pointer, which starts at the whole document.
void problem_point_at_member(Problem *problem, Text name);
void problem_point_at_index(Problem *problem, int64_t index);

unsigned problem_status(ProblemCode code);
const char *problem_name(ProblemCode code);
const char *problem_title(ProblemCode code);

// Writes JSON and a line end. Returns the length, or 0 if an allocation failed.
size_t problem_print(const Problem *problem, char out[PROBLEM_MAX_BYTES]);

#endif
