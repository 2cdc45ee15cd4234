// Refusals for when the usual reply cannot be made: during an upload, or with no memory at all.
#ifndef TAKEAWAY_LAST_RESORT_H
#define TAKEAWAY_LAST_RESORT_H

#include "http/headers.h"

#include <microhttpd.h>

// A 503 to build in advance, for when nothing can be. Returns NULL if there is no memory even now.
struct MHD_Response *last_resort_prepare(const Settings *settings);

// Writes a problem straight to the socket and ends its output. libmicrohttpd cannot reply during
// an upload, and closes without draining after an early reply, which loses it for many clients.
// Returns the size of the body.
int64_t last_resort_refuse(const Settings *settings, int fd, const Problem *problem,
                           Headers headers, bool with_body);

#endif
