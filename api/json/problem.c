#include "json/problem.h"

#include "json/document.h"

#include <stdio.h>
#include <string.h>

static const struct {
    unsigned status;
    const char *title;
    const char *name;
} kinds[] = {
    [PROBLEM_NONE] = {200, "OK", ""},
    [PROBLEM_INVALID_JSON] = {400, "Bad Request", "invalid_json"},
    [PROBLEM_INVALID_TEXT] = {400, "Bad Request", "invalid_text"},
    [PROBLEM_BAD_REQUEST] = {400, "Bad Request", "bad_request"},
    [PROBLEM_NOT_FOUND] = {404, "Not Found", "not_found"},
    [PROBLEM_UNKNOWN_GAME] = {404, "Not Found", "unknown_game"},
    [PROBLEM_UNKNOWN_PROBLEM] = {404, "Not Found", "unknown_problem"},
    [PROBLEM_UNSUPPORTED_OPERATION] = {404, "Not Found", "unsupported_operation"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method_not_allowed"},
    [PROBLEM_UPLOAD_TIMEOUT] = {408, "Request Timeout", "upload_timeout"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "Content Too Large", "body_too_large"},
    [PROBLEM_TOO_MANY_VALUES] = {413, "Content Too Large", "too_many_values"},
    [PROBLEM_BATCH_TOO_LARGE] = {413, "Content Too Large", "batch_too_large"},
    [PROBLEM_MEMORY_LIMIT] = {413, "Content Too Large", "memory_limit"},
    [PROBLEM_UNSUPPORTED_MEDIA_TYPE] = {415, "Unsupported Media Type", "unsupported_media_type"},
    [PROBLEM_MISSING_MEMBER] = {422, "Unprocessable Content", "missing_member"},
    [PROBLEM_UNKNOWN_MEMBER] = {422, "Unprocessable Content", "unknown_member"},
    [PROBLEM_DUPLICATE_MEMBER] = {422, "Unprocessable Content", "duplicate_member"},
    [PROBLEM_WRONG_TYPE] = {422, "Unprocessable Content", "wrong_type"},
    [PROBLEM_OUT_OF_RANGE] = {422, "Unprocessable Content", "out_of_range"},
    [PROBLEM_ILLEGAL_MOVE] = {422, "Unprocessable Content", "illegal_move"},
    [PROBLEM_OVERLOADED] = {503, "Service Unavailable", "overloaded"},
    [PROBLEM_SHUTTING_DOWN] = {503, "Service Unavailable", "shutting_down"},
    [PROBLEM_DEADLINE_EXCEEDED] = {504, "Gateway Timeout", "deadline_exceeded"},
};

unsigned problem_status(ProblemCode code) {
    return kinds[code].status;
}

const char *problem_name(ProblemCode code) {
    return kinds[code].name;
}

const char *problem_title(ProblemCode code) {
    return kinds[code].title;
}

void problem_set_from_list(Problem *problem, ProblemCode code, const char *format, va_list values) {
    *problem = (Problem){.code = code};
    vsnprintf(problem->detail, sizeof problem->detail, format, values);
}

void problem_set(Problem *problem, ProblemCode code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    problem_set_from_list(problem, code, format, values);
    va_end(values);
}

void problem_set_memory_limit(Problem *problem, size_t needed, size_t limit) {
    problem_set(problem, PROBLEM_MEMORY_LIMIT,
                "This request needs at least %zu bytes of memory, but the server's --max-memory is "
                "%zu. Send less, or raise --max-memory.",
                needed, limit);
    problem->limit = (int64_t)limit;
}

void problem_append_from_list(Problem *problem, const char *format, va_list values) {
    size_t used = strlen(problem->detail);
    vsnprintf(problem->detail + used, sizeof problem->detail - used, format, values);
}

void problem_append(Problem *problem, const char *format, ...) {
    va_list values;
    va_start(values, format);
    problem_append_from_list(problem, format, values);
    va_end(values);
}

void problem_point_at_member(Problem *problem, Text name) {
    Quote safe = quote(name);
    char *out = problem->pointer + strlen(problem->pointer);
    *out++ = '/';
    for (const char *c = safe.text; *c != '\0'; c++) {
        if (*c == '~' || *c == '/') {
            *out++ = '~';
            *out++ = *c == '~' ? '0' : '1';
        } else {
            *out++ = *c;
        }
    }
    *out = '\0';
    problem->has_pointer = true;
}

void problem_point_at_index(Problem *problem, int64_t index) {
    size_t used = strlen(problem->pointer);
    snprintf(problem->pointer + used, sizeof problem->pointer - used, "/%" PRId64, index);
    problem->has_pointer = true;
}

size_t problem_print(const Problem *problem, char out[PROBLEM_MAX_BYTES]) {
    unsigned status = problem_status(problem->code);
    cJSON *json = cJSON_CreateObject();
    bool complete =
        document_add_string(json, "title", problem_title(problem->code)) &&
        document_add_integer(json, "status", status) &&
        document_add_string(json, "code", problem_name(problem->code)) &&
        document_add_string(json, "detail", problem->detail) &&
        (!problem->has_pointer || document_add_string(json, "pointer", problem->pointer)) &&
        (problem->limit == 0 || document_add_integer(json, "limit", problem->limit));
    return document_finish(json, complete, out, PROBLEM_MAX_BYTES);
}
