// The HTTP server. Its threads are its own; the caller's thread patrols it and ends it by calling
// the functions below in the order they are declared.
#ifndef TAKEAWAY_SERVER_H
#define TAKEAWAY_SERVER_H

#include "http/connections.h"
#include "http/metrics.h"
#include "runtime/budget.h"
#include "runtime/pool.h"
#include "settings.h"

#include <microhttpd.h>

typedef struct {
    const Settings *settings;
    Instructions instructions;
    Budget budget;
    Pool *pool;
    Connections connections;
    Metrics metrics;
    pthread_mutex_t log_lock;
    _Atomic int64_t open_exchanges;
    atomic_bool is_draining;
    int listener;
    struct MHD_Daemon *daemon;
    struct MHD_Response *out_of_memory; // built in advance, for when nothing can be
} Server;

// Takes over the listening socket. The server and the settings must stay where they are.
bool server_start(Server *server, const Settings *settings, int listener);

// Enforces every deadline, as precisely as it is called often.
void server_patrol(Server *server);

void server_stop_accepting(Server *server);
bool server_is_idle(const Server *server);
void server_stop_solving(Server *server);
void server_close(Server *server);

#endif
