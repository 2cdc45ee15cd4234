#include "json/error.h"

#include "text/printer.h"

#include <stdio.h>
#include <string.h>

static const struct {
    unsigned status;
    const char *title;
    const char *name;
} kinds[] = {
    [ERROR_NONE] = {200, "OK", ""},
    [ERROR_INVALID_JSON] = {400, "Bad Request", "invalid_json"},
    [ERROR_INVALID_TEXT] = {400, "Bad Request", "invalid_text"},
    [ERROR_BAD_REQUEST] = {400, "Bad Request", "bad_request"},
    [ERROR_NOT_FOUND] = {404, "Not Found", "not_found"},
    [ERROR_UNKNOWN_GAME] = {404, "Not Found", "unknown_game"},
    [ERROR_UNKNOWN_PROBLEM] = {404, "Not Found", "unknown_problem"},
    [ERROR_UNSUPPORTED_OPERATION] = {404, "Not Found", "unsupported_operation"},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "Method Not Allowed", "method_not_allowed"},
    [ERROR_UPLOAD_TIMEOUT] = {408, "Request Timeout", "upload_timeout"},
    [ERROR_BODY_TOO_LARGE] = {413, "Content Too Large", "body_too_large"},
    [ERROR_TOO_MANY_VALUES] = {413, "Content Too Large", "too_many_values"},
    [ERROR_BATCH_TOO_LARGE] = {413, "Content Too Large", "batch_too_large"},
    [ERROR_MEMORY_LIMIT] = {413, "Content Too Large", "memory_limit"},
    [ERROR_UNSUPPORTED_MEDIA_TYPE] = {415, "Unsupported Media Type", "unsupported_media_type"},
    [ERROR_MISSING_MEMBER] = {422, "Unprocessable Content", "missing_member"},
    [ERROR_UNKNOWN_MEMBER] = {422, "Unprocessable Content", "unknown_member"},
    [ERROR_DUPLICATE_MEMBER] = {422, "Unprocessable Content", "duplicate_member"},
    [ERROR_WRONG_TYPE] = {422, "Unprocessable Content", "wrong_type"},
    [ERROR_OUT_OF_RANGE] = {422, "Unprocessable Content", "out_of_range"},
    [ERROR_ILLEGAL_MOVE] = {422, "Unprocessable Content", "illegal_move"},
    [ERROR_OVERLOADED] = {503, "Service Unavailable", "overloaded"},
    [ERROR_SHUTTING_DOWN] = {503, "Service Unavailable", "shutting_down"},
    [ERROR_DEADLINE_EXCEEDED] = {504, "Gateway Timeout", "deadline_exceeded"},
};

unsigned error_status(ErrorCode code) {
    return kinds[code].status;
}

const char *error_name(ErrorCode code) {
    return kinds[code].name;
}

const char *error_title(ErrorCode code) {
    return kinds[code].title;
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    *error = (Error){.code = code};
    error_append_from_list(error, format, values);
    va_end(values);
}

void error_set_memory_limit(Error *error, size_t needed, size_t limit) {
    error_set(error, ERROR_MEMORY_LIMIT,
              "This request needs at least %zu bytes of memory, but the server's --max-memory is "
              "%zu. Send less, or raise --max-memory.",
              needed, limit);
    error->limit = (int64_t)limit;
}

void error_append_from_list(Error *error, const char *format, va_list values) {
    size_t used = strlen(error->detail);
    vsnprintf(error->detail + used, sizeof error->detail - used, format, values);
}

void error_append(Error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error_append_from_list(error, format, values);
    va_end(values);
}

void error_append_rule(Error *error, const RuleError *rule_error) {
    if (rule_error->kind == RULE_BAD_VALUE) {
        error_append(error, "found %" PRId64 " for %s, but %s.", rule_error->value,
                     rule_error->member, rule_error->reason);
    } else {
        error_append(error, "%s", rule_error->reason);
    }
}

void error_point_at_member(Error *error, Text name) {
    Quote safe = quote(name);
    char *out = error->pointer + strlen(error->pointer);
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
    error->has_pointer = true;
}

void error_point_at_index(Error *error, int64_t index) {
    size_t used = strlen(error->pointer);
    snprintf(error->pointer + used, sizeof error->pointer - used, "/%" PRId64, index);
    error->has_pointer = true;
}

size_t error_print(const Error *error, char json[ERROR_MAX_BYTES]) {
    char *out = put(put(json, "{\"title\":\""), error_title(error->code));
    out = put_member(out, "\",\"status\":", error_status(error->code));
    out = put(put(out, ",\"code\":\""), error_name(error->code));
    out = put(put_escaped(put(out, "\",\"detail\":\""), text_of(error->detail)), "\"");
    if (error->has_pointer) {
        out = put(put_escaped(put(out, ",\"pointer\":\""), text_of(error->pointer)), "\"");
    }
    out = error->limit == 0 ? out : put_member(out, ",\"limit\":", error->limit);
    return (size_t)(put(out, "}\n") - json);
}
