// What all the exchanges of a server share. Safe for any number of threads.
#ifndef TAKEAWAY_SERVICE_H
#define TAKEAWAY_SERVICE_H

#include "server/connections.h"
#include "server/metrics.h"
#include "server/pool.h"
#include "server/settings.h"

typedef struct {
    const Settings *settings;
    Budget budget;
    Pool *pool;
    Connections connections;
    Metrics metrics;
    _Atomic int64_t open_exchanges; // those that are still owed a reply
    _Atomic int64_t dropped_log_lines;
    atomic_bool is_draining;
} Service;

// The service and the settings must stay where they are.
bool service_open(Service *service, const Settings *settings, int64_t connection_limit);

// Enforces every deadline, as precisely as it is called often.
void service_patrol(Service *service);

// Returns text to free, or NULL if there is no memory.
char *service_print_metrics(Service *service);

// The pool must be closed, and no connection left.
void service_close(Service *service);

#endif
