// Runs a call: on the network thread if it is provably cheap, and otherwise on a worker.

#include "http/exchange.h"

// A hand-off costs about 20 microseconds, and a network thread's other clients wait for it.
enum {
    MOST_INLINE_BATCH_BYTES = 512, // every two bytes may be an item that needs a problem worded
    MOST_INLINE_NANOSECONDS = 250 * MICROSECOND,
};

static void *allocate(void *context, size_t bytes) {
    return account_allocate(&((Exchange *)context)->account, bytes);
}

static void release(void *context, void *memory) {
    account_release(&((Exchange *)context)->account, memory);
}

static bool should_stop(void *context) {
    return ((Exchange *)context)->job.fate != JOB_GOING;
}

void solving_explain_no_memory(Exchange *exchange) {
    const Account *account = &exchange->account;
    if (account_can_never_fit(account)) {
        problem_set_memory_limit(&exchange->call.problem, account->needed_limit,
                                 account->budget->limit);
    } else {
        problem_set(&exchange->call.problem, PROBLEM_OVERLOADED,
                    "The server has no memory to spare just now. Retry shortly.");
    }
}

// A 504 tells the client that a retry is pointless, which is true only if it hardly waited.
static void explain_stop(Exchange *exchange) {
    const Job *job = &exchange->job;
    Problem *problem = &exchange->call.problem;
    Nanoseconds timeout = exchange->server->settings->timeout;
    if (job->fate == JOB_SHUT_DOWN) {
        problem_set(problem, PROBLEM_SHUTTING_DOWN,
                    "The server shut down before it could solve this request. Retry it.");
    } else if (job->started == 0 || job->started - exchange->uploaded > timeout / 10) {
        problem_set(problem, PROBLEM_OVERLOADED,
                    "The request did not reach a worker in time. Retry shortly.");
    } else {
        problem_set(problem, PROBLEM_DEADLINE_EXCEEDED,
                    "The solve took longer than %" PRId64 " ms. Send less, or raise --timeout.",
                    timeout / MILLISECOND);
    }
}

static void settle(Exchange *exchange, Status status) {
    if (status == STATUS_NO_MEMORY) {
        solving_explain_no_memory(exchange);
    } else if (status == STATUS_STOPPED) {
        explain_stop(exchange);
    }
    if (exchange_is_refused(exchange)) {
        account_clear(&exchange->account);
    }
}

static void read_body(Exchange *exchange) {
    Upload *upload = &exchange->upload;
    Status status = call_read(&exchange->call, (Text){upload->bytes, (size_t)upload->received},
                              &exchange->host);
    account_release(&exchange->account, upload->bytes);
    exchange->is_read = true;
    settle(exchange, status == STATUS_OK ? call_plan(&exchange->call, &exchange->host) : status);
}

static void run(void *context) {
    Exchange *exchange = context;
    if (!exchange->is_read) {
        read_body(exchange);
    }
    if (!exchange_is_refused(exchange)) {
        settle(exchange, call_solve(&exchange->call, &exchange->host));
    }
}

static void suspend(void *context) {
    Exchange *exchange = context;
    exchange->stage = EXCHANGE_WITH_WORKER;
    MHD_suspend_connection(exchange->http);
}

// libmicrohttpd does not watch the socket of a suspended connection.
static bool is_abandoned(void *context) {
    return connection_was_left(((Exchange *)context)->connection);
}

static void resume(void *context) {
    Exchange *exchange = context;
    if (exchange->job.started == 0) {
        settle(exchange, STATUS_STOPPED);
    }
    MHD_resume_connection(exchange->http);
}

static bool hand_off(Exchange *exchange) {
    static const JobHooks hooks = {suspend, is_abandoned, run, resume};
    Job *job = &exchange->job;
    job->hooks = &hooks;
    job->context = exchange;
    job->deadline = exchange->uploaded + exchange->server->settings->timeout;
    Admission admission = pool_submit(exchange->server->pool, job);
    if (admission == POOL_FULL) {
        problem_set(&exchange->call.problem, PROBLEM_OVERLOADED,
                    "Every worker is busy and the queue is full. Retry shortly.");
    } else if (admission == POOL_CLOSED) {
        job->fate = JOB_SHUT_DOWN;
        explain_stop(exchange);
    }
    return admission == POOL_ACCEPTED;
}

bool solving_begin(Exchange *exchange) {
    Call *call = &exchange->call;
    exchange->host =
        (Host){allocate, release, should_stop, exchange, exchange->server->instructions};
    call->target = (Target){exchange->route.game, (Operation)exchange->route.endpoint};
    call->memory_limit = exchange->server->budget.limit;
    bool is_batch = call->target.operation == OPERATION_BATCH;
    if (exchange->upload.received <= (is_batch ? MOST_INLINE_BATCH_BYTES : SMALL_BODY_BYTES)) {
        read_body(exchange);
        if (exchange_is_refused(exchange) || call->needs.nanoseconds <= MOST_INLINE_NANOSECONDS) {
            run(exchange);
            return true;
        }
    }
    return !hand_off(exchange);
}
