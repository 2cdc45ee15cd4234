// Counters in Prometheus's text format. Every label is a word of ours, never a client's.
#ifndef TAKEAWAY_METRICS_H
#define TAKEAWAY_METRICS_H

#include "base/clock.h"
#include "server/routes.h"

#include <stdatomic.h>

// nginx's status for a client that left before its reply.
enum { HTTP_CLIENT_LEFT = 499 };

typedef struct Series Series;

// Safe for any number of threads.
typedef struct {
    _Atomic int64_t *requests; // by game, label and status
    Series *series;            // by label
    time_t started;
} Metrics;

// A metric with no labels.
typedef struct {
    const char *name;
    const char *type;
    const char *help;
    int64_t value;
} PlainMetric;

// Returns false if there is no memory.
bool metrics_open(Metrics *metrics);
void metrics_close(Metrics *metrics);

void metrics_count(Metrics *metrics, const Route *route, unsigned status, Nanoseconds duration);

// Returns text to free, or NULL if there is no memory.
char *metrics_print(const Metrics *metrics, const PlainMetric *plain, size_t count);

#endif
