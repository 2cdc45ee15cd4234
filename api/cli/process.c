#include "cli/process.h"

#include "arithmetic.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// `open` takes the lowest free number. The root exists even in an empty image; /dev/null may not.
static void hold_standard_descriptors(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/", O_PATH) != fd) {
            _exit(EXIT_FAILURE);
        }
    }
}

// The status that a shell reports for a process that the signal killed.
static void exit_as_killed(int number) {
    _exit(128 + number);
}

// glibc sets 64 MB of addresses aside for each thread's heap, which would leave the budget none.
static void spare_address_space(void) {
#ifdef M_ARENA_MAX
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
}

void process_begin(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    hold_standard_descriptors();
    spare_address_space();
    for (size_t i = 0; i < LENGTH_OF(endings) && getpid() == 1; i++) {
        signal(endings[i], exit_as_killed);
    }
}

static bool may_try_again(int fd, short event) {
    return errno == EINTR || (errno == EAGAIN &&
                              (poll(&(struct pollfd){fd, event, 0}, 1, -1) >= 0 || errno == EINTR));
}

ssize_t read_some(int fd, char *buffer, size_t capacity) {
    ssize_t length = 0;
    do {
        length = read(fd, buffer, capacity);
    } while (length < 0 && may_try_again(fd, POLLIN));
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

int process_end(int status) {
    errno = 0;
    if ((fflush(stdout) == 0 && !ferror(stdout)) || status != EXIT_SUCCESS) {
        return status;
    }
    fprintf(stderr, "takeaway: cannot write to standard output: %s.\n",
            errno != 0 ? strerror(errno) : "some of it was lost");
    return EXIT_FAILURE;
}
