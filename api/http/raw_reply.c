#include "http/raw_reply.h"

#include "http/response.h"

#include <string.h>

static const char out_of_memory[] =
    "{\"title\":\"Service Unavailable\",\"status\":503,\"code\":\"overloaded\","
    "\"detail\":\"The server has no memory to spare just now. Retry shortly.\"}\n";

struct MHD_Response *raw_reply_prepare(const Settings *settings) {
    Response response = {.headers = headers_for_error(settings, ERROR_OVERLOADED)};
    response_set_constant(&response, MHD_HTTP_SERVICE_UNAVAILABLE, out_of_memory,
                          strlen(out_of_memory));
    return response_finish(&response);
}

int64_t raw_reply_send(const Settings *settings, int fd, const Error *error, Headers headers,
                       bool with_body) {
    enum { MOST_HEAD_BYTES = 1024 };
    char body[ERROR_MAX_BYTES];
    ErrorCode code = error->code;
    size_t length = error_print(error, body);
    if (length == 0) {
        code = ERROR_OVERLOADED;
        headers = headers_for_error(settings, code);
        length = strlen(out_of_memory);
        memcpy(body, out_of_memory, length);
    }
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&now, &(struct tm){0}));
    headers_add(&headers, "Date", date);
    headers_add(&headers, "Connection", "close");

    char reply[MOST_HEAD_BYTES + ERROR_MAX_BYTES];
    int size = snprintf(reply, sizeof reply, "HTTP/1.1 %u %s\r\nContent-Length: %zu\r\n",
                        error_status(code), error_title(code), length);
    for (int i = 0; i < headers.count; i++) {
        size += snprintf(reply + size, sizeof reply - (size_t)size, "%s: %s\r\n",
                         headers.list[i].name, headers.list[i].value);
    }
    length = with_body ? length : 0;
    size += snprintf(reply + size, sizeof reply - (size_t)size, "\r\n%.*s", (int)length, body);
    // One attempt: it fits the socket's buffer unless the client has stopped reading.
    send(fd, reply, (size_t)size, MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(fd, SHUT_WR);
    return (int64_t)length;
}
