// A network thread: it waits on libmicrohttpd's epoll descriptor, and lets the library run.
//
// The library's own loops will not do. With poll, every piece of a transfer costs a scan of all the
// connections. With epoll, it blocks with work in hand when exactly 128 sockets are ready.
#ifndef TAKEAWAY_LOOP_H
#define TAKEAWAY_LOOP_H

#include "arithmetic.h"
#include "server/library.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

// The daemon must have been started with these.
enum { LOOP_DAEMON_FLAGS = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME };

enum { MOST_LOOPS = 4 };

// Half of the CPUs: the rest are for workers, and for a client on the same machine.
static inline int64_t loop_count(int64_t cpus) {
    return lesser(divide_up(cpus, 2), MOST_LOOPS);
}

typedef enum { LOOP_ACCEPTING, LOOP_DRAINING, LOOP_STOPPED } LoopState;

typedef struct {
    struct MHD_Daemon *daemon;
    int bell; // an eventfd
    _Atomic LoopState state;
    pthread_t thread;
} Loop;

// Takes over the daemon, but not its listening socket, which several loops may share.
bool loop_start(Loop *loop, struct MHD_Daemon *daemon);

// Any thread may resume a connection.
void loop_resume(Loop *loop, struct MHD_Connection *http);

void loop_stop_accepting(Loop *loop);

// Closes the connections. libmicrohttpd aborts if any is suspended and has not been resumed.
void loop_stop(Loop *loop);

#endif
