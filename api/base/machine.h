// The CPUs and memory that this process may use, within its resource limits and its cgroups'.
#ifndef TAKEAWAY_MACHINE_H
#define TAKEAWAY_MACHINE_H

#include <stdint.h>

typedef struct {
    int64_t cpus;
    int64_t memory;
} Machine;

Machine machine_measure(void);

// Lowers the machine to the limits of every cgroup that `membership` (/proc/self/cgroup) lists
// under `mounts` (/sys/fs/cgroup), and of their ancestors.
Machine machine_within_cgroups(Machine machine, const char *membership, const char *mounts);

#endif
