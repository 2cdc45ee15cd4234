#include "call/call.h"

#include "call/bounds.h"
#include "json/mistakes.h"

#include <string.h>

static Item *read_item(JsonScanner *json, RequestKind kind, Problem *problem) {
    Item *item = host_allocate(json->host, sizeof *item);
    if (item == NULL) {
        json_give_up(json, STATUS_NO_MEMORY);
        return NULL;
    }
    *item = (Item){0};
    request_read(json, kind, &item->request, problem);
    return item;
}

static void refuse_batch(Envelope *envelope, const char *what, int limit) {
    if (envelope_fault(envelope, (Place){MEMBER_REQUESTS, NO_INDEX}, PROBLEM_BATCH_TOO_LARGE,
                       "A batch takes at most %d %s. Split it into several.", limit, what)) {
        envelope->problem->limit = limit;
    }
}

static void read_batch_items(Call *call, Envelope *envelope) {
    JsonScanner *json = envelope->json;
    Item **tail = &call->items;
    // An empty array is counted as one value until it is read, hence one to spare.
    RequestKind kind = {call->target.game, OPERATION_SOLVE, 0, MAX_BATCH_VALUES + 1};
    for (; json_next_element(json, kind.batch_index); kind.batch_index++) {
        if (kind.batch_index == MAX_BATCH_REQUESTS) {
            refuse_batch(envelope, "requests", MAX_BATCH_REQUESTS);
        }
        if (call->problem.code != PROBLEM_NONE) {
            json_take(json);
            continue;
        }
        Problem problem;
        Item *item = read_item(json, kind, &problem);
        if (item == NULL || !json_is_sound(json)) {
            return;
        }
        if (problem.code != PROBLEM_NONE &&
            call_fail_item(item, &problem, json->host) != STATUS_OK) {
            json_give_up(json, STATUS_NO_MEMORY);
        }
        *tail = item;
        tail = &item->next;
        kind.value_room -= item->request.question.start.count;
        if (kind.value_room <= 0) {
            refuse_batch(envelope, "values in all", MAX_BATCH_VALUES);
        }
    }
}

static void read_batch(Call *call, JsonScanner *json) {
    Envelope envelope = {.json = json,
                         .problem = &call->problem,
                         .allowed = MEMBER_BIT(MEMBER_REQUESTS),
                         .required = MEMBER_BIT(MEMBER_REQUESTS),
                         .batch_index = NO_INDEX};
    if (json_peek(json) != JSON_OBJECT) {
        envelope_refuse_shape(&envelope, "{\"requests\":[...]}");
        return;
    }
    for (Member member = 0; envelope_next(&envelope, &member);) {
        if (json_peek(json) == JSON_ARRAY) {
            read_batch_items(call, &envelope);
        } else {
            envelope_refuse(&envelope, (Place){member, NO_INDEX}, PROBLEM_WRONG_TYPE,
                            json_take(json), "it must be an array of solve requests");
        }
    }
}

static Status read_utf8_json(Call *call, Text body, const Host *host) {
    static const char byte_order_mark[] = "\ufeff";
    size_t mark_length = strlen(byte_order_mark);
    if (body.length >= mark_length && memcmp(body.bytes, byte_order_mark, mark_length) == 0) {
        body = (Text){body.bytes + mark_length, body.length - mark_length};
    }
    JsonScanner json = json_open(body, host);
    if (call->target.operation == OPERATION_BATCH) {
        read_batch(call, &json);
    } else {
        RequestKind kind = {call->target.game, call->target.operation, NO_INDEX, INT64_MAX};
        call->items = read_item(&json, kind, &call->problem);
    }
    json_close(&json);
    if (json.fault != JSON_FAULT_NONE) {
        json_explain_fault(&json, &call->problem);
    }
    return json.status;
}

static Status read_utf16_json(Call *call, Text body, const Host *host) {
    char *utf8 = host_allocate(host, body.length / 2 * 3 + 1);
    if (utf8 == NULL) {
        return STATUS_NO_MEMORY;
    }
    TextStream stream = {.source = byte_source_of(&body)};
    size_t length = 0;
    for (size_t added = 1; added > 0; length += added) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        added = text_stream_read(&stream, utf8 + length);
    }
    Status status = read_utf8_json(call, (Text){utf8, length}, host);
    host_release(host, utf8);
    return status;
}

static Status read_judge_file(Call *call, Text body, const Host *host) {
    if (call->is_form_encoded && memchr(body.bytes, '\n', body.length) == NULL &&
        memchr(body.bytes, '\r', body.length) == NULL) {
        problem_set(&call->problem, PROBLEM_INVALID_TEXT,
                    "line 1: the body is form-encoded and has no line end. curl -d @FILE removes "
                    "line ends, which joins numbers: use --data-binary @FILE, or send "
                    "Content-Type: text/plain.");
        return STATUS_OK;
    }
    call->judge_file.game = call->target.game;
    Status status = judge_read(&call->judge_file, byte_source_of(&body), host, &call->problem);
    if (status == STATUS_OK && call->problem.code == PROBLEM_NONE) {
        judge_check_sizes(&call->judge_file, &call->problem);
    }
    return status;
}

static Status read_body(Call *call, Text body, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        return read_judge_file(call, body, host);
    }
    return encoding_of(body) == ENCODING_UTF8 ? read_utf8_json(call, body, host)
                                              : read_utf16_json(call, body, host);
}

Status call_read(Call *call, Text body, const Host *host) {
    Status status = read_body(call, body, host);
    return status == STATUS_OK && call->problem.code != PROBLEM_NONE ? STATUS_REFUSED : status;
}

Status call_take_parameter(Call *call, const char *name, const char *value) {
    (void)name;
    (void)value;
    problem_set(&call->problem, PROBLEM_BAD_REQUEST,
                "This route takes no query string. Put every member in the JSON body, as in "
                "{\"values\":[1,2,3],\"moves\":true}.");
    return STATUS_REFUSED;
}

const char *call_media_type(const Call *call) {
    return call->target.operation == OPERATION_JUDGE ? "text/plain" : "application/json";
}
