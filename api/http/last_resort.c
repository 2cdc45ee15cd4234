#include "http/last_resort.h"

#include "http/response.h"

#include <string.h>

static const char out_of_memory[] =
    "{\"title\":\"Service Unavailable\",\"status\":503,\"code\":\"overloaded\","
    "\"detail\":\"The server has no memory to spare just now. Retry shortly.\"}\n";

struct MHD_Response *last_resort_prepare(const Settings *settings) {
    Response response = {.headers = headers_for_problem(settings, PROBLEM_OVERLOADED)};
    response_set_constant(&response, MHD_HTTP_SERVICE_UNAVAILABLE, out_of_memory,
                          strlen(out_of_memory));
    return response_finish(&response);
}

int64_t last_resort_refuse(const Settings *settings, int fd, const Problem *problem,
                           Headers headers, bool with_body) {
    enum { MOST_HEAD_BYTES = 1024 };
    char body[PROBLEM_MAX_BYTES];
    ProblemCode code = problem->code;
    size_t length = problem_print(problem, body);
    if (length == 0) {
        code = PROBLEM_OVERLOADED;
        headers = headers_for_problem(settings, code);
        length = strlen(out_of_memory);
        memcpy(body, out_of_memory, length);
    }
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&now, &(struct tm){0}));
    headers_add(&headers, "Date", date);
    headers_add(&headers, "Connection", "close");

    char reply[MOST_HEAD_BYTES + PROBLEM_MAX_BYTES];
    int size = snprintf(reply, sizeof reply, "HTTP/1.1 %u %s\r\nContent-Length: %zu\r\n",
                        problem_status(code), problem_title(code), length);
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
