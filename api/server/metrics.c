#include "server/metrics.h"

#include "server/process_metrics.h"

#include <stdio.h>
#include <stdlib.h>

static const unsigned statuses[] = {200, 204, 400, 404, 405, 408, 413, 415, 422, HTTP_CLIENT_LEFT,
                                    503, 504, 500};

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

typedef _Atomic int64_t Counter;

// For one label of a route.
struct Series {
    Counter durations[LENGTH_OF(buckets)];
    Counter microseconds;
};

bool metrics_open(Metrics *metrics) {
    size_t labels = route_label_count();
    *metrics = (Metrics){
        .requests = calloc((game_count + 1) * labels * LENGTH_OF(statuses), sizeof(Counter)),
        .series = calloc(labels, sizeof(Series)),
        .started = time(NULL)};
    return metrics->requests != NULL && metrics->series != NULL;
}

void metrics_close(Metrics *metrics) {
    free(metrics->requests);
    free(metrics->series);
}

// One counter for each status. The game after the last stands for none.
static Counter *requests_of(const Metrics *metrics, size_t game, size_t label) {
    return metrics->requests + (game * route_label_count() + label) * LENGTH_OF(statuses);
}

static void add(Counter *counter, int64_t amount) {
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void metrics_count(Metrics *metrics, const Route *route, unsigned status, Nanoseconds duration) {
    size_t game = 0;
    while (game < game_count && games[game] != route->target.game) {
        game++;
    }
    size_t kind = 0;
    while (kind < LENGTH_OF(statuses) - 1 && statuses[kind] != status) {
        kind++;
    }
    size_t bucket = 0;
    while (duration > buckets[bucket].bound) {
        bucket++;
    }
    add(&requests_of(metrics, game, route->label)[kind], 1);
    add(&metrics->series[route->label].durations[bucket], 1);
    add(&metrics->series[route->label].microseconds, duration / MICROSECOND);
}

static void print_heading(FILE *page, const char *name, const char *type, const char *help) {
    fprintf(page, "# HELP takeaway_%s %s\n# TYPE takeaway_%s %s\n", name, help, name, type);
}

static void print_requests(FILE *page, const Metrics *metrics, size_t game) {
    for (size_t label = 0; label < route_label_count(); label++) {
        for (size_t kind = 0; kind < LENGTH_OF(statuses); kind++) {
            int64_t count = requests_of(metrics, game, label)[kind];
            if (count > 0) {
                fprintf(
                    page,
                    "takeaway_requests_total{game=\"%s\",operation=\"%s\",status=\"%u\"} %" PRId64
                    "\n",
                    game < game_count ? games[game]->id : "none", route_label(label),
                    statuses[kind], count);
            }
        }
    }
}

static void print_durations(FILE *page, const Series *series, const char *operation) {
    const char *name = "takeaway_request_duration_seconds";
    int64_t count = 0;
    for (size_t bucket = 0; bucket < LENGTH_OF(buckets); bucket++) {
        count += series->durations[bucket];
        fprintf(page, "%s_bucket{operation=\"%s\",le=\"%s\"} %" PRId64 "\n", name, operation,
                buckets[bucket].label, count);
    }
    int64_t microseconds = series->microseconds;
    fprintf(page, "%s_sum{operation=\"%s\"} %" PRId64 ".%06" PRId64 "\n", name, operation,
            microseconds / 1000000, microseconds % 1000000);
    fprintf(page, "%s_count{operation=\"%s\"} %" PRId64 "\n", name, operation, count);
}

char *metrics_print(const Metrics *metrics, const PlainMetric *plain, size_t count) {
    char *text = NULL;
    size_t length = 0;
    FILE *page = open_memstream(&text, &length);
    if (page == NULL) {
        return NULL;
    }
    print_heading(page, "requests_total", "counter", "Requests that have ended.");
    for (size_t game = 0; game <= game_count; game++) {
        print_requests(page, metrics, game);
    }
    print_heading(page, "request_duration_seconds", "histogram",
                  "From a request's headers to the end of its reply.");
    for (size_t label = 0; label < route_label_count(); label++) {
        print_durations(page, &metrics->series[label], route_label(label));
    }
    for (const PlainMetric *metric = plain; metric < plain + count; metric++) {
        print_heading(page, metric->name, metric->type, metric->help);
        fprintf(page, "takeaway_%s %" PRId64 "\n", metric->name, metric->value);
    }
    print_heading(page, "build_info", "gauge", "Always 1, with the release as a label.");
    fputs("takeaway_build_info{version=\"" TAKEAWAY_VERSION "\"} 1\n", page);
    process_metrics_print(page, metrics->started);
    bool is_whole = !ferror(page);
    if (fclose(page) != 0 || !is_whole) {
        free(text);
        return NULL;
    }
    return text;
}
