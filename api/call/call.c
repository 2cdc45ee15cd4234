#include "call/call.h"

#include "call/body.h"

Status call_take_parameter(Call *call, const char *name, const char *value) {
    if (call->target.operation == OPERATION_JUDGE) {
        cases_open(&call->cases, call->target.game, call->target.problem);
        return cases_take_option(&call->cases, name, value, &call->error);
    }
    Form form = form_of(call->target.game, call->target.operation);
    error_set(&call->error, ERROR_BAD_REQUEST,
              "This route takes no query string. Put every member, such as \"%s\", in the "
              "JSON body, as in %s.",
              call->target.problem == NULL ? "moves" : suite_seed_member.name,
              form_example(&form).json);
    return STATUS_REFUSED;
}

static Status read_judge_file(Call *call, Text body, const Host *host) {
    cases_open(&call->cases, call->target.game, call->target.problem);
    JudgeFormat format = problem_format(&call->cases.problem);
    format.is_over_http = true;
    format.may_be_joined = call->is_form_encoded && memchr(body.bytes, '\n', body.length) == NULL &&
                           memchr(body.bytes, '\r', body.length) == NULL;
    Status status =
        judge_read(&call->cases.file, &format, byte_source_of(&body), host, &call->error);
    call->note = call->cases.file.note;
    return status;
}

Status call_read(Call *call, Text text, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        return read_judge_file(call, text, host);
    }
    Body body = {.form = form_of(call->target.game, call->target.operation),
                 .parameters = &call->parameters,
                 .host = host,
                 .error = &call->error};
    bool is_generation = call->target.operation == OPERATION_GENERATE;
    Status status = body_read(&body, is_generation && text.length == 0 ? text_of("{}") : text);
    if (is_generation) {
        call->suite = (Suite){.problem = call->target.problem,
                              .seed = extra_at(&body.extras, SLOT_SEED)->number,
                              .count = extra_at(&body.extras, SLOT_CASES)->number};
    }
    call->requests = body.requests;
    return status;
}

// A request in a batch gets the error that it would get alone.
static Status plan_requests(Call *call, const Host *host) {
    bool is_batch = call->target.operation == OPERATION_BATCH;
    Error own;
    Status status = STATUS_OK;
    for (Request *request = call->requests; request != NULL && status == STATUS_OK;
         request = request->next) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        if (request->error.bytes == NULL) {
            status = request_plan(request, call->memory_limit, is_batch ? &own : &call->error);
        }
        if (status == STATUS_REFUSED && is_batch) {
            status = request_fail(request, &own, host);
        }
    }
    return status;
}

Status call_plan(Call *call, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        return cases_plan(&call->cases, call->memory_limit, host, &call->needs, &call->error);
    }
    if (call->target.operation == OPERATION_GENERATE) {
        Cost cost = suite_cost(&call->suite);
        call->is_suite_unclaimed = true;
        call->needs =
            (Needs){.nanoseconds = cost.nanoseconds, .share_count = 1, .kept_bytes = cost.bytes};
        return STATUS_OK;
    }
    Status status = plan_requests(call, host);
    return status == STATUS_OK ? shares_divide(&call->shares, call->requests, host, &call->needs)
                               : status;
}

bool call_has_unclaimed_share(const Call *call) {
    return call->shares.unclaimed != NULL || call->cases.unclaimed != NULL ||
           call->is_suite_unclaimed;
}

Status call_solve_share(Call *call, const Host *host) {
    switch (call->target.operation) {
    case OPERATION_JUDGE:
        return cases_solve_next(&call->cases, host, &call->error);
    case OPERATION_GENERATE:
        return atomic_exchange(&call->is_suite_unclaimed, false)
                   ? suite_generate(&call->suite, host)
                   : STATUS_OK;
    default:
        return shares_solve_next(&call->shares, host, &call->error);
    }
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
