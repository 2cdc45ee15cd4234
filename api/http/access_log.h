// One line of JSON for each request, on standard error.
#ifndef TAKEAWAY_ACCESS_LOG_H
#define TAKEAWAY_ACCESS_LOG_H

#include "memory/clock.h"
#include "json/error.h"

typedef struct {
    Quote method;
    Quote path;
    unsigned status;
    ErrorCode code;
    Nanoseconds duration;
    int64_t request_bytes;
    int64_t response_bytes;
} LogEntry;

// A log that nobody reads must not stop the server, so a line that would block is dropped. Returns
// whether it was written.
bool access_log_write(const LogEntry *entry);

#endif
