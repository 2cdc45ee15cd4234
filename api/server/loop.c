#include "server/loop.h"

#include "base/thread.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

// A daemon that was full starts listening again only when it next runs.
enum { LONGEST_WAIT_MILLISECONDS = 100 };

// The daemon has no timeouts, so it asks for one only when it has work in hand.
static void wait_for_work(Loop *loop, int events) {
    MHD_UNSIGNED_LONG_LONG timeout = 0;
    if (MHD_get_timeout(loop->daemon, &timeout) == MHD_YES && timeout == 0) {
        return;
    }
    struct pollfd sources[] = {{loop->bell, POLLIN, 0}, {events, POLLIN, 0}};
    if (poll(sources, 2, LONGEST_WAIT_MILLISECONDS) > 0 && sources[0].revents != 0) {
        eventfd_read(loop->bell, &(eventfd_t){0});
    }
}

static void run_while(Loop *loop, LoopState state) {
    int events = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    while (loop->state == state) {
        MHD_run(loop->daemon);
        wait_for_work(loop, events);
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

static void enter(Loop *loop, LoopState state) {
    loop->state = state;
    eventfd_write(loop->bell, 1);
}

void loop_stop_accepting(Loop *loop) {
    enter(loop, LOOP_DRAINING);
}

void loop_stop(Loop *loop) {
    enter(loop, LOOP_STOPPED);
    pthread_join(loop->thread, NULL);
    MHD_stop_daemon(loop->daemon);
    close(loop->bell);
}
