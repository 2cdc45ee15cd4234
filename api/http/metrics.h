// Counters in Prometheus's text format. Every label is a word of ours, never a client's.
#ifndef TAKEAWAY_METRICS_H
#define TAKEAWAY_METRICS_H

#include "http/routes.h"
#include "runtime/clock.h"

#include <stdatomic.h>

// nginx's status for a client that left before its reply.
enum { HTTP_CLIENT_LEFT = 499 };

enum { METRICS_STATUSES = 13, METRICS_BUCKETS = 13, METRICS_MAX_BYTES = 256 * 1024 };

typedef _Atomic int64_t Counter;

typedef struct {
    Counter requests[GAME_MAX_COUNT + 1][ENDPOINT_COUNT][METRICS_STATUSES];
    Counter durations[ENDPOINT_COUNT][METRICS_BUCKETS];
    Counter duration_sums[ENDPOINT_COUNT];
    Counter dropped_log_lines;
} Metrics;

typedef struct {
    const char *name;
    const char *help;
    int64_t value;
} Gauge;

void metrics_count(Metrics *metrics, Route route, unsigned status, Nanoseconds duration);

// `gauges` ends with a NULL name. Returns the length.
size_t metrics_print(const Metrics *metrics, const Gauge *gauges, char out[METRICS_MAX_BYTES]);

#endif
