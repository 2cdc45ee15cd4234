// A reply's headers, gathered before it is known whether libmicrohttpd or we will write them.
#ifndef TAKEAWAY_HEADERS_H
#define TAKEAWAY_HEADERS_H

#include "base/error.h"
#include "server/settings.h"

enum { MOST_HEADERS = 12 };

typedef struct {
    int count;
    struct {
        const char *name;
        const char *value;
    } list[MOST_HEADERS];
} Headers;

// Keeps the pointers, not copies.
void headers_add(Headers *headers, const char *name, const char *value);

// What every reply has, with its media type unless that is NULL.
Headers headers_for(const Settings *settings, const char *media_type);
Headers headers_for_error(const Settings *settings, ErrorCode code);
Headers headers_for_preflight(const Settings *settings, const char *methods);
Headers headers_for_file(const Settings *settings, const char *name);

#endif
