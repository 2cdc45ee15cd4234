#include "server/process_metrics.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static void print(FILE *page, const char *name, const char *type, const char *help, double value) {
    fprintf(page, "# HELP process_%s %s\n# TYPE process_%s %s\nprocess_%s %.15g\n", name, help,
            name, type, name, value);
}

static void print_memory(FILE *page) {
    char line[128];
    FILE *file = fopen("/proc/self/statm", "re");
    if (file == NULL) {
        return;
    }
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    if (rest != NULL) {
        double page_bytes = (double)sysconf(_SC_PAGESIZE);
        print(page, "virtual_memory_bytes", "gauge", "Address space in use.",
              strtod(line, &rest) * page_bytes);
        print(page, "resident_memory_bytes", "gauge", "Physical memory in use.",
              strtod(rest, NULL) * page_bytes);
    }
}

static void print_files(FILE *page) {
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    print(page, "max_fds", "gauge", "The limit on open files.", (double)files.rlim_cur);
    DIR *folder = opendir("/proc/self/fd");
    if (folder != NULL) {
        int count = -3; // for ".", ".." and the folder itself
        while (readdir(folder) != NULL) {
            count++;
        }
        closedir(folder);
        print(page, "open_fds", "gauge", "Open files and sockets.", count);
    }
}

void process_metrics_print(FILE *page, time_t started) {
    print(page, "cpu_seconds_total", "counter", "User and system CPU time.",
          (double)clock() / CLOCKS_PER_SEC);
    print(page, "start_time_seconds", "gauge", "When the process started, in Unix time.",
          (double)started);
    print_memory(page);
    print_files(page);
}
