#include "operations/call.h"

#include "contest/problems/game_problem.h"

Form target_form(const Target *target) {
    return (target->problem != NULL ? form_for_problem : form_of)(target->game, target->operation);
}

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

// Reads the members, from the body or from `{}` and the parameters, and makes room for the problem.
static Status read_rules(Call *call, Text json, const Host *host) {
    call->requests =
        (RequestList){.form = target_form(&call->target), .parameters = &call->parameters};
    if (call->is_check) {
        call->requests.form.members[SLOT_CASES] = &checked_cases_member;
    }
    Status status = request_list_read(&call->requests, json.length == 0 ? text_of("{}") : json,
                                      host, &call->error);
    call->cases = (CaseSource){.is_unlimited = call->is_local};
    if (status != STATUS_OK ||
        (call->cases.problem = host_allocate(host, sizeof(Problem))) == NULL) {
        return status == STATUS_OK ? STATUS_NO_MEMORY : status;
    }
    if (call->target.problem != NULL) {
        *call->cases.problem = *call->target.problem;
    }
    return STATUS_OK;
}

static Status read_cases(Call *call, Text text, const Host *host) {
    JudgeFormat format = problem_format(call->cases.problem);
    format.is_over_http = !call->is_local;
    format.may_be_joined = call->is_form_encoded && !call->cases.keeps_numbers &&
                           memchr(text.bytes, '\n', text.length) == NULL &&
                           memchr(text.bytes, '\r', text.length) == NULL;
    ByteSource input = call->input.read != NULL ? call->input : byte_source_of(&text);
    Status status = case_source_read(&call->cases, format, input, host, &call->error);
    call->note = call->cases.file.note;
    call->pipeline.source = case_source_open(&call->cases);
    return status;
}

static Status check_judge_parameters(Call *call, Problem *problem) {
    const Target *target = &call->target;
    const char *const *values = call->parameters.values;
    if (target->problem == NULL && values[SLOT_STRICT] != NULL) {
        error_set(&call->error, ERROR_BAD_REQUEST,
                  "strict needs a problem, since a game has no bounds. Judge one of %s's problems, "
                  "or a problem file.",
                  target->game->id);
        return STATUS_REFUSED;
    }
    if (target->problem == NULL) {
        return game_problem_for_judge(problem, target->game, values[SLOT_LAYOUT],
                                      values[SLOT_PRINT], &call->error);
    }
    if (values[SLOT_LAYOUT] == NULL && values[SLOT_PRINT] == NULL) {
        return STATUS_OK;
    }
    error_set(&call->error, ERROR_BAD_REQUEST,
              "%s has its own layout and output. To choose them, judge its game, %s.",
              quote(text_of(target->problem->id)).text, target->game->id);
    return STATUS_REFUSED;
}

static Status read_judge_file(Call *call, const Host *host) {
    Status status = read_rules(call, text_of(""), host);
    Problem *problem = call->cases.problem;
    status = status == STATUS_OK ? check_judge_parameters(call, problem) : status;
    if (status != STATUS_OK) {
        return status;
    }
    for (int slot = 0; call->target.problem == NULL && problem->game->members[slot] != NULL;
         slot++) {
        problem->members[slot] = call->requests.question.arguments[slot];
    }
    call->cases.is_strict = extra_at(&call->requests.extras, SLOT_STRICT)->number != 0;
    return read_cases(call, call->body, host);
}

static Status read_quoted_file(Call *call, const Host *host) {
    Status status = read_rules(call, call->body, host);
    const Argument *input = extra_at(&call->requests.extras, SLOT_INPUT);
    call->cases.keeps_numbers = true;
    return status == STATUS_OK ? read_cases(call, (Text){input->text, (size_t)input->count}, host)
                               : status;
}

static Status read_suite_request(Call *call, const Host *host) {
    RequestList *read = &call->requests;
    Status status = read_rules(call, call->body, host);
    if (status == STATUS_OK && call->target.problem == NULL) {
        status = game_problem_for_suite(call->cases.problem, &read->question, &read->extras, host,
                                        &call->error);
    }
    call->suite.seed = extra_at(&read->extras, SLOT_SEED)->number;
    call->suite.count = extra_at(&read->extras, SLOT_CASES)->number;
    return status == STATUS_OK ? suite_plan(&call->suite, call->cases.problem, host, &call->error)
                               : status;
}

static Status draw_suite(Call *call, const Host *host) {
    Status status = suite_draw(&call->suite, &call->cases, host, &call->error);
    call->pipeline.source = case_source_open(&call->cases);
    return status;
}

static void explain_case(Call *call) {
    case_source_explain(&call->cases, call->pipeline.error_place, &call->pipeline.error,
                        &call->error);
}

static char *put_answers(char *out, Reply *reply) {
    return case_source_put_answers(out, &reply->call->cases, &reply->cases);
}

static char *put_cases(char *out, Reply *reply) {
    return case_source_put_json(out, &reply->call->cases, &reply->cases);
}

// All that differs between the operations: where the positions come from, and how they are written.
typedef struct {
    Status (*read)(Call *call, const Host *host);
    void (*explain)(Call *call); // the pipeline's error
    char *(*put)(char *out, Reply *reply);
    const char *media_type;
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
                             .item_nanoseconds = 100, .most_items = 100000},
        [OPERATION_READ] = {read_quoted_file, explain_case, put_cases, json,
                            .item_nanoseconds = 100, .most_items = 100000},
        [OPERATION_GENERATE] = {read_suite_request, explain_case, put_cases, json,
                                .draws_cases = true}};
    const Handler *own = &handlers[call->target.operation];
    return own->read != NULL ? own : &handlers[OPERATION_SOLVE];
}

Status call_open(Call *call) {
    Problem unused;
    return target_form(&call->target).takes_query ? check_judge_parameters(call, &unused)
                                                  : STATUS_OK;
}

void call_start(Call *call, Text body) {
    enum { NANOSECONDS_A_BYTE = 4 };
    const Handler *handler = handler_of(call);
    int64_t items = lesser((int64_t)body.length / 2, handler->most_items);
    call->body = body;
    call->stage = CALL_READING;
    call->needs = (Needs){.nanoseconds = (int64_t)body.length * NANOSECONDS_A_BYTE +
                                         items * handler->item_nanoseconds};
    call->needs.nanoseconds += handler->draws_cases ? 5 * MILLISECOND : 0; // to try the bounds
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
        return draw_suite(call, host);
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
