// Turns a user's source file into a program that can be run, in a scratch folder. How each language
// is built is in drivers/build.sh.
#include "contest/check/check.h"

#include <errno.h>
#include <libgen.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define HAS_MAIN "\\bmain[[:space:]]*\\("
#define HAS_DEFINITION "\\b(def|class|function)\\b|=>"

extern const EmbeddedFile driver_files[];

struct Language {
    const char *ending;
    const char *program_mark; // some line of any ordinary whole program matches it
};

const Language *language_of(const char *path) {
    static const Language languages[] = {
        {".py", "^[^#]*\\b(input\\b|stdin|open\\(|read)"},
        {".js", "^[ \t]*([^/* \t].*)?\\b(stdin|read)"},
        {".c", HAS_MAIN},
        {".cpp", HAS_MAIN},
        {".cc", HAS_MAIN},
        {".java", HAS_MAIN},
    };
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < LENGTH_OF(languages) && ending != NULL; i++) {
        if (strcasecmp(ending, languages[i].ending) == 0) {
            return &languages[i];
        }
    }
    return NULL;
}

static bool matches(const char *text, const char *expression) {
    regex_t compiled;
    if (regcomp(&compiled, expression, REG_EXTENDED | REG_NOSUB | REG_NEWLINE) != 0) {
        return false;
    }
    bool is_found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_found;
}

// Finds the name in the source, as it is or in other capitals, since sites have changed some.
static Text find_spelling(const char *text, const char *name, bool is_exact) {
    for (size_t length = 0; *text != '\0'; text += length + (length == 0)) {
        length = strspn(text, NAME_CHARACTERS);
        if (length == strlen(name) && strncasecmp(text, name, length) == 0 &&
            (strncmp(text, name, length) == 0) == is_exact) {
            return (Text){text, length};
        }
    }
    return text_of("");
}

typedef struct {
    SourceFile *source;
    const Problem *problem;
    Runner *runner;
    ProgramRun *run;
    Error *error;
    Words name; // of the copy
    Error parameters;
} Build;

static void list_parameters(Build *build) {
    const Shape *input = &build->problem->input;
    for (const Word *word = input->words; word < input->words + input->count; word++) {
        const Field *field = &build->problem->fields[word->field];
        bool is_long = field->range.least < INT32_MIN || field->range.most > INT32_MAX;
        if (!word->is_hidden) {
            error_append(&build->parameters, "%s%s:%s ", is_long ? "LONG" : "INT",
                         word->is_list ? "_LIST" : "", field->name);
        }
    }
}

static bool save(const char *name, Text text) {
    FILE *file = fopen(name, "we");
    bool is_written = file != NULL && fwrite(text.bytes, 1, text.length, file) == text.length;
    return file != NULL && fclose(file) == 0 && is_written;
}

// The copy keeps the file's name if every tool can take that.
static bool make_folder(Build *build, const char *parent) {
    const char *slash = strrchr(build->source->path, '/');
    const char *stem = slash == NULL ? build->source->path : slash + 1;
    int length = (int)strspn(stem, NAME_CHARACTERS);
    bool is_plain = length > 0 && !is_digit(*stem) && stem + length == strrchr(stem, '.');
    build->name = words_of("%.*s%s", is_plain ? length : NAME_MAX, is_plain ? stem : "your_file",
                           build->source->language->ending);
    char path[PATH_MAX];
    bool is_made = realpath(build->source->path, path) != NULL &&
                   supervisor_enter_folder(build->runner->supervisor, parent) &&
                   mkdir("takeaway", S_IRWXU) == 0 &&
                   symlink(dirname(path), "takeaway/beside") == 0;
    for (const EmbeddedFile *file = driver_files; is_made && file->name != NULL; file++) {
        is_made = save(words_of("takeaway/%s", file->name).text,
                       (Text){(const char *)file->bytes, file->size});
    }
    return is_made;
}

static _Noreturn void refuse_for_errno(Build *build, const char *failure, const char *remedy) {
    error_set(build->error, ERROR_BAD_REQUEST, "%s: %s. %s", failure, strerror(errno), remedy);
    build->run->errors_length = 0;
    give_up(STATUS_REFUSED);
}

// The function's name is as the file spells it.
static void build_as(Build *build, char *kind, Text function) {
    enum { TOOLS_AT_FAULT = 2 };
    SourceFile *source = build->source;
    ProgramRun *run = build->run;
    Words name = words_of("%.*s", (int)function.length, function.bytes);
    char *const command[] = {"/bin/sh",
                             "takeaway/build.sh",
                             build->name.text,
                             kind,
                             name.text,
                             (char *)build->problem->function.returns,
                             build->parameters.detail,
                             NULL};
    Runner builder = {build->runner->supervisor, command, .time_limit = 60 * SECOND,
                      .memory_limit = greater(build->runner->memory_limit, INT64_C(4) << 30)};
    runner_stop(build->runner);
    if (!save(build->name.text, source->text) ||
        (errno = runner_run(&builder, text_of(""), run)) != 0) {
        refuse_for_errno(build, "cannot build the file", "It needs /bin/sh and TMPDIR.");
    }
    if (run->ending == ENDING_EXITED && run->code == TOOLS_AT_FAULT) {
        give_up(error_set(build->error, ERROR_BAD_REQUEST, "cannot check this file here."));
    }
    source->is_built = run->ending == ENDING_EXITED && run->code == 0;
    snprintf(source->words, sizeof source->words, "%.*s", (int)run->output.length,
             run->output.bytes);
    char *rest = source->words;
    strsep(&rest, "\t"); // leaves the signature
    for (int i = 0; i < MOST_COMMAND_WORDS && source->is_built; i++) {
        source->command[i] = strtok_r(i == 0 ? rest : NULL, " ", &rest);
    }
    build->runner->command = source->command;
    build->runner->is_driver = strcmp(kind, "function") == 0;
}

// A site calls the function and ignores any main, so that is tried first. The name may belong to a
// helper of a whole program, though, and a function may come from a file beside this one.
static void build_function_or_program(Build *build, bool is_program) {
    SourceFile *source = build->source;
    ProgramRun *run = build->run;
    Text name = text_of(build->problem->function.name);
    Text spellings[] = {find_spelling(source->text.bytes, name.bytes, true),
                        find_spelling(source->text.bytes, name.bytes, false)};
    bool is_named = spellings[0].length + spellings[1].length > 0;
    spellings[0] = is_named || is_program ? spellings[0] : name;
    bool is_misfit = false;
    for (size_t i = 0; i < LENGTH_OF(spellings); i++) {
        if (spellings[i].length == 0) {
            continue;
        }
        build_as(build, "function", spellings[i]);
        bool is_started = source->is_built && runner_start(build->runner, text_of(""), run) == 0;
        is_misfit = is_started && run->output.length > 0;
        if (build->runner->process != 0 && !(is_misfit && is_program)) {
            source->seems_unfit = is_misfit;
            return;
        }
    }
    if (!is_program && !is_misfit && (is_named || !source->is_built)) {
        source->seems_unfit = false; // it is meant as a function, and its fault lies elsewhere
        return;
    }
    ProgramRun as_function = *run;
    bool has_errors_as_function = is_named && !source->is_built;
    build_as(build, "program", name);
    if (!source->is_built && has_errors_as_function) {
        *run = as_function;
        build->runner->is_driver = true;
    }
    if (!is_program && !source->is_built) {
        source->seems_unfit = true;
        run->errors_length = 0; // it built as a function, so they only say that it is no program
    }
}

// Says how the file was understood, where that may be why it fails.
static void advise(const Build *build, bool is_program) {
    SourceFile *source = build->source;
    const char *function = build->problem->function.name;
    if (function == NULL && (source->seems_unfit || (!is_program && !source->is_built))) {
        error_append(
            &source->advice,
            "This problem needs a whole program, which reads the input and prints the answer.");
    } else if (function != NULL && (source->seems_unfit || !build->runner->is_driver)) {
        error_append(&source->advice, "The file must be a whole program, or have:\n%s",
                     source->words);
    } else if (function != NULL && source->is_built && matches(source->text.bytes, HAS_MAIN)) {
        error_append(&source->advice,
                     "Only %s was called, and main was not. To run main, rename the function.",
                     function);
    }
}

void source_file_build(SourceFile *source, const Problem *problem, Runner *runner, ProgramRun *run,
                       Error *error) {
    Build build = {source, problem, runner, run, .error = error};
    const char *parent = getenv("TMPDIR");
    if (!make_folder(&build, parent == NULL || *parent == '\0' ? "/tmp" : parent)) {
        refuse_for_errno(&build, "cannot make a scratch folder", "Name another in TMPDIR.");
    }
    list_parameters(&build);
    bool is_program = matches(source->text.bytes, source->language->program_mark);
    source->seems_unfit = !is_program && matches(source->text.bytes, HAS_DEFINITION);
    if (problem->function.name != NULL) {
        build_function_or_program(&build, is_program);
    } else {
        build_as(&build, "program", text_of(""));
    }
    advise(&build, is_program);
    // These lead to the streams that every program has, so no run needs to write or read them.
    if (problem->files.input != NULL && (symlink("/proc/self/fd/0", problem->files.input) != 0 ||
                                         symlink(ANSWER_PATH, problem->files.output) != 0)) {
        refuse_for_errno(&build, "cannot make the problem's files", "Give them other names.");
    }
}
