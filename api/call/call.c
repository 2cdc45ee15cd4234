#include "call/call.h"

static Status read_requests(Call *call, const Host *host) {
    call->requests = (RequestList){.form = form_of(call->target.game, call->target.operation),
                                   .parameters = call->is_local ? &call->parameters : NULL,
                                   .memory_limit = call->memory_limit};
    Status status = request_list_read(&call->requests, call->body, host, &call->error);
    call->pipeline.source = request_list_source(&call->requests);
    return status;
}

static void explain_request(Call *call) {
    request_list_explain(&call->requests, call->pipeline.error_place, &call->pipeline.error,
                         &call->error);
}

static char *put_requests(char *out, Reply *reply) {
    return request_list_put(out, &reply->call->requests, &reply->requests);
}

static Status read_judge_file(Call *call, const Host *host) {
    Cases *cases = &call->suite.cases;
    Text body = call->body;
    JudgeFormat format = problem_format(&cases->problem);
    format.is_over_http = !call->is_local;
    format.may_be_joined = call->is_form_encoded && memchr(body.bytes, '\n', body.length) == NULL &&
                           memchr(body.bytes, '\r', body.length) == NULL;
    ByteSource input = call->input.read != NULL ? call->input : byte_source_of(&body);
    Status status = judge_read(&cases->file, &format, input, host, &call->error);
    call->note = cases->file.note;
    cases->is_unlimited = call->is_local;
    call->pipeline.source = cases_source(cases);
    return status;
}

static void explain_case(Call *call) {
    cases_explain(&call->suite.cases, call->pipeline.error_place, &call->pipeline.error,
                  &call->error);
}

static char *put_answers(char *out, Reply *reply) {
    return cases_put_answers(out, &reply->call->suite.cases, &reply->suite.text);
}

static Status read_suite_request(Call *call, const Host *host) {
    call->body = call->body.length == 0 ? text_of("{}") : call->body;
    Status status = read_requests(call, host);
    call->suite.seed = extra_at(&call->requests.extras, SLOT_SEED)->number;
    call->suite.count = extra_at(&call->requests.extras, SLOT_CASES)->number;
    return status == STATUS_OK ? suite_plan(&call->suite, host) : status;
}

static char *put_suite(char *out, Reply *reply) {
    return suite_put_json(out, &reply->call->suite, &reply->suite);
}

// All that differs between the operations: where the positions come from, and how they are written.
typedef struct {
    Status (*read)(Call *call, const Host *host);
    void (*explain)(Call *call); // the pipeline's error
    char *(*put)(char *out, Reply *reply);
    const char *media_type;
    bool has_cases;
    bool draws_cases;
    // Every two bytes of a body may be an item that is slow to read: a case, or a bad request.
    Nanoseconds item_nanoseconds;
    int64_t most_items;
} Handler;

static const Handler *handler_of(const Call *call) {
    static const char json[] = "application/json";
    static const Handler handlers[OPERATION_COUNT] = {
        [OPERATION_SOLVE] = {read_requests, explain_request, put_requests, .media_type = json},
        [OPERATION_BATCH] = {read_requests, explain_request, put_requests, json,
                             .item_nanoseconds = 900, .most_items = MAX_BATCH_REQUESTS},
        [OPERATION_JUDGE] = {read_judge_file, explain_case, put_answers, "text/plain",
                             .has_cases = true, .item_nanoseconds = 100, .most_items = 100000},
        [OPERATION_GENERATE] = {read_suite_request, explain_case, put_suite, json,
                                .has_cases = true, .draws_cases = true}};
    const Handler *own = &handlers[call->target.operation];
    return own->read != NULL ? own : &handlers[OPERATION_SOLVE];
}

Status call_open(Call *call) {
    const Handler *handler = handler_of(call);
    if (!handler->has_cases) {
        return STATUS_OK;
    }
    const char *const *values =
        (handler->draws_cases ? &(Parameters){0} : &call->parameters)->values;
    return cases_open(&call->suite.cases, call->target.game, call->target.problem,
                      values[SLOT_LAYOUT], values[SLOT_PRINT], &call->error);
}

void call_start(Call *call, Text body) {
    enum { NANOSECONDS_A_BYTE = 4 };
    const Handler *handler = handler_of(call);
    int64_t items = lesser((int64_t)body.length / 2, handler->most_items);
    call->body = body;
    call->stage = CALL_READING;
    call->needs = (Needs){.nanoseconds = (int64_t)body.length * NANOSECONDS_A_BYTE +
                                         items * handler->item_nanoseconds};
    call->pipeline.memory_limit = call->memory_limit;
}

static Status explained(Call *call, Status status) {
    if (status == STATUS_REFUSED) {
        handler_of(call)->explain(call);
    }
    return status;
}

Status call_work(Call *call, const Host *host) {
    switch (call->stage) {
    case CALL_READING:
        return handler_of(call)->read(call, host);
    case CALL_DRAWING:
        return suite_draw(&call->suite, &call->pipeline.source, host);
    case CALL_PLANNING:
        return explained(call, pipeline_plan(&call->pipeline, host));
    case CALL_RESERVING:
        return pipeline_reserve(&call->pipeline, host);
    default:
        pipeline_work(&call->pipeline, host, (Watch){0});
        return STATUS_OK;
    }
}

Status call_advance(Call *call) {
    enum { PLANNING_NANOSECONDS = 400 }; // a position, apart from a look at each of its values
    CallStage next = call->stage + 1;
    Status status = STATUS_OK;
    if (call->stage == CALL_SOLVING) {
        status = explained(call, pipeline_conclude(&call->pipeline));
        next = status == STATUS_OUTGROWN ? CALL_PLANNING : CALL_DONE;
    }
    call->stage = next + (next == CALL_DRAWING && !handler_of(call)->draws_cases);
    if (call->stage == CALL_DRAWING) {
        call->needs = call->suite.needs;
    } else if (call->stage == CALL_PLANNING) {
        call->needs = (Needs){.nanoseconds = call->pipeline.source.count * PLANNING_NANOSECONDS +
                                             (int64_t)call->body.length};
    } else {
        call->needs = call->pipeline.needs;
        call->needs.kept_bytes = call->stage == CALL_RESERVING ? call->needs.kept_bytes : 0;
    }
    return status == STATUS_OUTGROWN ? STATUS_OK : status;
}

const char *call_media_type(const Call *call) {
    return handler_of(call)->media_type;
}

size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]) {
    _Static_assert(2 * LONGEST_CASE_PIECE < LONGEST_REQUEST_PIECE, "a suite's text is escaped");
    const Handler *handler = handler_of(reply->call);
    char *out = page;
    while (!reply->is_done && out - page <= REPLY_PAGE_BYTES - LONGEST_REQUEST_PIECE) {
        char *end = handler->put(out, reply);
        reply->is_done = end == NULL;
        out = reply->is_done ? out : end;
    }
    return (size_t)(out - page);
}
