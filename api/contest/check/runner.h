// Runs a program on one input at a time, within limits, and collects what it writes. Nothing of it
// runs on, or is left on disk, whatever becomes of the command.
#ifndef TAKEAWAY_RUNNER_H
#define TAKEAWAY_RUNNER_H

#include "base/error.h"
#include "base/system.h"

#include <limits.h>
#include <signal.h>
#include <sys/types.h>

// A process cannot act on its own SIGKILL or SIGSTOP. So the one that the user started only waits,
// and a child of it, the supervisor, does the work. That is in a process group of its own, out of
// the reach of the shell's signals. It ends when its parent does, and pauses while its parent does.
typedef struct {
    pid_t parent;
    Nanoseconds paused;
    sigset_t usual_mask;
    int signals;           // a descriptor that is readable when a child or the parent has ended
    char folder[PATH_MAX]; // empty unless there is a scratch folder
} Supervisor;

// Returns true only in the supervisor, and false with errno set. The process must have no other
// thread, and catch no signal that would return.
bool supervisor_start(Supervisor *supervisor);

// Makes a scratch folder, and works there from now on. False, with errno set, if it cannot.
bool supervisor_enter_folder(Supervisor *supervisor, const char *parent_folder);

// Empties `signals`. If the parent has ended, it clears up and does not return.
void supervisor_read_signals(Supervisor *supervisor);

// Holds a process group still for as long as the parent is suspended.
void supervisor_pause(Supervisor *supervisor, pid_t group);

// It stands still during a pause.
static inline Nanoseconds supervisor_clock(const Supervisor *supervisor) {
    return clock_now() - supervisor->paused;
}

// Kills every descendant, and removes the folder.
void supervisor_clear_up(Supervisor *supervisor);

typedef struct {
    Nanoseconds cpu;  // with that of the children that they have waited for
    int64_t memory;   // the sum of their peaks
    bool is_runnable; // a thread has a processor, or waits for one
} GroupUsage;

GroupUsage process_group_usage(pid_t group);

// The most bytes that it has had resident.
int64_t process_peak_memory(pid_t process);

// Kills and reaps the children of this process, and those that come to it as their parents die.
void kill_all_children(void);

// A whole program is started for each input, which is its standard input. A driver stays, and
// calls a user's function once for each input that it reads from CALLS_DESCRIPTOR. It writes a NUL
// to ANSWER_PATH when it is ready, and then each answer and a NUL. If the function is missing or
// has other parameters, it first writes "misfit" there, and then exits or gets ready all the same.
// The numbers are clear of those that a shell hands down or that a program opens.
enum { CALLS_DESCRIPTOR = 100, ANSWER_DESCRIPTOR = 101 };
#define ANSWER_PATH "/proc/self/fd/101"

// What a program writes: its standard output, ANSWER_PATH, and its standard error. The standard
// output of a driver goes with its standard error.
enum { STREAM_OUTPUT, STREAM_ANSWER, STREAM_ERRORS, STREAM_COUNT };

typedef struct {
    // The caller sets these, and zeroes the rest.
    Supervisor *supervisor;
    char *const *command; // ends with NULL
    bool is_driver;
    Nanoseconds time_limit;
    int64_t memory_limit;

    pid_t process;      // 0 unless it is running
    int64_t call_count; // that the process has had
    int streams[STREAM_COUNT];
    int calls[2]; // both ends stay open, so that a write never raises SIGPIPE
    Nanoseconds next_look;
} Runner;

typedef enum {
    ENDING_ANSWERED, // and the driver goes on
    ENDING_EXITED,
    ENDING_KILLED,
    ENDING_TIMED_OUT,
    ENDING_OUT_OF_MEMORY,
    ENDING_FLOODED
} Ending;

typedef struct {
    // The caller sets these. A program that fills a room is stopped.
    char *rooms[STREAM_ERRORS]; // for the other two streams
    size_t room_bytes;

    Ending ending;
    int code; // the exit status, or the signal
    Nanoseconds cpu;
    int64_t memory;
    size_t lengths[STREAM_COUNT]; // of all that was written
    Text output;                  // what went to ANSWER_PATH or, if nothing did, to standard output
    char errors[8192];
    size_t errors_length;
} ProgramRun;

// Both return 0, or the errno of a program that cannot be started. The first runs a program to its
// end, or a driver until it is ready, which is ENDING_ANSWERED. The second also calls a driver.
int runner_start(Runner *runner, Text input, ProgramRun *run);
int runner_run(Runner *runner, Text input, ProgramRun *run);

// So that the next run has a new process.
void runner_stop(Runner *runner);

#endif
