#include "contest/check/source_file.h"

#include "cli/output.h"
#include "cli/user_files.h"

#include <ctype.h>
#include <errno.h>
#include <regex.h>
#include <stdlib.h>
#include <unistd.h>

extern const EmbeddedFile driver_files[];

static void blank_out(char *text, const char *expression) {
    regex_t compiled;
    regmatch_t groups[3];
    if (expression == NULL || regcomp(&compiled, expression, REG_EXTENDED | REG_NEWLINE) != 0) {
        return;
    }
    for (; regexec(&compiled, text, LENGTH_OF(groups), groups, 0) == 0; text += groups[0].rm_eo) {
        regmatch_t group = groups[groups[1].rm_so >= 0 ? 1 : 2];
        memset(text + group.rm_so, ' ', (size_t)(group.rm_eo - group.rm_so));
    }
    regfree(&compiled);
}

int source_file_read(SourceFile *source, const char *path, const Host *host) {
    source->language = language_of(path);
    if (source->language == NULL) {
        return output_misuse("\"%s\" does not end in " LANGUAGE_ENDINGS ". For any other program, "
                             "type -- COMMAND in place of the file.",
                             quote(text_of(path)).text);
    }
    char *text = NULL;
    size_t length = 0;
    if (user_file_read(path, &text, &length, host) != EXIT_OK) {
        return EXIT_USAGE;
    }
    source->text = text + length - without_byte_order_mark((Text){text, length}).length;
    if (*source->text == '\0' || strlen(text) < length) {
        return output_misuse("%s %s.", quote(text_of(path)).text,
                             strlen(text) < length ? "has a NUL byte, so it is not source code"
                                                   : "is empty. Save it first");
    }
    blank_out(source->text, source->language->blanked);
    return EXIT_OK;
}

static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

// Finds the name in the source, as it is or in other capitals, since sites have changed some.
static Text find_spelling(const char *text, const char *name, bool is_exact) {
    size_t length = strlen(name);
    for (const char *at = text; (at = strcasestr(at, name)) != NULL; at++) {
        if ((at == text || !is_name_character(at[-1])) && !is_name_character(at[length]) &&
            (strncmp(at, name, length) == 0) == is_exact) {
            return (Text){at, length};
        }
    }
    return text_of("");
}

// Sets the variables that a language's commands use.
static void describe_function(const Problem *problem, Text name) {
    char text[MAX_WORDS * sizeof "LONG_LIST(99),"] = "";
    int count = 0;
    for (int w = 0; w < problem->input.count; w++) {
        const Word *word = &problem->input.words[w];
        Bounds range = problem->fields[word->field].range;
        size_t used = strlen(text);
        if (!word->is_hidden) {
            snprintf(text + used, sizeof text - used, "%s%s%s(%d)", used == 0 ? "" : ",",
                     range.least >= INT32_MIN && range.most <= INT32_MAX ? "INT" : "LONG",
                     word->is_list ? "_LIST" : "", count++);
        }
    }
    setenv("CHECK_ARGUMENTS", text, 1);
    snprintf(text, sizeof text, "%d", count);
    setenv("CHECK_COUNT", text, 1);
    snprintf(text, sizeof text, "%.*s", (int)name.length, name.bytes);
    setenv("CHECK_FUNCTION", text, 1);
    setenv("CHECK_RETURNS", problem->function.returns, 1);
}

static bool save(const char *name, const char *preface, Text text) {
    FILE *file = fopen(name, "we");
    if (file == NULL) {
        return false;
    }
    bool is_written = fputs(preface == NULL ? "" : preface, file) != EOF &&
                      fwrite(text.bytes, 1, text.length, file) == text.length;
    return fclose(file) == 0 && is_written;
}

static int save_drivers(void) {
    for (const EmbeddedFile *file = driver_files; file->name != NULL; file++) {
        if (!save(file->name, NULL, (Text){(const char *)file->bytes, file->size})) {
            return errno;
        }
    }
    return 0;
}

// They lead to the streams that every program has, so no run needs to write or read them.
static int link_files(const Problem *problem) {
    return problem->files.input == NULL || (symlink("/dev/stdin", problem->files.input) == 0 &&
                                            symlink(ANSWER_PATH, problem->files.output) == 0)
               ? EXIT_OK
               : output_misuse("cannot make the problem's files: %s. Give them other names.",
                               strerror(errno));
}

static int use_command(SourceFile *source, const char *command, Runner *runner) {
    source_file_close(source);
    bool is_split = wordexp(command, &source->command, WRDE_NOCMD) == 0;
    runner->command = source->command.we_wordv;
    return is_split ? 0 : ENOMEM;
}

// Returns 0, or the errno of a tool that cannot be started.
static int build(SourceFile *source, bool is_function, Runner *runner, Run *run) {
    const Language *language = source->language;
    const Commands *commands = is_function ? &language->function : &language->whole;
    Runner builder = {.supervisor = runner->supervisor, .time_limit = 60 * SECOND};
    int error = use_command(source, commands->build, &builder);
    if (error == 0 &&
        !save(language->source, is_function ? language->preface : NULL, text_of(source->text))) {
        error = errno;
    }
    error = error == 0 ? runner_run(&builder, text_of(""), run) : error;
    source->is_built = error == 0 && run->ending == ENDING_EXITED && run->code == 0;
    runner->is_driver = is_function;
    return source->is_built ? use_command(source, commands->run, runner) : error;
}

// A site calls the function and ignores any main, so that is tried first. It does not build or does
// not get ready if the name belongs to a helper.
static int build_function_or_whole(SourceFile *source, const Problem *problem, Runner *runner,
                                   Run *run) {
    const char *name = problem->function.name;
    const Text spellings[] = {find_spelling(source->text, name, true),
                              find_spelling(source->text, name, false)};
    describe_function(problem, text_of(name));
    for (size_t i = 0; i < LENGTH_OF(spellings); i++) {
        if (spellings[i].length > 0) {
            describe_function(problem, spellings[i]);
            int error = build(source, true, runner, run);
            error = error == 0 && source->is_built ? runner_start_driver(runner, run) : error;
            if (error != 0 || runner->process != 0) {
                return error;
            }
        }
    }
    Run as_function = *run;
    bool is_built_as_function = source->is_built;
    int error = build(source, false, runner, run);
    if (error != 0 || source->is_built || spellings[0].length + spellings[1].length == 0) {
        return error;
    }
    *run = as_function; // it is neither, and is most likely meant as a function
    return is_built_as_function ? build(source, true, runner, run) : 0;
}

int source_file_build(SourceFile *source, const Problem *problem, Runner *runner, Run *run) {
    const char *parent = getenv("TMPDIR");
    parent = parent == NULL || *parent == '\0' ? "/tmp" : parent;
    int error = supervisor_enter_folder(runner->supervisor, parent);
    error = error == 0 ? save_drivers() : error;
    if (error != 0) {
        return output_misuse("cannot make a scratch folder in %s: %s. Name another in TMPDIR.",
                             quote(text_of(parent)).text, strerror(error));
    }
    unsetenv("CHECK_FUNCTION");
    error = problem->function.name != NULL ? build_function_or_whole(source, problem, runner, run)
                                           : build(source, false, runner, run);
    const char *tool = source->command.we_wordc == 0 ? "" : source->command.we_wordv[0];
    if (error == ENOENT) {
        return output_misuse("%s is not on the PATH. Install %s.", tool, source->language->tools);
    }
    return error == 0 ? link_files(problem)
                      : output_misuse("cannot run %s: %s.", tool, strerror(error));
}

void source_file_close(SourceFile *source) {
    if (source->command.we_wordc > 0) {
        wordfree(&source->command);
    }
    source->command = (wordexp_t){0};
}
