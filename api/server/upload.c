#include "server/upload.h"

#include "arithmetic.h"

#include <string.h>

// Two bytes of text may become a value of eight, with twice as much again to solve it.
enum { GROWTH = 12 };
_Static_assert(GROWTH *SMALL_BODY_BYTES > SMALL_HOLDING_BYTES, "large bodies must take turns");

static Status check_size(const Upload *upload, int64_t size, Error *error) {
    if (size <= upload->limit) {
        return STATUS_OK;
    }
    error_set(error, ERROR_BODY_TOO_LARGE,
              "The body is larger than %" PRId64 " bytes. Send less, or raise --max-body.",
              upload->limit);
    error->limit = upload->limit;
    return STATUS_REFUSED;
}

// Bodies that filled the budget could none of them be solved. So a large one is let in only while
// there is room for what it may grow into, or at least for nearly all that the budget has beside
// it. One of unknown size is in already, so it asks for less; but it keeps the promise, which stops
// the others of its kind while they are still small.
static bool has_room_to_grow(Account *account, int64_t capacity, bool is_announced) {
    int64_t rest = (int64_t)account->budget->ceiling - capacity;
    int64_t margin = lesser(GROWTH * capacity, is_announced ? rest - rest / 16 : rest / 2);
    return account_promise(account, (size_t)(capacity + greater(margin, 0)));
}

static Status make_room(Upload *upload, int64_t capacity) {
    Account *account = upload->account;
    bool is_announced = upload->bytes == NULL;
    if (capacity > SMALL_BODY_BYTES && !has_room_to_grow(account, capacity, is_announced)) {
        return STATUS_NO_MEMORY;
    }
    char *bytes = is_announced ? account_allocate(account, (size_t)capacity)
                               : account_grow(account, upload->bytes, (size_t)capacity);
    if (bytes == NULL) {
        return STATUS_NO_MEMORY;
    }
    if (is_announced && account->holding.promised > 0) {
        account_promise(account, 0);
    }
    upload->bytes = bytes;
    upload->capacity = capacity;
    return STATUS_OK;
}

// A small body gets its room as it arrives, so that clients which only announce one cannot use up
// the headroom.
Status upload_expect(Upload *upload, int64_t size, Error *error) {
    Status status = check_size(upload, size, error);
    if (status != STATUS_OK || upload->account == NULL) {
        return status;
    }
    return make_room(upload, size > SMALL_BODY_BYTES ? size : 0);
}

// Doubling must not make a small body large, nor turn away one that would fit.
static int64_t next_capacity(const Upload *upload, int64_t size) {
    int64_t most = size <= SMALL_BODY_BYTES
                       ? SMALL_BODY_BYTES
                       : lesser(upload->limit, (int64_t)upload->account->budget->ceiling / 2);
    return greater(size, lesser(2 * upload->capacity, most));
}

Status upload_add(Upload *upload, Text data, Error *error) {
    int64_t size = upload->received + (int64_t)data.length;
    Status status = check_size(upload, size, error);
    if (status == STATUS_OK && upload->account != NULL && size > upload->capacity) {
        status = make_room(upload, next_capacity(upload, size));
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (upload->account != NULL) {
        memcpy(upload->bytes + upload->received, data.bytes, data.length);
    }
    upload->received = size;
    return STATUS_OK;
}
