#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    int input;
    bool is_typed;
    bool has_ended;
    int read_error;
    int64_t bytes_read;
    Text unread; // of the last large read; the reader's own pieces are small
    Progress progress;
    Budget *budget;
    Call call;
} Judging;

static bool watch(void *context) {
    Judging *judging = context;
    const Groups *groups = judging->call.groups;
    if (!judging->call.is_read) {
        budget_expire(judging->budget, INT64_MAX); // an outgrown array will not be needed again
        progress_show(&judging->progress, "reading: %" PRId64 " MB", judging->bytes_read / 1000000);
    } else {
        progress_show(&judging->progress, "solving case %" PRId64 " of %" PRId64,
                      lesser(groups->solved_count + 1, groups->positions.count),
                      groups->positions.count);
    }
    return false;
}

static size_t read_input(void *context, char *out, size_t capacity) {
    static char buffer[128 * 1024];
    Judging *judging = context;
    size_t length = 0;
    while (length < capacity && !judging->has_ended) {
        if (judging->unread.length == 0) {
            ssize_t added = read_some(judging->input, buffer, sizeof buffer);
            judging->read_error = added < 0 ? errno : 0;
            judging->has_ended = added <= 0;
            judging->unread = (Text){buffer, (size_t)greater(added, 0)};
        }
        Text piece = text_take(&judging->unread, capacity - length);
        memcpy(out + length, piece.bytes, piece.length);
        length += piece.length;
    }
    judging->bytes_read += (int64_t)length;
    if (judging->is_typed) {
        judging->progress = progress_start(); // the time spent typing does not count
    }
    return length;
}

static int judge(Judging *judging, const char *name, Reservation *reservation) {
    Call *call = &judging->call;
    struct stat file;
    bool has_size = fstat(judging->input, &file) == 0 && S_ISREG(file.st_mode);
    call->input = (ByteSource){read_input, judging, has_size ? file.st_size : 0};
    judging->is_typed = isatty(judging->input) == 1;
    if (judging->is_typed) {
        output_note("type or paste the input, and end with Ctrl-D.");
    }
    reservation->watch = (Watch){watch, judging};
    judging->progress = progress_start();
    Status status = call_finish(call, text_of(""));
    progress_erase(&judging->progress);
    reservation->watch = (Watch){0};
    if (judging->read_error != 0) {
        return output_failure("%s: %s", name, strerror(judging->read_error));
    }
    if (status == STATUS_NO_MEMORY) {
        return output_failure("%s: out of memory: it needs at least %zu bytes.", name,
                              reservation->needed_limit);
    }
    if (status == STATUS_REFUSED && call->error->has_pointer) { // at an option
        return output_misuse("%s", call->error->detail);
    }
    return status == STATUS_OK ? output_reply(call)
                               : output_failure("%s: %s", name, call->error->detail);
}

int command_judge(CommandLine *line) {
    Error error;
    Judging judging = {.budget = line->reservation->budget, .call = command_call(line, &error)};
    if (call_open(&judging.call) != STATUS_OK) {
        return output_misuse("%s%s", line->target.problem == NULL ? "--" : "", error.detail);
    }
    const char *path = line->operands[0];
    if (path == NULL || strcmp(path, "-") == 0) {
        return judge(&judging, "standard input", line->reservation);
    }
    judging.input = open(path, O_RDONLY | O_CLOEXEC);
    if (judging.input < 0) {
        return output_failure("%s: %s", path, strerror(errno));
    }
    int status = judge(&judging, path, line->reservation);
    close(judging.input);
    return status;
}
