// What an operator sees of the server: its metrics, in Prometheus's text format, and its access
// log. Every label is a word of ours, never a client's.

#include "server/exchange.h"

#include <dirent.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

static const unsigned statuses[] = {
    200, 204, 308, 400, 404, 405, 408, 413, 415, 422, HTTP_CLIENT_LEFT, 503, 504, 500};

// The bounds of the histogram of durations, in microseconds.
static const int64_t buckets[] = {100,    300,     1000,    3000,     10000,    30000,    100000,
                                  300000, 1000000, 3000000, 10000000, 30000000, INT64_MAX};

// For one label of a route.
struct Series {
    Counter microseconds;
    Counter durations[LENGTH_OF(buckets)];
};

bool metrics_open(Server *server) {
    size_t labels = 1; // the first is "none"
    while (route_label(server, labels) != NULL) {
        labels++;
    }
    server->requests = calloc(labels * (game_count + 1) * LENGTH_OF(statuses), sizeof(Counter));
    server->series = calloc(labels, sizeof(Series));
    server->started = time(NULL);
    return server->requests != NULL && server->series != NULL;
}

// One counter for each status. The game after the last stands for none.
static Counter *requests_of(const Server *server, size_t game, size_t label) {
    return server->requests + (label * (game_count + 1) + game) * LENGTH_OF(statuses);
}

void metrics_count(const Exchange *exchange, Nanoseconds duration) {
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
    requests_of(exchange->server, game, exchange->label)[kind]++;
    Series *series = &exchange->server->series[exchange->label];
    series->durations[bucket]++;
    series->microseconds += duration / MICROSECOND;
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
            int64_t count = requests_of(server, game, label)[kind];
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
        const Words bound = buckets[bucket] == INT64_MAX
                                ? (Words){"+Inf"}
                                : words_of("%g", (double)buckets[bucket] / 1e6);
        count += series->durations[bucket];
        fprintf(page, "%s_bucket{operation=\"%s\",le=\"%s\"} %" PRId64 "\n", name, operation,
                bound.text, count);
    }
    int64_t microseconds = series->microseconds;
    fprintf(page, "%s_sum{operation=\"%s\"} %" PRId64 ".%06" PRId64 "\n", name, operation,
            microseconds / 1000000, microseconds % 1000000);
    fprintf(page, "%s_count{operation=\"%s\"} %" PRId64 "\n", name, operation, count);
}

static void print_load(FILE *page, const Server *server) {
    print_gauge(page, "takeaway_access_log_dropped_total",
                "Lines dropped because standard error was full.", server->dropped_log_lines);
    print_gauge(page, "takeaway_queue_depth", "Requests waiting for a worker or for memory.",
                server->pool.waiting);
    print_gauge(page, "takeaway_memory_queue_depth", "Requests waiting for memory.",
                server->budget.in_line);
    print_gauge(page, "takeaway_workers", "The --workers setting.", server->settings.workers);
    print_gauge(page, "takeaway_busy_workers", "Workers at work.",
                lesser(server->pool.running, server->settings.workers));
    print_gauge(page, "takeaway_reserved_bytes", "Memory held by requests.",
                (int64_t)server->budget.reserved);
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
    int64_t pages_in_use = file_number("/proc/self", "statm", false);
    if (pages_in_use > 0) {
        print_gauge(page, "process_virtual_memory_bytes", "Address space in use.",
                    pages_in_use * sysconf(_SC_PAGESIZE));
        print_gauge(page, "process_resident_memory_bytes", "Physical memory in use.",
                    file_number("/proc/self", "statm", true) * sysconf(_SC_PAGESIZE));
    }
    print_gauge(page, "process_max_fds", "The limit on open files.", sysconf(_SC_OPEN_MAX));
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

char *metrics_print(const Exchange *exchange) {
    const Server *server = exchange->server;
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
        print_durations(page, &server->series[label], route_label(server, label));
    }
    print_load(page, server);
    print_process(page, server->started);
    bool is_whole = !ferror(page);
    if (fclose(page) != 0 || !is_whole) {
        free(text);
        return NULL;
    }
    return text;
}

static bool is_zero(const char *field) {
    return field[strspn(field, "0")] == '-';
}

// By W3C Trace Context. The fields are a version, the trace, its parent and flags, and a later
// version may add more.
static bool is_traceparent(Text text) {
    enum { TRACE = 3, PARENT = 36, END = 55 };
    int end = 0; // it is END only if every field is full
    return text.length >= END &&
           sscanf(text.bytes, "%*2[0-9a-f]-%*32[0-9a-f]-%*16[0-9a-f]-%*2[0-9a-f]%n", &end) == 0 &&
           end == END && !text_starts_with(text, "ff") && !is_zero(text.bytes + TRACE) &&
           !is_zero(text.bytes + PARENT) &&
           (text.length == END || (!is_zero(text.bytes) && text.bytes[END] == '-'));
}

void access_log_begin(Exchange *exchange) {
    const Head *head = &exchange->head;
    LogEntry *entry = &exchange->log_entry;
    *entry = (LogEntry){quote(text_of(head->method)), quote(text_of(head->path)), ""};
    if (is_traceparent(head->traceparent)) {
        memcpy(entry->trace_id, head->traceparent.bytes + strlen("00-"),
               sizeof entry->trace_id - 1);
    }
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
    Words client = address_print_host(
        MHD_get_connection_info(exchange->http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    cJSON *json = cJSON_CreateObject();
    bool complete =
        document_add_string(json, "time", time) &&
        document_add_string(json, "method", entry->method.text) &&
        document_add_string(json, "path", entry->path.text) &&
        document_add_integer(json, "status", exchange->http_status) &&
        cJSON_AddRawToObject(json, "duration_ms", milliseconds) != NULL &&
        document_add_integer(json, "request_bytes", exchange->received) &&
        document_add_integer(json, "response_bytes", exchange->head.is_head ? 0 : exchange->sent) &&
        document_add_string(json, "request_id", exchange->connection.request_id) &&
        document_add_string(json, "client", client.text) &&
        (entry->trace_id[0] == '\0' || document_add_string(json, "trace_id", entry->trace_id)) &&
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
    exchange->server->dropped_log_lines += !is_written;
}
