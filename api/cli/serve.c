#include "cli/commands.h"
#include "server/server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

// Deadlines and departed clients are noticed within this time.
#define PATROL_INTERVAL (20 * MILLISECOND)

// How long the refusals of solves that outlast the drain get to reach their clients.
#define FAREWELL_TIME (500 * MILLISECOND)

static bool patrol_until_signal(Server *server, const sigset_t *signals, Nanoseconds interval) {
    service_patrol(&server->service);
    return sigtimedwait(signals, NULL, &(struct timespec){.tv_nsec = interval}) > 0;
}

// A further signal ends the wait early.
static void wait_until_idle(Server *server, const sigset_t *signals, Nanoseconds patience) {
    Nanoseconds deadline = clock_now() + patience;
    while (!server_is_idle(server) && clock_now() < deadline &&
           !patrol_until_signal(server, signals, PATROL_INTERVAL / 4)) {
    }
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

// Drops what has arrived. An input that cannot be read, such as a closed one, has ended too.
static bool input_has_ended(void) {
    char dropped[32 * 1024];
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) != 1) {
        return false;
    }
    ssize_t length = read(STDIN_FILENO, dropped, sizeof dropped);
    return length == 0 || (length < 0 && errno != EAGAIN);
}

int command_serve(CommandLine *line) {
    Settings settings = line->settings;
    sigset_t signals = block_signals();
    int listener = address_listen(&settings.listen);
    if (listener < 0) {
        const char *cause = strerror(errno);
        return output_failure("cannot listen on %s: %s. Choose another address with --listen.",
                              address_print(&settings.listen).text, cause);
    }
    static Server server; // its threads may outlive a failed start
    if (!server_start(&server, &settings, listener)) {
        return output_failure("cannot start the server's threads. Try fewer --workers.");
    }
    printf("takeaway listening on http://%s\n", address_print(&settings.listen).text);
    fflush(stdout);
    clearerr(stdout); // lost output fails a command, but a server need not have any

    while (!patrol_until_signal(&server, &signals, PATROL_INTERVAL) &&
           !(settings.exit_on_eof && input_has_ended())) {
    }
    server_stop_accepting(&server);
    wait_until_idle(&server, &signals, settings.timeout);
    server_stop_solving(&server);
    wait_until_idle(&server, &signals, FAREWELL_TIME);
    server_close(&server);
    return EXIT_OK;
}
