#include "server/exchange.h"

#include "base/printer.h"
#include "server/access_log.h"
#include "server/admission.h"
#include "server/failure.h"
#include "server/overview.h"
#include "server/response.h"
#include "server/solving.h"
#include "server/upload.h"
#include "server/workarounds.h"

#include <stdlib.h>
#include <string.h>

// How much of a refused body is read and dropped, so that its sender gets to see the refusal.
#define MOST_DISCARDED_BYTES (INT64_C(1) << 30)

// A hand-off costs about 20 microseconds, and a network thread's other clients wait for it.
#define LONGEST_INLINE_STEP (250 * MICROSECOND)

typedef enum {
    STAGE_UPLOADING,
    STAGE_AWAITING_ROOM, // for its body
    STAGE_DISCARDING,    // refused and answered before the end of its body
    STAGE_SOLVING,
    STAGE_ANSWERED,
} Stage;

typedef struct {
    Service *service;
    NetworkThread *thread;
    struct MHD_Connection *http;
    Connection *connection;
    Stage stage;
    Nanoseconds arrived;
    Nanoseconds uploaded;
    Nanoseconds waited_for_room;

    Head head;
    Route route;
    bool is_preflight;
    Status status;
    Error error; // unless the status is STATUS_OK
    Account account;
    Upload upload;
    Call call;
    Solving solving;
    Job job;
    Response response;
    LogEntry entry; // its status is 0 until there is a reply
} Exchange;

static bool enter(Exchange *exchange, Phase phase, Nanoseconds since) {
    return connection_enter(exchange->connection, phase,
                            since + exchange->service->settings->timeout);
}

// Records how a step ended. One that was refused has written the error itself.
static void settle(Exchange *exchange, Status status) {
    exchange->status = status;
    if (status == STATUS_NO_MEMORY) {
        failure_explain_no_memory(&exchange->account, &exchange->error);
    } else if (status == STATUS_STOPPED) {
        failure_explain_stop(&exchange->job, exchange->service->settings->timeout,
                             &exchange->error);
    }
    if (status != STATUS_OK) {
        account_clear(&exchange->account);
        exchange->upload.account = NULL;
    }
}

// Replying

static Headers refusal_headers(const Exchange *exchange) {
    ErrorCode code = exchange->error.code;
    Headers headers = headers_for_error(exchange->service->settings, code);
    if (code == ERROR_METHOD_NOT_ALLOWED) {
        headers_add(&headers, "Allow", route_methods(&exchange->route));
    } else if (code == ERROR_UNSUPPORTED_MEDIA_TYPE && exchange->head.content_encoding.length > 0) {
        headers_add(&headers, "Accept-Encoding", "identity");
    }
    return headers;
}

static void refuse_directly(Exchange *exchange) {
    const Connection *connection = exchange->connection;
    exchange->entry.code = exchange->error.code;
    exchange->entry.status = error_status(exchange->error.code);
    exchange->response.size =
        response_send_directly(connection->fd, &connection->request_id, &exchange->error,
                               refusal_headers(exchange), !exchange->head.is_head);
}

static enum MHD_Result refuse_early(Exchange *exchange) {
    if (!enter(exchange, PHASE_IDLE, clock_now())) {
        return MHD_NO;
    }
    exchange->stage = STAGE_DISCARDING;
    exchange->service->open_exchanges--; // it has its answer, so a shutdown need not wait for it
    refuse_directly(exchange);
    workaround_decline_body(exchange->head.expectation);
    return MHD_YES;
}

// This allocates nothing.
static enum MHD_Result refuse_for_no_memory(Exchange *exchange) {
    failure_explain_no_memory(NULL, &exchange->error);
    refuse_directly(exchange);
    return MHD_NO;
}

// Returns whether the response goes on using the account.
static bool compose(Exchange *exchange, Response *response) {
    const Settings *settings = exchange->service->settings;
    const Route *route = &exchange->route;
    if (exchange->status != STATUS_OK) {
        exchange->entry.code = exchange->error.code;
        response->headers = refusal_headers(exchange);
        response_set_error(response, &exchange->error);
    } else if (exchange->is_preflight) {
        response->headers = headers_for_preflight(settings, route_methods(route));
        response_set_constant(response, MHD_HTTP_NO_CONTENT, "", 0);
    } else if (route->kind == ROUTE_DOCUMENT) {
        response->headers = headers_for(settings, "application/json");
        response_set_document(response, route->print(&route->target));
    } else if (route->kind == ROUTE_OVERVIEW) {
        response->headers = headers_for(settings, "application/json");
        response_set_document(response, overview_print(exchange->service));
    } else if (route->kind == ROUTE_METRICS) {
        response->headers = headers_for(settings, "text/plain; version=0.0.4; charset=utf-8");
        response_set_document(response, service_print_metrics(exchange->service));
    } else if (route->kind == ROUTE_FILE) {
        response->headers = headers_for_file(settings, route->file->name);
        response_set_constant(response, MHD_HTTP_OK, route->file->bytes, route->file->size);
    } else {
        response->headers = headers_for(settings, call_media_type(&exchange->call));
        if (exchange->call.note != NULL) {
            headers_add(&response->headers, "Takeaway-Note", exchange->call.note);
        }
        return response_set_result(response, &exchange->call, &exchange->account);
    }
    return false;
}

static void print_timing(const Exchange *exchange, Nanoseconds now, char *out) {
    Nanoseconds waited = exchange->job.waited;
    out = put_milliseconds(put(out, "queue;dur="), exchange->waited_for_room + waited);
    out = put_milliseconds(put(out, ", solve;dur="), now - exchange->uploaded - waited);
    *put_milliseconds(put(out, ", total;dur="), now - exchange->arrived) = '\0';
}

static enum MHD_Result respond(Exchange *exchange) {
    Service *service = exchange->service;
    Response *response = &exchange->response;
    bool uses_account = compose(exchange, response);
    Nanoseconds now = clock_now();
    char timing[128];
    print_timing(exchange, now, timing);
    headers_add(&response->headers, "Server-Timing", timing);
    if (service->is_draining || exchange->connection->is_surplus || exchange->head.must_close) {
        headers_add(&response->headers, "Connection", "close");
    }
    struct MHD_Response *finished = response_finish(response, &exchange->connection->request_id);
    if (!uses_account) {
        account_clear(&exchange->account);
    }
    exchange->stage = STAGE_ANSWERED;
    enter(exchange, PHASE_REPLYING, now);
    if (finished == NULL) {
        return refuse_for_no_memory(exchange);
    }
    exchange->entry.status = response->status;
    enum MHD_Result result = MHD_queue_response(exchange->http, response->status, finished);
    MHD_destroy_response(finished);
    return result;
}

// On the pool

static bool is_stopped(void *context) {
    return ((Exchange *)context)->job.fate != JOB_GOING;
}

// A body needs only its promise.
static void run_step(void *context) {
    Exchange *exchange = context;
    if (exchange->stage == STAGE_SOLVING) {
        solving_run(&exchange->solving);
    }
}

static bool next_step(void *context, Step *step) {
    Exchange *exchange = context;
    return exchange->stage == STAGE_SOLVING && solving_next(&exchange->solving, step);
}

static void finish_solving(Exchange *exchange) {
    Status status = exchange->solving.status;
    if (status == STATUS_REFUSED) {
        exchange->error = exchange->call.error;
    }
    settle(exchange, status);
}

// Settles before resuming, so that a failed job's memory is not left to the network thread.
static void take_back(void *context) {
    Exchange *exchange = context;
    if (exchange->stage == STAGE_SOLVING) {
        finish_solving(exchange);
    } else if (is_stopped(exchange)) {
        settle(exchange, STATUS_STOPPED);
    }
    loop_resume(&exchange->thread->loop, exchange->http);
}

// libmicrohttpd repeats the present call when the job is finished.
static enum MHD_Result hand_off(Exchange *exchange, Stage stage, Step step, Nanoseconds since) {
    if (!enter(exchange, PHASE_IN_POOL, since)) {
        return MHD_NO;
    }
    exchange->stage = stage;
    exchange->job = (Job){.run = run_step,
                          .next = next_step,
                          .finished = take_back,
                          .context = exchange,
                          .step = step,
                          .account = &exchange->account,
                          .is_abandoned = &exchange->connection->was_left,
                          .deadline = since + exchange->service->settings->timeout,
                          .lacks_memory = stage == STAGE_AWAITING_ROOM};
    MHD_suspend_connection(exchange->http);
    pool_submit(exchange->service->pool, &exchange->job);
    return MHD_YES;
}

// Takes the steps that are provably cheap here, on the network thread.
static enum MHD_Result solve(Exchange *exchange) {
    Text body = {exchange->upload.bytes, (size_t)exchange->upload.received};
    Step step = solving_start(&exchange->solving, &exchange->call, &exchange->account, body);
    while (body.length <= SMALL_BODY_BYTES && step.cost <= LONGEST_INLINE_STEP &&
           account_promise(&exchange->account, step.bytes)) {
        solving_run(&exchange->solving);
        if (!solving_next(&exchange->solving, &step)) {
            finish_solving(exchange);
            return respond(exchange);
        }
    }
    return hand_off(exchange, STAGE_SOLVING, step, exchange->uploaded);
}

// Receiving

// Takes the announcement of the body if `*size` is 0, and otherwise a piece of it. A piece that
// must wait for room is left with libmicrohttpd.
static enum MHD_Result receive(Exchange *exchange, const char *data, size_t *size) {
    Upload *upload = &exchange->upload;
    Status status = *size == 0
                        ? upload_expect(upload, exchange->head.content_length, &exchange->error)
                        : upload_add(upload, (Text){data, *size}, &exchange->error);
    size_t wanted = exchange->account.wanted;
    if (status == STATUS_NO_MEMORY && wanted > 0) {
        return hand_off(exchange, STAGE_AWAITING_ROOM, (Step){.bytes = wanted}, exchange->arrived);
    }
    *size = 0;
    if (status == STATUS_OK) {
        return MHD_YES;
    }
    settle(exchange, status);
    return refuse_early(exchange);
}

static enum MHD_Result receive_after_waiting(Exchange *exchange, const char *data, size_t *size) {
    exchange->stage = STAGE_UPLOADING;
    exchange->waited_for_room += exchange->job.waited;
    exchange->job.waited = 0;
    if (exchange->status != STATUS_OK) {
        *size = 0;
        return refuse_early(exchange);
    }
    enter(exchange, PHASE_UPLOADING, exchange->arrived + exchange->waited_for_room);
    return receive(exchange, data, size);
}

static enum MHD_Result discard(Exchange *exchange, size_t *size) {
    exchange->upload.received += (int64_t)*size;
    bool goes_on =
        *size > 0 && exchange->upload.received - exchange->upload.limit <= MOST_DISCARDED_BYTES;
    *size = 0;
    return goes_on ? MHD_YES : MHD_NO;
}

static enum MHD_Result end_upload(Exchange *exchange) {
    exchange->uploaded = clock_now();
    if (!enter(exchange, PHASE_REPLYING, exchange->uploaded)) {
        return MHD_NO;
    }
    return exchange->upload.account != NULL ? solve(exchange) : respond(exchange);
}

// Beginning and ending

static Status admit(Exchange *exchange) {
    const Service *service = exchange->service;
    const Head *head = &exchange->head;
    Route *route = &exchange->route;
    Status status = route_find(head->path, head->is_reading, route, &exchange->error);
    // A page can read a 404 only if its preflight has passed.
    if (service->settings->cors_origin[0] != '\0' && strcmp(head->method, "OPTIONS") == 0) {
        exchange->is_preflight = true;
        return STATUS_OK;
    }
    if (status == STATUS_OK) {
        status =
            admission_check_request(exchange->http, head, route, &exchange->call, &exchange->error);
    }
    if (status == STATUS_OK) {
        Capacity capacity = {service->is_draining, exchange->connection->is_surplus,
                             service->connections.limit};
        status = admission_check_capacity(route, capacity, &exchange->error);
    }
    exchange->upload.account = route->kind == ROUTE_CALL ? &exchange->account : NULL;
    return status;
}

static Connection *connection_of(struct MHD_Connection *http) {
    return MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void open_exchange(Exchange *exchange, NetworkThread *thread, struct MHD_Connection *http,
                          RequestLine line) {
    Service *service = thread->service;
    *exchange = (Exchange){.service = service,
                           .thread = thread,
                           .http = http,
                           .connection = connection_of(http),
                           .arrived = clock_now(),
                           .upload.limit = service->settings->max_body};
    account_open(&exchange->account, &service->budget, (Watch){is_stopped, exchange});
    service->open_exchanges++;
    exchange->status = head_read(http, line, &exchange->head, &exchange->error);
    request_id_choose(&exchange->connection->request_id, exchange->head.request_id, &thread->ids);
    if (service->settings->access_log) {
        access_log_begin(&exchange->entry, http, &exchange->head);
    }
}

static enum MHD_Result begin(Exchange *exchange) {
    if (!enter(exchange, PHASE_UPLOADING, exchange->arrived)) {
        return MHD_NO;
    }
    if (exchange->status != STATUS_OK) {
        route_find(exchange->head.path, exchange->head.is_reading, &exchange->route, &(Error){0});
        return refuse_early(exchange); // counted under its route, if it has one
    }
    settle(exchange, admit(exchange));
    // Other refusals wait for the last call, since one that is sent now closes the connection. A
    // client that has asked is spared its upload all the same.
    enum MHD_Result result = receive(exchange, NULL, &(size_t){0});
    bool is_spared = exchange->stage == STAGE_UPLOADING && exchange->status != STATUS_OK &&
                     exchange->head.expectation != NULL;
    return result == MHD_YES && is_spared ? refuse_early(exchange) : result;
}

static void close_exchange(Exchange *exchange) {
    Service *service = exchange->service;
    LogEntry *entry = &exchange->entry;
    Nanoseconds now = clock_now();
    bool was_cut_off = !enter(exchange, PHASE_IDLE, now);
    if (entry->status == 0) {
        entry->code = was_cut_off ? ERROR_UPLOAD_TIMEOUT : ERROR_NONE;
        entry->status = was_cut_off ? MHD_HTTP_REQUEST_TIMEOUT : HTTP_CLIENT_LEFT;
    }
    account_clear(&exchange->account);
    entry->duration = now - exchange->arrived;
    entry->request_bytes = exchange->upload.received;
    entry->response_bytes = exchange->head.is_head ? 0 : exchange->response.size;
    metrics_count(&service->metrics, &exchange->route, entry->status, entry->duration);
    if (service->settings->access_log &&
        !access_log_write(entry, &exchange->connection->request_id)) {
        service->dropped_log_lines++;
    }
    service->open_exchanges -= exchange->stage != STAGE_DISCARDING;
}

static enum MHD_Result create(NetworkThread *thread, struct MHD_Connection *http, RequestLine line,
                              void **slot) {
    if (connection_of(http) == NULL) {
        return MHD_NO; // its socket is shut down already
    }
    *slot = malloc(sizeof(Exchange));
    if (*slot != NULL) {
        open_exchange(*slot, thread, http, line);
        return begin(*slot);
    }
    Exchange refused;
    open_exchange(&refused, thread, http, line);
    refuse_for_no_memory(&refused);
    close_exchange(&refused);
    return MHD_NO;
}

enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *target,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot) {
    Exchange *exchange = *slot;
    if (exchange == NULL) {
        return create(context, http, (RequestLine){method, target, version}, slot);
    }
    if (exchange->job.fate == JOB_ABANDONED) {
        return MHD_NO;
    }
    switch (exchange->stage) {
    case STAGE_UPLOADING:
        return *size > 0 ? receive(exchange, data, size) : end_upload(exchange);
    case STAGE_AWAITING_ROOM:
        return receive_after_waiting(exchange, data, size);
    case STAGE_SOLVING:
        return respond(exchange);
    default:
        return discard(exchange, size);
    }
}

// The only place that frees an exchange: after a resume, the handler may never run again.
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason) {
    (void)context;
    (void)http;
    (void)reason;
    if (*slot != NULL) {
        close_exchange(*slot);
        free(*slot);
        *slot = NULL;
    }
}
