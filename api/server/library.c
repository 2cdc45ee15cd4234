#include "server/library.h"

#include "base/system.h"

#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

// Whether it is 0.9.75, 0.9.76 or 0.9.77, the last before 1.0 and its new parser.
static bool is_0_9(void) {
    return MHD_get_version()[0] == '0';
}

// Each header takes 64 bytes more. Cookies, which cannot be hidden from 1.0, need a copy and as
// much for each, in the half that is not the read buffer. The library clears all of it after every
// request, so more would slow small ones down.
size_t library_connection_memory(void) {
    return (size_t)(is_0_9() ? 24 : 64) * 1024;
}

// A daemon that was full starts listening again only when it next runs.
enum { LONGEST_WAIT_MILLISECONDS = 100 };

static void run_while(Loop *loop, LoopState state) {
    int events = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd sources[] = {{loop->bell, POLLIN, 0}, {events, POLLIN, 0}};
    for (; loop->state == state; loop->round++) {
        MHD_run(loop->daemon);
        // The daemon has no timeouts, so it asks for one only when it has work in hand.
        MHD_UNSIGNED_LONG_LONG timeout = 0;
        bool has_work = MHD_get_timeout(loop->daemon, &timeout) == MHD_YES && timeout == 0;
        if (!has_work && poll(sources, 2, LONGEST_WAIT_MILLISECONDS) > 0 &&
            sources[0].revents != 0) {
            eventfd_read(loop->bell, &(eventfd_t){0});
        }
    }
}

static void *run(void *context) {
    Loop *loop = context;
    run_while(loop, LOOP_ACCEPTING);
    MHD_quiesce_daemon(loop->daemon);
    run_while(loop, LOOP_DRAINING);
    return NULL;
}

bool loop_start(Loop *loop, struct MHD_Daemon *daemon) {
    *loop = (Loop){.daemon = daemon, .bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    return daemon != NULL && loop->bell >= 0 && thread_start(&loop->thread, run, loop);
}

// On 0.9 a resume alone does not wake a loop that is not the library's.
void loop_resume(Loop *loop, struct MHD_Connection *http) {
    MHD_resume_connection(http);
    eventfd_write(loop->bell, 1);
}

void loop_stop_accepting(Loop *loop) {
    loop->state = LOOP_DRAINING;
    eventfd_write(loop->bell, 1);
}

void loop_stop(Loop *loop) {
    loop->state = LOOP_STOPPED;
    eventfd_write(loop->bell, 1);
    pthread_join(loop->thread, NULL);
    MHD_stop_daemon(loop->daemon);
    close(loop->bell);
}

static const char blank_cookie[] = MHD_HTTP_HEADER_COOKIE;

// The library reads only the first Cookie header, so an empty one is put before the client's. The
// manual allows the call only from the handler, for fear of other threads; this is the handler's
// thread. The empty value is the end of the target, which `follow` needs to know.
void *workaround_hide_cookies(void *context, const char *target, struct MHD_Connection *http) {
    (void)context;
    if (is_0_9() && target != NULL) {
        MHD_set_connection_value(http, MHD_HEADER_KIND, blank_cookie, target + strlen(target));
    }
    return NULL;
}

// The library's strings are pieces of the head as it arrived. So each line begins where the one
// before has ended, unless that one was cut short, or this one was folded and so moved.
typedef struct {
    const char *version;
    const char *end; // of the last line, without its CRLF or LF
    bool is_damaged;
} Trail;

static bool is_within(size_t bytes, const char *end, const char *next) {
    return (uintptr_t)next - (uintptr_t)end <= bytes;
}

static enum MHD_Result follow(void *context, enum MHD_ValueKind kind, const char *name,
                              size_t name_length, const char *value, size_t length) {
    (void)kind;
    (void)name_length;
    Trail *trail = context;
    if (name == blank_cookie) {
        trail->is_damaged |= !is_within(strlen(" "), value, trail->version);
    } else {
        trail->is_damaged |= !is_within(strlen("\r\n"), trail->end, name);
        trail->end = value + length;
    }
    return MHD_YES;
}

bool workaround_finds_damage(struct MHD_Connection *http, RequestLine line) {
    if (!is_0_9()) {
        return false;
    }
    Trail trail = {line.version, line.version + strlen(line.version), false};
    MHD_get_connection_values_n(http, MHD_HEADER_KIND, follow, &trail);
    const char *after_method = line.method + strlen(line.method) + 1;
    while (after_method < line.target && *after_method == ' ') {
        after_method++;
    }
    size_t size =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    return trail.is_damaged || after_method != line.target ||
           !is_within(strlen("\r\n\r\n"), trail.end, line.method + size);
}

// The library looks at the header, in the buffer that it read the request into, after we have.
void workaround_decline_body(const char *expectation) {
    if (expectation != NULL) {
        *(char *)expectation = '-';
    }
}
