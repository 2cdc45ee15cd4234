#include "contest/check/processes.h"

#include "arithmetic.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define EVERY_PROCESS "/proc/[0-9]*/stat"

// The places in a stat file, as proc(5) numbers them. The times are the process's own, in user and
// kernel mode, and then its children's.
enum { STAT_ID = 1, STAT_PARENT = 4, STAT_GROUP = 5, STAT_FIRST_TIME = 14, STAT_LAST_TIME = 17 };

typedef struct {
    char state; // 0 if the process has gone
    int64_t numbers[STAT_LAST_TIME + 1];
} Stat;

static Stat read_stat(const char *path) {
    char text[512] = "";
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    Stat stat = {.numbers[STAT_ID] = strtoll(text, NULL, 10)};
    char *at = strrchr(text, ')'); // the name before it may hold anything
    if (at != NULL) {
        stat.state = at[strlen(") ")];
        at += strlen(") S");
        for (int i = STAT_PARENT; i <= STAT_LAST_TIME; i++) {
            stat.numbers[i] = strtoll(at, &at, 10);
        }
    }
    return stat;
}

static glob_t find_files(const char *pattern) {
    glob_t found = {0};
    glob(pattern, GLOB_NOSORT, NULL, &found);
    return found;
}

static bool has_runnable_thread(int64_t process) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/stat", (int)process);
    glob_t threads = find_files(pattern);
    bool is_found = false;
    for (size_t i = 0; i < threads.gl_pathc && !is_found; i++) {
        is_found = read_stat(threads.gl_pathv[i]).state == 'R';
    }
    globfree(&threads);
    return is_found;
}

GroupUsage process_group_usage(pid_t group) {
    GroupUsage usage = {0};
    glob_t all = find_files(EVERY_PROCESS);
    for (size_t i = 0; i < all.gl_pathc; i++) {
        Stat stat = read_stat(all.gl_pathv[i]);
        if (stat.numbers[STAT_GROUP] == group) {
            for (int time = STAT_FIRST_TIME; time <= STAT_LAST_TIME; time++) {
                usage.cpu += stat.numbers[time] * (SECOND / sysconf(_SC_CLK_TCK));
            }
            usage.is_runnable = usage.is_runnable || has_runnable_thread(stat.numbers[STAT_ID]);
        }
    }
    globfree(&all);
    return usage;
}

bool process_is_suspended(pid_t process) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", (int)process);
    return read_stat(path).state == 'T';
}

void kill_all_children(void) {
    siginfo_t ignored;
    for (bool is_found = true;
         is_found && waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;) {
        is_found = false;
        glob_t all = find_files(EVERY_PROCESS);
        for (size_t i = 0; i < all.gl_pathc; i++) {
            Stat stat = read_stat(all.gl_pathv[i]);
            pid_t child = (pid_t)stat.numbers[STAT_ID];
            if (stat.numbers[STAT_PARENT] == getpid() && kill(child, SIGKILL) == 0) {
                is_found = waitpid(child, NULL, 0) == child;
            }
        }
        globfree(&all);
    }
}
