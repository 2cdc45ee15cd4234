// Runs the program under test, once for each input, and leaves nothing of it behind.
#ifndef TAKEAWAY_RUNNER_H
#define TAKEAWAY_RUNNER_H

#include "memory/clock.h"
#include "text/text.h"

#include <signal.h>

typedef struct {
    char *const *command; // ends with NULL
    Nanoseconds time_limit;
    sigset_t usual_mask;
    int signals; // a descriptor that reports the end of a child, and interruptions
    bool adopts_orphans;
} Runner;

typedef enum { ENDING_EXITED, ENDING_KILLED, ENDING_TIMED_OUT, ENDING_FLOODED } Ending;

enum { KEPT_ERROR_BYTES = 2048 };

typedef struct {
    // The caller sets these. A program that fills the buffer is stopped.
    char *output;
    size_t output_room;

    Ending ending;
    int code; // the exit status, or the signal
    Nanoseconds elapsed;
    size_t output_length;
    size_t errors_length;
    char errors[KEPT_ERROR_BYTES]; // the end of standard error
} Run;

// Both return 0 or an errno. The process must have no other thread from here on. A signal that
// would end it does so during a run, after the program has been stopped.
int runner_open(Runner *runner, char *const *command, Nanoseconds time_limit);
int runner_run(const Runner *runner, Text input, Run *run);

void runner_close(Runner *runner);

#endif
