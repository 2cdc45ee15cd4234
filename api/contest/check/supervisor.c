// Watches other processes through /proc, and clears up after them.
#include "contest/check/runner.h"

#include <ftw.h>
#include <glob.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#define EVERY_PROCESS "/proc/[0-9]*/stat"

// The places in a stat file, as proc(5) numbers them. The times are the process's own, in user and
// kernel mode, and then its children's.
enum { STAT_ID = 1, STAT_PARENT = 4, STAT_GROUP = 5, STAT_FIRST_TIME = 14, STAT_LAST_TIME = 17 };

typedef struct {
    char state; // 0 if the process has gone
    int64_t numbers[STAT_LAST_TIME + 1];
} Stat;

static Stat read_stat(const char *path) {
    char text[512] = "";
    read_start(path, text, sizeof text);
    Stat stat = {.numbers[STAT_ID] = strtoll(text, NULL, 10)};
    char *at = strrchr(text, ')'); // the name before it may hold anything
    if (at != NULL) {
        stat.state = at[strlen(") ")];
        at += strlen(") S");
        for (int i = STAT_PARENT; i <= STAT_LAST_TIME; i++) {
            stat.numbers[i] = strtoll(at, &at, 10);
        }
    }
    return stat;
}

static glob_t find_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, GLOB_NOSORT, NULL, &found);
    return found;
}

static bool has_runnable_thread(pid_t process) {
    glob_t threads = find_files(words_of("/proc/%d/task/*/stat", process).text);
    bool is_found = false;
    for (size_t i = 0; i < threads.gl_pathc && !is_found; i++) {
        is_found = read_stat(threads.gl_pathv[i]).state == 'R';
    }
    globfree(&threads);
    return is_found;
}

int64_t process_peak_memory(pid_t process) {
    char text[8192] = "";
    read_start(words_of("/proc/%d/status", process).text, text, sizeof text);
    const char *line = strstr(text, "\nVmHWM:");
    return line == NULL ? 0 : 1024 * strtoll(line + strlen("\nVmHWM:"), NULL, 10);
}

GroupUsage process_group_usage(pid_t group) {
    GroupUsage usage = {0};
    glob_t all = find_files(EVERY_PROCESS);
    for (size_t i = 0; i < all.gl_pathc; i++) {
        Stat stat = read_stat(all.gl_pathv[i]);
        if (stat.numbers[STAT_GROUP] == group) {
            for (int time = STAT_FIRST_TIME; time <= STAT_LAST_TIME; time++) {
                usage.cpu += stat.numbers[time] * (SECOND / sysconf(_SC_CLK_TCK));
            }
            pid_t process = (pid_t)stat.numbers[STAT_ID];
            usage.memory += process_peak_memory(process);
            usage.is_runnable = usage.is_runnable || has_runnable_thread(process);
        }
    }
    globfree(&all);
    return usage;
}

void kill_all_children(void) {
    siginfo_t ignored;
    for (bool is_found = true;
         is_found && waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;) {
        is_found = false;
        glob_t all = find_files(EVERY_PROCESS);
        for (size_t i = 0; i < all.gl_pathc; i++) {
            Stat stat = read_stat(all.gl_pathv[i]);
            pid_t child = (pid_t)stat.numbers[STAT_ID];
            if (stat.numbers[STAT_PARENT] == getpid() && kill(child, SIGKILL) == 0) {
                is_found = waitpid(child, NULL, 0) == child;
            }
        }
        globfree(&all);
    }
}

// As at a judge: a deep recursion has room, and a crash leaves no core file.
static void set_limits(void) {
    const rlim_t stack_bytes = 256 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < stack_bytes) {
        stack.rlim_cur = stack.rlim_max < stack_bytes ? stack.rlim_max : stack_bytes;
        setrlimit(RLIMIT_STACK, &stack);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
}

bool supervisor_start(Supervisor *supervisor) {
    *supervisor = (Supervisor){.parent = getpid()};
    signal(SIGCHLD, SIG_DFL); // if it is ignored, no child can be waited for
    pid_t child = access("/proc/self/fd", F_OK) == 0 ? fork() : -1;
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child) {
        exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
    if (child != 0) {
        return false;
    }
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    sigaddset(&watched, SIGTERM);
    sigaddset(&watched, SIGTTOU); // lets it write to the terminal from its own group
    sigprocmask(SIG_BLOCK, &watched, &supervisor->usual_mask);
    setpgid(0, 0);
    set_limits();
    prctl(PR_SET_NAME, "check"); // so that it outlives `killall -9 takeaway`
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != supervisor->parent) {
        raise(SIGTERM);
    }
    supervisor->signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    return supervisor->signals >= 0;
}

bool supervisor_enter_folder(Supervisor *supervisor, const char *parent_folder) {
    char name[] = "takeaway-XXXXXX";
    return chdir(parent_folder) == 0 && mkdtemp(name) != NULL &&
           realpath(name, supervisor->folder) != NULL && chdir(name) == 0;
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
    const Words path = words_of("/proc/%d/stat", supervisor->parent);
    if (read_stat(path.text).state != 'T') {
        return;
    }
    Nanoseconds started = clock_now();
    kill(-group, SIGSTOP);
    do {
        poll(&(struct pollfd){supervisor->signals, POLLIN, 0}, 1, MILLISECONDS_BETWEEN_LOOKS);
        supervisor_read_signals(supervisor);
    } while (read_stat(path.text).state == 'T');
    kill(-group, SIGCONT);
    supervisor->paused += clock_now() - started;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

void supervisor_clear_up(Supervisor *supervisor) {
    enum { OPEN_FOLDERS = 16 };
    kill_all_children();
    nftw(supervisor->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    supervisor->folder[0] = '\0';
}
