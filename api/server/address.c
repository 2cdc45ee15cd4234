#include "server/server.h"

#include <arpa/inet.h>
#include <unistd.h>

bool address_parse(const char *text, Address *address) {
    const char *colon = strrchr(text, ':');
    int64_t port = 0;
    char host[INET6_ADDRSTRLEN + sizeof "[]"] = "";
    if (colon == NULL || !text_to_integer(text_of(colon + 1), &port) || port > UINT16_MAX ||
        (size_t)(colon - text) >= sizeof host) {
        return false;
    }
    memcpy(host, text, (size_t)(colon - text));
    if (host[0] == '[' && colon[-1] == ']') {
        host[colon - text - 1] = '\0';
        *address = (Address){.ipv6 = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)port)},
                             .length = sizeof address->ipv6};
        return inet_pton(AF_INET6, host + 1, &address->ipv6.sin6_addr) == 1;
    }
    *address = (Address){.ipv4 = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)},
                         .length = sizeof address->ipv4};
    const char *numeric = strcmp(host, "localhost") == 0 ? "127.0.0.1" : host;
    return inet_pton(AF_INET, numeric, &address->ipv4.sin_addr) == 1;
}

Words address_print_host(const struct sockaddr *address) {
    Words result;
    if (address->sa_family == AF_INET6) {
        const struct in6_addr *host = &((const struct sockaddr_in6 *)address)->sin6_addr;
        bool is_mapped = IN6_IS_ADDR_V4MAPPED(host); // then its last four bytes are IPv4's
        inet_ntop(is_mapped ? AF_INET : AF_INET6, host->s6_addr + (is_mapped ? 12 : 0), result.text,
                  sizeof result.text);
    } else {
        inet_ntop(AF_INET, &((const struct sockaddr_in *)address)->sin_addr, result.text,
                  sizeof result.text);
    }
    return result;
}

Words address_print(const Address *address) {
    const Words host = address_print_host(&address->any);
    in_port_t port =
        address->any.sa_family == AF_INET6 ? address->ipv6.sin6_port : address->ipv4.sin_port;
    return words_of(strchr(host.text, ':') != NULL ? "[%s]:%u" : "%s:%u", host.text, ntohs(port));
}

int address_listen(Address *address) {
    enum { BACKLOG = 4096 };
    // SO_REUSEADDR allows a quick restart. SO_REUSEPORT would let a second instance share the port.
    const int on = 1;
    int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd >= 0 && (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
                    bind(fd, &address->any, address->length) != 0 || listen(fd, BACKLOG) != 0 ||
                    getsockname(fd, &address->any, &address->length) != 0)) {
        close(fd); // it succeeds, and so leaves errno alone
        return -1;
    }
    return fd;
}
