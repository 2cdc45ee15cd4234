#include "server/admission.h"

#include <string.h>

typedef struct {
    Call *call;
    Status status;
} Query;

static Status take_parameter(Call *call, const char *name, const char *value) {
    Form form = target_form(&call->target);
    int slot = form_slot(&form, name);
    if (!form.takes_query) {
        error_set(&call->error, ERROR_BAD_REQUEST,
                  "This route takes no query string. Put every member, such as \"%s\", in the "
                  "JSON body, as in %s.",
                  form.takes_position ? "moves" : "seed", form_example(&form).json);
    } else if (slot == NO_INDEX) {
        error_set(&call->error, ERROR_BAD_REQUEST,
                  "\"%s\" is not a parameter of this route. It takes:", quote(text_of(name)).text);
        for (slot = 0; slot < SLOT_COUNT; slot++) {
            if (form.members[slot] != NULL &&
                (call->target.problem != NULL) == (slot == SLOT_STRICT)) {
                error_append(&call->error, " %s", form.members[slot]->name);
            }
        }
        error_append(&call->error, ".");
    } else if (call->parameters.values[slot] != NULL) {
        error_set(&call->error, ERROR_BAD_REQUEST, "%s is given twice. Keep one.", name);
    } else {
        const char *bare = form.members[slot]->type == MEMBER_BOOLEAN ? "true" : "";
        call->parameters.values[slot] = value != NULL ? value : bare;
        return STATUS_OK;
    }
    return STATUS_REFUSED;
}

static enum MHD_Result on_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    Query *query = context;
    query->status = take_parameter(query->call, name, value);
    return query->status == STATUS_OK ? MHD_YES : MHD_NO;
}

static Status check_post(struct MHD_Connection *http, const Head *head, Call *call, Error *error) {
    Query query = {call, STATUS_OK};
    MHD_get_connection_values(http, MHD_GET_ARGUMENT_KIND, on_parameter, &query);
    if (query.status != STATUS_OK || call_open(call) != STATUS_OK) {
        *error = call->error;
        return STATUS_REFUSED;
    }
    if (head_has_type(head, "multipart/")) {
        error_set(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                  "A multipart upload (curl -F) is not read. Send the file as the whole body: "
                  "curl --data-binary @FILE.");
        return STATUS_REFUSED;
    }
    if (head->content_encoding.length > 0) {
        error_set(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                  "Content-Encoding \"%s\" is not read. Send the body uncompressed.",
                  quote(head->content_encoding).text);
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
