#include "contest/check/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int spawn(Runner *runner, int input, const int streams[STREAM_COUNT]) {
    const int copies[][2] = {
        {input, STDIN_FILENO},
        {streams[runner->is_driver ? STREAM_ERRORS : STREAM_OUTPUT], STDOUT_FILENO},
        {streams[STREAM_ERRORS], STDERR_FILENO},
        {streams[STREAM_ANSWER], ANSWER_DESCRIPTOR},
        {runner->calls[0], CALLS_DESCRIPTOR}};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &runner->supervisor->usual_mask);
    int error = 0;
    for (size_t i = 0; i < LENGTH_OF(copies) && error == 0; i++) {
        error = posix_spawn_file_actions_adddup2(&actions, copies[i][0], copies[i][1]);
    }
    if (error == 0) {
        error = posix_spawnp(&runner->process, runner->command[0], &actions, &attributes,
                             runner->command, environ);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// Only our own end does not block.
static bool open_pipe(int ends[2], int own) {
    return pipe2(ends, O_CLOEXEC) == 0 && fcntl(ends[own], F_SETFL, O_NONBLOCK) == 0;
}

// For a whole program's answer, in which it may seek.
static bool open_file(int ends[2]) {
    ends[0] = memfd_create("answer", MFD_CLOEXEC);
    ends[1] = fcntl(ends[0], F_DUPFD_CLOEXEC, 0);
    return ends[1] >= 0;
}

static void close_streams(Runner *runner) {
    for (int i = 0; i < STREAM_COUNT; i++) {
        close(runner->streams[i]);
    }
    close(runner->calls[0]);
    close(runner->calls[1]);
    runner->process = 0;
    runner->call_count = 0;
}

// The input is a file, as at a judge, so the program need not read it and nobody waits to write.
static int start(Runner *runner, Text input) {
    runner->calls[0] = runner->calls[1] = -1;
    int file = memfd_create("input", MFD_CLOEXEC);
    bool is_open = file >= 0 &&
                   pwrite(file, input.bytes, input.length, 0) == (ssize_t)input.length &&
                   open_pipe(runner->calls, 1);
    fcntl(runner->calls[1], F_SETPIPE_SZ, 1 << 20); // so that a driver seldom waits for a long call
    int far_ends[STREAM_COUNT];
    for (int i = 0; i < STREAM_COUNT; i++) {
        int ends[2] = {-1, -1};
        is_open = is_open &&
                  (i == STREAM_ANSWER && !runner->is_driver ? open_file(ends) : open_pipe(ends, 0));
        runner->streams[i] = ends[0];
        far_ends[i] = ends[1];
    }
    int error = is_open ? spawn(runner, file, far_ends) : errno;
    close(file);
    for (int i = 0; i < STREAM_COUNT; i++) {
        close(far_ends[i]);
    }
    if (error != 0) {
        close_streams(runner);
    }
    return error;
}

// The process is reaped last, so that its number cannot have passed to another group.
static int kill_program(const Runner *runner, GroupUsage *used) {
    int status = 0;
    struct rusage its = {0};
    struct rusage ours = {0};
    kill(-runner->process, SIGKILL);
    kill(runner->process, SIGKILL);
    wait4(runner->process, &status, 0, &its);
    kill_all_children();
    getrusage(RUSAGE_SELF, &ours);
    used->cpu = (its.ru_utime.tv_sec + its.ru_stime.tv_sec) * SECOND +
                (its.ru_utime.tv_usec + its.ru_stime.tv_usec) * MICROSECOND;
    used->memory = its.ru_maxrss > ours.ru_maxrss ? 1024 * its.ru_maxrss : 0; // it starts with ours
    return status;
}

void runner_stop(Runner *runner) {
    if (runner->process != 0) {
        kill_program(runner, &(GroupUsage){0});
        close_streams(runner);
    }
}

// Of much standard error, only the start and the end are kept.
static void shorten_errors(ProgramRun *run) {
    enum { KEPT = sizeof run->errors / 8 };
    if (run->errors_length > 4 * (size_t)KEPT) {
        char *end = run->errors + KEPT;
        end += sprintf(end, "\n... (%zu bytes left out)\n",
                       run->lengths[STREAM_ERRORS] - 2 * (size_t)KEPT);
        end = mempcpy(end, run->errors + run->errors_length - KEPT, KEPT);
        run->errors_length = (size_t)(end - run->errors);
    }
}

enum { WATCHED_CALLS = STREAM_COUNT, WATCHED_SIGNALS, WATCHED_COUNT };

// A run is charged for the processor time that it uses and the time for which it sleeps, and so not
// for the time in which it waits for a processor. Sleep is measured by looking now and then whether
// any thread could run. Threads that work side by side are charged no more than the time that
// passes.
typedef struct {
    Runner *runner;
    ProgramRun *run;
    struct pollfd files[WATCHED_COUNT];
    Nanoseconds time_limit;
    Nanoseconds started;
    Nanoseconds looked; // last
    Nanoseconds earlier_cpu;
    Nanoseconds asleep;
} RunWatch;

// Reads once, and stops watching a pipe that has ended. True if there may be more.
static bool read_stream(RunWatch *watch, int stream) {
    ProgramRun *run = watch->run;
    int *pipe = &watch->files[stream].fd;
    size_t *used = &run->lengths[stream];
    ssize_t length =
        stream == STREAM_ERRORS
            ? read(*pipe, run->errors + run->errors_length, sizeof run->errors - run->errors_length)
            : read(*pipe, run->rooms[stream] + *used, run->room_bytes - *used);
    *used += (size_t)greater(length, 0);
    if (stream == STREAM_ERRORS && length > 0) {
        run->errors_length += (size_t)length;
        shorten_errors(run);
    }
    *pipe = length == 0 ? -1 : *pipe;
    return length > 0;
}

static Nanoseconds cpu_so_far(pid_t process) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return used.tv_sec * SECOND + used.tv_nsec;
}

static void charge(RunWatch *watch, GroupUsage usage) {
    watch->run->cpu = greater(watch->run->cpu, usage.cpu - watch->earlier_cpu);
    watch->run->memory = greater(watch->run->memory, usage.memory);
}

static void look(RunWatch *watch) {
    Runner *runner = watch->runner;
    GroupUsage usage = process_group_usage(runner->process);
    Nanoseconds now = supervisor_clock(runner->supervisor);
    Nanoseconds period = lesser(runner->time_limit / 10, 50 * MILLISECOND);
    charge(watch, usage);
    // If this look is late, the program may well have been waiting for us.
    watch->asleep += usage.is_runnable ? 0 : lesser(now - watch->looked, 2 * period);
    watch->looked = now;
    supervisor_pause(runner->supervisor, runner->process);
    runner->next_look = clock_now() + period;
}

// The limit that the run has broken, or else the given ending.
static Ending ending_within_limits(const RunWatch *watch, Ending ending) {
    const Runner *runner = watch->runner;
    const ProgramRun *run = watch->run;
    Nanoseconds passed = supervisor_clock(runner->supervisor) - watch->started;
    struct stat answer;
    if (run->memory > runner->memory_limit) {
        return ENDING_OUT_OF_MEMORY;
    }
    if (lesser(run->cpu + watch->asleep, passed) > watch->time_limit) {
        return ENDING_TIMED_OUT;
    }
    bool is_flooded = run->lengths[STREAM_OUTPUT] == run->room_bytes ||
                      run->lengths[STREAM_ANSWER] == run->room_bytes ||
                      (!runner->is_driver && fstat(runner->streams[STREAM_ANSWER], &answer) == 0 &&
                       (size_t)answer.st_size >= run->room_bytes);
    return is_flooded ? ENDING_FLOODED : ending;
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// True if a driver has answered. Otherwise the program has ended, or has broken a limit.
static bool wait_for_answer(RunWatch *watch, Text call) {
    Runner *runner = watch->runner;
    size_t *answer_length = &watch->run->lengths[STREAM_ANSWER];
    while (ending_within_limits(watch, ENDING_ANSWERED) == ENDING_ANSWERED) {
        ssize_t written = call.length == 0 ? 0 : write(runner->calls[1], call.bytes, call.length);
        text_take(&call, (size_t)greater(written, 0));
        watch->files[WATCHED_CALLS].fd = call.length > 0 ? runner->calls[1] : -1;
        poll(watch->files, WATCHED_COUNT,
             (int)divide_up(greater(runner->next_look - clock_now(), 0), MILLISECOND));
        for (int stream = 0; stream < STREAM_COUNT; stream++) {
            if (watch->files[stream].revents != 0) {
                read_stream(watch, stream);
            }
        }
        if (*answer_length > 0 && watch->run->rooms[STREAM_ANSWER][*answer_length - 1] == '\0') {
            --*answer_length;
            return true;
        }
        bool is_due = clock_now() >= runner->next_look;
        if (is_due || watch->files[WATCHED_SIGNALS].revents != 0) {
            supervisor_read_signals(runner->supervisor);
            if (has_ended(runner->process)) {
                return false;
            }
        }
        if (is_due) {
            look(watch);
        }
    }
    return false;
}

static void finish_run(RunWatch *watch, bool has_answered) {
    enum { MOST_LAST_READS = 256 }; // empties a pipe, yet ends if a thread goes on writing
    Runner *runner = watch->runner;
    ProgramRun *run = watch->run;
    GroupUsage usage = {.cpu = cpu_so_far(runner->process)};
    // Asking costs more than a tiny call does, and a call that short cannot have filled much.
    if (has_answered && usage.cpu - watch->earlier_cpu > MILLISECOND) {
        usage.memory = process_peak_memory(runner->process);
    }
    int status = has_answered ? 0 : kill_program(runner, &usage);
    charge(watch, usage);
    watch->files[STREAM_ANSWER].fd = runner->streams[STREAM_ANSWER];
    for (int stream = has_answered ? STREAM_ERRORS : 0; stream < STREAM_COUNT; stream++) {
        for (int i = 0; i < MOST_LAST_READS && read_stream(watch, stream); i++) {
        }
    }
    int answering = run->lengths[STREAM_ANSWER] > 0 ? STREAM_ANSWER : STREAM_OUTPUT;
    run->output = (Text){run->rooms[answering], run->lengths[answering]};
    run->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    Ending own = WIFEXITED(status) ? ENDING_EXITED : ENDING_KILLED;
    run->ending = ending_within_limits(watch, has_answered ? ENDING_ANSWERED : own);
    if (!has_answered) {
        close_streams(runner);
    } else if (run->ending != ENDING_ANSWERED) {
        runner_stop(runner);
    }
}

static void watch_run(Runner *runner, Text call, Nanoseconds time_limit, ProgramRun *run) {
    RunWatch watch = {runner, run, .time_limit = time_limit};
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        bool is_file = stream == STREAM_ANSWER && !runner->is_driver; // read when it is whole
        watch.files[stream] = (struct pollfd){is_file ? -1 : runner->streams[stream], POLLIN, 0};
    }
    watch.files[WATCHED_CALLS].events = POLLOUT;
    watch.files[WATCHED_SIGNALS] = (struct pollfd){runner->supervisor->signals, POLLIN, 0};
    watch.started = watch.looked = supervisor_clock(runner->supervisor);
    watch.earlier_cpu = call.length > 0 ? cpu_so_far(runner->process) : 0;
    *run = (ProgramRun){.rooms = {run->rooms[0], run->rooms[1]}, .room_bytes = run->room_bytes};
    finish_run(&watch, wait_for_answer(&watch, call));
}

// A driver's start is not the function's work, so it may take longer than a call.
int runner_start(Runner *runner, Text input, ProgramRun *run) {
    int error = start(runner, input);
    if (error == 0) {
        watch_run(runner, text_of(""),
                  greater(runner->time_limit, runner->is_driver ? 10 * SECOND : 0), run);
    }
    return error;
}

int runner_run(Runner *runner, Text input, ProgramRun *run) {
    int error = runner->process != 0
                    ? 0
                    : runner_start(runner, runner->is_driver ? text_of("") : input, run);
    if (runner->process != 0) {
        runner->call_count++;
        watch_run(runner, input, runner->time_limit, run);
    }
    return error;
}
