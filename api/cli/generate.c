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

static void make_directories(const char *directory) {
    Path path;
    snprintf(path.text, sizeof path, "%s/", directory);
    for (char *slash = path.text; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, 0777) != 0) {
            exit_failed("cannot create %s: %s. Nothing was written.", path.text, strerror(errno));
        }
    }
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
static void write_files(const char *directory, const ContestCall *call, const Host *host,
                        char *room) {
    const Suite *suite = &call->suite;
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, NULL, &usual);
    for (int64_t file = 0; file < 2 * suite->count; file++) {
        bool is_input = file % 2 == 0;
        Text text = print_text(is_input ? print_input : print_output,
                               &call->cases.samples[file / 2], host, room);
        Path path = path_of(directory, suite, file);
        sigprocmask(SIG_SETMASK, &all, NULL);
        int error = write_new_file(path.text, text);
        if (error != 0) {
            output_note("%s: %s. Nothing was written.", path.text, strerror(error));
            while (file-- > 0) {
                path = path_of(directory, suite, file);
                unlink(path.text);
            }
            exit(EXIT_FAILED);
        }
        sigprocmask(SIG_SETMASK, is_input ? &all : &usual, NULL);
    }
}

const ContestCall *make_suite(CommandLine *line) {
    Call call = command_call(line);
    Status status = call_finish(&call, text_of(""));
    if (status == STATUS_REFUSED) {
        // An error that opens with a member's name is about that option.
        Error *error = &line->error;
        const char *name = error->pointer + error->has_pointer;
        bool is_option = *name != '\0' && strncmp(error->detail, name, strlen(name)) == 0;
        for (size_t i = 0; is_option && name[i] != '\0'; i++) {
            error->detail[i] = (char)(name[i] == '_' ? '-' : name[i]);
        }
        exit_misused("%s%s", is_option ? "--" : "", error->detail);
    }
    require_ok(status);
    return call.state;
}

// The memory for the longest text is taken first, so that no lack of it leaves half a suite.
void command_generate(CommandLine *line) {
    const Host *host = &line->arena->host;
    const char *directory = line->operands[0];
    if (*directory == '\0') {
        exit_misused("the directory's name is empty.");
    }
    const ContestCall *call = make_suite(line);
    int64_t longest = 0;
    for (int64_t file = 0; file < 2 * call->suite.count; file++) {
        struct stat ignored;
        Path path = path_of(directory, &call->suite, file);
        if (lstat(path.text, &ignored) == 0) {
            exit_failed("%s exists already, so nothing was written. Name another directory.",
                        path.text);
        }
        Print *print = file % 2 == 0 ? print_input : print_output;
        longest =
            greater(longest, (int64_t)measure_text(print, &call->cases.samples[file / 2], host));
    }
    char *room = host_allocate(host, (size_t)longest);
    make_directories(directory);
    write_files(directory, call, host, room);
}
