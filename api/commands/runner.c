#include "commands/runner.h"

#include "arithmetic.h"
#include "commands/process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

static bool has_children(void) {
    siginfo_t ignored;
    return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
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

static sigset_t watched_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    for (size_t i = 0; i < LENGTH_OF(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&watched, endings[i]);
        }
    }
    return watched;
}

int runner_open(Runner *runner, char *const *command, Nanoseconds time_limit) {
    sigset_t watched = watched_signals();
    signal(SIGCHLD, SIG_DFL);
    set_limits();
    *runner = (Runner){.command = command, .time_limit = time_limit};
    // Children that a shell handed down with `exec` could not be told from the program's orphans.
    runner->adopts_orphans = !has_children() && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
    sigprocmask(SIG_BLOCK, NULL, &runner->usual_mask);
    runner->signals = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    return runner->signals < 0 ? errno : 0;
}

void runner_close(Runner *runner) {
    close(runner->signals);
}

// The input is a file, as at a judge, so the program need not read it and nobody waits to write.
static int open_input(Text input) {
    int file = memfd_create("input", MFD_CLOEXEC);
    if (file >= 0 && (!write_all(file, input) || lseek(file, 0, SEEK_SET) != 0)) {
        close(file);
        return -1;
    }
    return file;
}

static int spawn(const Runner *runner, const int streams[3], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &runner->usual_mask);
    int error = 0;
    for (int i = 0; i < 3 && error == 0; i++) {
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    }
    if (error == 0) {
        error = posix_spawnp(child, runner->command[0], &actions, &attributes, runner->command,
                             environ);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static pid_t parent_of(const char *process) {
    char text[512];
    snprintf(text, sizeof text, "/proc/%s/stat", process);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
    close(file);
    text[greater(length, 0)] = '\0';
    const char *name_end = strrchr(text, ')');
    return name_end == NULL ? 0 : (pid_t)strtol(name_end + strlen(") S "), NULL, 10);
}

// Those that left the program's group come to this process as their parents die.
static void stop_orphans(void) {
    for (bool found = true; found && has_children();) {
        DIR *processes = opendir("/proc");
        found = false;
        for (struct dirent *entry = NULL;
             processes != NULL && (entry = readdir(processes)) != NULL;) {
            pid_t orphan = (pid_t)strtol(entry->d_name, NULL, 10);
            if (orphan > 0 && parent_of(entry->d_name) == getpid() && kill(orphan, SIGKILL) == 0) {
                found = waitpid(orphan, NULL, 0) == orphan;
            }
        }
        if (processes != NULL) {
            closedir(processes);
        }
    }
}

// The child is reaped last, so that its number cannot have passed to another group.
static int stop_program(const Runner *runner, pid_t child) {
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    if (runner->adopts_orphans) {
        stop_orphans();
    }
    return status;
}

// Each reads once, and stops watching a pipe that has ended. True if there may be more.
static bool read_output(struct pollfd *pipe, Run *run) {
    ssize_t length =
        read(pipe->fd, run->output + run->output_length, run->output_room - run->output_length);
    run->output_length += (size_t)greater(length, 0);
    pipe->fd = length == 0 ? -1 : pipe->fd;
    return length > 0;
}

static bool read_errors(struct pollfd *pipe, Run *run) {
    char both[4 * KEPT_ERROR_BYTES];
    memcpy(both, run->errors, run->errors_length);
    ssize_t length = read(pipe->fd, both + run->errors_length, sizeof both - run->errors_length);
    int64_t total = (int64_t)run->errors_length + greater(length, 0);
    run->errors_length = (size_t)lesser(total, KEPT_ERROR_BYTES);
    memcpy(run->errors, both + total - run->errors_length, run->errors_length);
    pipe->fd = length == 0 ? -1 : pipe->fd;
    return length > 0;
}

// Returns a signal that asks this process to end, or 0.
static int read_signals(const Runner *runner) {
    struct signalfd_siginfo signal;
    while (read(runner->signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo != SIGCHLD) {
            return (int)signal.ssi_signo;
        }
    }
    return 0;
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void watch(const Runner *runner, pid_t child, int output, int errors, Run *run) {
    enum { MOST_LAST_READS = 256 }; // empties a pipe, yet ends if an orphan goes on writing
    struct pollfd watched[] = {
        {output, POLLIN, 0}, {errors, POLLIN, 0}, {runner->signals, POLLIN, 0}};
    Nanoseconds started = clock_now();
    int interruption = 0;
    bool is_over = false;
    while (!is_over && interruption == 0 && run->elapsed < runner->time_limit &&
           run->output_length < run->output_room) {
        Nanoseconds left = lesser(runner->time_limit - run->elapsed, SECOND);
        poll(watched, LENGTH_OF(watched), (int)divide_up(left, SECOND / 1000));
        read_output(&watched[0], run);
        read_errors(&watched[1], run);
        interruption = read_signals(runner);
        run->elapsed = clock_now() - started;
        is_over = has_ended(child);
    }
    int status = stop_program(runner, child);
    if (interruption != 0) {
        raise(interruption); // it waits until it is unblocked
    }
    for (int i = 0;
         i < MOST_LAST_READS && (read_output(&watched[0], run) || read_errors(&watched[1], run));
         i++) {
    }
    run->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    run->ending = WIFEXITED(status) ? ENDING_EXITED : ENDING_KILLED;
    run->ending = is_over ? run->ending : ENDING_TIMED_OUT;
    run->ending = run->output_length == run->output_room ? ENDING_FLOODED : run->ending;
}

static bool open_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

int runner_run(const Runner *runner, Text input, Run *run) {
    sigset_t watched = watched_signals();
    sigprocmask(SIG_BLOCK, &watched, NULL);
    *run = (Run){.output = run->output, .output_room = run->output_room};
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    int file = open_input(input);
    pid_t child = 0;
    int error = file >= 0 && open_pipe(output) && open_pipe(errors)
                    ? spawn(runner, (int[]){file, output[1], errors[1]}, &child)
                    : errno;
    close(file);
    close(output[1]);
    close(errors[1]);
    if (error == 0 && child > 0) {
        watch(runner, child, output[0], errors[0], run);
    }
    close(output[0]);
    close(errors[0]);
    sigprocmask(SIG_SETMASK, &runner->usual_mask, NULL);
    return error;
}
