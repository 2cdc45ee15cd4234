#include "support/whole_call.h"

#include <stdlib.h>

Target target_of(const char *id, const Operation *operation) {
    Target target = {.operation = operation};
    if (catalogue.find(text_of(id), NAMES_EITHER, &target, &(Error){0}) != STATUS_OK) {
        abort();
    }
    return target;
}

bool game_supports(const Game *game, const Operation *operation) {
    return operation->suits(&(Target){game, operation, NULL});
}

char *reply_of(Call *call) {
    char *text = NULL;
    size_t length = 0;
    while (!call->is_written) {
        char *longer = realloc(text, length + REPLY_PAGE_BYTES + 1);
        if (longer == NULL) {
            abort();
        }
        text = longer;
        length += call_write(call, text + length);
        text[length] = '\0';
    }
    return text;
}

Call call_about(Target target) {
    static Parameters parameters;
    parameters = (Parameters){0};
    Form form = form_of(target);
    for (int slot = 0; slot < SLOT_COUNT && target.operation->has_text_body; slot++) {
        if ((form.required & SLOT_BIT(slot)) != 0) {
            const char *text = form.members[slot]->is_whole_text ? "n -> n - 2" : "0.77";
            parameters.values[slot] = member_is_list(form.members[slot]) ? "1,3,4" : text;
        }
    }
    return (Call){.target = target, .parameters = &parameters};
}

Status call_read(Call *call, Text body, const Host *host) {
    static Error error;
    error = (Error){0};
    call->host = host;
    call->error = &error;
    call_start(call, body);
    Status status = call_open(call) == STATUS_OK ? call_step(call) : STATUS_REFUSED;
    return status == STATUS_UNFINISHED ? STATUS_OK : status;
}

WholeCall whole_call_of(const Host *host, Call call, Text body) {
    char *copy = memcpy(malloc(body.length), body.bytes, body.length);
    Status status = call_read(&call, (Text){copy, body.length}, host);
    free(copy);
    for (bool goes_on = status == STATUS_OK; goes_on; goes_on = status == STATUS_UNFINISHED) {
        status = call_step(&call);
    }
    return (WholeCall){status, *call.error, status == STATUS_OK ? reply_of(&call) : NULL};
}

WholeCall whole_call(const Host *host, const Game *game, const Operation *operation, Text body) {
    return whole_call_of(host, call_about((Target){game, operation, NULL}), body);
}
