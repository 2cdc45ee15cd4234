// What the commands print: replies, messages and progress.

#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static bool has_failed;

bool output_has_failed(void) {
    return has_failed;
}

static int conclude(bool is_written) {
    if (!has_failed && !is_written) {
        has_failed = true;
        output_note("cannot write to standard output: %s.", strerror(errno));
    }
    return has_failed ? EXIT_FAILED : EXIT_OK;
}

static int output_text(Text text) {
    return conclude(!has_failed && write_all(STDOUT_FILENO, text));
}

int output_end(int status) {
    errno = EIO; // for a failure whose own cause is long gone
    return status == EXIT_OK ? conclude(fflush(stdout) == 0 && !ferror(stdout)) : status;
}

int output_words(Call *call) {
    static bool is_later;
    fputs(is_later ? "\n" : "", stdout);
    is_later = true;
    call->target.operation->write_words(call, stdout);
    return conclude(fflush(stdout) == 0 && !ferror(stdout));
}

int output_reply(Call *call) {
    char page[REPLY_PAGE_BYTES];
    int status = EXIT_OK;
    while (!call->is_written && status == EXIT_OK) {
        status = output_text((Text){page, call_write(call, page)});
    }
    return status;
}

int output_error(const Error *error) {
    char json[ERROR_MAX_BYTES];
    output_text((Text){json, error_print(error, json)});
    return EXIT_FAILED;
}

int output_document(char *json) {
    int status = json == NULL ? output_failure("out of memory.") : output_text(text_of(json));
    free(json);
    return status;
}

int output_say(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("takeaway: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return status;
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
    char line[80];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, ERASE_LINE "%s, %" PRId64 " s", line,
            (clock_now() - progress.started) / SECOND);
}

void progress_erase(void) {
    fputs(progress.is_shown ? ERASE_LINE : "", stderr);
    progress.is_shown = false;
}
