#include "call/reply.h"

#include "call/generation.h"
#include "requests/result_writer.h"
#include "text/printer.h"

// No step writes more than this.
enum { LONGEST_STEP = ERROR_MAX_BYTES + 64 };
_Static_assert(2 * RESULT_LONGEST_PIECE <= LONGEST_STEP, "a step may open and close a result");
_Static_assert(2 * LONGEST_TEXT_STEP <= LONGEST_STEP, "a step may escape every byte of a text");

static bool is_batch(const Reply *reply) {
    return reply->call->target.operation == OPERATION_BATCH;
}

static char *close_request(char *out, Reply *reply) {
    reply->request = reply->request->next;
    reply->stage = reply->request == NULL ? REPLY_END : REPLY_REQUEST;
    if (!is_batch(reply)) {
        return out;
    }
    return reply->request == NULL ? put(out, "}") : put(out, "},");
}

static char *open_request(char *out, Reply *reply) {
    Request *request = reply->request;
    if (request->error.bytes != NULL) {
        out = put_bytes(put(out, "{\"error\":"), request->error.bytes, request->error.length);
        return close_request(out, reply);
    }
    out = result_open(is_batch(reply) ? put(out, "{\"result\":") : out, &request->answer);
    reply->length = report_length(&request->answer);
    if (reply->length == 0) {
        return close_request(result_close(out, &request->answer), reply);
    }
    reply->stage = REPLY_LIST;
    reply->entries = report_entries(&request->answer);
    return out;
}

static char *write_json_step(char *out, Reply *reply) {
    switch (reply->stage) {
    case REPLY_START:
        reply->stage = reply->request == NULL ? REPLY_END : REPLY_REQUEST;
        return is_batch(reply) ? put(out, "{\"results\":[") : out;
    case REPLY_REQUEST:
        return open_request(out, reply);
    case REPLY_LIST:
        return reply->entries.index < reply->length
                   ? result_put_entry(out, &reply->entries)
                   : close_request(result_close(out, &reply->request->answer), reply);
    default:
        reply->stage = REPLY_DONE;
        return put(out, is_batch(reply) ? "]}\n" : "\n");
    }
}

static char *write_text_step(char *out, Reply *reply) {
    const Call *call = reply->call;
    bool is_judge = call->target.operation == OPERATION_JUDGE;
    int64_t end = is_judge ? call->cases.file.sheet.count : generation_end(&call->suite);
    if (reply->text.at < end) {
        out = is_judge ? cases_put_step(out, &call->cases, &reply->text)
                       : generation_put_step(out, &call->suite, &reply->text);
    }
    reply->stage = reply->text.at < end ? REPLY_LIST : REPLY_DONE;
    return out;
}

Reply reply_start(const Call *call) {
    return (Reply){.call = call,
                   .stage = REPLY_START,
                   .request = call->requests,
                   .text = {call->cases.file.first, call->cases.word}};
}

size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]) {
    bool is_text = reply->call->target.operation == OPERATION_JUDGE ||
                   reply->call->target.operation == OPERATION_GENERATE;
    char *out = page;
    while (reply->stage != REPLY_DONE && out - page <= REPLY_PAGE_BYTES - LONGEST_STEP) {
        out = is_text ? write_text_step(out, reply) : write_json_step(out, reply);
    }
    return (size_t)(out - page);
}
