#include "http/metrics.h"

#include "arithmetic.h"

#include <stdio.h>

static const unsigned statuses[] = {200, 204, 400, 404, 405, 408, 413, 415, 422, HTTP_CLIENT_LEFT,
                                    503, 504, 500};
_Static_assert(LENGTH_OF(statuses) == METRICS_STATUSES, "one counter for each status");

static const struct {
    Nanoseconds bound;
    const char *label;
} buckets[] = {
    {100 * MICROSECOND, "0.0001"},
    {300 * MICROSECOND, "0.0003"},
    {MILLISECOND, "0.001"},
    {3 * MILLISECOND, "0.003"},
    {10 * MILLISECOND, "0.01"},
    {30 * MILLISECOND, "0.03"},
    {100 * MILLISECOND, "0.1"},
    {300 * MILLISECOND, "0.3"},
    {SECOND, "1"},
    {3 * SECOND, "3"},
    {10 * SECOND, "10"},
    {30 * SECOND, "30"},
    {INT64_MAX, "+Inf"},
};
_Static_assert(LENGTH_OF(buckets) == METRICS_BUCKETS, "one counter for each bucket");

enum { LONGEST_LINE = 128, OTHER_LINES = 512 };
_Static_assert(((GAME_MAX_COUNT * (OPERATION_COUNT + 1) + ENDPOINT_COUNT) * METRICS_STATUSES +
                OTHER_LINES) *
                       LONGEST_LINE <=
                   METRICS_MAX_BYTES,
               "every series that a route can have must fit");

typedef struct {
    char *text;
    size_t length;
} Page;

static void add(Counter *counter, int64_t amount) {
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void metrics_count(Metrics *metrics, Route route, unsigned status, Nanoseconds duration) {
    size_t game = 0;
    while (game < game_count && games[game] != route.game) {
        game++;
    }
    size_t kind = 0;
    while (kind < METRICS_STATUSES - 1 && statuses[kind] != status) {
        kind++;
    }
    size_t bucket = 0;
    while (duration > buckets[bucket].bound) {
        bucket++;
    }
    add(&metrics->requests[game][route.endpoint][kind], 1);
    add(&metrics->durations[route.endpoint][bucket], 1);
    add(&metrics->duration_sums[route.endpoint], duration / MICROSECOND);
}

PRINTF_LIKE(2, 3) static void print(Page *page, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(page->text + page->length, LONGEST_LINE, format, values);
    va_end(values);
    page->length += (size_t)lesser(length, LONGEST_LINE - 1);
}

static void print_heading(Page *page, const char *name, const char *type, const char *help) {
    print(page, "# HELP takeaway_%s %s\n", name, help);
    print(page, "# TYPE takeaway_%s %s\n", name, type);
}

static void print_requests(Page *page, const Metrics *metrics, size_t game) {
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        for (size_t kind = 0; kind < METRICS_STATUSES; kind++) {
            int64_t count = metrics->requests[game][endpoint][kind];
            if (count > 0) {
                print(page,
                      "takeaway_requests_total{game=\"%s\",operation=\"%s\",status=\"%u\"} %" PRId64
                      "\n",
                      game < game_count ? games[game]->id : "none", endpoint_name(endpoint),
                      statuses[kind], count);
            }
        }
    }
}

static void print_durations(Page *page, const Metrics *metrics, Endpoint endpoint) {
    const char *name = "takeaway_request_duration_seconds";
    const char *operation = endpoint_name(endpoint);
    int64_t count = 0;
    for (size_t bucket = 0; bucket < METRICS_BUCKETS; bucket++) {
        count += metrics->durations[endpoint][bucket];
        print(page, "%s_bucket{operation=\"%s\",le=\"%s\"} %" PRId64 "\n", name, operation,
              buckets[bucket].label, count);
    }
    int64_t microseconds = metrics->duration_sums[endpoint];
    print(page, "%s_sum{operation=\"%s\"} %" PRId64 ".%06" PRId64 "\n", name, operation,
          microseconds / 1000000, microseconds % 1000000);
    print(page, "%s_count{operation=\"%s\"} %" PRId64 "\n", name, operation, count);
}

size_t metrics_print(const Metrics *metrics, const Gauge *gauges, char out[METRICS_MAX_BYTES]) {
    Page page = {0};
    page.text = out;
    print_heading(&page, "requests_total", "counter", "Requests that have ended.");
    for (size_t game = 0; game <= game_count; game++) {
        print_requests(&page, metrics, game);
    }
    print_heading(&page, "request_duration_seconds", "histogram",
                  "From a request's headers to the end of its reply.");
    for (Endpoint endpoint = 0; endpoint < ENDPOINT_COUNT; endpoint++) {
        print_durations(&page, metrics, endpoint);
    }
    print_heading(&page, "access_log_dropped_total", "counter",
                  "Lines dropped because standard error was full.");
    print(&page, "takeaway_access_log_dropped_total %" PRId64 "\n", metrics->dropped_log_lines);
    for (const Gauge *gauge = gauges; gauge->name != NULL; gauge++) {
        print_heading(&page, gauge->name, "gauge", gauge->help);
        print(&page, "takeaway_%s %" PRId64 "\n", gauge->name, gauge->value);
    }
    return page.length;
}
