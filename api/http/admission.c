#include "http/admission.h"

#include <string.h>

typedef struct {
    Call *call;
    Status status;
} Query;

static enum MHD_Result take_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    Query *query = context;
    query->status = call_take_parameter(query->call, name, value);
    return query->status == STATUS_OK ? MHD_YES : MHD_NO;
}

static Status check_post(struct MHD_Connection *http, const Head *head, Call *call, Error *error) {
    Query query = {call, STATUS_OK};
    MHD_get_connection_values(http, MHD_GET_ARGUMENT_KIND, take_parameter, &query);
    if (query.status != STATUS_OK) {
        *error = call->error;
        return query.status;
    }
    if (head_has_type(head, "multipart/")) {
        error_set(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                  "A multipart upload (curl -F) is not read. Send the file as the whole body: "
                  "curl --data-binary @FILE.");
        return STATUS_REFUSED;
    }
    if (head->content_encoding != NULL) {
        error_set(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                  "Content-Encoding \"%s\" is not read. Send the body uncompressed.",
                  quote(text_of(head->content_encoding)).text);
        return STATUS_REFUSED;
    }
    return STATUS_OK;
}

Status admission_check_request(struct MHD_Connection *http, const Head *head, const Route *route,
                               Call *call, Error *error) {
    bool is_call = route->kind == ROUTE_CALL;
    if (is_call ? strcmp(head->method, "POST") != 0 : !head->is_reading) {
        error_set(error, ERROR_METHOD_NOT_ALLOWED, "This route does not take %s. Use %s.",
                  quote(text_of(head->method)).text,
                  is_call ? "POST, with the request as the body" : "GET");
        return STATUS_REFUSED;
    }
    if (!is_call) {
        return STATUS_OK;
    }
    call->target = route->target;
    call->is_form_encoded = head_has_type(head, "application/x-www-form-urlencoded");
    return check_post(http, head, call, error);
}

Status admission_check_capacity(const Route *route, Capacity capacity, Error *error) {
    if (capacity.is_draining && route->is_refused_while_draining) {
        error_set(error, ERROR_SHUTTING_DOWN,
                  "This server is shutting down. Retry, on another replica if there is one.");
        return STATUS_REFUSED;
    }
    if (capacity.is_surplus && route->kind == ROUTE_CALL) {
        error_set(error, ERROR_OVERLOADED,
                  "The server already has its limit of %" PRId64 " connections. Retry shortly.",
                  capacity.connection_limit);
        return STATUS_REFUSED;
    }
    return STATUS_OK;
}
