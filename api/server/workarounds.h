// All that we do beyond libmicrohttpd's manual, which has no call for any of it. Each workaround
// acts only on the versions named beside it, and was tested on the first and the last of them.
#ifndef TAKEAWAY_WORKAROUNDS_H
#define TAKEAWAY_WORKAROUNDS_H

#include "server/library.h"

// On 0.9.75 to 0.9.77. The library's callback for a new request line. It keeps the library from
// copying and splitting cookies, which we never read, and for which every connection would need
// more memory.
void *workaround_hide_cookies(void *context, const char *target, struct MHD_Connection *http);

// On 0.9.75 to 0.9.77. Whether the library has cut a line short at a NUL, or joined a folded line
// to its header's name. 0.9.77 joins one to the value with spaces, which is allowed and leaves no
// trace.
bool workaround_finds_damage(struct MHD_Connection *http, RequestLine line);

// On 0.9.75 to 1.0.10. Keeps the library from sending 100 Continue after our refusal. Otherwise
// that send fails and closes the connection, and a client that did not wait may lose the refusal.
void workaround_decline_body(const char *expectation);

#endif
