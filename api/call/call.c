#include "call/call.h"

#include "call/body.h"

Status call_take_parameter(Call *call, const char *name, const char *value) {
    (void)name;
    (void)value;
    Form form = form_of(call->target.game, call->target.operation);
    problem_set(&call->problem, PROBLEM_BAD_REQUEST,
                "This route takes no query string. Put every member, such as \"moves\", in the "
                "JSON body, as in %s.",
                form_example(&form).json);
    return STATUS_REFUSED;
}

static Status read_judge_file(Call *call, Text body, const Host *host) {
    if (call->is_form_encoded && memchr(body.bytes, '\n', body.length) == NULL &&
        memchr(body.bytes, '\r', body.length) == NULL) {
        problem_set(&call->problem, PROBLEM_INVALID_TEXT,
                    "line 1: the body is form-encoded and has no line end. curl -d @FILE removes "
                    "line ends, which joins numbers: use --data-binary @FILE, or send "
                    "Content-Type: text/plain.");
        return STATUS_REFUSED;
    }
    call->cases.file.game = call->target.game;
    Status status = judge_read(&call->cases.file, byte_source_of(&body), host, &call->problem);
    return status == STATUS_OK ? cases_check_sizes(&call->cases, &call->problem) : status;
}

Status call_read(Call *call, Text text, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        return read_judge_file(call, text, host);
    }
    Body body = {.form = form_of(call->target.game, call->target.operation),
                 .defaults = call->defaults,
                 .host = host,
                 .problem = &call->problem};
    Status status = body_read(&body, text);
    call->requests = body.requests;
    return status;
}

// A request in a batch gets the problem that it would get alone.
static Status plan_requests(Call *call, const Host *host) {
    bool is_batch = call->target.operation == OPERATION_BATCH;
    Problem own;
    Status status = STATUS_OK;
    for (Request *request = call->requests; request != NULL && status == STATUS_OK;
         request = request->next) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        if (request->error.bytes == NULL) {
            status = request_plan(request, call->memory_limit, is_batch ? &own : &call->problem);
        }
        if (status == STATUS_REFUSED && is_batch) {
            status = request_fail(request, &own, host);
        }
    }
    return status;
}

Status call_plan(Call *call, const Host *host) {
    Status status =
        call->target.operation == OPERATION_JUDGE
            ? cases_plan(&call->cases, call->memory_limit, host, &call->requests, &call->problem)
            : plan_requests(call, host);
    return status == STATUS_OK ? shares_divide(&call->shares, call->requests, host, &call->needs)
                               : status;
}

bool call_has_unclaimed_share(const Call *call) {
    return call->shares.unclaimed != NULL;
}

Status call_solve_share(Call *call, const Host *host) {
    return shares_solve_next(&call->shares, host, &call->problem);
}

Status call_solve(Call *call, const Host *host) {
    Status status = STATUS_OK;
    while (status == STATUS_OK && call_has_unclaimed_share(call)) {
        status = call_solve_share(call, host);
    }
    return status;
}

const char *call_media_type(const Call *call) {
    return call->target.operation == OPERATION_JUDGE ? "text/plain" : "application/json";
}
