#include "server/access_log.h"

#include "base/document.h"
#include "base/printer.h"

#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

void access_log_begin(LogEntry *entry, struct MHD_Connection *http, const Head *head) {
    entry->method = quote(text_of(head->method));
    entry->path = quote(text_of(head->path));
    entry->client = address_print_host(
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    entry->trace_id = trace_id_of(head->traceparent);
}

static void print_time(char *out, size_t capacity) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(out, capacity, "%FT%T", gmtime_r(&now.tv_sec, &(struct tm){0}));
    snprintf(out + length, capacity - length, ".%03dZ", (int)(now.tv_nsec / MILLISECOND));
}

// Shorter than PIPE_BUF, so that one write takes all of it.
static char *print_line(const LogEntry *entry, const RequestId *id) {
    char time[40];
    char milliseconds[40];
    print_time(time, sizeof time);
    *put_milliseconds(milliseconds, entry->duration) = '\0';
    cJSON *json = cJSON_CreateObject();
    bool complete =
        document_add_string(json, "time", time) &&
        document_add_string(json, "method", entry->method.text) &&
        document_add_string(json, "path", entry->path.text) &&
        document_add_integer(json, "status", entry->status) &&
        cJSON_AddRawToObject(json, "duration_ms", milliseconds) != NULL &&
        document_add_integer(json, "request_bytes", entry->request_bytes) &&
        document_add_integer(json, "response_bytes", entry->response_bytes) &&
        document_add_string(json, "request_id", id->text) &&
        document_add_string(json, "client", entry->client.text) &&
        (entry->trace_id.text[0] == '\0' ||
         document_add_string(json, "trace_id", entry->trace_id.text)) &&
        (entry->code == ERROR_NONE || document_add_string(json, "code", error_name(entry->code)));
    return document_print(json, complete);
}

bool access_log_write(const LogEntry *entry, const RequestId *id) {
    // Standard error is the process's, and another thread must not fill it after the poll.
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    char *line = print_line(entry, id);
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    pthread_mutex_lock(&lock);
    bool is_written =
        line != NULL && poll(&output, 1, 0) == 1 && write(STDERR_FILENO, line, strlen(line)) > 0;
    pthread_mutex_unlock(&lock);
    free(line);
    return is_written;
}
