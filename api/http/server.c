#include "http/server.h"

#include "arithmetic.h"
#include "http/exchange.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    // libmicrohttpd clears this much after every request, and it bounds a request's headers.
    // Twice as much costs small requests a tenth of their speed, and gains uploads less.
    CONNECTION_BYTES = 16 * 1024,
    // Connections live outside the budget, so they must stay a small share of it.
    BUDGET_PER_CONNECTION = 256 * 1024,
    FEWEST_CONNECTIONS = 256,
    MOST_CONNECTIONS = 4096,
    // Accepted beyond the limit to be told 503; libmicrohttpd would leave them waiting.
    SURPLUS_CONNECTIONS = 64,
    OWN_FILES = 32,
    MOST_NETWORK_THREADS = 4,
};

static int64_t connection_limit(const Settings *settings) {
    int64_t wanted = settings->max_memory / BUDGET_PER_CONNECTION;
    wanted = lesser(greater(wanted, FEWEST_CONNECTIONS), MOST_CONNECTIONS);
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t needed = (rlim_t)wanted + SURPLUS_CONNECTIONS + OWN_FILES;
    files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return greater(1, (int64_t)files.rlim_cur - SURPLUS_CONNECTIONS - OWN_FILES);
}

static void on_connection(void *context, struct MHD_Connection *http, void **connection,
                          enum MHD_ConnectionNotificationCode event) {
    Server *server = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *connection =
            connections_add(&server->connections, fd, clock_now() + server->settings->timeout);
    } else if (*connection != NULL) {
        connections_remove(&server->connections, *connection);
    }
}

// A decoded NUL would cut the path short, and /healthz%00x would be routed as /healthz.
static size_t unescape(void *context, struct MHD_Connection *http, char *text) {
    (void)context;
    (void)http;
    return strstr(text, "%00") != NULL ? strlen(text) : MHD_http_unescape(text);
}

// poll, because libmicrohttpd's epoll loop stalls when exactly 128 sockets are ready and misses
// a close that arrives with the last data. Its idle timeout only backs up our own deadlines.
static struct MHD_Daemon *start_daemon(Server *server) {
    const Settings *settings = server->settings;
    // Half of the CPUs: the rest are for workers, and for a client on the same machine.
    unsigned threads = (unsigned)lesser(divide_up(settings->cpus, 2), MOST_NETWORK_THREADS);
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, server->listener, NULL},
        {MHD_OPTION_THREAD_POOL_SIZE, threads > 1 ? threads : 0, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, server->connections.limit + SURPLUS_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, settings->timeout / SECOND + 5, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    return MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
                            exchange_handle, server, MHD_OPTION_ARRAY, options,
                            MHD_OPTION_NOTIFY_COMPLETED, exchange_end, server,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
                            MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL, MHD_OPTION_END);
}

bool server_start(Server *server, const Settings *settings, int listener) {
    *server = (Server){
        .settings = settings,
        .instructions = instructions_available(),
        .pool = pool_start(settings->workers, settings->max_queue),
        .connections = {.lock = PTHREAD_MUTEX_INITIALIZER, .limit = connection_limit(settings)},
        .log_lock = PTHREAD_MUTEX_INITIALIZER,
        .listener = listener,
        .out_of_memory = respond_prepare_out_of_memory(settings),
    };
    budget_open(&server->budget, (size_t)settings->max_memory);
    if (server->pool != NULL && server->out_of_memory != NULL) {
        server->daemon = start_daemon(server);
    }
    return server->daemon != NULL;
}

static void explain_late_upload(void *context, int fd) {
    const Server *server = context;
    Problem problem;
    problem_set(&problem, PROBLEM_UPLOAD_TIMEOUT,
                "The body did not arrive within the server's --timeout of %" PRId64
                " ms. Send it faster, and check that Content-Length is not too large.",
                server->settings->timeout / MILLISECOND);
    respond_directly(server->settings, fd, &problem, true);
}

void server_patrol(Server *server) {
    Nanoseconds now = clock_now();
    pool_patrol(server->pool, now);
    connections_patrol(&server->connections, now, explain_late_upload, server);
    budget_expire(&server->budget, now);
}

void server_stop_accepting(Server *server) {
    server->is_draining = true;
    MHD_quiesce_daemon(server->daemon);
    // Otherwise the kernel would go on accepting clients that nobody answers.
    shutdown(server->listener, SHUT_RDWR);
}

bool server_is_idle(const Server *server) {
    return server->open_exchanges == 0;
}

// libmicrohttpd aborts if it is stopped with a connection suspended. This resumes them all.
void server_stop_solving(Server *server) {
    pool_close(server->pool);
}

void server_close(Server *server) {
    MHD_stop_daemon(server->daemon);
    close(server->listener);
    MHD_destroy_response(server->out_of_memory);
    pool_free(server->pool);
    budget_close(&server->budget);
}
