// Sees to it that nothing of a check runs on, or is left on disk, whatever becomes of the command.
//
// A process cannot act on its own SIGKILL or SIGSTOP. So the one that the user started only waits,
// and a child of it, the supervisor, does the work. That is in a process group of its own, out of
// the reach of the shell's signals. It ends when its parent does, and pauses while its parent does.
#ifndef TAKEAWAY_SUPERVISOR_H
#define TAKEAWAY_SUPERVISOR_H

#include "base/clock.h"

#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t parent;
    Nanoseconds paused;
    sigset_t usual_mask;
    int signals;           // a descriptor that is readable when a child or the parent has ended
    char folder[PATH_MAX]; // empty unless there is a scratch folder
} Supervisor;

// Returns only in the supervisor, or with an errno. The process must have no other thread.
int supervisor_start(Supervisor *supervisor);

// Makes a scratch folder, and works there from now on. Returns 0 or an errno.
int supervisor_enter_folder(Supervisor *supervisor, const char *parent_folder);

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

#endif
