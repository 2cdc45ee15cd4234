#include "server/connections.h"

#include <search.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

static int64_t situation_of(Phase phase, Nanoseconds deadline) {
    return deadline / PHASE_COUNT * PHASE_COUNT + phase;
}

static Phase phase_of(int64_t situation) {
    return (Phase)(situation % PHASE_COUNT);
}

bool connections_open(Connections *connections, int64_t limit) {
    *connections = (Connections){.limit = limit,
                                 .departures = epoll_create1(EPOLL_CLOEXEC),
                                 .lock = PTHREAD_MUTEX_INITIALIZER};
    return connections->departures >= 0;
}

// Fails if the connection's own thread has moved it on from that situation.
static bool write_off(Connections *connections, Connection *connection, int64_t situation) {
    if (phase_of(situation) == PHASE_CUT_OFF ||
        !atomic_compare_exchange_strong(&connection->situation, &situation, PHASE_CUT_OFF)) {
        return false;
    }
    connections->count--;
    connections->surplus -= connection->is_surplus;
    return true;
}

// Every idle connection has the same patience, so the earliest deadline is the longest idle. If
// even that one has sent something, all are in use.
static bool evict(Connections *connections, bool is_surplus) {
    Connection *idlest = NULL;
    int64_t earliest = INT64_MAX;
    for (Connection *each = connections->list.next; each != NULL; each = each->next) {
        int64_t situation = each->situation;
        if (phase_of(situation) == PHASE_IDLE && situation < earliest &&
            each->is_surplus == is_surplus) {
            idlest = each;
            earliest = situation;
        }
    }
    int unread = 0;
    if (idlest == NULL || ioctl(idlest->fd, FIONREAD, &unread) != 0 || unread > 0 ||
        !write_off(connections, idlest, earliest)) {
        return false;
    }
    shutdown(idlest->fd, SHUT_RDWR);
    connections->evicted++;
    return true;
}

// Half of the surplus is kept free, since a socket closes a little after it is cut off.
static bool must_be_surplus(Connections *connections) {
    if (connections->count - connections->surplus < connections->limit ||
        evict(connections, false)) {
        return false;
    }
    while (connections->surplus >= SURPLUS_CONNECTIONS / 2 && evict(connections, true)) {
    }
    return true;
}

bool connections_add(Connections *connections, Connection *connection, int fd,
                     Nanoseconds deadline) {
    struct epoll_event departure = {.events = EPOLLRDHUP, .data.ptr = connection};
    pthread_mutex_lock(&connections->lock);
    bool is_watched = epoll_ctl(connections->departures, EPOLL_CTL_ADD, fd, &departure) == 0;
    if (is_watched) {
        *connection = (Connection){.fd = fd,
                                   .is_surplus = must_be_surplus(connections),
                                   .situation = situation_of(PHASE_IDLE, deadline)};
        insque(connection, &connections->list);
        connections->count++;
        connections->surplus += connection->is_surplus;
    }
    pthread_mutex_unlock(&connections->lock);
    return is_watched;
}

void connections_remove(Connections *connections, Connection *connection) {
    pthread_mutex_lock(&connections->lock);
    epoll_ctl(connections->departures, EPOLL_CTL_DEL, connection->fd, NULL);
    write_off(connections, connection, connection->situation);
    remque(connection);
    pthread_mutex_unlock(&connections->lock);
}

// Other threads compete with the connection's own only to cut it off.
bool connection_enter(Connection *connection, Phase phase, Nanoseconds deadline) {
    int64_t before = connection->situation;
    return phase_of(before) != PHASE_CUT_OFF &&
           atomic_compare_exchange_strong(&connection->situation, &before,
                                          situation_of(phase, deadline));
}

// Shutting down an input that has ended loses nothing, and gives libmicrohttpd's edge-triggered
// epoll another event. Any beyond this batch come first at the next patrol.
static void note_departures(Connections *connections) {
    enum { BATCH = 1024 };
    struct epoll_event events[BATCH];
    int count = epoll_wait(connections->departures, events, BATCH, 0);
    for (int i = 0; i < count; i++) {
        Connection *connection = events[i].data.ptr;
        connection->was_left = true;
        shutdown(connection->fd, SHUT_RD);
    }
}

void connections_patrol(Connections *connections, Nanoseconds now,
                        void (*explain)(void *context, const Connection *connection),
                        void *context) {
    pthread_mutex_lock(&connections->lock);
    note_departures(connections);
    for (Connection *each = connections->list.next; each != NULL; each = each->next) {
        int64_t situation = each->situation;
        Phase phase = phase_of(situation);
        if (situation <= now && phase != PHASE_IN_POOL && write_off(connections, each, situation)) {
            if (phase == PHASE_UPLOADING) {
                explain(context, each);
            }
            shutdown(each->fd, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&connections->lock);
}
