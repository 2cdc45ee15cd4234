// Refusals for when the usual reply cannot be made: during an upload, or with no memory at all.
#ifndef TAKEAWAY_RAW_REPLY_H
#define TAKEAWAY_RAW_REPLY_H

#include "http/headers.h"

#include <microhttpd.h>

// A 503 to build in advance, for when nothing can be. Returns NULL if there is no memory even now.
struct MHD_Response *raw_reply_prepare(const Settings *settings);

// Writes an error straight to the socket and ends its output. libmicrohttpd cannot reply during
// an upload, and closes without draining after an early reply, which loses it for many clients.
// Returns the size of the body.
int64_t raw_reply_send(const Settings *settings, int fd, const Error *error, Headers headers,
                       bool with_body);

#endif
