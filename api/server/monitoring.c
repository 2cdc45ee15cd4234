// What an operator sees of the server: its metrics, in Prometheus's text format, and its access
// log. Every label is a word of ours, never a client's.

#include "base/json.h"
#include "base/text.h"
#include "server/exchange.h"

#include <dirent.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static const unsigned statuses[] = {
    200, 204, 308, 400, 404, 405, 408, 413, 415, 422, HTTP_CLIENT_LEFT, 503, 504, 500};

// The bounds of the histogram of durations, in microseconds.
static const int64_t buckets[] = {100,    300,     1000,    3000,     10000,    30000,    100000,
                                  300000, 1000000, 3000000, 10000000, 30000000, INT64_MAX};

typedef _Atomic int64_t Counter;

// For one label of a route.
struct Series {
    Counter microseconds;
    Counter durations[LENGTH_OF(buckets)];
};

bool metrics_open(Server *server) {
    size_t labels = 0;
    while (route_label(server, labels) != NULL) {
        labels++;
    }
    server->metrics = (Metrics){
        .requests = calloc(labels * (game_count + 1) * LENGTH_OF(statuses), sizeof(Counter)),
        .series = calloc(labels, sizeof(Series)),
        .started = time(NULL)};
    return server->metrics.requests != NULL && server->metrics.series != NULL;
}

// One counter for each status. The game after the last stands for none.
static Counter *requests_of(const Metrics *metrics, size_t game, size_t label) {
    return metrics->requests + (label * (game_count + 1) + game) * LENGTH_OF(statuses);
}

static void add(Counter *counter, int64_t amount) {
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void metrics_count(Metrics *metrics, const Exchange *exchange, Nanoseconds duration) {
    const Game *named = exchange->call.target.game;
    size_t game = named == NULL ? game_count : game_index(named);
    size_t kind = 0;
    while (kind < LENGTH_OF(statuses) - 1 && statuses[kind] != exchange->http_status) {
        kind++;
    }
    size_t bucket = 0;
    while (duration / MICROSECOND > buckets[bucket]) {
        bucket++;
    }
    add(&requests_of(metrics, game, exchange->label)[kind], 1);
    add(&metrics->series[exchange->label].durations[bucket], 1);
    add(&metrics->series[exchange->label].microseconds, duration / MICROSECOND);
}

static void print_heading(FILE *page, const char *name, const char *type, const char *help) {
    fprintf(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void print_gauge(FILE *page, const char *name, const char *help, int64_t value) {
    print_heading(page, name, strstr(name, "_total") != NULL ? "counter" : "gauge", help);
    fprintf(page, "%s %" PRId64 "\n", name, value);
}

static void print_requests(FILE *page, const Server *server, size_t game) {
    for (size_t label = 0; route_label(server, label) != NULL; label++) {
        for (size_t kind = 0; kind < LENGTH_OF(statuses); kind++) {
            int64_t count = requests_of(&server->metrics, game, label)[kind];
            if (count > 0) {
                fprintf(
                    page,
                    "takeaway_requests_total{game=\"%s\",operation=\"%s\",status=\"%u\"} %" PRId64
                    "\n",
                    game < game_count ? games[game]->id : "none", route_label(server, label),
                    statuses[kind], count);
            }
        }
    }
}

static void print_durations(FILE *page, const Series *series, const char *operation) {
    const char *name = "takeaway_request_duration_seconds";
    int64_t count = 0;
    for (size_t bucket = 0; bucket < LENGTH_OF(buckets); bucket++) {
        char bound[16] = "+Inf";
        if (buckets[bucket] < INT64_MAX) {
            snprintf(bound, sizeof bound, "%g", (double)buckets[bucket] / 1e6);
        }
        count += series->durations[bucket];
        fprintf(page, "%s_bucket{operation=\"%s\",le=\"%s\"} %" PRId64 "\n", name, operation, bound,
                count);
    }
    int64_t microseconds = series->microseconds;
    fprintf(page, "%s_sum{operation=\"%s\"} %" PRId64 ".%06" PRId64 "\n", name, operation,
            microseconds / 1000000, microseconds % 1000000);
    fprintf(page, "%s_count{operation=\"%s\"} %" PRId64 "\n", name, operation, count);
}

static void print_load(FILE *page, Server *server) {
    PoolLoad pool = pool_load(server->pool);
    BudgetLoad budget = budget_load(&server->budget);
    print_gauge(page, "takeaway_access_log_dropped_total",
                "Lines dropped because standard error was full.",
                server->metrics.dropped_log_lines);
    print_gauge(page, "takeaway_queue_depth", "Requests waiting for a worker or for memory.",
                pool.waiting);
    print_gauge(page, "takeaway_memory_queue_depth", "Requests waiting for memory.",
                budget.in_line);
    print_gauge(page, "takeaway_workers", "The --workers setting.", server->settings.workers);
    print_gauge(page, "takeaway_busy_workers", "Workers at work.", pool.busy_workers);
    print_gauge(page, "takeaway_reserved_bytes", "Memory held by requests.",
                (int64_t)budget.reserved);
    print_gauge(page, "takeaway_memory_limit_bytes", "The --max-memory setting.",
                server->settings.max_memory);
    print_gauge(page, "takeaway_connections", "Open connections.", server->connections.count);
    print_gauge(page, "takeaway_connections_evicted_total",
                "Idle connections closed to admit new ones.", server->connections.evicted);
    print_heading(page, "takeaway_build_info", "gauge", "Always 1, with the release as a label.");
    fputs("takeaway_build_info{version=\"" TAKEAWAY_VERSION "\"} 1\n", page);
}

// What Prometheus's client libraries give for any process, under the same names. Where /proc cannot
// be read, those that come from it are left out.
static void print_process(FILE *page, time_t started) {
    print_heading(page, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    fprintf(page, "process_cpu_seconds_total %.6f\n", (double)clock() / CLOCKS_PER_SEC);
    print_gauge(page, "process_start_time_seconds", "When the process started, in Unix time.",
                started);
    char line[128];
    FILE *file = fopen("/proc/self/statm", "re");
    char *rest = file == NULL ? NULL : fgets(line, sizeof line, file);
    if (file != NULL) {
        fclose(file);
    }
    if (rest != NULL) {
        print_gauge(page, "process_virtual_memory_bytes", "Address space in use.",
                    strtoll(line, &rest, 10) * sysconf(_SC_PAGESIZE));
        print_gauge(page, "process_resident_memory_bytes", "Physical memory in use.",
                    strtoll(rest, NULL, 10) * sysconf(_SC_PAGESIZE));
    }
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    print_gauge(page, "process_max_fds", "The limit on open files.", (int64_t)files.rlim_cur);
    DIR *folder = opendir("/proc/self/fd");
    if (folder != NULL) {
        int count = -3; // for ".", ".." and the folder itself
        while (readdir(folder) != NULL) {
            count++;
        }
        closedir(folder);
        print_gauge(page, "process_open_fds", "Open files and sockets.", count);
    }
}

char *metrics_print(Server *server) {
    char *text = NULL;
    size_t length = 0;
    FILE *page = open_memstream(&text, &length);
    if (page == NULL) {
        return NULL;
    }
    print_heading(page, "takeaway_requests_total", "counter", "Requests that have ended.");
    for (size_t game = 0; game <= game_count; game++) {
        print_requests(page, server, game);
    }
    print_heading(page, "takeaway_request_duration_seconds", "histogram",
                  "From a request's headers to the end of its reply.");
    for (size_t label = 0; route_label(server, label) != NULL; label++) {
        print_durations(page, &server->metrics.series[label], route_label(server, label));
    }
    print_load(page, server);
    print_process(page, server->metrics.started);
    bool is_whole = !ferror(page);
    if (fclose(page) != 0 || !is_whole) {
        free(text);
        return NULL;
    }
    return text;
}

void access_log_begin(Exchange *exchange) {
    LogEntry *entry = &exchange->log_entry;
    entry->method = quote(text_of(exchange->head.method));
    entry->path = quote(text_of(exchange->head.path));
    entry->client = address_print_host(
        MHD_get_connection_info(exchange->http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    entry->trace_id = trace_id_of(exchange->head.traceparent);
}

// Shorter than PIPE_BUF, so that one write takes all of it.
static char *print_log_line(const Exchange *exchange, Nanoseconds duration) {
    const LogEntry *entry = &exchange->log_entry;
    char time[40];
    char milliseconds[40];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(time, sizeof time, "%FT%T", gmtime_r(&now.tv_sec, &(struct tm){0}));
    snprintf(time + length, sizeof time - length, ".%03dZ", (int)(now.tv_nsec / MILLISECOND));
    *put_milliseconds(milliseconds, duration) = '\0';
    cJSON *json = cJSON_CreateObject();
    bool complete =
        document_add_string(json, "time", time) &&
        document_add_string(json, "method", entry->method.text) &&
        document_add_string(json, "path", entry->path.text) &&
        document_add_integer(json, "status", exchange->http_status) &&
        cJSON_AddRawToObject(json, "duration_ms", milliseconds) != NULL &&
        document_add_integer(json, "request_bytes", exchange->received) &&
        document_add_integer(json, "response_bytes", exchange->head.is_head ? 0 : exchange->sent) &&
        document_add_string(json, "request_id", exchange->connection->request_id.text) &&
        document_add_string(json, "client", entry->client.text) &&
        (entry->trace_id.text[0] == '\0' ||
         document_add_string(json, "trace_id", entry->trace_id.text)) &&
        (exchange->error_code == ERROR_NONE ||
         document_add_string(json, "code", error_kinds[exchange->error_code].name));
    return document_print(json, complete);
}

void access_log_write(const Exchange *exchange, Nanoseconds duration) {
    // Standard error is the process's, and another thread must not fill it after the poll.
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    char *line = print_log_line(exchange, duration);
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    pthread_mutex_lock(&lock);
    bool is_written =
        line != NULL && poll(&output, 1, 0) == 1 && write(STDERR_FILENO, line, strlen(line)) > 0;
    pthread_mutex_unlock(&lock);
    free(line);
    exchange->server->metrics.dropped_log_lines += !is_written;
}
