#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Input input;
    bool is_typed; // and not ended yet
    Budget *budget;
    Call call;
} Judging;

static bool watch(void *context) {
    Judging *judging = context;
    const Groups *groups = judging->call.groups;
    if (judging->is_typed) {
        progress_start(); // the time spent typing does not count
        judging->is_typed = !judging->input.has_ended;
    } else if (!judging->call.is_read) {
        budget_expire(judging->budget, INT64_MAX); // an outgrown array will not be needed again
        progress_show("reading: %" PRId64 " MB", judging->input.bytes_read / 1000000);
    } else {
        progress_show("solving case %" PRId64 " of %" PRId64,
                      lesser(groups->solved_count + 1, groups->positions.count),
                      groups->positions.count);
    }
    return false;
}

static void judge(Judging *judging, const char *name, Reservation *reservation) {
    Call *call = &judging->call;
    struct stat file;
    bool has_size = fstat(judging->input.fd, &file) == 0 && S_ISREG(file.st_mode);
    call->input = (ByteSource){input_read, &judging->input, has_size ? file.st_size : 0};
    judging->is_typed = isatty(judging->input.fd) == 1;
    if (judging->is_typed) {
        output_note("type or paste the input, and end with Ctrl-D.");
    }
    reservation->watch = (Watch){watch, judging};
    progress_start();
    Status status = call_finish(call, text_of(""));
    progress_erase();
    reservation->watch = (Watch){0};
    if (judging->input.error != 0) {
        exit_failed("%s: %s", name, strerror(judging->input.error));
    }
    if (status == STATUS_NO_MEMORY) {
        exit_failed("%s: out of memory: it needs at least %zu bytes.", name,
                    reservation->needed_limit);
    }
    if (status != STATUS_OK) {
        give_up_if(call->error->has_pointer, status); // at an option
        exit_failed("%s: %s", name, call->error->detail);
    }
    output_reply(call);
}

void command_judge(CommandLine *line) {
    Judging judging = {.budget = line->reservation->budget, .call = command_call(line)};
    if (call_open(&judging.call) != STATUS_OK) {
        exit_misused("%s%s", line->target.problem == NULL ? "--" : "", line->error.detail);
    }
    const char *path = line->operands[0];
    const bool is_file = path != NULL && strcmp(path, "-") != 0;
    judging.input.fd = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (judging.input.fd < 0) {
        exit_failed("%s: %s", path, strerror(errno));
    }
    judge(&judging, is_file ? path : "standard input", line->reservation);
}
