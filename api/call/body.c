#include "call/body.h"

#include "call/bounds.h"
#include "requests/request_reader.h"
#include "text/stream.h"
#include "json/syntax_errors.h"

static void refuse_batch(ObjectReader *object, const char *what, int limit) {
    if (object_report(object, place_of_member(0), ERROR_BATCH_TOO_LARGE,
                      "A batch takes at most %d %s. Split it into several.", limit, what)) {
        object->error->limit = limit;
    }
}

// Returns NULL if the scan is over. A request that is refused keeps its error.
static Request *read_batch_request(ObjectReader object, int64_t *room) {
    JsonScanner *json = object.json;
    Request *request = request_new(object.batch_index, json->host);
    Status status = request == NULL
                        ? STATUS_NO_MEMORY
                        : request_read(&object, NULL, &request->question, &request->answer);
    *room -= object.tally.value_count;
    if (status == STATUS_REFUSED) {
        status = object.has_error ? request_fail(request, object.error, json->host) : STATUS_OK;
    }
    if (status != STATUS_OK) {
        json_give_up(json, status);
    }
    return json_is_sound(json) ? request : NULL;
}

static void read_batch_requests(Body *body, ObjectReader *batch) {
    JsonScanner *json = batch->json;
    Form form = form_of(body->form.game, OPERATION_SOLVE);
    Error error;
    Request **tail = &body->requests;
    // An empty array is counted as one value until it is read, hence one to spare.
    int64_t room = MAX_BATCH_VALUES + 1;
    for (int64_t index = 0; json_next_element(json, index); index++) {
        if (index == MAX_BATCH_REQUESTS) {
            refuse_batch(batch, "requests", MAX_BATCH_REQUESTS);
        }
        if (batch->has_error) {
            json_take(json);
            continue;
        }
        *tail = read_batch_request((ObjectReader){.json = json,
                                                  .form = &form,
                                                  .error = &error,
                                                  .batch_index = index,
                                                  .value_room = room},
                                   &room);
        if (*tail == NULL) {
            return;
        }
        tail = &(*tail)->next;
        if (room <= 0) {
            refuse_batch(batch, "values in all", MAX_BATCH_VALUES);
        }
    }
}

static Status read_batch(Body *body, ObjectReader *object) {
    JsonScanner *json = object->json;
    if (json_peek(json) != JSON_OBJECT) {
        object_refuse_shape(object);
        return STATUS_REFUSED;
    }
    for (int slot = 0; object_next(object, &slot);) {
        if (json_peek(json) == JSON_ARRAY) {
            read_batch_requests(body, object);
        } else {
            object_refuse(object, place_of_member(slot), ERROR_WRONG_TYPE, json_take(json),
                          "it must be an array of solve requests, as in %s",
                          form_example(&body->form).json);
        }
    }
    object_check_required(object);
    return object->has_error ? STATUS_REFUSED : STATUS_OK;
}

static Status read_single(Body *body, ObjectReader *object) {
    object->value_room = INT64_MAX;
    if (body->form.operation == OPERATION_GENERATE) {
        Question question;
        request_read_members(object, NULL, &question, &body->extras);
        return object->has_error ? STATUS_REFUSED : STATUS_OK;
    }
    body->requests = request_new(NO_INDEX, body->host);
    return body->requests == NULL
               ? STATUS_NO_MEMORY
               : request_read(object, body->parameters, &body->requests->question,
                              &body->requests->answer);
}

static Status read_utf8(Body *body, Text text) {
    static const char byte_order_mark[] = "\ufeff";
    size_t mark_length = strlen(byte_order_mark);
    if (text.length >= mark_length && memcmp(text.bytes, byte_order_mark, mark_length) == 0) {
        text = (Text){text.bytes + mark_length, text.length - mark_length};
    }
    JsonScanner json = json_open(text, body->host);
    ObjectReader object = {
        .json = &json, .form = &body->form, .error = body->error, .batch_index = NO_INDEX};
    Status status = body->form.operation == OPERATION_BATCH ? read_batch(body, &object)
                                                            : read_single(body, &object);
    if (status != STATUS_OK && status != STATUS_REFUSED) {
        return status;
    }
    json_close(&json);
    if (json.error != SYNTAX_NONE) {
        json_explain_error(&json, form_example(&body->form).json, body->form.game->has_judge,
                           body->error);
        return STATUS_REFUSED;
    }
    return json.status != STATUS_OK ? json.status : status;
}

static Status read_utf16(Body *body, Text text) {
    char *utf8 = host_allocate(body->host, text.length / 2 * 3 + 1);
    if (utf8 == NULL) {
        return STATUS_NO_MEMORY;
    }
    TextStream stream = {.source = byte_source_of(&text)};
    size_t length = 0;
    for (size_t added = 1; added > 0; length += added) {
        if (host_should_stop(body->host)) {
            return STATUS_STOPPED;
        }
        added = text_stream_read(&stream, utf8 + length);
    }
    Status status = read_utf8(body, (Text){utf8, length});
    host_release(body->host, utf8);
    return status;
}

Status body_read(Body *body, Text text) {
    return encoding_of(text) == ENCODING_UTF8 ? read_utf8(body, text) : read_utf16(body, text);
}
