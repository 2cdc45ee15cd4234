// The ids by which a request is followed from a caller's log into ours.
#ifndef TAKEAWAY_TRACING_H
#define TAKEAWAY_TRACING_H

#include "base/text.h"

typedef struct {
    char text[128 + 1];
} RequestId;

typedef struct {
    char text[32 + 1];
} TraceId;

// For one thread. It counts from a random 128-bit number, so no two threads or replicas meet.
typedef struct {
    uint64_t words[2];
} IdSource;

bool id_source_open(IdSource *source);

// The client's own id if that is 1 to 128 visible ASCII characters, or else 32 new hex digits.
void request_id_choose(RequestId *id, Text offered, IdSource *source);

// Empty unless the header is valid by W3C Trace Context.
TraceId trace_id_of(Text traceparent);

#endif
