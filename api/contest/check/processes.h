// What /proc tells of other processes.
#ifndef TAKEAWAY_PROCESSES_H
#define TAKEAWAY_PROCESSES_H

#include "base/clock.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    Nanoseconds cpu;  // with that of the children that they have waited for
    bool is_runnable; // a thread has a processor, or waits for one
} GroupUsage;

GroupUsage process_group_usage(pid_t group);

bool process_is_suspended(pid_t process);

// Kills and reaps the children of this process, and those that come to it as their parents die.
void kill_all_children(void);

#endif
