// libmicrohttpd, and how it is set up for the version that is running.
#ifndef TAKEAWAY_LIBRARY_H
#define TAKEAWAY_LIBRARY_H

// The Makefile compiles this header before anything else, so that these are the first errors.
#ifndef __linux__
#error "takeaway needs Linux, for epoll. On another system, build and run its Docker image."
#elif __has_include(<microhttpd.h>)
#include <microhttpd.h>
#endif
#if defined(__linux__) && (!defined(MHD_VERSION) || MHD_VERSION < 0x00097500)
#error "takeaway needs libmicrohttpd 0.9.75 or later, with its headers (libmicrohttpd-dev)."
#endif

#include <stdbool.h>

typedef struct {
    const char *method;
    const char *target;
    const char *version;
} RequestLine;

// Whether it is 0.9.75, 0.9.76 or 0.9.77, the last before 1.0 and its new parser.
static inline bool library_is_0_9(void) {
    return MHD_get_version()[0] == '0';
}

// What a connection needs for 16 KB of headers, and 64 bytes for each. Cookies, which cannot be
// hidden from 1.0, need a copy and as much for each, in the half that is not the read buffer. The
// library clears all of it after every request, so more would slow small ones down.
static inline intptr_t library_connection_memory(void) {
    return (intptr_t)(library_is_0_9() ? 24 : 64) * 1024;
}

#endif
