#include "support/whole_call.h"

#include "operations/call.h"

#include <stdlib.h>
#include <string.h>

static char *write_reply(const Call *call) {
    char *text = NULL;
    size_t length = 0;
    for (Reply reply = {.call = call}; !reply.is_done;) {
        char *longer = realloc(text, length + REPLY_PAGE_BYTES + 1);
        if (longer == NULL) {
            abort();
        }
        text = longer;
        length += reply_write(&reply, text + length);
        text[length] = '\0';
    }
    return text;
}

Call call_about(Target target) {
    Call call = {.target = target};
    Form form = target_form(&target);
    for (int slot = 0; slot < SLOT_COUNT && form.takes_query; slot++) {
        if ((form.required & SLOT_BIT(slot)) != 0) {
            call.parameters.values[slot] = member_is_list(form.members[slot]) ? "1,3,4" : "0.77";
        }
    }
    return call;
}

Status call_until(Call *call, CallStage stage, Text body, const Host *host) {
    call->memory_limit = SIZE_MAX;
    Status status = call_open(call);
    call_start(call, body);
    while (status == STATUS_OK && call->stage != stage) {
        status = call_work(call, host);
        status = status == STATUS_OK ? call_advance(call) : status;
    }
    return status;
}

WholeCall whole_call_of(const Host *host, Call call, Text body) {
    char *copy = memcpy(malloc(body.length), body.bytes, body.length);
    WholeCall whole = {.status = call_until(&call, CALL_DONE, (Text){copy, body.length}, host)};
    free(copy);
    whole.reply = whole.status == STATUS_OK ? write_reply(&call) : NULL;
    whole.error = call.error;
    return whole;
}

WholeCall whole_call(const Host *host, const Game *game, Operation operation, Text body) {
    return whole_call_of(host, call_about((Target){game, operation, NULL}), body);
}
