#include "server/response.h"

#include <stdlib.h>
#include <string.h>

static void set_body(Response *response, unsigned status, const void *bytes, size_t size,
                     enum MHD_ResponseMemoryMode mode) {
    response->status = status;
    response->size = (int64_t)size;
    response->body =
        bytes == NULL ? NULL : MHD_create_response_from_buffer(size, (void *)bytes, mode);
}

void response_set_error(Response *response, const Error *error) {
    char text[ERROR_MAX_BYTES];
    size_t length = error_print(error, text);
    set_body(response, error_status(error->code), text, length, MHD_RESPMEM_MUST_COPY);
}

void response_set_constant(Response *response, unsigned status, const void *bytes, size_t size) {
    set_body(response, status, bytes, size, MHD_RESPMEM_PERSISTENT);
}

void response_set_document(Response *response, char *text) {
    set_body(response, MHD_HTTP_OK, text, text == NULL ? 0 : strlen(text), MHD_RESPMEM_MUST_COPY);
    free(text);
}

static ssize_t pull(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Response *response = context;
    Text *unsent = &response->unsent;
    if (unsent->length == 0) {
        *unsent = (Text){response->page, reply_write(&response->reply, response->page)};
    }
    size_t length = (size_t)lesser((int64_t)unsent->length, (int64_t)capacity);
    memcpy(buffer, unsent->bytes, length);
    *unsent = (Text){unsent->bytes + length, unsent->length - length};
    response->size += (int64_t)length;
    return length == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)length;
}

bool response_set_result(Response *response, const Call *call, Account *account) {
    enum { UNCHUNKED_PIECE = 4096 }; // a buffer that libmicrohttpd uses only for HTTP/1.0
    char first_page[REPLY_PAGE_BYTES];
    response->reply = (Reply){.call = call};
    size_t length = reply_write(&response->reply, first_page);
    if (response->reply.is_done) {
        set_body(response, MHD_HTTP_OK, first_page, length, MHD_RESPMEM_MUST_COPY);
        return false;
    }
    set_body(response, MHD_HTTP_OK, NULL, 0, MHD_RESPMEM_PERSISTENT);
    response->page = account_allocate(account, REPLY_PAGE_BYTES);
    if (response->page != NULL) {
        response->unsent = (Text){memcpy(response->page, first_page, length), length};
        response->body = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, UNCHUNKED_PIECE, pull,
                                                           response, NULL);
    }
    return response->body != NULL;
}

struct MHD_Response *response_finish(Response *response, const RequestId *id) {
    Headers *headers = &response->headers;
    headers_add(headers, "X-Request-Id", id->text);
    for (int i = 0; response->body != NULL && i < headers->count; i++) {
        if (MHD_add_response_header(response->body, headers->list[i].name,
                                    headers->list[i].value) != MHD_YES) {
            MHD_destroy_response(response->body);
            response->body = NULL;
        }
    }
    return response->body;
}

int64_t response_send_directly(int fd, const RequestId *id, const Error *error, Headers headers,
                               bool with_body) {
    enum { HEAD_ROOM = 1024 };
    char body[ERROR_MAX_BYTES];
    ErrorCode code = error->code;
    size_t length = error_print(error, body);
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&now, &(struct tm){0}));
    headers_add(&headers, "X-Request-Id", id->text);
    headers_add(&headers, "Date", date);
    headers_add(&headers, "Connection", "close");

    char reply[HEAD_ROOM + ERROR_MAX_BYTES];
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
