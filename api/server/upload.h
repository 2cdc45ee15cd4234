// Collects a body under the size limit and the memory budget.
#ifndef TAKEAWAY_UPLOAD_H
#define TAKEAWAY_UPLOAD_H

#include "base/account.h"
#include "base/error.h"
#include "host.h"

// A body up to this size is read on the network thread, and never waits for large ones.
enum { SMALL_BODY_BYTES = 32 * 1024 };

typedef struct {
    // The caller sets these, and zeroes the rest.
    Account *account; // an empty one; with NULL the body is counted and dropped
    int64_t limit;

    char *bytes;
    int64_t capacity;
    int64_t received;
} Upload;

// After STATUS_NO_MEMORY either may be tried again, once the account has what it wanted.
Status upload_expect(Upload *upload, int64_t size, Error *error);
Status upload_add(Upload *upload, Text data, Error *error);

#endif
