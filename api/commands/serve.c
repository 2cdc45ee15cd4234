#include "commands/commands.h"
#include "http/server.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

// Deadlines and departed clients are noticed within this time.
#define PATROL_INTERVAL (20 * MILLISECOND)

// How long the refusals of solves that outlast the drain get to reach their clients.
#define FAREWELL_TIME (500 * MILLISECOND)

static bool patrol_until_signal(Server *server, const sigset_t *signals, Nanoseconds interval) {
    server_patrol(server);
    return sigtimedwait(signals, NULL, &(struct timespec){.tv_nsec = interval}) > 0;
}

// A further signal ends the wait early.
static void wait_until_idle(Server *server, const sigset_t *signals, Nanoseconds patience) {
    Nanoseconds deadline = clock_now() + patience;
    while (!server_is_idle(server) && clock_now() < deadline &&
           !patrol_until_signal(server, signals, PATROL_INTERVAL / 4)) {
    }
}

int command_serve(char *const *arguments) {
    Settings settings;
    if (!settings_read(&settings, arguments)) {
        return EXIT_USAGE;
    }
    // Blocked before any thread starts, so that only this one receives them.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    int listener = address_listen(&settings.listen);
    if (listener < 0) {
        const char *cause = strerror(errno);
        fprintf(stderr,
                "takeaway: cannot listen on %s: %s. Choose another address with --listen.\n",
                address_print(&settings.listen).text, cause);
        return EXIT_FAILED;
    }
    Server server;
    if (!server_start(&server, &settings, listener)) {
        fputs("takeaway: cannot start the server's threads. Try fewer --workers.\n", stderr);
        return EXIT_FAILED;
    }
    printf("takeaway listening on http://%s\n", address_print(&settings.listen).text);
    fflush(stdout);

    while (!patrol_until_signal(&server, &signals, PATROL_INTERVAL)) {
    }
    server_stop_accepting(&server);
    wait_until_idle(&server, &signals, settings.timeout);
    server_stop_solving(&server);
    wait_until_idle(&server, &signals, FAREWELL_TIME);
    server_close(&server);
    return EXIT_OK;
}
