#include "contest/check/runner.h"

#include "arithmetic.h"
#include "cli/process.h"
#include "contest/check/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CALLS_DESCRIPTOR = 100, ANSWER_DESCRIPTOR = 101 };

void runner_set_limits(void) {
    const rlim_t stack_bytes = 256 << 20;
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < stack_bytes) {
        stack.rlim_cur = stack.rlim_max < stack_bytes ? stack.rlim_max : stack_bytes;
        setrlimit(RLIMIT_STACK, &stack);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
}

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
    bool is_open = file >= 0 && write_all(file, input) && lseek(file, 0, SEEK_SET) == 0 &&
                   open_pipe(runner->calls, 1);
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
static int kill_program(const Runner *runner, Nanoseconds *cpu) {
    int status = 0;
    struct rusage usage = {0};
    kill(-runner->process, SIGKILL);
    kill(runner->process, SIGKILL);
    wait4(runner->process, &status, 0, &usage);
    kill_all_children();
    *cpu = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * MICROSECOND;
    return status;
}

void runner_stop(Runner *runner) {
    if (runner->process != 0) {
        kill_program(runner, &(Nanoseconds){0});
        close_streams(runner);
    }
}

static ssize_t read_errors(int pipe, Run *run) {
    char bytes[8 * KEPT_ERROR_BYTES];
    size_t total = run->lengths[STREAM_ERRORS];
    size_t kept = total < sizeof run->errors ? total : sizeof run->errors;
    memcpy(bytes, run->errors, kept);
    ssize_t length = read(pipe, bytes + kept, sizeof bytes - kept);
    int64_t end = greater((int64_t)kept + length, sizeof run->errors);
    if (length > 0) {
        memcpy(run->errors, bytes, KEPT_ERROR_BYTES);
        memcpy(run->errors + KEPT_ERROR_BYTES, bytes + end - KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
    }
    return length;
}

// Reads once, and stops watching a pipe that has ended. True if there may be more.
static bool read_stream(struct pollfd *pipes, int stream, Run *run) {
    size_t *used = &run->lengths[stream];
    ssize_t length = stream == STREAM_ERRORS
                         ? read_errors(pipes[stream].fd, run)
                         : read(pipes[stream].fd, run->rooms[stream == STREAM_ANSWER] + *used,
                                run->room_bytes - *used);
    *used += (size_t)greater(length, 0);
    pipes[stream].fd = length == 0 ? -1 : pipes[stream].fd;
    return length > 0;
}

// A run is charged for the processor time that it uses and the time for which it sleeps, and so not
// for the time in which it waits for a processor. Sleep is measured by looking now and then whether
// any thread could run. Threads that work side by side are charged no more than the time that
// passes.
typedef struct {
    Nanoseconds started;
    Nanoseconds looked; // last
    Nanoseconds earlier_cpu;
    Nanoseconds asleep;
} Meter;

static Nanoseconds cpu_so_far(pid_t process) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return used.tv_sec * SECOND + used.tv_nsec;
}

static void look(Runner *runner, Meter *meter, Run *run) {
    GroupUsage usage = process_group_usage(runner->process);
    Nanoseconds now = supervisor_clock(runner->supervisor);
    run->cpu = greater(run->cpu, usage.cpu - meter->earlier_cpu);
    meter->asleep += usage.is_runnable ? 0 : now - meter->looked;
    meter->looked = now;
    supervisor_pause(runner->supervisor, runner->process);
    runner->next_look = clock_now() + lesser(runner->time_limit / 10, 50 * MILLISECOND);
}

static Nanoseconds charged(const Runner *runner, const Meter *meter, const Run *run) {
    return lesser(run->cpu + meter->asleep, supervisor_clock(runner->supervisor) - meter->started);
}

static bool is_flooded(const Runner *runner, const Run *run) {
    struct stat answer;
    return run->lengths[STREAM_OUTPUT] == run->room_bytes ||
           run->lengths[STREAM_ANSWER] == run->room_bytes ||
           (!runner->is_driver && fstat(runner->streams[STREAM_ANSWER], &answer) == 0 &&
            (size_t)answer.st_size >= run->room_bytes);
}

static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

enum { WATCHED_CALLS = STREAM_COUNT, WATCHED_SIGNALS, WATCHED_COUNT };

// Any way of ending is ENDING_EXITED here.
static Ending wait_for_end(Runner *runner, struct pollfd *watched, Text call, Nanoseconds limit,
                           Meter *meter, Run *run) {
    while (charged(runner, meter, run) <= limit) {
        text_take(&call,
                  call.length == 0
                      ? 0
                      : (size_t)greater(write(runner->calls[1], call.bytes, call.length), 0));
        watched[WATCHED_CALLS].fd = call.length > 0 ? runner->calls[1] : -1;
        poll(watched, WATCHED_COUNT,
             (int)divide_up(greater(runner->next_look - clock_now(), 0), MILLISECOND));
        for (int stream = 0; stream < STREAM_COUNT; stream++) {
            if (watched[stream].revents != 0) {
                read_stream(watched, stream, run);
            }
        }
        size_t answer_length = run->lengths[STREAM_ANSWER];
        if (is_flooded(runner, run)) {
            return ENDING_FLOODED;
        }
        if (runner->is_driver && answer_length > 0 && run->rooms[1][answer_length - 1] == '\0') {
            run->lengths[STREAM_ANSWER]--;
            return ENDING_ANSWERED;
        }
        bool is_due = clock_now() >= runner->next_look;
        if (is_due || watched[WATCHED_SIGNALS].revents != 0) {
            supervisor_read_signals(runner->supervisor);
            if (has_ended(runner->process)) {
                return ENDING_EXITED;
            }
        }
        if (is_due) {
            look(runner, meter, run);
        }
    }
    return ENDING_TIMED_OUT;
}

static void watch(Runner *runner, Text call, Nanoseconds limit, Meter meter, Run *run) {
    enum { MOST_LAST_READS = 256 }; // empties a pipe, yet ends if a thread goes on writing
    struct pollfd watched[WATCHED_COUNT] = {
        [WATCHED_CALLS] = {-1, POLLOUT, 0},
        [WATCHED_SIGNALS] = {runner->supervisor->signals, POLLIN, 0}};
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        watched[stream] = (struct pollfd){runner->streams[stream], POLLIN, 0};
        run->lengths[stream] = 0;
    }
    run->cpu = 0;
    meter.started = meter.looked = supervisor_clock(runner->supervisor);
    watched[STREAM_ANSWER].fd = runner->is_driver ? runner->streams[STREAM_ANSWER] : -1;
    run->ending = wait_for_end(runner, watched, call, limit, &meter, run);
    watched[STREAM_ANSWER].fd = runner->streams[STREAM_ANSWER]; // a file is read when it is whole
    bool goes_on = run->ending == ENDING_ANSWERED;
    Nanoseconds cpu = goes_on ? cpu_so_far(runner->process) : 0;
    int status = goes_on ? 0 : kill_program(runner, &cpu);
    run->cpu = greater(run->cpu, cpu - meter.earlier_cpu);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        for (int i = 0; i < MOST_LAST_READS && (!goes_on || stream == STREAM_ERRORS) &&
                        read_stream(watched, stream, run);
             i++) {
        }
    }
    run->output = run->lengths[STREAM_ANSWER] > 0
                      ? (Text){run->rooms[1], run->lengths[STREAM_ANSWER]}
                      : (Text){run->rooms[0], run->lengths[STREAM_OUTPUT]};
    run->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    run->ending = run->ending == ENDING_EXITED && !WIFEXITED(status) ? ENDING_KILLED : run->ending;
    run->ending = charged(runner, &meter, run) > limit ? ENDING_TIMED_OUT : run->ending;
    if (!goes_on) {
        close_streams(runner);
    }
}

// Starting is not the function's work, so it may take longer than a call.
int runner_start_driver(Runner *runner, Run *run) {
    int error = start(runner, text_of(""));
    if (error == 0) {
        watch(runner, text_of(""), greater(runner->time_limit, 10 * SECOND), (Meter){0}, run);
    }
    return error;
}

int runner_run(Runner *runner, Text input, Run *run) {
    if (!runner->is_driver) {
        int error = start(runner, input);
        if (error == 0) {
            watch(runner, text_of(""), runner->time_limit, (Meter){0}, run);
        }
        return error;
    }
    int error = runner->process == 0 ? runner_start_driver(runner, run) : 0;
    if (runner->process != 0) {
        runner->call_count++;
        watch(runner, input, runner->time_limit,
              (Meter){.earlier_cpu = cpu_so_far(runner->process)}, run);
    }
    return error;
}
