#include "commands/output.h"

#include "call/reply.h"
#include "commands/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int output_reply(const Call *call) {
    char page[REPLY_PAGE_BYTES];
    for (Reply reply = reply_start(call); reply.stage != REPLY_DONE && !ferror(stdout);) {
        fwrite(page, 1, reply_write(&reply, page), stdout);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return output_failure("cannot write the answers: %s", strerror(errno));
    }
    return EXIT_OK;
}

int output_document(char *json) {
    if (json == NULL) {
        return output_failure("out of memory.");
    }
    fputs(json, stdout);
    free(json);
    return EXIT_OK;
}

PRINTF_LIKE(1, 0) static void say(const char *format, va_list values) {
    fputs("takeaway: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

int output_failure(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(format, values);
    va_end(values);
    return EXIT_FAILED;
}

int output_misuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(format, values);
    va_end(values);
    return EXIT_USAGE;
}

int output_unknown_argument(const char *argument) {
    return output_misuse("%s \"%s\". See takeaway --help.",
                         argument[0] == '-' ? "unknown option" : "unexpected argument",
                         quote(text_of(argument)).text);
}
