#include "support/whole_call.h"

#include "call/reply.h"

#include <stdlib.h>
#include <string.h>

static char *write_reply(const Call *call) {
    char *text = NULL;
    size_t length = 0;
    for (Reply reply = reply_start(call); reply.stage != REPLY_DONE;) {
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

WholeCall whole_call_of(const Host *host, Call call, Text body) {
    call.memory_limit = SIZE_MAX;
    char *copy = malloc(body.length);
    memcpy(copy, body.bytes, body.length);
    WholeCall whole = {.status = call_read(&call, (Text){copy, body.length}, host)};
    free(copy);
    if (whole.status == STATUS_OK) {
        whole.status = call_plan(&call, host);
    }
    if (whole.status == STATUS_OK) {
        whole.status = call_solve(&call, host);
        whole.reply = whole.status == STATUS_OK ? write_reply(&call) : NULL;
    }
    whole.error = call.error;
    return whole;
}

WholeCall whole_call(const Host *host, const Game *game, Operation operation, Text body) {
    return whole_call_of(host, (Call){.target = {.game = game, .operation = operation}}, body);
}
