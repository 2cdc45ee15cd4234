// Collects a body under the size limit and the memory budget.

#include "arithmetic.h"
#include "http/exchange.h"

#include <string.h>

static bool check_size(Exchange *exchange, int64_t size) {
    int64_t limit = exchange->server->settings->max_body;
    if (size > limit) {
        problem_set(&exchange->call.problem, PROBLEM_BODY_TOO_LARGE,
                    "The body is larger than %" PRId64 " bytes. Send less, or raise --max-body.",
                    limit);
        exchange->call.problem.limit = limit;
    }
    return size <= limit;
}

static bool make_room(Exchange *exchange, int64_t capacity) {
    Upload *upload = &exchange->upload;
    exchange->account.is_small = capacity <= SMALL_BODY_BYTES;
    char *bytes = account_allocate(&exchange->account, (size_t)capacity);
    if (bytes == NULL) {
        solving_explain_no_memory(exchange);
        return false;
    }
    if (upload->bytes != NULL) {
        memcpy(bytes, upload->bytes, (size_t)upload->received);
        account_release(&exchange->account, upload->bytes);
    }
    upload->bytes = bytes;
    upload->capacity = (size_t)capacity;
    return true;
}

// A small body gets its room as it arrives, so that clients which only announce one cannot use up
// the headroom.
bool upload_expect(Exchange *exchange, int64_t size) {
    return check_size(exchange, size) && (!exchange_has_call(exchange) ||
                                          make_room(exchange, size > SMALL_BODY_BYTES ? size : 0));
}

bool upload_add(Exchange *exchange, Text data) {
    Upload *upload = &exchange->upload;
    int64_t size = upload->received + (int64_t)data.length;
    if (!check_size(exchange, size)) {
        return false;
    }
    if (exchange_has_call(exchange)) {
        int64_t most =
            size <= SMALL_BODY_BYTES ? SMALL_BODY_BYTES : exchange->server->settings->max_body;
        int64_t doubled = lesser(2 * (int64_t)upload->capacity, most);
        if ((size_t)size > upload->capacity && !make_room(exchange, greater(size, doubled))) {
            return false;
        }
        memcpy(upload->bytes + upload->received, data.bytes, data.length);
    }
    upload->received = size;
    return true;
}
