// A request from the socket to the solver and back. Read `exchange_handle`, at the end, first.

#include "server/exchange.h"

#include <stdlib.h>

// A body up to this size is read on the network thread, and never waits for large ones.
enum { SMALL_BODY_BYTES = 32 * 1024 };

// A hand-off costs about 20 microseconds, and a network thread's other clients wait for it.
#define LONGEST_INLINE_STEP (250 * MICROSECOND)

// How much of a refused body is read and dropped, so that its sender gets to see the refusal.
#define MOST_DISCARDED_BYTES (INT64_C(1) << 30)

static bool enter(Exchange *exchange, Phase phase, Nanoseconds since) {
    return connection_enter(&exchange->connection, phase,
                            since + exchange->server->settings.timeout);
}

static void release_body(Exchange *exchange) {
    host_release(&exchange->reservation.host,
                 exchange->body == exchange->small_body ? NULL : exchange->body);
    exchange->body = NULL;
}

static void release_memory(Exchange *exchange) {
    release_body(exchange);
    arena_clear(&exchange->arena);
    reservation_promise(&exchange->reservation, 0);
}

// A 504 tells the client that a retry is pointless, which is true only if it hardly waited.
static void explain_stop(const Job *job, Nanoseconds timeout, Error *error) {
    if (job->fate == JOB_SHUT_DOWN) {
        error_set(error, ERROR_SHUTTING_DOWN,
                  "The server shut down before it could solve this request. Retry it.");
    } else if (job->fate == JOB_CROWDED_OUT) {
        error_set(error, ERROR_OVERLOADED,
                  "The server is busy and its queue is full. Retry shortly.");
    } else if (job->lacks_memory) {
        error_set(error, ERROR_OVERLOADED,
                  "Other requests hold the memory that this one needs. Retry shortly.");
    } else if (job->waited > timeout / 10) {
        error_set(error, ERROR_OVERLOADED,
                  "The request did not reach a worker in time. Retry shortly.");
    } else {
        error_set(error, ERROR_DEADLINE_EXCEEDED,
                  "The solve took longer than %" PRId64 " ms. Send less, or raise --timeout.",
                  timeout / MILLISECOND);
    }
}

// Records how things have ended. What was refused has written the error itself.
static void settle(Exchange *exchange, Status status) {
    exchange->status = status;
    const size_t needed = exchange->reservation.needed_limit;
    if (status == STATUS_NO_MEMORY && needed > exchange->server->budget.limit) {
        error_set_memory_limit(&exchange->error, needed, exchange->server->budget.limit);
        error_append(&exchange->error, " The figure is a lower bound: the request got no further.");
    } else if (status == STATUS_NO_MEMORY) {
        explain_no_spare_memory(&exchange->error);
    } else if (status == STATUS_STOPPED || status == STATUS_UNFINISHED) {
        explain_stop(&exchange->job, exchange->server->settings.timeout, &exchange->error);
    }
    if (status != STATUS_OK) {
        release_memory(exchange);
    }
}

// The steps of its call

// What must be promised in all for the call's next step, and for a page of its reply.
static size_t bytes_to_promise(const Exchange *exchange) {
    const Needs *needs = &exchange->call.needs;
    const Reservation *reservation = &exchange->reservation;
    if (needs->kept_bytes + needs->workspace_bytes <=
        (reservation->used == 0 ? exchange->arena.room : 0)) {
        return reservation->promised; // it will find out by trying, or has the room in hand
    }
    const size_t blocks[] = {needs->kept_bytes, needs->workspace_bytes, exchange->arena.block_bytes,
                             REPLY_PAGE_BYTES};
    return reservation->used + budget_size_of(blocks, LENGTH_OF(blocks));
}

// Takes one step of the call. Returns whether there is another, which then replaces it.
static bool take_step(void *context, Step *step) {
    Exchange *exchange = context;
    Call *call = &exchange->call;
    Reservation *reservation = &exchange->reservation;
    const size_t ceiling = reservation->budget->ceiling;
    Status status = call_step(call);
    if (call->is_read) {
        release_body(exchange);
    } else {
        arena_clear(&exchange->arena); // so that it waits holding only its body
    }
    if (status == STATUS_NO_MEMORY && reservation->wanted > 0) { // others have it just now
        size_t wanted = reservation->wanted + reservation->wanted / 4;
        exchange->least_promise = wanted < ceiling ? wanted : ceiling;
        status = STATUS_UNFINISHED;
    }
    if (status == STATUS_UNFINISHED) {
        size_t bytes = bytes_to_promise(exchange);
        *step = (Step){call->needs.nanoseconds,
                       bytes > exchange->least_promise ? bytes : exchange->least_promise};
        if (bytes > ceiling) {
            error_set_memory_limit(&exchange->error, budget_limit_for(bytes),
                                   reservation->budget->limit);
            error_append(&exchange->error, "%s",
                         call->needs.is_not_last ? " It is a lower bound: more steps follow." : "");
            status = STATUS_REFUSED;
        }
    } else if (status == STATUS_OK && reservation->promised > 0) {
        size_t bytes = reservation->used + budget_size_of(&(size_t){REPLY_PAGE_BYTES}, 1);
        reservation_promise(reservation,
                            bytes < reservation->promised ? bytes : reservation->promised);
    }
    exchange->status = status;
    return status == STATUS_UNFINISHED;
}

static bool is_stopped(void *job) {
    return ((Job *)job)->fate != JOB_GOING;
}

// Settles before resuming, so that a failed job's memory is not left to the network thread.
static void take_back(void *context) {
    Exchange *exchange = context;
    if (exchange->stage == STAGE_SOLVING) {
        exchange->waited = exchange->job.waited;
        settle(exchange, exchange->status);
    } else {
        exchange->waited_for_room += exchange->job.waited;
        settle(exchange, is_stopped(&exchange->job) ? STATUS_STOPPED : STATUS_OK);
    }
    exchange->stage = exchange->job.fate == JOB_ABANDONED ? STAGE_ABANDONED : exchange->stage;
    loop_resume(&exchange->thread->loop, exchange->http);
}

// The exchange is the pool's until its job is finished. Then libmicrohttpd repeats its present
// call.
static enum MHD_Result hand_off(Exchange *exchange, Stage stage, Step step, Nanoseconds since) {
    if (!enter(exchange, PHASE_IN_POOL, since)) {
        return MHD_NO;
    }
    exchange->stage = stage;
    exchange->job = (Job){.take_step = stage == STAGE_SOLVING ? take_step : NULL,
                          .finished = take_back,
                          .context = exchange,
                          .step = step,
                          .reservation = &exchange->reservation,
                          .is_abandoned = &exchange->connection.was_left,
                          .deadline = since + exchange->server->settings.timeout,
                          .lacks_memory = stage == STAGE_AWAITING_ROOM};
    if (stage == STAGE_SOLVING) {
        exchange->reservation.watch = (Watch){is_stopped, &exchange->job};
        exchange->call.share = pool_share;
        exchange->call.context = &exchange->job;
    }
    MHD_suspend_connection(exchange->http);
    pool_submit(&exchange->server->pool, &exchange->job);
    return MHD_YES;
}

// Its body

// Bodies that filled the budget could none of them be solved. So a large one is let in only while
// there is room for what it may grow into, or at least for nearly all that the budget has beside
// it. One of unknown size is in already, so it asks for less; but it keeps the promise, which stops
// the others of its kind while they are still small.
static bool has_room_to_grow(Reservation *reservation, int64_t size, bool is_announced) {
    // Two bytes of text may become a value of eight, with twice as much again to solve it.
    enum { GROWTH = 12 };
    _Static_assert(GROWTH * SMALL_BODY_BYTES > SMALL_RESERVATION_BYTES, "large bodies take turns");
    int64_t rest = (int64_t)reservation->budget->ceiling - size;
    int64_t margin = lesser(GROWTH * size, is_announced ? rest - rest / 16 : rest / 2);
    return reservation_promise(reservation, (size_t)(size + greater(margin, 0)));
}

// A small body gets its room as it arrives, so that clients which only announce one cannot use up
// the headroom. Doubling must not make a small body large, nor turn away one that would fit.
static Status make_room(Exchange *exchange, int64_t size, bool is_announced) {
    Reservation *reservation = &exchange->reservation;
    int64_t most =
        lesser(exchange->server->settings.max_body, (int64_t)reservation->budget->ceiling / 2);
    if (size > exchange->server->settings.max_body) {
        error_set(&exchange->error, ERROR_BODY_TOO_LARGE,
                  "The body is larger than %" PRId64 " bytes. Send less, or raise --max-body.",
                  exchange->server->settings.max_body);
        exchange->error.limit = exchange->server->settings.max_body;
        return STATUS_REFUSED;
    }
    if (exchange->body == NULL || size <= (is_announced ? SMALL_BODY_BYTES : exchange->body_room)) {
        return STATUS_OK;
    }
    size = greater(
        size, lesser(2 * exchange->body_room, size <= SMALL_BODY_BYTES ? SMALL_BODY_BYTES : most));
    if (size > SMALL_BODY_BYTES && !has_room_to_grow(reservation, size, is_announced)) {
        return STATUS_NO_MEMORY;
    }
    bool is_first = exchange->body == exchange->small_body;
    char *body = reservation_grow(reservation, is_first ? NULL : exchange->body, (size_t)size);
    if (body == NULL) {
        return STATUS_NO_MEMORY;
    }
    exchange->body = is_first ? memcpy(body, exchange->body, (size_t)exchange->received) : body;
    exchange->body_room = size;
    if (is_announced) {
        reservation_promise(reservation, 0);
    }
    return STATUS_OK;
}

static enum MHD_Result refuse_early(Exchange *exchange) {
    if (!enter(exchange, PHASE_IDLE, clock_now())) {
        return MHD_NO;
    }
    exchange->stage = STAGE_DISCARDING;
    exchange->server->open_exchanges--; // it has its answer, so a shutdown need not wait for it
    response_refuse_directly(exchange);
    workaround_decline_body(exchange->head.expectation);
    return MHD_YES;
}

// Takes the announcement of the body if `*size` is 0, and otherwise a piece of it. A piece that
// must wait for room is left with libmicrohttpd.
static enum MHD_Result receive(Exchange *exchange, const char *data, size_t *size) {
    const size_t length = *size;
    int64_t total =
        length == 0 ? exchange->head.content_length : exchange->received + (int64_t)length;
    Status status = make_room(exchange, total, length == 0);
    size_t wanted = exchange->reservation.wanted;
    if (status == STATUS_NO_MEMORY && wanted > 0) {
        return hand_off(exchange, STAGE_AWAITING_ROOM, (Step){.bytes = wanted},
                        clock_now() - exchange->waited_for_room); // all its waits are one stage
    }
    *size = 0;
    if (status != STATUS_OK) {
        settle(exchange, status);
        return refuse_early(exchange);
    }
    // The route's refusal waits for the end of the body, since one that is sent now closes the
    // connection. A client that has asked is spared its upload all the same.
    if (exchange->status != STATUS_OK && exchange->head.expectation != NULL) {
        return refuse_early(exchange);
    }
    if (exchange->body != NULL && length > 0) {
        memcpy(exchange->body + exchange->received, data, length);
    }
    exchange->received += (int64_t)length;
    return MHD_YES;
}

static enum MHD_Result receive_after_waiting(Exchange *exchange, const char *data, size_t *size) {
    exchange->stage = STAGE_UPLOADING;
    if (exchange->status != STATUS_OK) {
        *size = 0;
        return refuse_early(exchange);
    }
    enter(exchange, PHASE_UPLOADING, exchange->arrived + exchange->waited_for_room);
    return receive(exchange, data, size);
}

static enum MHD_Result discard(Exchange *exchange, size_t *size) {
    exchange->received += (int64_t)*size;
    bool goes_on = *size > 0 &&
                   exchange->received - exchange->server->settings.max_body <= MOST_DISCARDED_BYTES;
    *size = 0;
    return goes_on ? MHD_YES : MHD_NO;
}

// Its beginning and its end

void exchange_follow_connection(void *context, struct MHD_Connection *http, void **slot,
                                enum MHD_ConnectionNotificationCode event) {
    NetworkThread *thread = context;
    Server *server = thread->server;
    Exchange *exchange = *slot;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        exchange = aligned_alloc(CACHE_LINE, sizeof *exchange);
        if (exchange != NULL && connections_add(&server->connections, &exchange->connection, fd,
                                                clock_now() + server->settings.timeout)) {
            exchange->server = server;
            exchange->thread = thread;
            exchange->http = http;
            *slot = exchange;
            return;
        }
        shutdown(fd, SHUT_RDWR); // it would have no deadline
    } else if (exchange != NULL) {
        connections_remove(&server->connections, &exchange->connection);
    }
    free(exchange);
}

// Checks the head, finds the game and the operation, and makes room for the body.
static enum MHD_Result begin(Exchange *exchange, RequestLine line) {
    Server *server = exchange->server;
    memset((char *)exchange + offsetof(Exchange, stage), 0,
           offsetof(Exchange, head) - offsetof(Exchange, stage));
    exchange->arrived = clock_now();
    reservation_open(&exchange->reservation, &server->budget, (Watch){0});
    arena_open(&exchange->arena, &exchange->reservation.host, exchange->small_arena,
               sizeof exchange->small_arena);
    exchange->call.host = &exchange->arena.host;
    exchange->call.error = &exchange->error;
    exchange->call.memory_limit = server->budget.limit;
    server->open_exchanges++;
    exchange->status = head_read(exchange, line);
    if (server->settings.access_log) {
        access_log_begin(exchange);
    }
    if (!enter(exchange, PHASE_UPLOADING, exchange->arrived)) {
        return MHD_NO;
    }
    if (exchange->status != STATUS_OK) {
        route_find(exchange, &(Error){0}); // it is counted under its route, if it has one
        return refuse_early(exchange);
    }
    exchange->status = route_admit(exchange);
    if (exchange->status == STATUS_OK && exchange->head.is_post) {
        exchange->body = exchange->small_body;
        exchange->body_room = sizeof exchange->small_body;
    }
    return receive(exchange, NULL, &(size_t){0});
}

// Every request ends here, whatever became of it: after a resume, the handler may never run again.
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason) {
    (void)context;
    (void)http;
    (void)reason;
    Exchange *exchange = *slot;
    if (exchange == NULL) {
        return;
    }
    *slot = NULL;
    Nanoseconds now = clock_now();
    bool was_cut_off = !enter(exchange, PHASE_IDLE, now);
    if (exchange->http_status == 0) {
        exchange->error_code = was_cut_off ? ERROR_UPLOAD_TIMEOUT : ERROR_NONE;
        exchange->http_status = was_cut_off ? MHD_HTTP_REQUEST_TIMEOUT : HTTP_CLIENT_LEFT;
    }
    release_memory(exchange);
    metrics_count(exchange, now - exchange->arrived);
    if (exchange->server->settings.access_log) {
        access_log_write(exchange, now - exchange->arrived);
    }
    exchange->server->open_exchanges -= exchange->stage != STAGE_DISCARDING;
}

static enum MHD_Result reply(Exchange *exchange) {
    enum MHD_Result result = response_queue(exchange);
    if (exchange->call.is_written) { // a longer reply is printed as it is sent
        release_memory(exchange);
    }
    return result;
}

// Taking each request from reading to sending in turn misses the processor's caches throughout,
// and wakes the client for every reply. So a round of the loop answers only its first request, and
// libmicrohttpd asks again for the others. Every fifth round solves all of those, and the next
// sends them together. A round with nothing new takes about a microsecond.
static bool waits_for_later_round(NetworkThread *thread) {
    enum { ROUNDS_TO_GATHER = 5 };
    const int64_t round = thread->loop.round;
    const bool waits = thread->answered_in == round && round % ROUNDS_TO_GATHER != 0;
    thread->answered_in = round;
    return waits;
}

// libmicrohttpd calls this with the head, with each piece of the body, and once more at its end.
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *target,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot) {
    (void)context;
    Exchange *exchange = *slot;
    if (exchange == NULL) {
        *slot = MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return *slot == NULL ? MHD_NO : begin(*slot, (RequestLine){method, target, version});
    }
    switch (exchange->stage) {
    case STAGE_ABANDONED:
        return MHD_NO;
    case STAGE_DISCARDING:
        return discard(exchange, size);
    case STAGE_AWAITING_ROOM:
        return receive_after_waiting(exchange, data, size);
    case STAGE_SOLVING: // the pool has taken the last step
        enter(exchange, PHASE_REPLYING, clock_now());
        return reply(exchange);
    case STAGE_UPLOADING:
        break;
    }
    if (*size > 0) {
        return receive(exchange, data, size);
    }
    if (waits_for_later_round(exchange->thread)) {
        return MHD_YES;
    }
    exchange->uploaded = clock_now();
    if (!enter(exchange, PHASE_REPLYING, exchange->uploaded)) {
        return MHD_NO;
    }
    if (exchange->body == NULL) { // a page, or the route's refusal
        return reply(exchange);
    }

    // Read the request and solve it, a step at a time: here while each step is provably cheap and
    // its memory is to be had, and from then on in the pool.
    call_start(&exchange->call, (Text){exchange->body, (size_t)exchange->received});
    Step step = {exchange->call.needs.nanoseconds, exchange->reservation.promised};
    exchange->status = STATUS_UNFINISHED;
    do {
        if (exchange->received > SMALL_BODY_BYTES || step.cost > LONGEST_INLINE_STEP ||
            !reservation_promise(&exchange->reservation, step.bytes)) {
            return hand_off(exchange, STAGE_SOLVING, step, exchange->uploaded);
        }
    } while (take_step(exchange, &step));
    settle(exchange, exchange->status);
    return reply(exchange);
}
