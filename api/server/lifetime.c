// A server's life: starting its threads, keeping its deadlines, and stopping without losing a
// request.

#include "server/exchange.h"

#include <errno.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

// Deadlines and departed clients are noticed within this time.
#define PATROL_INTERVAL (20 * MILLISECOND)

// How long the refusals of solves that outlast the drain get to reach their clients.
#define FAREWELL_TIME (500 * MILLISECOND)

enum {
    // Connections live outside the budget, so they must stay a small share of it.
    BUDGET_PER_CONNECTION = 256 * 1024,
    FEWEST_CONNECTIONS = 256,
    MOST_CONNECTIONS = 4096,
    OWN_FILES = 32,
};

static int64_t connection_limit(const Settings *settings) {
    int64_t wanted = settings->max_memory / BUDGET_PER_CONNECTION;
    wanted = lesser(greater(wanted, FEWEST_CONNECTIONS), MOST_CONNECTIONS);
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    rlim_t needed = (rlim_t)wanted + SURPLUS_CONNECTIONS + OWN_FILES;
    files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    int64_t limit = greater(1, (int64_t)files.rlim_cur - SURPLUS_CONNECTIONS - OWN_FILES);
    if (limit < wanted) {
        fprintf(stderr,
                "takeaway: a limit of %" PRId64 " open files cuts the connections from %" PRId64
                " to %" PRId64 ". Raise it to %" PRId64 " (ulimit -n, LimitNOFILE).\n",
                (int64_t)files.rlim_cur, wanted, limit, (int64_t)needed);
    }
    return limit;
}

static struct MHD_Daemon *start_daemon(Server *server, NetworkThread *thread) {
    int64_t connections = server->connections.limit + SURPLUS_CONNECTIONS;
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, exchange_handle, NULL,
        MHD_OPTION_LISTEN_SOCKET, server->listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)divide_up(connections, server->thread_count), MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        library_connection_memory(), MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, exchange_follow_connection, thread,
        MHD_OPTION_URI_LOG_CALLBACK, workaround_hide_cookies, NULL, MHD_OPTION_UNESCAPE_CALLBACK,
        head_unescape, NULL, MHD_OPTION_END);
}

// Blocked before any thread starts, so that only this one receives them.
static sigset_t block_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) { // as by nohup
        sigaddset(&signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signals;
}

Server *server_start(const Settings *settings, int listener) {
    static Server server; // its threads may outlive a failed start
    server.settings = *settings;
    server.signals = block_signals();
    server.listener = listener;
    server.thread_count = NETWORK_THREADS_FOR(settings->cpus);
    budget_open(&server.budget, (size_t)settings->max_memory);
    bool has_started =
        pool_start(&server.pool, &server.budget, settings->workers, settings->max_queue) &&
        metrics_open(&server) && connections_open(&server.connections, connection_limit(settings));
    for (NetworkThread *thread = server.threads;
         has_started && thread < server.threads + server.thread_count; thread++) {
        thread->server = &server;
        has_started = getentropy(thread->request_count, sizeof thread->request_count) == 0 &&
                      loop_start(&thread->loop, start_daemon(&server, thread));
    }
    return has_started ? &server : NULL;
}

// Enforces every deadline, and then waits. Returns whether a signal came.
static bool patrol(Server *server, Nanoseconds interval) {
    Nanoseconds now = clock_now();
    connections_patrol(&server->connections, now, response_refuse_late_upload, server);
    pool_patrol(&server->pool, now);
    budget_expire(&server->budget, now);
    return sigtimedwait(&server->signals, NULL, &(struct timespec){.tv_nsec = interval}) > 0;
}

// A further signal ends the wait early.
static void wait_until_idle(Server *server, Nanoseconds patience) {
    Nanoseconds deadline = clock_now() + patience;
    while (server->open_exchanges > 0 && clock_now() < deadline &&
           !patrol(server, PATROL_INTERVAL / 4)) {
    }
}

// Drops what has arrived. An input that cannot be read, such as a closed one, has ended too.
static bool input_has_ended(void) {
    char dropped[32 * 1024];
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) != 1) {
        return false;
    }
    ssize_t length = read(STDIN_FILENO, dropped, sizeof dropped);
    return length == 0 || (length < 0 && errno != EAGAIN);
}

void server_run(Server *server) {
    const Settings *settings = &server->settings;
    while (!patrol(server, PATROL_INTERVAL) && !(settings->exit_on_eof && input_has_ended())) {
    }
    server->is_draining = true;
    for (int64_t i = 0; i < server->thread_count; i++) {
        loop_stop_accepting(&server->threads[i].loop);
    }
    // Otherwise the kernel would go on accepting clients that nobody answers.
    shutdown(server->listener, SHUT_RDWR);
    wait_until_idle(server,
                    settings->drain_timeout > 0 ? settings->drain_timeout : settings->timeout);

    pool_close(&server->pool); // this resumes every connection, as stopping a loop requires
    wait_until_idle(server, FAREWELL_TIME);
    for (int64_t i = 0; i < server->thread_count; i++) {
        loop_stop(&server->threads[i].loop);
    }
    budget_expire(&server->budget, INT64_MAX);
}
