// What libmicrohttpd does not do for its connections. Its timeout counts only idle time, so a
// client that sends or reads a byte now and then would never be cut off. At its limit it leaves new
// clients waiting behind idle ones. And it misses a close on a suspended connection, or one that
// arrives together with the last data. Safe for any number of threads.
#ifndef TAKEAWAY_CONNECTIONS_H
#define TAKEAWAY_CONNECTIONS_H

#include "base/system.h"

// Accepted beyond the limit, when none is idle, to answer health checks and tell others 503.
enum { SURPLUS_CONNECTIONS = 64 };

typedef enum {
    PHASE_IDLE,      // it is owed nothing: between requests, in the headers, or already refused
    PHASE_UPLOADING, // nothing has been sent yet, so the client can be told why it is cut off
    PHASE_IN_POOL,   // which keeps the deadline
    PHASE_REPLYING,
    PHASE_CUT_OFF,
    PHASE_COUNT,
} Phase;

typedef struct Connection {
    struct Connection *next; // these two come first, for insque and remque
    struct Connection *previous;
    int fd;
    bool is_surplus;
    atomic_bool was_left;      // the client has closed or half-closed, as of the last patrol
    _Atomic int64_t situation; // deadline and phase in one word, so that they change together
    char request_id[128 + 1];  // of its latest request; set before PHASE_UPLOADING, for the patrol
} Connection;

typedef struct {
    int64_t limit;
    int departures; // an epoll set that reports only clients that have closed
    pthread_mutex_t lock;
    Connection list;         // only its `next` is used
    _Atomic int64_t count;   // of those not cut off
    int64_t surplus;         // among them
    _Atomic int64_t evicted; // so far
} Connections;

bool connections_open(Connections *connections, int64_t limit);

// At the limit, cuts off the connection that has been idle longest. Fails if the kernel has no
// memory. A connection must stay where it is, and be removed before its socket is closed.
bool connections_add(Connections *connections, Connection *connection, int fd,
                     Nanoseconds deadline);
void connections_remove(Connections *connections, Connection *connection);

// Returns false if the connection was cut off, which is final.
bool connection_enter(Connection *connection, Phase phase, Nanoseconds deadline);

// Notes the clients that have left. Cuts off the late connections, calling `explain` first for
// those that were uploading.
void connections_patrol(Connections *connections, Nanoseconds now,
                        void (*explain)(void *context, const Connection *connection),
                        void *context);

#endif
