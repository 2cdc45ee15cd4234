// What the parts of the server share. An exchange is one HTTP request and its reply.
#ifndef TAKEAWAY_EXCHANGE_H
#define TAKEAWAY_EXCHANGE_H

#include "server/connections.h"
#include "server/library.h"
#include "server/pool.h"
#include "server/server.h"

#include <signal.h>

#define JSON_TYPE "application/json"

typedef struct {
    Server *server;
    Loop loop;
    uint64_t request_count[2]; // from a random number, so no two threads or replicas share an id
    int64_t answered_in;       // the loop's last round in which a request was answered
    char page[REPLY_PAGE_BYTES];
} NetworkThread;

// Half of the CPUs: the rest are for workers, and for a client on the same machine.
enum { MOST_NETWORK_THREADS = 4 };
#define NETWORK_THREADS_FOR(cpus) lesser(divide_up(cpus, 2), MOST_NETWORK_THREADS)

typedef _Atomic int64_t Counter;
typedef struct Series Series;

// Safe for any number of threads.
struct Server {
    Settings settings;
    _Atomic int64_t open_exchanges; // those that are still owed a reply
    atomic_bool is_draining;
    Pool pool;
    Connections connections;
    Budget budget;
    sigset_t signals; // that stop it
    int listener;
    int64_t thread_count;
    NetworkThread threads[MOST_NETWORK_THREADS];
    // Its metrics:
    Counter *requests; // by label, game and status
    Series *series;    // by label
    Counter dropped_log_lines;
    time_t started;
};

// Its strings are libmicrohttpd's, and last until the reply is made.
typedef struct {
    const char *method;
    const char *path;
    const char *expectation; // NULL unless the client may be waiting for 100 Continue
    Text content_encoding;   // empty for none, or identity
    Text request_id;         // unchecked, and empty unless it is given once
    Text traceparent;        // likewise
    int64_t content_length;  // 0 for none
    bool is_post;
    bool is_head;
    bool is_reading; // the method is GET or HEAD
    bool is_multipart;
    bool is_form_encoded;
    bool must_close;
} Head;

// What the access log needs of a head.
typedef struct {
    Quote method;
    Quote path;
    char trace_id[32 + 1]; // empty for none
} LogEntry;

typedef enum {
    STAGE_UPLOADING,
    STAGE_AWAITING_ROOM, // for its body
    STAGE_DISCARDING,    // refused and answered before the end of its body
    STAGE_SOLVING,       // on the pool
    STAGE_ABANDONED,     // by its client, while on the pool
} Stage;

// nginx's status for a client that left before its reply.
enum { HTTP_CLIENT_LEFT = 499 };

// Each connection has one, which serves its requests in turn.
typedef struct {
    Server *server;
    NetworkThread *thread;
    struct MHD_Connection *http;
    Connection connection;

    // Each request starts with these zeroed.
    Stage stage;
    Status status;
    Nanoseconds arrived;
    Nanoseconds uploaded;
    Nanoseconds waited; // for a thread or for memory
    Nanoseconds waited_for_room;

    // The route leads to the call's target, or else to a page, which may be a file.
    size_t label;
    const EmbeddedFile *file;
    bool is_preflight;
    Call call;

    char *body; // NULL if it is counted and dropped
    int64_t body_room;
    int64_t received;
    size_t least_promise; // that its steps have turned out to need

    unsigned http_status; // 0 until there is a reply
    ErrorCode error_code;
    int64_t sent; // of the reply's body

    // What follows is set when it is needed, and not before, since most requests need little of it.
    Head head;
    Reservation reservation;
    Arena arena;
    char *unsent_page; // of a reply that is printed as it is sent
    Text unsent;
    Job job;
    Parameters parameters;
    LogEntry log_entry;
    Error error; // unless the status is STATUS_OK
    // A small request needs no other memory, and so nothing of the budget.
    char small_body[1024];
    _Alignas(CACHE_LINE) char small_arena[7 * 1024];
} Exchange;

// exchange.c: libmicrohttpd's callbacks. The first one's context is the network thread.
void exchange_follow_connection(void *context, struct MHD_Connection *http, void **slot,
                                enum MHD_ConnectionNotificationCode event);
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *target,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot);
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason);

// head.c

// Fills in the head and chooses the request's id, even if it refuses. After a refusal, nothing more
// on the connection is safe to read.
Status head_read(Exchange *exchange, RequestLine line);

// libmicrohttpd's callback for decoding a target.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text);

// routes.c

// A route that is no call. They are indexed by label.
extern const struct Page {
    const char *label; // of its metrics
    const char *path;
    char *(*print)(const Exchange *exchange); // text to free, or NULL for lack of memory
    const char *media_type;
} pages[];

Status route_find(Exchange *exchange, Error *error);

// Finds the route, checks the head against it and the server's load, and opens the call if it is
// one.
Status route_admit(Exchange *exchange);

// Labels are fixed words, numbered from 0. NULL after the last.
const char *route_label(const Server *server, size_t label);

// response.c

// Queues the result, the page or the error. The call must stay until it is written.
enum MHD_Result response_queue(Exchange *exchange);

// These write an error straight to the socket and end its output. libmicrohttpd cannot reply during
// an upload, and closes without draining after an early reply, which loses it for many clients.
void response_refuse_directly(Exchange *exchange);
void response_refuse_late_upload(void *server, const Connection *connection);

void explain_no_spare_memory(Error *error);

// monitoring.c

bool metrics_open(Server *server);
void metrics_count(const Exchange *exchange, Nanoseconds duration);
char *metrics_print(const Exchange *exchange);

// A log that nobody reads must not stop the server, so a line that would block is dropped.
void access_log_begin(Exchange *exchange);
void access_log_write(const Exchange *exchange, Nanoseconds duration);

#endif
