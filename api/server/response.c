// Turns a result, a page or an error into a reply with its headers.

#include "server/exchange.h"

#include <assert.h>
#include <stdlib.h>

// They are gathered first, since either libmicrohttpd or we may write them.
typedef struct {
    size_t count;
    const char *list[12][2];
} Headers;

static void add(Headers *headers, const char *name, const char *value) {
    assert(headers->count < LENGTH_OF(headers->list));
    headers->list[headers->count][0] = name;
    headers->list[headers->count++][1] = value;
}

static void add_common_headers(Headers *headers, const Server *server,
                               const Connection *connection) {
    if (server->settings.cors_origin[0] != '\0') {
        add(headers, "Access-Control-Allow-Origin", server->settings.cors_origin);
        add(headers, "Access-Control-Expose-Headers", "Retry-After, Server-Timing, X-Request-Id");
    }
    add(headers, "X-Request-Id", connection->request_id);
}

static const char *methods_of(const Exchange *exchange) {
    return exchange->call.target.operation != NULL ? "POST" : "GET, HEAD";
}

static void begin_refusal(Exchange *exchange, Headers *headers) {
    ErrorCode code = exchange->error_code = exchange->error.code;
    exchange->http_status = error_kinds[code].status;
    add(headers, "Content-Type", "application/problem+json");
    if (code == ERROR_OVERLOADED || code == ERROR_SHUTTING_DOWN) {
        add(headers, "Retry-After", "1");
    } else if (code == ERROR_METHOD_NOT_ALLOWED) {
        add(headers, "Allow", methods_of(exchange));
    } else if (code == ERROR_UNSUPPORTED_MEDIA_TYPE && exchange->head.content_encoding.length > 0) {
        add(headers, "Accept-Encoding", "identity");
    }
}

// It allocates nothing. Returns the size of the body.
static int64_t send_directly(const Server *server, const Connection *connection, const Error *error,
                             Headers *headers, bool has_body) {
    enum { HEAD_ROOM = 1024 };
    char body[ERROR_MAX_BYTES];
    size_t length = error_print(error, body);
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&now, &(struct tm){0}));
    add_common_headers(headers, server, connection);
    add(headers, "Date", date);
    add(headers, "Connection", "close");

    char reply[HEAD_ROOM + ERROR_MAX_BYTES];
    char *out = put(put(put_member(reply, "HTTP/1.1 ", error_kinds[error->code].status), " "),
                    error_title(error->code));
    out = put_member(out, "\r\nContent-Length: ", (int64_t)length);
    for (size_t i = 0; i < headers->count; i++) {
        out = put(put(put(put(out, "\r\n"), headers->list[i][0]), ": "), headers->list[i][1]);
    }
    length = has_body ? length : 0;
    out = put_bytes(put(out, "\r\n\r\n"), body, length);
    // One attempt: it fits the socket's buffer unless the client has stopped reading.
    send(connection->fd, reply, (size_t)(out - reply), MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(connection->fd, SHUT_WR);
    return (int64_t)length;
}

void response_refuse_directly(Exchange *exchange) {
    Headers headers = {0};
    begin_refusal(exchange, &headers);
    exchange->sent = send_directly(exchange->server, &exchange->connection, &exchange->error,
                                   &headers, !exchange->head.is_head);
}

void response_refuse_late_upload(void *server, const Connection *connection) {
    Error error;
    error_set(&error, ERROR_UPLOAD_TIMEOUT,
              "The body did not arrive within the server's --timeout of %" PRId64
              " ms. Send it faster, and check that Content-Length is not too large.",
              ((Server *)server)->settings.timeout / MILLISECOND);
    Headers headers = {1, {{"Content-Type", "application/problem+json"}}};
    send_directly(server, connection, &error, &headers, true);
}

void explain_no_spare_memory(Error *error) {
    error_set(error, ERROR_OVERLOADED,
              "The server has no memory to spare just now. Retry shortly.");
}

// Each of these makes a body, or returns NULL if an allocation fails.

static struct MHD_Response *body_of(Exchange *exchange, const void *bytes, size_t size,
                                    enum MHD_ResponseMemoryMode mode) {
    exchange->sent = (int64_t)size;
    return MHD_create_response_from_buffer(size, (void *)bytes, mode);
}

static ssize_t pull(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Exchange *exchange = context;
    if (exchange->unsent.length == 0) {
        exchange->unsent =
            (Text){exchange->unsent_page, call_write(&exchange->call, exchange->unsent_page)};
    }
    Text piece = text_take(&exchange->unsent, capacity);
    memcpy(buffer, piece.bytes, piece.length);
    exchange->sent += (int64_t)piece.length;
    return piece.length == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)piece.length;
}

// A result of more than a page is printed as it is sent.
static struct MHD_Response *make_result(Exchange *exchange, Headers *headers) {
    enum { UNCHUNKED_PIECE = 4096 }; // a buffer that libmicrohttpd uses only for HTTP/1.0
    Call *call = &exchange->call;
    add(headers, "Content-Type", call->target.operation->has_text_body ? "text/plain" : JSON_TYPE);
    char *first_page = exchange->thread->page;
    size_t length = call_write(call, first_page);
    if (call->is_written) {
        return body_of(exchange, first_page, length, MHD_RESPMEM_MUST_COPY);
    }
    exchange->unsent_page = host_try_allocate(call->host, REPLY_PAGE_BYTES);
    if (exchange->unsent_page == NULL) {
        return NULL;
    }
    exchange->unsent = (Text){memcpy(exchange->unsent_page, first_page, length), length};
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, UNCHUNKED_PIECE, pull, exchange,
                                             NULL);
}

static struct MHD_Response *make_file(Exchange *exchange, Headers *headers) {
    static const char *const media_types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    const EmbeddedFile *file = exchange->file;
    // Its links are relative, so that it works beneath any path of a proxy.
    if (strcmp(exchange->head.path, "/docs/") == 0) {
        exchange->http_status = MHD_HTTP_PERMANENT_REDIRECT;
        add(headers, "Location", "../docs");
        return body_of(exchange, "", 0, MHD_RESPMEM_PERSISTENT);
    }
    size_t kind = 0;
    while (kind < LENGTH_OF(media_types) - 1 &&
           strcmp(strrchr(file->name, '.'), media_types[kind][0]) != 0) {
        kind++;
    }
    add(headers, "Content-Type", media_types[kind][1]);
    add(headers, "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    add(headers, "X-Content-Type-Options", "nosniff");
    add(headers, "Cache-Control", "no-cache");
    return body_of(exchange, file->bytes, file->size, MHD_RESPMEM_PERSISTENT);
}

static struct MHD_Response *make_body(Exchange *exchange, Headers *headers) {
    exchange->http_status = MHD_HTTP_OK;
    if (exchange->status != STATUS_OK) {
        begin_refusal(exchange, headers);
        char *json = exchange->thread->page;
        return body_of(exchange, json, error_print(&exchange->error, json), MHD_RESPMEM_MUST_COPY);
    }
    if (exchange->is_preflight) {
        exchange->http_status = MHD_HTTP_NO_CONTENT;
        add(headers, "Access-Control-Allow-Methods", methods_of(exchange));
        // The wildcard does not cover Authorization, which a gateway in front may want.
        add(headers, "Access-Control-Allow-Headers",
            "Content-Type, Authorization, X-Request-Id, traceparent, *");
        add(headers, "Access-Control-Max-Age", "7200");
        return body_of(exchange, "", 0, MHD_RESPMEM_PERSISTENT);
    }
    if (exchange->call.target.operation != NULL) {
        return make_result(exchange, headers);
    }
    if (exchange->file != NULL) {
        return make_file(exchange, headers);
    }
    add(headers, "Content-Type", pages[exchange->label].media_type);
    char *text = pages[exchange->label].print(exchange);
    struct MHD_Response *body =
        text == NULL ? NULL : body_of(exchange, text, strlen(text), MHD_RESPMEM_MUST_COPY);
    free(text);
    return body;
}

enum MHD_Result response_queue(Exchange *exchange) {
    Headers headers;
    headers.count = 0;
    struct MHD_Response *body = make_body(exchange, &headers);

    char timing[128];
    Nanoseconds now = clock_now();
    char *out =
        put_milliseconds(put(timing, "queue;dur="), exchange->waited_for_room + exchange->waited);
    out = put_milliseconds(put(out, ", solve;dur="), now - exchange->uploaded - exchange->waited);
    *put_milliseconds(put(out, ", total;dur="), now - exchange->arrived) = '\0';
    add(&headers, "Server-Timing", timing);
    add_common_headers(&headers, exchange->server, &exchange->connection);
    if (exchange->server->is_draining || exchange->connection.is_surplus ||
        exchange->head.must_close) {
        add(&headers, "Connection", "close");
    }

    bool is_whole = body != NULL;
    for (size_t i = 0; is_whole && i < headers.count; i++) {
        is_whole = MHD_add_response_header(body, headers.list[i][0], headers.list[i][1]) == MHD_YES;
    }
    enum MHD_Result result =
        is_whole ? MHD_queue_response(exchange->http, exchange->http_status, body) : MHD_NO;
    if (!is_whole) {
        explain_no_spare_memory(&exchange->error);
        response_refuse_directly(exchange);
    }
    if (body != NULL) {
        MHD_destroy_response(body);
    }
    return result;
}
