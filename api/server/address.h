// The HOST:PORT that the server listens on and the health check calls, and a client's address.
#ifndef TAKEAWAY_ADDRESS_H
#define TAKEAWAY_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    };
    socklen_t length;
} Address;

typedef struct {
    char text[INET6_ADDRSTRLEN + sizeof "[]:65535"];
} AddressText;

// The host is an IPv4 address, an IPv6 address in brackets, or localhost. Names are not looked
// up, since a static binary in an empty image could not do it.
bool address_parse(const char *text, Address *address);
AddressText address_print(const Address *address);

// Without the port. An IPv4 client of an IPv6 socket is shown by its own address.
AddressText address_print_host(const struct sockaddr *address);

// Returns a listening socket and fills in the port, or returns -1 with errno set.
int address_listen(Address *address);

#endif
