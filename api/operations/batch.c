// batch: many requests to solve. An item fails alone, with the error that it would get by itself.

#include "operations/groups.h"

_Static_assert(RESULT_LONGEST_PIECE + 64 <= LONGEST_PIECE, "an item has a few bytes round it");

typedef struct {
    Text reading_error; // as JSON
    bool has_failed;
    union {
        Request request;
        RuleError later_error; // in place of the request, so that failing takes no memory
    };
} Item;

typedef struct {
    Groups groups;
    int64_t count;
    int64_t begun; // of the items, in the reply
    ResultCursor cursor;
    Item *items[];
} Batch;

static void read_item(Batch *batch, ObjectReader *object) {
    JsonScanner *json = object->json;
    Item *item = batch->items[batch->count++] = host_allocate(json->host, sizeof *item);
    item->has_failed = !request_read(object, NULL, &item->request);
    item->reading_error = (Text){0};
    if (object->has_error) {
        char printed[ERROR_MAX_BYTES];
        size_t length = error_print(object->error, printed) - strlen("\n");
        item->reading_error =
            (Text){memcpy(host_allocate(json->host, length), printed, length), length};
    }
}

static void refuse_batch(ObjectReader *object, const char *what, int limit) {
    if (object_report(object, place_of_member(0), ERROR_BATCH_TOO_LARGE,
                      "A batch takes at most %d %s. Split it into several.", limit, what)) {
        object->error->limit = limit;
    }
}

static void read_items(Batch *batch, ObjectReader *whole) {
    JsonScanner *json = whole->json;
    Form form = form_of((Target){whole->form->target.game, &solve_operation, NULL});
    Error error;
    // An empty array is counted as one value until it is read, hence one to spare.
    int64_t room = MAX_BATCH_VALUES + 1;
    for (int64_t index = 0; json_next_element(json, index); index++) {
        if (index == MAX_BATCH_REQUESTS) {
            refuse_batch(whole, "requests", MAX_BATCH_REQUESTS);
        }
        if (whole->has_error) {
            json_take(json);
            continue;
        }
        ObjectReader object = {json, &form, &error, "requests", index, .value_room = room};
        read_item(batch, &object);
        room -= object.tally.value_count;
        if (room <= 0) {
            refuse_batch(whole, "values in all", MAX_BATCH_VALUES);
        }
    }
}

static Status open_item(void *batch, int64_t *place, Request *room, const Host *scratch,
                        Answer **answer, RuleError *error) {
    (void)room, (void)scratch, (void)error;
    Item *item = ((Batch *)batch)->items[(*place)++];
    *answer = item->has_failed ? NULL : &item->request.answer;
    return STATUS_OK;
}

static void keep_error(void *batch, int64_t place, const RuleError *error) {
    Item *item = ((Batch *)batch)->items[place];
    item->has_failed = true;
    item->later_error = *error;
}

static void read_batch(Call *call) {
    // Each request but the last takes a character and a comma at least.
    size_t most = (size_t)lesser(MAX_BATCH_REQUESTS, (int64_t)call->body.length / 2 + 1);
    Batch *batch = call->state = host_allocate(call->host, sizeof *batch + most * sizeof(Item *));
    *batch = (Batch){.cursor.is_done = true};
    Body body;
    body_open(&body, call, call->body);
    ObjectReader *object = &body.object;
    for (int slot = 0; object_next(object, &slot);) {
        if (json_peek(&body.json) == JSON_ARRAY) {
            read_items(batch, object);
        } else {
            object_refuse(object, place_of_member(slot), ERROR_WRONG_TYPE, json_take(&body.json),
                          "it must be an array of solve requests, as in %s",
                          form_example(&body.form).text);
        }
    }
    object_check_required(object);
    groups_open(&batch->groups, call,
                (Positions){.own = batch,
                            .count = batch->count,
                            .keeps_lists = true,
                            .open = open_item,
                            .keep_error = keep_error});
    body_close(&body);
}

static char *put_error(char *out, const Call *call, const Item *item, int64_t index) {
    if (item->reading_error.bytes != NULL) {
        return put_bytes(out, item->reading_error.bytes, item->reading_error.length);
    }
    Error error;
    if (item->later_error.kind == RULE_MEMORY_LIMIT) {
        error_set_memory_limit(&error, (size_t)item->later_error.value, call->memory_limit);
        error_append(&error, " This is a lower bound: the rest of the body needs memory too.");
    } else {
        request_explain(&(Target){call->target.game, &solve_operation, NULL}, "requests", index,
                        &item->later_error, &error);
    }
    return out + error_print(&error, out) - strlen("\n");
}

static char *write_batch(Call *call, char *out) {
    Batch *batch = call->state;
    if (!batch->cursor.is_done) {
        return result_put(out, &batch->cursor);
    }
    int64_t index = batch->begun++;
    if (index > batch->count) {
        return NULL;
    }
    out =
        index == 0 ? put(out, "{\"results\":[") : put_bytes(out, "},", 1U + (index < batch->count));
    if (index == batch->count) {
        return put(out, "]}\n");
    }
    Item *item = batch->items[index];
    if (item->has_failed) {
        return put_error(put(out, "{\"error\":"), call, item, index);
    }
    batch->cursor = (ResultCursor){.answer = &item->request.answer};
    return result_put(put(out, "{\"result\":"), &batch->cursor);
}

static void add_members(Form *form) {
    static const Member requests = {
        .name = "requests",
        .type = MEMBER_LISTS, // of anything, so it is read here
        .is_required = true,
        .mistaken_names = {"request", "games", "batch", "items"},
    };
    form_add(form, 0, &requests);
}

static Words example(const Form *form) {
    return words_of("{\"requests\":[%s]}", form->target.game->example);
}

const Operation batch_operation = {
    .name = "batch",
    .suits = is_game,
    .add_members = add_members,
    .example = example,
    .item_nanoseconds = 900,
    .most_items = MAX_BATCH_REQUESTS,
    .read = read_batch,
    .plan = groups_plan,
    .run = groups_run,
    .write = write_batch,
};
