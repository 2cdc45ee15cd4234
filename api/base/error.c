#include "base/error.h"

const ErrorKind error_kinds[ERROR_CODE_COUNT] = {
    [ERROR_NONE] = {200, "", ""},
    [ERROR_INVALID_JSON] = {400, "invalid_json",
                            "The JSON is malformed or too deep. `detail` says where."},
    [ERROR_INVALID_TEXT] = {400, "invalid_text",
                            "A judge's input is malformed. `detail` has the line."},
    [ERROR_BAD_REQUEST] = {400, "bad_request",
                           "The HTTP is malformed, or the route takes no such query."},
    [ERROR_NOT_FOUND] = {404, "not_found", "There is no such route."},
    [ERROR_UNKNOWN_GAME] = {404, "unknown_game", "There is no such game."},
    [ERROR_UNKNOWN_PROBLEM] = {404, "unknown_problem", "There is no such contest problem."},
    [ERROR_UNSUPPORTED_OPERATION] = {404, "unsupported_operation",
                                     "The game or problem lacks this operation."},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "method_not_allowed",
                                  "The `Allow` header has the route's methods."},
    [ERROR_UPLOAD_TIMEOUT] = {408, "upload_timeout", "The body did not arrive within `--timeout`."},
    [ERROR_BODY_TOO_LARGE] = {413, "body_too_large", "The body is over `--max-body`."},
    [ERROR_TOO_MANY_VALUES] = {413, "too_many_values",
                               "There are too many values, or too many moves to list."},
    [ERROR_BATCH_TOO_LARGE] = {413, "batch_too_large",
                               "A batch has too many requests, or too many values."},
    [ERROR_MEMORY_LIMIT] = {413, "memory_limit",
                            "It can never fit `--max-memory`. `detail` has its need."},
    [ERROR_UNSUPPORTED_MEDIA_TYPE] = {415, "unsupported_media_type",
                                      "The body is multipart or compressed."},
    [ERROR_MISSING_MEMBER] = {422, "missing_member", "A required member is absent."},
    [ERROR_UNKNOWN_MEMBER] = {422, "unknown_member", "The operation has no such member."},
    [ERROR_DUPLICATE_MEMBER] = {422, "duplicate_member", "A member is given twice."},
    [ERROR_WRONG_TYPE] = {422, "wrong_type", "A member has the wrong JSON type, or is a fraction."},
    [ERROR_OUT_OF_RANGE] = {422, "out_of_range",
                            "A number, a list's length or a sum is out of bounds."},
    [ERROR_ILLEGAL_MOVE] = {422, "illegal_move",
                            "A move of `history` breaks the rules. `detail` says how."},
    [ERROR_INVALID_RULES] = {422, "invalid_rules",
                             "`rules` cannot be read, or fails in a position that is reached."},
    [ERROR_OVERLOADED] = {503, "overloaded", "The queue, memory or connections are full just now."},
    [ERROR_SHUTTING_DOWN] = {503, "shutting_down", "The server is shutting down."},
    [ERROR_DEADLINE_EXCEEDED] = {504, "deadline_exceeded",
                                 "Solving outlasted `--timeout`, and a retry will too."},
};

const char *error_title(ErrorCode code) {
    static const char *const client_faults[] = {
        [0] = "Bad Request",           [4] = "Not Found",          [5] = "Method Not Allowed",
        [8] = "Request Timeout",       [13] = "Content Too Large", [15] = "Unsupported Media Type",
        [22] = "Unprocessable Content"};
    unsigned status = error_kinds[code].status;
    return status < 500    ? client_faults[status % 100]
           : status == 503 ? "Service Unavailable"
                           : "Gateway Timeout";
}

Status error_set(Error *error, ErrorCode code, const char *format, ...) {
    *error = (Error){.code = code};
    MESSAGE_ADD_ARGUMENTS(error->detail, sizeof error->detail, format);
    return STATUS_REFUSED;
}

Status error_at_line(Error *error, int64_t line, const char *format, ...) {
    error_set(error, ERROR_INVALID_TEXT, "line %" PRId64 ": ", line);
    MESSAGE_ADD_ARGUMENTS(error->detail, sizeof error->detail, format);
    return STATUS_REFUSED;
}

void error_set_memory_limit(Error *error, size_t needed, size_t limit) {
    error_set(error, ERROR_MEMORY_LIMIT,
              "This request needs at least %zu bytes of memory, but the server's --max-memory is "
              "%zu. Send less, or raise --max-memory.",
              needed, limit);
    error->limit = (int64_t)limit;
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
    char *out = put(error->pointer + strlen(error->pointer), "/");
    for (const char *c = safe.text; *c != '\0'; c++) {
        out = *c == '~' || *c == '/' ? put(out, *c == '~' ? "~0" : "~1") : put_bytes(out, c, 1);
    }
    *out = '\0';
    error->has_pointer = true;
}

void error_point_at_index(Error *error, int64_t index) {
    message_add(error->pointer, sizeof error->pointer, "/%" PRId64, index);
    error->has_pointer = true;
}

size_t error_print(const Error *error, char json[ERROR_MAX_BYTES]) {
    char *out = put(put(json, "{\"title\":\""), error_title(error->code));
    out = put_member(out, "\",\"status\":", error_kinds[error->code].status);
    out = put(put(out, ",\"code\":\""), error_kinds[error->code].name);
    out = put(put_escaped(put(out, "\",\"detail\":\""), text_of(error->detail)), "\"");
    if (error->has_pointer) {
        out = put(put_escaped(put(out, ",\"pointer\":\""), text_of(error->pointer)), "\"");
    }
    out = error->limit == 0 ? out : put_member(out, ",\"limit\":", error->limit);
    return (size_t)(put(out, "}\n") - json);
}
