// What a command needs of the process around it: its descriptors, its signals and a user's files.

#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

// The status that a shell reports for a process that the signal killed.
static void exit_as_killed(int number) {
    _exit(128 + number);
}

void process_begin(void) {
    // `open` takes the lowest free number. The root exists even in an empty image; /dev/null may
    // not.
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/", O_PATH) != fd) {
            _exit(EXIT_FAILED);
        }
    }
#ifdef M_ARENA_MAX
    // glibc sets 64 MB of addresses aside for each thread's heap, which would leave the budget
    // none.
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
    if (getpid() == 1) {
        signal(SIGINT, exit_as_killed);
        signal(SIGTERM, exit_as_killed);
        signal(SIGHUP, exit_as_killed);
    }
}

static bool may_try_again(int fd, short event) {
    return errno == EINTR || (errno == EAGAIN &&
                              (poll(&(struct pollfd){fd, event, 0}, 1, -1) >= 0 || errno == EINTR));
}

Text input_peek(Input *input, size_t least) {
    static char buffer[128 * 1024];
    while (input->unread.length < least && !input->has_ended) {
        const size_t held = input->unread.length;
        const ssize_t added = read(input->fd, buffer + held, sizeof buffer - held);
        input->has_ended = added == 0 || (added < 0 && !may_try_again(input->fd, POLLIN));
        input->error = added < 0 && input->has_ended ? errno : 0;
        input->bytes_read += greater(added, 0);
        input->unread = (Text){buffer, held + (size_t)greater(added, 0)};
    }
    return input->unread;
}

size_t input_read(void *input, char *out, size_t capacity) {
    size_t length = 0;
    while (length < capacity && input_peek(input, 1).length > 0) {
        Text piece = text_take(&((Input *)input)->unread, capacity - length);
        memcpy(out + length, piece.bytes, piece.length);
        length += piece.length;
    }
    return length;
}

bool write_all(int fd, Text text) {
    while (text.length > 0) {
        ssize_t length = write(fd, text.bytes, text.length);
        if (length < 0 && !may_try_again(fd, POLLOUT)) {
            return false;
        }
        text_take(&text, (size_t)greater(length, 0));
    }
    return true;
}

bool is_problem_path(const char *argument) {
    const char *ending = strrchr(argument, '.');
    return argument[0] != '-' && ending != NULL && strcasecmp(ending, ".json") == 0;
}

Text user_file_read(const char *path, const Host *host) {
    enum { MOST_BYTES = 1 << 20 };
    char *bytes = host_allocate(host, MOST_BYTES + 1);
    Input input = {.fd = open(path, O_RDONLY | O_CLOEXEC)};
    input.error = input.fd < 0 ? errno : 0;
    Text text = {bytes, input.fd < 0 ? 0 : input_read(&input, bytes, MOST_BYTES + 1)};
    if (input.error != 0 || text.length > MOST_BYTES) {
        exit_misused("%s: %s.", quote(text_of(path)).text,
                     input.error != 0 ? strerror(input.error) : "it may be at most 1 MB");
    }
    close(input.fd);
    text = text_to_utf8(text, host);
    ((char *)text.bytes)[text.length] = '\0';
    return text;
}

void problem_file_load(const char *path, CommandLine *line) {
    const Host *host = &line->arena->host;
    Problem *problem = host_allocate(host, sizeof *problem);
    const Status status =
        problem_read(problem, path, user_file_read(path, host), host, &line->error);
    if (status == STATUS_REFUSED) {
        exit_misused("%s: %s", quote(text_of(path)).text, line->error.detail);
    }
    require_ok(status);
    problem_probe(problem, host, &line->error);
    line->target = (Target){problem->game, line->target.operation, problem};
}
