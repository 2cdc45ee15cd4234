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

// Up to two numbers. Whatever is missing or unlimited ("max", -1) reads as 0 or less.
typedef struct {
    int64_t first;
    int64_t second;
} Numbers;

static Numbers read_numbers(const char *directory, const char *name) {
    char path[2 * PATH_MAX];
    char line[64] = "";
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (file == NULL) {
        return (Numbers){0};
    }
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    Numbers numbers = {0};
    if (rest != NULL) {
        numbers.first = strtoll(line, &rest, 10);
        numbers.second = strtoll(rest, NULL, 10);
    }
    return numbers;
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
    limit_memory(machine, read_numbers(directory, "memory.max").first);
    limit_memory(machine, read_numbers(directory, "memory.high").first);
    limit_memory(machine, read_numbers(directory, "memory.limit_in_bytes").first);
    Numbers cpu = read_numbers(directory, "cpu.max");
    limit_cpus(machine, cpu.first, cpu.second);
    limit_cpus(machine, read_numbers(directory, "cpu.cfs_quota_us").first,
               read_numbers(directory, "cpu.cfs_period_us").first);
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

static void limit_by_resources(Machine *machine) {
    struct rlimit limits[2] = {0};
    getrlimit(RLIMIT_AS, &limits[0]);
    getrlimit(RLIMIT_DATA, &limits[1]);
    for (size_t i = 0; i < LENGTH_OF(limits); i++) {
        limit_memory(machine, limits[i].rlim_cur <= INT64_MAX ? (int64_t)limits[i].rlim_cur : 0);
    }
}

Machine machine_measure(void) {
    cpu_set_t allowed;
    Machine machine = {.cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                   ? CPU_COUNT(&allowed)
                                   : sysconf(_SC_NPROCESSORS_ONLN),
                       .memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)};
    limit_by_resources(&machine);
    return machine_within_cgroups(machine, "/proc/self/cgroup", "/sys/fs/cgroup");
}
