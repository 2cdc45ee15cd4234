#include "server/server.h"

#include "server/head.h"
#include "server/workarounds.h"

#include <sys/resource.h>
#include <unistd.h>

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

static void on_connection(void *context, struct MHD_Connection *http, void **connection,
                          enum MHD_ConnectionNotificationCode event) {
    Service *service = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int fd = MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *connection =
            connections_add(&service->connections, fd, clock_now() + service->settings->timeout);
        if (*connection == NULL) {
            shutdown(fd, SHUT_RDWR); // it would have no deadline
        }
    } else if (*connection != NULL) {
        connections_remove(&service->connections, *connection);
    }
}

static struct MHD_Daemon *start_daemon(Server *server, NetworkThread *thread) {
    int64_t connections = server->service.connections.limit + SURPLUS_CONNECTIONS;
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, server->listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, divide_up(connections, server->thread_count), NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, library_connection_memory(), NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    return MHD_start_daemon(LOOP_DAEMON_FLAGS, 0, NULL, NULL, exchange_handle, thread,
                            MHD_OPTION_ARRAY, options, MHD_OPTION_NOTIFY_COMPLETED, exchange_end,
                            thread, MHD_OPTION_NOTIFY_CONNECTION, on_connection, thread->service,
                            MHD_OPTION_URI_LOG_CALLBACK, workaround_hide_cookies, NULL,
                            MHD_OPTION_UNESCAPE_CALLBACK, head_unescape, NULL, MHD_OPTION_END);
}

bool server_start(Server *server, const Settings *settings, int listener) {
    server->listener = listener;
    server->thread_count = loop_count(settings->cpus);
    bool has_started = service_open(&server->service, settings, connection_limit(settings));
    for (NetworkThread *thread = server->threads;
         has_started && thread < server->threads + server->thread_count; thread++) {
        thread->service = &server->service;
        has_started =
            id_source_open(&thread->ids) && loop_start(&thread->loop, start_daemon(server, thread));
    }
    return has_started;
}

void server_stop_accepting(Server *server) {
    server->service.is_draining = true;
    for (int64_t i = 0; i < server->thread_count; i++) {
        loop_stop_accepting(&server->threads[i].loop);
    }
    // Otherwise the kernel would go on accepting clients that nobody answers.
    shutdown(server->listener, SHUT_RDWR);
}

bool server_is_idle(const Server *server) {
    return server->service.open_exchanges == 0;
}

// This resumes every connection, as stopping a loop requires.
void server_stop_solving(Server *server) {
    pool_close(server->service.pool);
}

void server_close(Server *server) {
    for (int64_t i = 0; i < server->thread_count; i++) {
        loop_stop(&server->threads[i].loop);
    }
    close(server->listener);
    service_close(&server->service);
}
