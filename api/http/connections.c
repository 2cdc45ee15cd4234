#include "http/connections.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

static int64_t situation_of(Phase phase, Nanoseconds deadline) {
    return deadline / PHASE_COUNT * PHASE_COUNT + phase;
}

static Phase phase_of(int64_t situation) {
    return (Phase)(situation % PHASE_COUNT);
}

Connection *connections_add(Connections *connections, int fd, Nanoseconds deadline) {
    Connection *connection = malloc(sizeof *connection);
    if (connection == NULL) {
        return NULL;
    }
    pthread_mutex_lock(&connections->lock);
    *connection = (Connection){.next = connections->first,
                               .link = &connections->first,
                               .fd = fd,
                               .is_surplus = ++connections->count > connections->limit,
                               .situation = situation_of(PHASE_OTHER, deadline)};
    if (connection->next != NULL) {
        connection->next->link = &connection->next;
    }
    connections->first = connection;
    pthread_mutex_unlock(&connections->lock);
    return connection;
}

void connections_remove(Connections *connections, Connection *connection) {
    pthread_mutex_lock(&connections->lock);
    *connection->link = connection->next;
    if (connection->next != NULL) {
        connection->next->link = connection->link;
    }
    connections->count--;
    pthread_mutex_unlock(&connections->lock);
    free(connection);
}

// Only the patrol competes with the connection's own thread, and only to cut it off.
bool connection_enter(Connection *connection, Phase phase, Nanoseconds deadline) {
    int64_t before = connection->situation;
    return phase_of(before) != PHASE_CUT_OFF &&
           atomic_compare_exchange_strong(&connection->situation, &before,
                                          situation_of(phase, deadline));
}

bool connection_was_left(const Connection *connection) {
    struct pollfd watch = {.fd = connection->fd, .events = POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}

void connections_patrol(Connections *connections, Nanoseconds now,
                        void (*explain)(void *context, int fd), void *context) {
    pthread_mutex_lock(&connections->lock);
    for (Connection *connection = connections->first; connection != NULL;
         connection = connection->next) {
        int64_t situation = connection->situation;
        Phase phase = phase_of(situation);
        if (situation > now || phase == PHASE_SOLVING || phase == PHASE_CUT_OFF ||
            !atomic_compare_exchange_strong(&connection->situation, &situation, PHASE_CUT_OFF)) {
            continue;
        }
        if (phase == PHASE_UPLOADING) {
            explain(context, connection->fd);
        }
        shutdown(connection->fd, SHUT_RDWR);
    }
    pthread_mutex_unlock(&connections->lock);
}
