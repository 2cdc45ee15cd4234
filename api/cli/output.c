// What the commands print: replies, messages and progress.

#include "cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

static void require_written(bool is_written) {
    if (!is_written) {
        exit_failed("cannot write to standard output: %s.", strerror(errno));
    }
}

void output_flush(void) {
    errno = EIO; // for a failure whose own cause is long gone
    require_written(fflush(stdout) == 0 && !ferror(stdout));
}

void output_words(Call *call) {
    static bool is_later;
    fputs(is_later ? "\n" : "", stdout);
    is_later = true;
    call->target.operation->write_words(call, stdout);
    require_written(fflush(stdout) == 0 && !ferror(stdout));
}

void output_reply(Call *call) {
    for (char page[REPLY_PAGE_BYTES]; !call->is_written;) {
        require_written(write_all(STDOUT_FILENO, (Text){page, call_write(call, page)}));
    }
}

void output_error(const Error *error) {
    char json[ERROR_MAX_BYTES];
    require_written(write_all(STDOUT_FILENO, (Text){json, error_print(error, json)}));
}

void output_document(char *json) {
    give_up_if(json == NULL, STATUS_NO_MEMORY);
    require_written(write_all(STDOUT_FILENO, text_of(json)));
    free(json);
}

void output_note(const char *format, ...) {
    char line[2 * PATH_MAX] = "";
    MESSAGE_ADD_ARGUMENTS(line, sizeof line, format);
    fprintf(stderr, "takeaway: %s\n", line);
}

#define ERASE_LINE "\r\033[K"

static struct {
    Nanoseconds started;
    Nanoseconds next_update; // 0 unless standard error is a terminal
    bool is_shown;
} progress;

void progress_start(void) {
    progress.started = clock_now();
    progress.next_update = isatty(STDERR_FILENO) == 1 ? progress.started + SECOND / 2 : 0;
}

void progress_show(const char *format, ...) {
    if (progress.next_update == 0 || clock_now() < progress.next_update) {
        return;
    }
    progress.next_update = clock_now() + SECOND / 5;
    progress.is_shown = true;
    char line[80] = "";
    MESSAGE_ADD_ARGUMENTS(line, sizeof line, format);
    fprintf(stderr, ERASE_LINE "%s, %" PRId64 " s", line,
            (clock_now() - progress.started) / SECOND);
}

void progress_erase(void) {
    fputs(progress.is_shown ? ERASE_LINE : "", stderr);
    progress.is_shown = false;
}
