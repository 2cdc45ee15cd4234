// The HTTP server. Its threads are its own; the caller's thread patrols its service, and ends it by
// calling the functions below in the order they are declared.
#ifndef TAKEAWAY_SERVER_H
#define TAKEAWAY_SERVER_H

#include "server/exchange.h"

typedef struct {
    Service service;
    int listener;
    int64_t thread_count;
    NetworkThread threads[MOST_LOOPS];
} Server;

// Takes over the listening socket. The server and the settings must stay where they are, and after
// a failure the process must end.
bool server_start(Server *server, const Settings *settings, int listener);

void server_stop_accepting(Server *server);
bool server_is_idle(const Server *server);
void server_stop_solving(Server *server);
void server_close(Server *server);

#endif
