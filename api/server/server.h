// The HTTP server, as the command `serve` sees it.
#ifndef TAKEAWAY_SERVER_H
#define TAKEAWAY_SERVER_H

#include "operations/catalogue.h"

#include <netinet/in.h>
#include <sys/socket.h>

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    };
    socklen_t length;
} Address;

// HOST:PORT, where the host is an IPv4 address, an IPv6 address in brackets, or localhost. Names
// are not looked up, since a static binary in an empty image could not do it.
bool address_parse(const char *text, Address *address);
Words address_print(const Address *address);

// Without the port. An IPv4 address is shown as one, even on an IPv6 socket.
Words address_print_host(const struct sockaddr *address);

// Returns a listening socket and fills in the port, or returns -1 with errno set.
int address_listen(Address *address);

enum { LONGEST_ORIGIN = 255 };

typedef struct {
    const Catalogue *catalogue; // what is served
    Address listen;
    int64_t workers;
    int64_t max_queue;
    int64_t max_body;
    int64_t max_memory;
    Nanoseconds timeout;
    Nanoseconds drain_timeout; // 0 for the same as `timeout`
    bool access_log;
    bool exit_on_eof;
    char cors_origin[LONGEST_ORIGIN + 1]; // as a browser writes it; empty for none
    int64_t cpus;                         // measured, not set
} Settings;

typedef struct Server Server;

// Takes over the listening socket, and serves on threads of its own. A process may have one. After
// NULL the process must end.
Server *server_start(const Settings *settings, int listener);

// Keeps the deadlines until it is told to stop. Then it finishes its requests and stops its
// threads, and the process must end.
void server_run(Server *server);

#endif
