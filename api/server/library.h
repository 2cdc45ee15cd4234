// libmicrohttpd: how it is set up and run, and what makes up for its faults.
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

#include <pthread.h>
#include <stdbool.h>

// What a connection needs for 16 KB of headers in 100 lines.
enum { MOST_HEAD_BYTES = 16 * 1024, MOST_HEAD_LINES = 100 };
size_t library_connection_memory(void);

// A network thread: it waits on libmicrohttpd's epoll descriptor, and lets the library run.
//
// The library's own loops will not do. With poll, every piece of a transfer costs a scan of all the
// connections. With epoll, it blocks with work in hand when exactly 128 sockets are ready.
typedef enum { LOOP_ACCEPTING, LOOP_DRAINING, LOOP_STOPPED } LoopState;

typedef struct {
    struct MHD_Daemon *daemon;
    int bell; // an eventfd
    _Atomic LoopState state;
    pthread_t thread;
    int64_t round; // in each, the library serves every connection that is ready
} Loop;

// Takes over a daemon that uses epoll, but not its listening socket, which loops may share.
bool loop_start(Loop *loop, struct MHD_Daemon *daemon);

// Any thread may resume a connection.
void loop_resume(Loop *loop, struct MHD_Connection *http);
void loop_stop_accepting(Loop *loop);

// Closes the connections. libmicrohttpd aborts if any is suspended and has not been resumed.
void loop_stop(Loop *loop);

// What follows is all that we do beyond the library's manual, which has no call for any of it.

// On 0.9.75 to 0.9.77. The library's callback for a new request line. It keeps the library from
// copying and splitting cookies, which we never read, and for which every connection would need
// more memory.
void *workaround_hide_cookies(void *context, const char *target, struct MHD_Connection *http);

typedef struct {
    const char *method;
    const char *target;
    const char *version;
} RequestLine;

// On 0.9.75 to 0.9.77. Whether the library has cut a line short at a NUL, or joined a folded line
// to its header's name. 0.9.77 joins one to the value with spaces, which is allowed and leaves no
// trace.
bool workaround_finds_damage(struct MHD_Connection *http, RequestLine line);

// On every version. Keeps the library from sending 100 Continue after our refusal. Otherwise that
// send fails and closes the connection, and a client that did not wait may lose the refusal.
void workaround_decline_body(const char *expectation);

#endif
