#include "http/exchange.h"
#include "text/printer.h"
#include "json/document.h"

#include <limits.h>
#include <poll.h>
#include <unistd.h>

static void print_time(char *out, size_t capacity) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(out, capacity, "%FT%T", gmtime_r(&now.tv_sec, &(struct tm){0}));
    snprintf(out + length, capacity - length, ".%03dZ", (int)(now.tv_nsec / MILLISECOND));
}

static size_t print_line(const Exchange *exchange, Nanoseconds duration, char *out,
                         size_t capacity) {
    char time[40];
    char milliseconds[40];
    print_time(time, sizeof time);
    *put_milliseconds(milliseconds, duration) = '\0';
    cJSON *json = cJSON_CreateObject();
    bool complete =
        document_add_string(json, "time", time) &&
        document_add_string(json, "method", exchange->method.text) &&
        document_add_string(json, "path", exchange->path.text) &&
        document_add_integer(json, "status", exchange->status) &&
        cJSON_AddRawToObject(json, "duration_ms", milliseconds) != NULL &&
        document_add_integer(json, "request_bytes", exchange->upload.received) &&
        document_add_integer(json, "response_bytes", exchange->is_head ? 0 : exchange->sent) &&
        (!exchange_is_refused(exchange) ||
         document_add_string(json, "code", problem_name(exchange->call.problem.code)));
    return document_finish(json, complete, out, capacity);
}

// A log that nobody reads must not stop the server, so a line that would block is dropped.
void access_log_write(const Exchange *exchange, Nanoseconds duration) {
    Server *server = exchange->server;
    char line[PIPE_BUF];
    size_t length = print_line(exchange, duration, line, sizeof line);
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    pthread_mutex_lock(&server->log_lock);
    if (length == 0 || poll(&output, 1, 0) != 1 || write(STDERR_FILENO, line, length) < 0) {
        server->metrics.dropped_log_lines++;
    }
    pthread_mutex_unlock(&server->log_lock);
}
