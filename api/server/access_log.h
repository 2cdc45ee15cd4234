// One line of JSON for each request, on standard error.
#ifndef TAKEAWAY_ACCESS_LOG_H
#define TAKEAWAY_ACCESS_LOG_H

#include "base/clock.h"
#include "server/address.h"
#include "server/head.h"
#include "server/tracing.h"

typedef struct {
    Quote method;
    Quote path;
    AddressText client;
    TraceId trace_id;
    unsigned status;
    ErrorCode code;
    Nanoseconds duration;
    int64_t request_bytes;
    int64_t response_bytes;
} LogEntry;

// Copies what it needs of a request, whose strings may be gone when its line is written.
void access_log_begin(LogEntry *entry, struct MHD_Connection *http, const Head *head);

// A log that nobody reads must not stop the server, so a line that would block is dropped. Returns
// whether it was written.
bool access_log_write(const LogEntry *entry, const RequestId *id);

#endif
