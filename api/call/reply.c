#include "call/reply.h"

#include "call/result.h"
#include "text/printer.h"

// No step writes more than this.
enum { LONGEST_STEP = PROBLEM_MAX_BYTES + 64 };
_Static_assert(2 * RESULT_LONGEST_PIECE <= LONGEST_STEP, "a step may open and close a result");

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
    const Request *request = reply->request;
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

static char *write_score_line(char *out, Reply *reply) {
    const Cases *cases = &reply->call->cases;
    out = put(put_integer(out, cases_score(cases, reply->case_index++, &reply->request)), "\n");
    reply->stage = reply->case_index == cases->file.case_count ? REPLY_DONE : REPLY_LIST;
    return out;
}

Reply reply_start(const Call *call) {
    return (Reply){.call = call, .stage = REPLY_START, .request = call->requests};
}

size_t reply_write(Reply *reply, char page[REPLY_PAGE_BYTES]) {
    bool is_judge = reply->call->target.operation == OPERATION_JUDGE;
    char *out = page;
    while (reply->stage != REPLY_DONE && out - page <= REPLY_PAGE_BYTES - LONGEST_STEP) {
        out = is_judge ? write_score_line(out, reply) : write_json_step(out, reply);
    }
    return (size_t)(out - page);
}
