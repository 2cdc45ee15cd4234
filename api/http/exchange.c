#include "http/exchange.h"

#include <stdlib.h>
#include <string.h>

// How much of a refused body is read and dropped, so that its sender gets to see the refusal.
#define MOST_DISCARDED_BYTES (INT64_C(1) << 30)

static bool enter(Exchange *exchange, Phase phase, Nanoseconds now) {
    return connection_enter(exchange->connection, phase, now + exchange->server->settings->timeout);
}

static enum MHD_Result refuse_early(Exchange *exchange) {
    if (!enter(exchange, PHASE_OTHER, exchange->arrived)) {
        return MHD_NO;
    }
    const Problem *problem = &exchange->call.problem;
    account_clear(&exchange->account);
    exchange->stage = EXCHANGE_DISCARDING;
    exchange->server->open_exchanges--; // it has its answer, so a shutdown need not wait for it
    exchange->status = problem_status(problem->code);
    exchange->sent = respond_directly(exchange->server->settings, exchange->connection->fd, problem,
                                      !exchange->is_head);
    return MHD_YES;
}

static enum MHD_Result begin(Server *server, struct MHD_Connection *http, RequestLine line,
                             void **slot) {
    Connection *connection =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    Exchange *exchange = connection == NULL ? NULL : malloc(sizeof *exchange);
    if (exchange == NULL) {
        metrics_count(&server->metrics, (Route){.endpoint = ENDPOINT_NONE},
                      MHD_HTTP_SERVICE_UNAVAILABLE, 0);
        return MHD_queue_response(http, MHD_HTTP_SERVICE_UNAVAILABLE, server->out_of_memory);
    }
    *exchange = (Exchange){.server = server,
                           .http = http,
                           .connection = connection,
                           .route.endpoint = ENDPOINT_NONE,
                           .is_head = strcmp(line.method, "HEAD") == 0,
                           .account.budget = &server->budget,
                           .arrived = clock_now()};
    if (server->settings->access_log) {
        exchange->method = quote(text_of(line.method));
        exchange->path = quote(text_of(line.path));
    }
    *slot = exchange;
    server->open_exchanges++;
    if (!enter(exchange, PHASE_UPLOADING, exchange->arrived)) {
        return MHD_NO;
    }
    // Other refusals wait for the last call: a reply queued now would close the connection.
    return admission_check(exchange, line) ? MHD_YES : refuse_early(exchange);
}

static enum MHD_Result receive(Exchange *exchange, Text data) {
    if (exchange->stage == EXCHANGE_UPLOADING) {
        return upload_add(exchange, data) ? MHD_YES : refuse_early(exchange);
    }
    exchange->upload.received += (int64_t)data.length;
    int64_t excess = exchange->upload.received - exchange->server->settings->max_body;
    return excess > MOST_DISCARDED_BYTES ? MHD_NO : MHD_YES;
}

static enum MHD_Result finish(Exchange *exchange) {
    if (exchange->stage == EXCHANGE_UPLOADING) {
        exchange->uploaded = clock_now();
        if (!enter(exchange, PHASE_SOLVING, exchange->uploaded)) {
            return MHD_NO;
        }
        if (exchange_has_call(exchange) && !solving_begin(exchange)) {
            return MHD_YES;
        }
    } else if (exchange->stage != EXCHANGE_WITH_WORKER || exchange->job.fate == JOB_ABANDONED) {
        return MHD_NO;
    }
    exchange->stage = EXCHANGE_ANSWERED;
    enter(exchange, PHASE_OTHER, clock_now());
    return respond(exchange);
}

enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *path,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot) {
    if (*slot == NULL) {
        return begin(context, http, (RequestLine){path, method, version}, slot);
    }
    Text piece = {data, *size};
    *size = 0;
    return piece.length > 0 ? receive(*slot, piece) : finish(*slot);
}

// The only place that frees an exchange: after a resume, the handler may never run again.
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason) {
    (void)http;
    (void)reason;
    Server *server = context;
    Exchange *exchange = *slot;
    if (exchange == NULL) {
        return;
    }
    *slot = NULL;
    Nanoseconds now = clock_now();
    bool was_cut_off = !enter(exchange, PHASE_OTHER, now);
    if (exchange->status == 0) {
        exchange->call.problem.code = was_cut_off ? PROBLEM_UPLOAD_TIMEOUT : PROBLEM_NONE;
        exchange->status = was_cut_off ? MHD_HTTP_REQUEST_TIMEOUT : HTTP_CLIENT_LEFT;
    }
    account_clear(&exchange->account);
    metrics_count(&server->metrics, exchange->route, exchange->status, now - exchange->arrived);
    if (server->settings->access_log) {
        access_log_write(exchange, now - exchange->arrived);
    }
    server->open_exchanges -= exchange->stage != EXCHANGE_DISCARDING;
    free(exchange);
}
