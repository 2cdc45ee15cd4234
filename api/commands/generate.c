#include "commands/commands.h"
#include "commands/flags.h"
#include "commands/output.h"
#include "memory/account_host.h"
#include "runtime/machine.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX + sizeof "/1000.out"]; // so one that is cut is still too long to open
} Path;

// File 2i is the input of test i, and the next is its output.
static Path path_of(const char *directory, const Suite *suite, int64_t file) {
    Path path;
    int width = (int)greater(2, snprintf(NULL, 0, "%" PRId64, suite->count));
    snprintf(path.text, sizeof path, "%s/%0*" PRId64 ".%s", directory, width, file / 2 + 1,
             file % 2 == 0 ? "in" : "out");
    return path;
}

// A failure shows when the first file is written.
static void make_directories(const char *directory) {
    Path path;
    snprintf(path.text, sizeof path, "%s/", directory);
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path.text, 0777);
    }
}

// Returns 0 or an errno, and then leaves no file of its own.
static int write_new_file(const char *path, Text text) {
    FILE *file = fopen(path, "wbxe");
    if (file == NULL) {
        return errno;
    }
    int error = fwrite(text.bytes, 1, text.length, file) == text.length ? 0 : errno;
    error = fclose(file) == 0 ? error : errno;
    if (error != 0) {
        unlink(path);
    }
    return error;
}

static int write_files(const char *directory, const Suite *suite) {
    make_directories(directory);
    for (int64_t file = 0; file < 2 * suite->count; file++) {
        const Test *test = &suite->tests[file / 2];
        Path path = path_of(directory, suite, file);
        int error = write_new_file(path.text, file % 2 == 0 ? test->input : test->output);
        if (error != 0) {
            output_failure("%s: %s. Nothing was written.", path.text, strerror(error));
            while (file-- > 0) {
                path = path_of(directory, suite, file);
                unlink(path.text);
            }
            return EXIT_FAILED;
        }
    }
    return EXIT_OK;
}

static int generate(const char *directory, Suite *suite) {
    for (int64_t file = 0; file < 2 * suite->count; file++) {
        struct stat ignored;
        Path path = path_of(directory, suite, file);
        if (lstat(path.text, &ignored) == 0) {
            return output_failure(
                "%s exists already, so nothing was written. Name another directory.", path.text);
        }
    }
    Budget budget;
    AccountHost lender;
    budget_open(&budget, (size_t)machine_measure().memory);
    account_host_open(&lender, &budget, (Watch){0});
    int status = suite_generate(suite, &lender.host) == STATUS_OK
                     ? write_files(directory, suite)
                     : output_failure("out of memory.");
    account_clear(&lender.account);
    budget_close(&budget);
    return status;
}

int command_generate(char *const *arguments) {
    Arguments read = {"generate PROBLEM DIR [--seed N] [--cases N]", 2, 2,
                      .flags = {{.name = "seed"}, {.name = "cases"}}};
    Suite suite = {.count = suite_count_member.default_value};
    int status = arguments_read(&read, arguments);
    status = status == EXIT_OK ? arguments_read_suite(&read, &suite) : status;
    if (status == EXIT_OK && read.operands[1][0] == '\0') {
        return output_misuse("the directory's name is empty.");
    }
    return status == EXIT_OK ? generate(read.operands[1], &suite) : status;
}
