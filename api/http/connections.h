// Gives every connection a deadline. libmicrohttpd's own timeout counts only idle time, so a
// client that sends or reads a byte now and then would never be cut off. Safe for any threads.
#ifndef TAKEAWAY_CONNECTIONS_H
#define TAKEAWAY_CONNECTIONS_H

#include "runtime/clock.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef enum {
    PHASE_OTHER,     // idle, in the headers, or replying
    PHASE_UPLOADING, // nothing has been sent yet, so the client can be told why it is cut off
    PHASE_SOLVING,   // the pool keeps the deadline
    PHASE_CUT_OFF,
    PHASE_COUNT,
} Phase;

typedef struct Connection {
    struct Connection *next;
    struct Connection **link;
    int fd;
    bool is_surplus;           // it came when the limit was reached
    _Atomic int64_t situation; // deadline and phase in one word, so that they change together
} Connection;

typedef struct {
    pthread_mutex_t lock;
    Connection *first;
    _Atomic int64_t count;
    int64_t limit;
} Connections;

// Returns NULL if there is no memory. It must be removed before its socket is closed.
Connection *connections_add(Connections *connections, int fd, Nanoseconds deadline);
void connections_remove(Connections *connections, Connection *connection);

// Returns false if the connection was cut off, which is final.
bool connection_enter(Connection *connection, Phase phase, Nanoseconds deadline);

// Whether the client has closed or half-closed.
bool connection_was_left(const Connection *connection);

// Cuts off the late connections, calling `explain` first for those that were uploading.
void connections_patrol(Connections *connections, Nanoseconds now,
                        void (*explain)(void *context, int fd), void *context);

#endif
