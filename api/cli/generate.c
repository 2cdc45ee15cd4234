#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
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

// Returns an exit status.
static int make_directories(const char *directory) {
    Path path;
    snprintf(path.text, sizeof path, "%s/", directory);
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, 0777) != 0) {
            return output_failure("cannot create %s: %s. Nothing was written.", path.text,
                                  strerror(errno));
        }
    }
    return EXIT_OK;
}

// Returns 0 or an errno, and then leaves no file of its own.
static int write_new_file(const char *path, Text text) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    int error = write_all(file, text) ? 0 : errno;
    error = close(file) == 0 ? error : errno;
    if (error != 0) {
        unlink(path);
    }
    return error;
}

// A signal takes effect only between two tests, so each is whole or absent.
static int write_files(const char *directory, const ContestCall *call, const Host *host) {
    const Suite *suite = &call->suite;
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, NULL, &usual);
    for (int64_t file = 0; file < 2 * suite->count; file++) {
        bool is_input = file % 2 == 0;
        Text text;
        Status status = print_text(is_input ? print_input : print_output,
                                   &call->cases.samples[file / 2], host, 0, &text);
        Path path = path_of(directory, suite, file);
        sigprocmask(SIG_SETMASK, &all, NULL);
        int error = status == STATUS_OK ? write_new_file(path.text, text) : ENOMEM;
        if (error != 0) {
            output_note("%s: %s. Nothing was written.", path.text, strerror(error));
            while (file-- > 0) {
                path = path_of(directory, suite, file);
                unlink(path.text);
            }
            return EXIT_FAILED;
        }
        host_release(host, (void *)text.bytes);
        sigprocmask(SIG_SETMASK, is_input ? &all : &usual, NULL);
    }
    return EXIT_OK;
}

int make_suite(const CommandLine *line, const ContestCall **suite) {
    Error error;
    Call call = command_call(line, &error);
    Status status = call_finish(&call, text_of(""));
    *suite = call.state;
    if (status == STATUS_REFUSED) {
        // An error that opens with a member's name is about that option.
        const char *name = error.pointer + error.has_pointer;
        bool is_option = *name != '\0' && strncmp(error.detail, name, strlen(name)) == 0;
        for (size_t i = 0; is_option && name[i] != '\0'; i++) {
            error.detail[i] = (char)(name[i] == '_' ? '-' : name[i]);
        }
        return output_misuse("%s%s", is_option ? "--" : "", error.detail);
    }
    return status == STATUS_OK ? EXIT_OK : output_failure("out of memory.");
}

int command_generate(CommandLine *line) {
    const char *directory = line->operands[0];
    if (*directory == '\0') {
        return output_misuse("the directory's name is empty.");
    }
    const ContestCall *call = NULL;
    int status = make_suite(line, &call);
    if (status != EXIT_OK) {
        return status;
    }
    for (int64_t file = 0; file < 2 * call->suite.count; file++) {
        struct stat ignored;
        Path path = path_of(directory, &call->suite, file);
        if (lstat(path.text, &ignored) == 0) {
            return output_failure(
                "%s exists already, so nothing was written. Name another directory.", path.text);
        }
    }
    status = make_directories(directory);
    return status == EXIT_OK ? write_files(directory, call, &line->arena->host) : status;
}
