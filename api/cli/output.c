#include "cli/output.h"

#include "cli/process.h"
#include "cli/text_writer.h"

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

int output_words(Answer *answer) {
    static bool is_later;
    fputs(is_later ? "\n" : "", stdout);
    is_later = true;
    text_print_answer(stdout, answer);
    return conclude(fflush(stdout) == 0 && !ferror(stdout));
}

int output_reply(const Call *call) {
    char page[REPLY_PAGE_BYTES];
    int status = EXIT_OK;
    for (Reply reply = {.call = call}; !reply.is_done && status == EXIT_OK;) {
        status = output_text((Text){page, reply_write(&reply, page)});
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
