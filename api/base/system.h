// What the program asks of the system: the time, threads, and how much of the machine it may use.
#ifndef TAKEAWAY_SYSTEM_H
#define TAKEAWAY_SYSTEM_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

typedef int64_t Nanoseconds;

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)

Nanoseconds clock_now(void);

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

// Reads as much as fits, with a NUL after it. Leaves the text as it is if there is no such file.
void read_start(const char *path, char *text, size_t size);

// The first or second number in a file of the kernel's. One that is missing or unlimited ("max",
// -1) is 0 or less.
int64_t file_number(const char *directory, const char *name, bool is_second);

// The CPUs and memory that this process may use, within its resource limits and its cgroups'.
typedef struct {
    int64_t cpus;
    int64_t memory;
} Machine;

Machine machine_measure(void);

// Lowers the machine to the limits of every cgroup that `membership` (/proc/self/cgroup) lists
// under `mounts` (/sys/fs/cgroup), and of their ancestors.
Machine machine_within_cgroups(Machine machine, const char *membership, const char *mounts);

#endif
