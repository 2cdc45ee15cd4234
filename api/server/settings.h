// The server's settings, from flags, then the environment, then defaults.
#ifndef TAKEAWAY_SETTINGS_H
#define TAKEAWAY_SETTINGS_H

#include "base/clock.h"
#include "server/address.h"

enum { LONGEST_ORIGIN = 255 };

typedef struct {
    Address listen;
    int64_t workers;
    int64_t max_queue;
    int64_t max_body;
    int64_t max_memory;
    Nanoseconds timeout;
    char cors_origin[LONGEST_ORIGIN + 1]; // as a browser writes it; empty for none
    bool access_log;
    bool exit_on_eof;
    int64_t cpus; // measured, not set
} Settings;

#endif
