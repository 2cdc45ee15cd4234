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

int user_file_read(const char *path, Text *text, const Host *host) {
    enum { MOST_BYTES = 1 << 20 };
    Input input = {.fd = open(path, O_RDONLY | O_CLOEXEC)};
    if (input.fd < 0) {
        return output_misuse("%s: %s.", quote(text_of(path)).text, strerror(errno));
    }
    char *bytes = host_allocate(host, MOST_BYTES + 1);
    *text = (Text){bytes, bytes == NULL ? 0 : input_read(&input, bytes, MOST_BYTES + 1)};
    close(input.fd);
    if (input.error != 0 || text->length > MOST_BYTES) {
        return output_misuse("%s: %s.", quote(text_of(path)).text,
                             input.error != 0 ? strerror(input.error) : "it may be at most 1 MB");
    }
    if (bytes == NULL || text_to_utf8(text, host) != STATUS_OK) {
        return output_failure("out of memory.");
    }
    ((char *)text->bytes)[text->length] = '\0';
    return EXIT_OK;
}

int problem_file_load(const char *path, Target *target, const Host *host) {
    Text text = {0};
    if (user_file_read(path, &text, host) != EXIT_OK) {
        return EXIT_USAGE;
    }
    Problem *problem = host_allocate(host, sizeof *problem);
    Error error;
    Status status =
        problem == NULL ? STATUS_NO_MEMORY : problem_read(problem, path, text, host, &error);
    if (status == STATUS_REFUSED) {
        return output_misuse("%s: %s", quote(text_of(path)).text, error.detail);
    }
    status = status == STATUS_OK ? problem_probe(problem, host, &error) : status;
    if (status != STATUS_OK) {
        return status == STATUS_REFUSED ? output_misuse("%s", error.detail)
                                        : output_failure("out of memory.");
    }
    *target = (Target){problem->game, target->operation, problem};
    return EXIT_OK;
}
