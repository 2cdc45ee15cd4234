#include "contest/check/supervisor.h"

#include "contest/check/processes.h"

#include <errno.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void end_as(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

int supervisor_start(Supervisor *supervisor) {
    *supervisor = (Supervisor){.parent = getpid()};
    signal(SIGCHLD, SIG_DFL); // if it is ignored, no child can be waited for
    pid_t child = fork();
    if (child < 0) {
        return errno;
    }
    if (child > 0) {
        end_as(child);
    }
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGTTOU); // lets it write to the terminal from its own group
    sigprocmask(SIG_BLOCK, &watched, &supervisor->usual_mask);
    setpgid(0, 0);
    prctl(PR_SET_NAME, "check"); // so that it outlives `killall -9 takeaway`
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != supervisor->parent) {
        raise(SIGTERM);
    }
    supervisor->signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    return supervisor->signals < 0 ? errno : 0;
}

int supervisor_enter_folder(Supervisor *supervisor, const char *parent_folder) {
    char name[] = "takeaway-XXXXXX";
    return chdir(parent_folder) == 0 && mkdtemp(name) != NULL &&
                   realpath(name, supervisor->folder) != NULL && chdir(name) == 0
               ? 0
               : errno;
}

void supervisor_read_signals(Supervisor *supervisor) {
    struct signalfd_siginfo signal;
    while (read(supervisor->signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo == SIGTERM) {
            supervisor_clear_up(supervisor);
            _exit(128 + SIGTERM);
        }
    }
}

void supervisor_pause(Supervisor *supervisor, pid_t group) {
    enum { MILLISECONDS_BETWEEN_LOOKS = 100 };
    if (!process_is_suspended(supervisor->parent)) {
        return;
    }
    Nanoseconds started = clock_now();
    kill(-group, SIGSTOP);
    do {
        poll(&(struct pollfd){supervisor->signals, POLLIN, 0}, 1, MILLISECONDS_BETWEEN_LOOKS);
        supervisor_read_signals(supervisor);
    } while (process_is_suspended(supervisor->parent));
    kill(-group, SIGCONT);
    supervisor->paused += clock_now() - started;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void supervisor_clear_up(Supervisor *supervisor) {
    enum { OPEN_FOLDERS = 16 };
    kill_all_children();
    nftw(supervisor->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    supervisor->folder[0] = '\0';
}
