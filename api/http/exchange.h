// One request and its reply. exchange.c takes it through these steps, each in a file of its own:
// admission, upload, solving, respond and access_log.
#ifndef TAKEAWAY_EXCHANGE_H
#define TAKEAWAY_EXCHANGE_H

#include "call/reply.h"
#include "http/headers.h"
#include "http/server.h"
#include "runtime/account.h"

typedef enum {
    EXCHANGE_UPLOADING,
    EXCHANGE_DISCARDING, // refused and answered before the end of its body
    EXCHANGE_WITH_WORKER,
    EXCHANGE_ANSWERED,
} ExchangeStage;

// A body up to this size is read on the network thread, and may use the budget's headroom.
enum { SMALL_BODY_BYTES = 32 * 1024 };

typedef struct {
    char *bytes;
    size_t capacity;
    int64_t received;
} Upload;

// A reply of more than a page, which libmicrohttpd pulls piece by piece.
typedef struct {
    Reply reply;
    char *page;
    Text unsent;
} Stream;

typedef struct {
    Server *server;
    struct MHD_Connection *http;
    Connection *connection;
    ExchangeStage stage;
    Route route;
    bool is_head;
    bool is_preflight;
    Quote method; // for the access log
    Quote path;

    Account account;
    Host host;
    Upload upload;
    Call call; // its problem is the exchange's
    bool is_read;
    Job job;
    Stream stream;

    unsigned status; // 0 until there is a reply
    int64_t sent;
    Nanoseconds arrived;
    Nanoseconds uploaded;
} Exchange;

static inline bool exchange_is_refused(const Exchange *exchange) {
    return exchange->call.problem.code != PROBLEM_NONE;
}

// Whether there is a body to keep and solve.
static inline bool exchange_has_call(const Exchange *exchange) {
    return endpoint_is_operation(exchange->route.endpoint) && !exchange->is_preflight &&
           !exchange_is_refused(exchange);
}

// libmicrohttpd's callbacks; `context` is the server.
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *path,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot);
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason);

typedef struct {
    const char *path;
    const char *method;
    const char *version;
} RequestLine;

// Judges the request by its headers, and makes room for a body of announced size. Returns false
// if the refusal should be sent at once, without waiting for the body.
bool admission_check(Exchange *exchange, RequestLine line);

// These return false, having set the problem, if the body cannot be taken.
bool upload_expect(Exchange *exchange, int64_t size);
bool upload_add(Exchange *exchange, Text data);

// Sets the problem to why the account last refused memory.
void solving_explain_no_memory(Exchange *exchange);

// Reads and solves a cheap call here. For any other it returns false: the connection is then
// suspended, and is resumed when the worker is done or the job is stopped.
bool solving_begin(Exchange *exchange);

// Queues the result, or the problem.
enum MHD_Result respond(Exchange *exchange);

// Returns the response, or destroys it and returns NULL if an allocation fails or it was NULL.
struct MHD_Response *respond_with_headers(struct MHD_Response *response, const Headers *headers);

// Writes a problem straight to the socket and ends its output. libmicrohttpd cannot reply during
// an upload, and closes without draining after an early reply, which loses it for many clients.
// Returns the size of the body.
int64_t respond_directly(const Settings *settings, int fd, const Problem *problem, bool with_body);

struct MHD_Response *respond_prepare_out_of_memory(const Settings *settings);

void access_log_write(const Exchange *exchange, Nanoseconds duration);

#endif
