// Turns a finished exchange into libmicrohttpd's response.

#include "call/catalogue.h"
#include "http/exchange.h"
#include "text/printer.h"

#include <stdlib.h>

#define JSON "application/json"

struct MHD_Response *respond_with_headers(struct MHD_Response *response, const Headers *headers) {
    for (int i = 0; response != NULL && i < headers->count; i++) {
        if (MHD_add_response_header(response, headers->list[i].name, headers->list[i].value) !=
            MHD_YES) {
            MHD_destroy_response(response);
            return NULL;
        }
    }
    return response;
}

static void print_timing(const Exchange *exchange, char *out) {
    Nanoseconds now = clock_now();
    Nanoseconds started = exchange->job.started != 0 ? exchange->job.started : exchange->uploaded;
    if (exchange->job.fate != JOB_GOING && exchange->job.started == 0) {
        started = now;
    }
    out = put_milliseconds(put(out, "queue;dur="), started - exchange->uploaded);
    out = put_milliseconds(put(out, ", solve;dur="), now - started);
    *put_milliseconds(put(out, ", total;dur="), now - exchange->arrived) = '\0';
}

// A NULL response stands for a failed allocation.
static enum MHD_Result queue(Exchange *exchange, unsigned status, struct MHD_Response *response,
                             Headers headers) {
    char timing[128];
    print_timing(exchange, timing);
    headers_add(&headers, "Server-Timing", timing);
    if (exchange->server->is_draining || exchange->connection->is_surplus) {
        headers_add(&headers, "Connection", "close");
    }
    response = respond_with_headers(response, &headers);
    if (response == NULL) {
        exchange->call.problem.code = PROBLEM_OVERLOADED;
        exchange->status = MHD_HTTP_SERVICE_UNAVAILABLE;
        return MHD_queue_response(exchange->http, exchange->status,
                                  exchange->server->out_of_memory);
    }
    exchange->status = status;
    enum MHD_Result result = MHD_queue_response(exchange->http, status, response);
    MHD_destroy_response(response);
    return result;
}

// The printers return a length of 0 for a failed allocation.
static struct MHD_Response *copy_of(Exchange *exchange, char *body, size_t length) {
    exchange->sent = (int64_t)length;
    return length == 0 ? NULL
                       : MHD_create_response_from_buffer(length, body, MHD_RESPMEM_MUST_COPY);
}

static enum MHD_Result respond_with_problem(Exchange *exchange) {
    const Problem *problem = &exchange->call.problem;
    Headers headers = headers_for_problem(exchange->server->settings, problem->code);
    if (problem->code == PROBLEM_METHOD_NOT_ALLOWED) {
        headers_add(&headers, "Allow", endpoint_methods(exchange->route.endpoint));
    }
    char body[PROBLEM_MAX_BYTES];
    return queue(exchange, problem_status(problem->code),
                 copy_of(exchange, body, problem_print(problem, body)), headers);
}

static ssize_t pull(void *context, uint64_t position, char *buffer, size_t capacity) {
    (void)position;
    Exchange *exchange = context;
    Stream *stream = &exchange->stream;
    if (stream->unsent.length == 0) {
        stream->unsent = (Text){stream->page, reply_write(&stream->reply, stream->page)};
    }
    ByteSource source = byte_source_of(&stream->unsent);
    ssize_t length = (ssize_t)source.read(source.context, buffer, capacity);
    exchange->sent += length;
    return length == 0 ? MHD_CONTENT_READER_END_OF_STREAM : length;
}

static enum MHD_Result respond_with_result(Exchange *exchange) {
    enum { UNCHUNKED_PIECE = 4096 }; // a buffer that libmicrohttpd uses only for HTTP/1.0
    Headers headers = headers_for(exchange->server->settings, call_media_type(&exchange->call));
    Stream *stream = &exchange->stream;
    char first_page[REPLY_PAGE_BYTES];
    stream->reply = reply_start(&exchange->call);
    size_t length = reply_write(&stream->reply, first_page);
    if (stream->reply.stage == REPLY_DONE) {
        account_clear(&exchange->account);
        return queue(exchange, MHD_HTTP_OK, copy_of(exchange, first_page, length), headers);
    }
    stream->page = account_allocate(&exchange->account, REPLY_PAGE_BYTES);
    if (stream->page == NULL) {
        solving_explain_no_memory(exchange);
        return respond_with_problem(exchange);
    }
    stream->unsent = (Text){memcpy(stream->page, first_page, length), length};
    return queue(
        exchange, MHD_HTTP_OK,
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, UNCHUNKED_PIECE, pull, exchange, NULL),
        headers);
}

// Not inlined, so that other replies do not pay for its large frame.
__attribute__((noinline)) static enum MHD_Result respond_with_metrics(Exchange *exchange) {
    Server *server = exchange->server;
    PoolLoad load = pool_load(server->pool);
    const Gauge gauges[] = {
        {"queue_depth", "Requests waiting for a worker.", load.waiting},
        {"workers", "Solver threads.", server->settings->workers},
        {"busy_workers", "Solver threads at work.", load.running},
        {"reserved_bytes", "Memory held by requests.", (int64_t)budget_reserved(&server->budget)},
        {"memory_limit_bytes", "The --max-memory setting.", server->settings->max_memory},
        {"connections", "Open connections.", server->connections.count},
        {NULL, NULL, 0},
    };
    char body[METRICS_MAX_BYTES];
    return queue(exchange, MHD_HTTP_OK,
                 copy_of(exchange, body, metrics_print(&server->metrics, gauges, body)),
                 headers_for(server->settings, "text/plain; version=0.0.4; charset=utf-8"));
}

static enum MHD_Result respond_with_document(Exchange *exchange, char *body) {
    struct MHD_Response *response = copy_of(exchange, body, body == NULL ? 0 : strlen(body));
    free(body);
    return queue(exchange, MHD_HTTP_OK, response, headers_for(exchange->server->settings, JSON));
}

static enum MHD_Result respond_with_constant(Exchange *exchange, unsigned status, const void *body,
                                             size_t size, Headers headers) {
    exchange->sent = (int64_t)size;
    return queue(exchange, status,
                 MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_PERSISTENT),
                 headers);
}

enum MHD_Result respond(Exchange *exchange) {
    const Settings *settings = exchange->server->settings;
    const Route *route = &exchange->route;
    if (exchange_is_refused(exchange)) {
        return respond_with_problem(exchange);
    }
    if (exchange->is_preflight) {
        return respond_with_constant(
            exchange, MHD_HTTP_NO_CONTENT, "", 0,
            headers_for_preflight(settings, endpoint_methods(route->endpoint)));
    }
    switch (route->endpoint) {
    case ENDPOINT_GAMES:
        return respond_with_document(exchange, catalogue_print());
    case ENDPOINT_HEALTH:
    case ENDPOINT_READY:
        return respond_with_document(exchange, health_print());
    case ENDPOINT_METRICS:
        return respond_with_metrics(exchange);
    case ENDPOINT_FILE:
        return respond_with_constant(exchange, MHD_HTTP_OK, route->file->bytes, route->file->size,
                                     headers_for_file(settings, route->file->name));
    default:
        return respond_with_result(exchange);
    }
}
