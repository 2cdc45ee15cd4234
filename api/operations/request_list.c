#include "operations/request_list.h"

#include "base/printer.h"
#include "base/stream.h"
#include "base/syntax_errors.h"
#include "operations/result_writer.h"

_Static_assert(2 * RESULT_LONGEST_PIECE <= LONGEST_REQUEST_PIECE,
               "a piece may open and close a result");

// An item of a batch fails alone, with the error that it would get as a whole request.
struct Request {
    Question question;
    Text reading_error; // as JSON
    bool has_failed;
    union {
        Answer answer;
        RuleError later_error; // in place of the answer, so that failing takes no memory
    };
};

static bool is_batch(const RequestList *list) {
    return list->form.operation == OPERATION_BATCH;
}

static Status read_request(RequestList *list, ObjectReader *object) {
    const Host *host = object->json->host;
    Request *request = host_allocate(host, sizeof *request);
    if (request == NULL) {
        return STATUS_NO_MEMORY;
    }
    list->requests[list->count++] = request;
    Status status = request_read(object, list->parameters, &request->question, &request->answer);
    request->has_failed = status != STATUS_OK;
    request->reading_error = (Text){0};
    if (status != STATUS_REFUSED || !is_batch(list) || !object->has_error) {
        return status;
    }
    char json[ERROR_MAX_BYTES];
    size_t length = error_print(object->error, json) - strlen("\n");
    char *copy = host_allocate(host, length);
    if (copy == NULL) {
        return STATUS_NO_MEMORY;
    }
    put_bytes(copy, json, length);
    request->reading_error = (Text){copy, length};
    return STATUS_REFUSED;
}

static void refuse_batch(ObjectReader *object, const char *what, int limit) {
    if (object_report(object, place_of_member(0), ERROR_BATCH_TOO_LARGE,
                      "A batch takes at most %d %s. Split it into several.", limit, what)) {
        object->error->limit = limit;
    }
}

static void read_batch_requests(RequestList *list, ObjectReader *batch) {
    JsonScanner *json = batch->json;
    Form form = form_of(list->form.game, OPERATION_SOLVE);
    Error error;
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
        ObjectReader item = {
            .json = json, .form = &form, .error = &error, .batch_index = index, .value_room = room};
        Status status = read_request(list, &item);
        if (status != STATUS_OK && status != STATUS_REFUSED) {
            json_give_up(json, status);
        }
        room -= item.tally.value_count;
        if (room <= 0) {
            refuse_batch(batch, "values in all", MAX_BATCH_VALUES);
        }
    }
}

static void read_batch(RequestList *list, ObjectReader *object) {
    JsonScanner *json = object->json;
    if (json_peek(json) != JSON_OBJECT) {
        object_refuse_shape(object);
        return;
    }
    for (int slot = 0; object_next(object, &slot);) {
        if (json_peek(json) == JSON_ARRAY) {
            read_batch_requests(list, object);
        } else {
            object_refuse(object, place_of_member(slot), ERROR_WRONG_TYPE, json_take(json),
                          "it must be an array of solve requests, as in %s",
                          form_example(&list->form).json);
        }
    }
    object_check_required(object);
}

static Status read_document(RequestList *list, ObjectReader *object) {
    // Each request but the last takes a character and a comma at least.
    int64_t most = is_batch(list)
                       ? lesser(MAX_BATCH_REQUESTS, (int64_t)object->json->document.length / 2 + 1)
                       : 1;
    list->requests = host_allocate(object->json->host, (size_t)most * sizeof(Request *));
    if (list->requests == NULL) {
        return STATUS_NO_MEMORY;
    }
    if (is_batch(list)) {
        read_batch(list, object);
    } else if (list->form.takes_position) {
        return read_request(list, object);
    } else {
        request_read_members(object, list->parameters, &list->question, &list->extras);
    }
    return object->has_error ? STATUS_REFUSED : STATUS_OK;
}

static Status read_utf8(RequestList *list, Text text, const Host *host, Error *error) {
    JsonScanner json = json_open(without_byte_order_mark(text), host);
    ObjectReader object = {.json = &json,
                           .form = &list->form,
                           .error = error,
                           .batch_index = NO_INDEX,
                           .value_room = INT64_MAX};
    Status status = read_document(list, &object);
    if (status != STATUS_OK && status != STATUS_REFUSED) {
        return status;
    }
    json_close(&json);
    if (json.error != SYNTAX_NONE) {
        json_explain_error(&json, form_example(&list->form).json,
                           game_supports(list->form.game, OPERATION_JUDGE), error);
        return STATUS_REFUSED;
    }
    return json.status != STATUS_OK ? json.status : status;
}

Status request_list_read(RequestList *list, Text text, const Host *host, Error *error) {
    if (encoding_of(text) == ENCODING_UTF8) {
        return read_utf8(list, text, host, error);
    }
    char *utf8 = host_allocate(host, text.length / 2 * 3 + 1);
    if (utf8 == NULL) {
        return STATUS_NO_MEMORY;
    }
    TextStream stream = {.source = byte_source_of(&text)};
    size_t length = 0;
    for (size_t added = 1; added > 0; length += added) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        added = text_stream_read(&stream, utf8 + length);
    }
    Status status = read_utf8(list, (Text){utf8, length}, host, error);
    host_release(host, utf8);
    return status;
}

static Status open_request(void *own, int64_t *place, Bench *bench, Answer **answer,
                           RuleError *error) {
    (void)bench;
    (void)error;
    Request *request = ((RequestList *)own)->requests[(*place)++];
    *answer = request->has_failed ? NULL : &request->answer;
    return STATUS_OK;
}

static void keep_error(void *own, int64_t place, const RuleError *error) {
    Request *request = ((RequestList *)own)->requests[place];
    request->has_failed = true;
    request->later_error = *error;
}

Answer *request_list_only_answer(const RequestList *list) {
    return &list->requests[0]->answer;
}

Source request_list_source(RequestList *list) {
    return (Source){.own = list,
                    .count = list->count,
                    .keeps_lists = true,
                    .open = open_request,
                    .keep_error = is_batch(list) ? keep_error : NULL};
}

void request_list_explain(const RequestList *list, int64_t place, const RuleError *rule_error,
                          Error *error) {
    if (rule_error->kind == RULE_MEMORY_LIMIT) {
        error_set_memory_limit(error, (size_t)rule_error->value, list->memory_limit);
        error_append(error, " This is a lower bound: the rest of the body needs memory too.");
        return;
    }
    Form form = is_batch(list) ? form_of(list->form.game, OPERATION_SOLVE) : list->form;
    ObjectReader object = {
        .form = &form, .error = error, .batch_index = is_batch(list) ? place : NO_INDEX};
    object_pass_on(&object, rule_error, (JsonValue){0});
}

static char *put_error(char *out, const RequestList *list, int64_t index) {
    const Request *request = list->requests[index];
    if (request->reading_error.bytes != NULL) {
        return put_bytes(out, request->reading_error.bytes, request->reading_error.length);
    }
    Error error;
    request_list_explain(list, index, &request->later_error, &error);
    return out + error_print(&error, out) - strlen("\n");
}

char *request_list_put(char *out, const RequestList *list, RequestCursor *cursor) {
    EntryCursor *entries = &cursor->entries;
    if (entries->index < cursor->length) {
        return result_put_entry(out, entries);
    }
    if (cursor->index > list->count) {
        return NULL;
    }
    if (entries->answer != NULL) {
        out = result_close(out, entries->answer);
    }
    int64_t index = cursor->index++;
    *entries = (EntryCursor){0};
    cursor->length = 0;
    if (is_batch(list)) {
        out = put(out, index == 0 ? "{\"results\":[" : index < list->count ? "}," : "}");
    }
    if (index == list->count) {
        return put(out, is_batch(list) ? "]}\n" : "\n");
    }
    Request *request = list->requests[index];
    if (request->has_failed) {
        return put_error(put(out, "{\"error\":"), list, index);
    }
    *entries = report_entries(&request->answer);
    cursor->length = report_length(&request->answer);
    return result_open(is_batch(list) ? put(out, "{\"result\":") : out, &request->answer);
}
