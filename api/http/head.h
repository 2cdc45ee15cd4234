// A request's line and headers, held to RFC 9112 where libmicrohttpd 0.9 is lax: it accepts
// framing that a proxy in front might read differently.
#ifndef TAKEAWAY_HEAD_H
#define TAKEAWAY_HEAD_H

#include "host.h"
#include "json/error.h"

#include <microhttpd.h>

// What a request may always have. Where it is refused depends on the library.
enum { MOST_HEAD_BYTES = 16 * 1024, MOST_HEAD_LINES = 100 };

typedef struct {
    const char *method;
    const char *target;
    const char *version;
} RequestLine;

// Its strings are libmicrohttpd's, and last as long as the request.
typedef struct {
    const char *method;
    const char *path;
    const char *content_type;
    const char *content_encoding; // NULL for none, or identity
    const char *expectation;      // NULL unless the client may be waiting for 100 Continue
    int64_t content_length;       // 0 for none
    bool is_head;
    bool is_reading; // the method is GET or HEAD
    bool must_close;
} Head;

// Fills in the head even if it refuses. After a refusal, nothing more on the connection is safe
// to read.
Status head_read(struct MHD_Connection *http, RequestLine line, Head *head, Error *error);

bool head_has_type(const Head *head, const char *prefix);

// Keeps libmicrohttpd from sending 100 Continue.
void head_decline_body(const Head *head);

// The memory that a connection needs for 16 KB of headers. libmicrohttpd clears all of it after
// every request, so more would slow small ones down, and gains uploads little.
size_t head_memory(void);

// libmicrohttpd's callbacks for a new request line, and for decoding its target.
void *head_begin(void *context, const char *target, struct MHD_Connection *http);
size_t head_unescape(void *context, struct MHD_Connection *http, char *text);

#endif
