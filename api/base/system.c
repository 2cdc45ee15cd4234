#include "base/system.h"

#include "arithmetic.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

Nanoseconds clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

// The default stack is 128 KB on musl, too little for a few frames with a page of text in each, and
// 8 MB on glibc, which is much of a limited address space.
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    enum { THREAD_STACK_BYTES = 512 * 1024 };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    bool has_started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void read_start(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        text[fread(text, 1, size - 1, file)] = '\0';
        fclose(file);
    }
}

int64_t file_number(const char *directory, const char *name, bool is_second) {
    char path[2 * PATH_MAX];
    char text[64] = "";
    snprintf(path, sizeof path, "%s/%s", directory, name);
    read_start(path, text, sizeof text);
    return strtoll(is_second ? strchrnul(text, ' ') : text, NULL, 10);
}

static void limit_memory(Machine *machine, int64_t bytes) {
    machine->memory = bytes > 0 ? lesser(machine->memory, bytes) : machine->memory;
}

static void limit_cpus(Machine *machine, int64_t quota, int64_t period) {
    if (quota > 0 && period > 0) {
        machine->cpus = lesser(machine->cpus, divide_up(quota, period));
    }
}

static void apply_limits(Machine *machine, const char *directory) {
    limit_memory(machine, file_number(directory, "memory.max", false));
    limit_memory(machine, file_number(directory, "memory.high", false));
    limit_memory(machine, file_number(directory, "memory.limit_in_bytes", false));
    limit_cpus(machine, file_number(directory, "cpu.max", false),
               file_number(directory, "cpu.max", true));
    limit_cpus(machine, file_number(directory, "cpu.cfs_quota_us", false),
               file_number(directory, "cpu.cfs_period_us", false));
}

Machine machine_within_cgroups(Machine machine, const char *membership, const char *mounts) {
    FILE *file = fopen(membership, "re");
    if (file == NULL) {
        return machine;
    }
    // A line is ID:CONTROLLERS:PATH. In a container the path may be missing and its root be ours.
    for (char line[PATH_MAX / 2]; fgets(line, sizeof line, file) != NULL;) {
        char *path = line;
        strsep(&path, ":");
        const char *controllers = strsep(&path, ":");
        if (path == NULL) {
            continue;
        }
        // CentOS 7's kernel lists the pair in one order, and it is mounted under the other.
        controllers = strcmp(controllers, "cpuacct,cpu") == 0 ? "cpu,cpuacct" : controllers;
        for (char *end = path + strcspn(path, "\n"); end != NULL; end = strrchr(path, '/')) {
            char directory[PATH_MAX];
            *end = '\0';
            snprintf(directory, sizeof directory, "%s/%s%s", mounts, controllers, path);
            apply_limits(&machine, directory);
        }
    }
    fclose(file);
    return machine;
}

Machine machine_measure(void) {
    cpu_set_t allowed;
    Machine machine = {.cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                   ? CPU_COUNT(&allowed)
                                   : sysconf(_SC_NPROCESSORS_ONLN),
                       .memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)};
    struct rlimit limits[2] = {0};
    getrlimit(RLIMIT_AS, &limits[0]);
    getrlimit(RLIMIT_DATA, &limits[1]);
    limit_memory(&machine, (int64_t)limits[0].rlim_cur); // RLIM_INFINITY becomes -1
    limit_memory(&machine, (int64_t)limits[1].rlim_cur);
    return machine_within_cgroups(machine, "/proc/self/cgroup", "/sys/fs/cgroup");
}
