// A request's line and headers, held to RFC 9110 and 9112 where libmicrohttpd is lax: it accepts
// framing that a proxy in front might read differently.
#ifndef TAKEAWAY_HEAD_H
#define TAKEAWAY_HEAD_H

#include "base/error.h"
#include "host.h"
#include "server/library.h"

// What a request may always have. Where it is refused depends on the library.
enum { MOST_HEAD_BYTES = 16 * 1024, MOST_HEAD_LINES = 100 };

// Its strings are libmicrohttpd's, and last as long as the request.
typedef struct {
    const char *method;
    const char *path;
    const char *content_type;
    const char *expectation; // NULL unless the client may be waiting for 100 Continue
    Text content_encoding;   // empty for none, or identity
    Text request_id;         // unchecked, and empty unless it is given once
    Text traceparent;        // likewise
    int64_t content_length;  // 0 for none
    bool is_head;
    bool is_reading; // the method is GET or HEAD
    bool must_close;
} Head;

// Fills in the head even if it refuses. After a refusal, nothing more on the connection is safe
// to read.
Status head_read(struct MHD_Connection *http, RequestLine line, Head *head, Error *error);

bool head_has_type(const Head *head, const char *prefix);

// libmicrohttpd's callback for decoding a target.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text);

#endif
