// Runs a program on one input at a time, within a time limit, and collects what it writes.
//
// A whole program is started for each input, which is its standard input. A driver stays, and
// calls a user's function once for each input that it reads from CALLS_PATH. It writes a NUL to
// ANSWER_PATH when it is ready, and then each answer and a NUL.
#ifndef TAKEAWAY_RUNNER_H
#define TAKEAWAY_RUNNER_H

#include "base/clock.h"
#include "base/text.h"
#include "contest/check/supervisor.h"

// The numbers are clear of those that a shell hands down or that a program opens.
#define CALLS_PATH "/dev/fd/100"
#define ANSWER_PATH "/dev/fd/101"

// What a program writes: its standard output, its standard error, and ANSWER_PATH. The standard
// output of a driver goes with its standard error.
enum { STREAM_OUTPUT, STREAM_ERRORS, STREAM_ANSWER, STREAM_COUNT };

typedef struct {
    // The caller sets these, and zeroes the rest.
    Supervisor *supervisor;
    char *const *command; // ends with NULL
    bool is_driver;
    Nanoseconds time_limit;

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
    ENDING_FLOODED
} Ending;

enum { KEPT_ERROR_BYTES = 1536 }; // from the start of standard error, and as many from its end

typedef struct {
    // The caller sets these. A program that fills the room is stopped.
    char *rooms[2]; // for standard output and ANSWER_PATH
    size_t room_bytes;

    Ending ending;
    int code; // the exit status, or the signal
    Nanoseconds cpu;
    Text output;                  // what went to ANSWER_PATH or, if nothing did, to standard output
    size_t lengths[STREAM_COUNT]; // of all that was written
    char errors[2 * KEPT_ERROR_BYTES];
} Run;

// As at a judge: a deep recursion has room, and a crash leaves no core file.
void runner_set_limits(void);

// Both return 0, or the errno of a program that cannot be started. The first is for a driver, which
// is ready if the run then ends as ENDING_ANSWERED; the second calls it when that is needed.
int runner_start_driver(Runner *runner, Run *run);
int runner_run(Runner *runner, Text input, Run *run);

// So that the next run has a new process.
void runner_stop(Runner *runner);

#endif
