#include "contest/check/start_errors.h"

#include "cli/output.h"
#include "contest/check/languages.h"

#include <errno.h>
#include <sys/stat.h>

typedef enum { LINE_OTHER, LINE_INTERPRETER, LINE_INTERPRETER_AND_CR } FirstLine;

static FirstLine read_first_line(const char *path) {
    char line[256] = "";
    FILE *file = fopen(path, "re");
    if (file != NULL) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    if (strncmp(line, "#!", 2) != 0) {
        return LINE_OTHER;
    }
    return line[strcspn(line, "\r\n")] == '\r' ? LINE_INTERPRETER_AND_CR : LINE_INTERPRETER;
}

bool is_stopped_by_crlf(const char *program, int exit_status) {
    enum { NOT_FOUND = 127 };
    return exit_status == NOT_FOUND && read_first_line(program) == LINE_INTERPRETER_AND_CR;
}

// The system says "No such file" both of a file that is not on the PATH and of a script whose first
// line names no program. NULL if there is no more to say than it does.
static const char *find_cause(const char *program, int error) {
    struct stat facts;
    if (stat(program, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return NULL;
    }
    if (strchr(program, '/') == NULL) {
        return "only the PATH is searched for a bare name. Put ./ before it";
    }
    FirstLine line = read_first_line(program);
    if (error == EACCES) {
        return "it may not be executed. Run chmod +x on it, or put its interpreter before it";
    }
    if (line != LINE_OTHER) {
        return line == LINE_INTERPRETER_AND_CR
                   ? "its first line has a Windows line end (CRLF). Save it with LF line ends, or "
                     "put its interpreter before it"
                   : "its first line names no program on this machine. Put its interpreter before "
                     "it";
    }
    return error == ENOEXEC ? "it is not a program for this machine, and does not start with #!. "
                              "Build it, or put its interpreter before it"
                            : NULL;
}

int say_why_not_started(const char *program, int error) {
    Quote name = quote(text_of(program));
    const char *cause = find_cause(program, error);
    if (cause == NULL) {
        return output_misuse("cannot start \"%s\": %s. It is run with no shell.", name.text,
                             strerror(error));
    }
    output_note("cannot start \"%s\": %s.", name.text, cause);
    return language_of(program) == NULL
               ? EXIT_USAGE
               : output_misuse("to have it built and run for you, type %s in place of -- %s.",
                               name.text, name.text);
}
