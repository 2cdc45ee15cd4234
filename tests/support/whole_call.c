#include "support/whole_call.h"

#include "wire/reply.h"

#include <stdlib.h>
#include <string.h>

static bool always_fits(void *context, const size_t *blocks, size_t count, Problem *problem) {
    (void)context;
    (void)blocks;
    (void)count;
    (void)problem;
    return true;
}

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

Outcome whole_call(const Host *host, const Game *game, Operation operation, Text body) {
    Call call = {.game = game, .operation = operation, .host = host, .check_fit = always_fits};
    char *copy = malloc(body.length);
    memcpy(copy, body.bytes, body.length);
    Outcome outcome = {.status = call_read(&call, (Text){copy, body.length})};
    free(copy);
    if (outcome.status == STATUS_OK && call.problem.code == PROBLEM_NONE) {
        outcome.status = call_plan(&call);
    }
    if (outcome.status == STATUS_OK && call.problem.code == PROBLEM_NONE) {
        outcome.status = call_solve(&call);
        outcome.reply = outcome.status == STATUS_OK ? write_reply(&call) : NULL;
    }
    outcome.problem = call.problem;
    return outcome;
}
