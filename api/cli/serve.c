// serve, and the health check that calls it.

#include "cli/cli.h"

#include <errno.h>
#include <sys/time.h>
#include <unistd.h>

void command_serve(CommandLine *line) {
    Settings *settings = &line->settings;
    int listener = address_listen(&settings->listen);
    if (listener < 0) {
        const char *cause = strerror(errno);
        exit_failed("cannot listen on %s: %s. Choose another address with --listen.",
                    address_print(&settings->listen).text, cause);
    }
    Server *server = server_start(settings, listener);
    if (server == NULL) {
        exit_failed("cannot start the server's threads. Try fewer --workers.");
    }
    printf("takeaway listening on http://%s\n", address_print(&settings->listen).text);
    fflush(stdout);
    clearerr(stdout); // lost output fails a command, but a server need not have any
    server_run(server);
}

// Returns NULL if the server is ready, and otherwise why not.
static const char *ask(int fd, const Address *address) {
    static const char request[] = "GET /readyz HTTP/1.0\r\n\r\n";
    const struct timeval patience = {.tv_sec = 3};
    char status[sizeof "HTTP/1.1 200"] = "";
    if (fd < 0 || setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) != 0 ||
        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
        connect(fd, &address->any, address->length) != 0 ||
        send(fd, request, strlen(request), MSG_NOSIGNAL) < 0 ||
        recv(fd, status, sizeof status - 1, MSG_WAITALL) < 0) {
        return errno == EAGAIN || errno == EINPROGRESS ? "it did not answer" : strerror(errno);
    }
    return strcmp(status + strlen("HTTP/1.1"), " 200") == 0 ? NULL : "/readyz did not answer 200";
}

// Takes the last --listen that follows this program's name in a process's command line, if any.
static void read_listen_option(const char *path, Address *address) {
    FILE *words = fopen(path, "re");
    if (words == NULL) {
        return;
    }
    char *word = NULL;
    size_t room = 0;
    bool is_ours = false;
    bool is_value = false;
    while (getdelim(&word, &room, '\0', words) > 0) {
        bool is_joined = strncmp(word, "--listen=", strlen("--listen=")) == 0;
        if (is_ours && (is_value || is_joined)) {
            address_parse(is_joined ? strchr(word, '=') + 1 : word, address);
        }
        is_value = strcmp(word, "--listen") == 0;
        is_ours = is_ours || strcmp(basename(word), program_invocation_short_name) == 0;
    }
    free(word);
    fclose(words);
}

void command_healthcheck(CommandLine *line) {
    Settings settings = line->settings;
    // Docker gives a health check the server's variables, but not its options. Those are on the
    // command line of process 1, which is the server or an init that starts it. Our own come last,
    // to win.
    read_listen_option("/proc/1/cmdline", &settings.listen);
    read_listen_option("/proc/self/cmdline", &settings.listen);
    // Linux takes a connection to 0.0.0.0 or [::] to mean this machine.
    int fd = socket(settings.listen.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const char *fault = ask(fd, &settings.listen);
    close(fd);
    if (fault != NULL) {
        exit_failed("the server at %s is not ready: %s.", address_print(&settings.listen).text,
                    fault);
    }
}
