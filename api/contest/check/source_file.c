#include "contest/check/source_file.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

extern const EmbeddedFile driver_files[];

typedef enum { TYPE_INT, TYPE_LONG, TYPE_INT_LIST, TYPE_LONG_LIST, TYPE_BOOL, TYPE_STRING } Type;

// How to build and run each is in drivers/build.sh.
struct Language {
    const char *endings[2];
    const char *program_mark; // an expression that matches any ordinary whole program
    const char *types[TYPE_STRING + 1];
    // In these, $t stands for a type, $n for a name and $p for the parameters.
    const char *signature;
    const char *parameters[2]; // a number and a list
    const char *preface;       // goes before a function, on its first line
    const char *blanked;       // NULL, or an expression whose first two groups become spaces
};

#define MAIN "\\bmain[[:space:]]*\\("

static const Language languages[] = {
    {{".py"},
     "\\b(input\\b|stdin|open\\(|read)",
     .types = {"int", "int", "List[int]", "List[int]", "bool", "str"},
     .signature = "class Solution:\n    def $n(self, $p) -> $t:",
     .parameters = {"$n: $t", "$n: $t"}},
    {{".c"},
     MAIN,
     .types = {"int", "long long", "int*", "long long*", "bool", "char*"},
     .signature = "$t $n($p)",
     .parameters = {"$t $n", "$t $n, int $nSize"}},
    {{".cpp", ".cc"},
     MAIN,
     .types = {"int", "long long", "vector<int>&", "vector<long long>&", "bool", "string"},
     .signature = "class Solution {\npublic:\n    $t $n($p)",
     .parameters = {"$t $n", "$t $n"}},
    {{".java"},
     MAIN,
     .types = {"int", "long", "int[]", "long[]", "boolean", "String"},
     .signature = "class Solution {\n    public $t $n($p)",
     .parameters = {"$t $n", "$t $n"},
     .preface = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                "import java.math.*; import takeaway.Driver.*; ",
     // With no package and no public class, the names of the file and its folder do not matter.
     // The driver has its own Pair.
     .blanked = "^[ \t]*(package[ \t][^;]*;|import javafx\\.util\\.[^;]*;)|\\b(public)[[:space:]]+"
                "((final|abstract)[[:space:]]+)?(class|interface|enum|record)\\b"},
    {{".js"}, "stdin|\\bread", .signature = "function $n($p)", .parameters = {"$n", "$n"}},
};

const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < LENGTH_OF(languages) && ending != NULL; i++) {
        for (size_t e = 0; e < LENGTH_OF(languages[i].endings); e++) {
            const char *known = languages[i].endings[e];
            if (known != NULL && strcasecmp(ending, known) == 0) {
                return &languages[i];
            }
        }
    }
    return NULL;
}

enum { GROUPS = 3 };

static bool find(const char *text, const char *expression, regmatch_t groups[GROUPS]) {
    regex_t compiled;
    if (expression == NULL || regcomp(&compiled, expression, REG_EXTENDED | REG_NEWLINE) != 0) {
        return false;
    }
    bool is_found = regexec(&compiled, text, GROUPS, groups, 0) == 0;
    regfree(&compiled);
    return is_found;
}

static void blank_out(char *text, const char *expression) {
    for (regmatch_t groups[GROUPS]; find(text, expression, groups); text += groups[0].rm_eo) {
        regmatch_t group = groups[groups[1].rm_so >= 0 ? 1 : 2];
        memset(text + group.rm_so, ' ', (size_t)(group.rm_eo - group.rm_so));
    }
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
    char name[NAME_MAX + sizeof ".cpp"]; // of the copy
    int argument_count;
    Error arguments; // as the drivers' macros have them
} Build;

static void fill_in(Error *out, const char *pattern, const char *type, const char *name,
                    const char *parameters) {
    for (const char *mark = NULL; (mark = strchr(pattern, '$')) != NULL; pattern = mark + 2) {
        const char *word = mark[1] == 'n' ? name : parameters;
        error_append(out, "%.*s%s", (int)(mark - pattern), pattern, mark[1] == 't' ? type : word);
    }
    error_append(out, "%s", pattern);
}

// Works out the function's arguments, and advises its signature.
static void describe_function(Build *build) {
    static const char *const macros[] = {"INT", "LONG", "INT_LIST", "LONG_LIST"};
    static const char *const results[] = {"int", "long", "", "", "bool", "string"};
    const Problem *problem = build->problem;
    const Language *language = build->source->language;
    Error parameters = {0};
    for (int w = 0; w < problem->input.count; w++) {
        const Word *word = &problem->input.words[w];
        const Field *field = &problem->fields[word->field];
        bool is_long = field->range.least < INT32_MIN || field->range.most > INT32_MAX;
        Type type = (word->is_list ? TYPE_INT_LIST : TYPE_INT) + is_long;
        if (!word->is_hidden) {
            int index = build->argument_count++;
            error_append(&build->arguments, "%s%s(%d)", index > 0 ? "," : "", macros[type], index);
            error_append(&parameters, "%s", index > 0 ? ", " : "");
            fill_in(&parameters, language->parameters[word->is_list], language->types[type],
                    field->name, "");
        }
    }
    Type result = TYPE_INT;
    while (result < TYPE_STRING && strcmp(results[result], problem->function.returns) != 0) {
        result++;
    }
    error_append(&build->source->advice, "The file must be a whole program, or have:\n");
    fill_in(&build->source->advice, language->signature, language->types[result],
            problem->function.name, parameters.detail);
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

// The copy keeps the file's name if every tool can take that.
static bool make_folder(Build *build, const char *parent) {
    const char *slash = strrchr(build->source->path, '/');
    const char *stem = slash == NULL ? build->source->path : slash + 1;
    int length = (int)strspn(stem, NAME_CHARACTERS);
    bool is_plain = length > 0 && !is_digit(*stem) && stem + length == strrchr(stem, '.');
    snprintf(build->name, sizeof build->name, "%.*s%s", is_plain ? length : NAME_MAX,
             is_plain ? stem : "your_file", build->source->language->endings[0]);
    char path[PATH_MAX];
    bool is_made = realpath(build->source->path, path) != NULL &&
                   supervisor_enter_folder(build->runner->supervisor, parent) &&
                   mkdir("takeaway", S_IRWXU) == 0 &&
                   symlink(dirname(path), "takeaway/beside") == 0;
    for (const EmbeddedFile *file = driver_files; is_made && file->name != NULL; file++) {
        snprintf(path, sizeof path, "takeaway/%s", file->name);
        is_made = save(path, NULL, (Text){(const char *)file->bytes, file->size});
    }
    return is_made;
}

static Status refuse_for_errno(Build *build, const char *failure, const char *remedy) {
    error_set(build->error, ERROR_BAD_REQUEST, "%s: %s. %s", failure, strerror(errno), remedy);
    build->run->errors_length = 0;
    return STATUS_REFUSED;
}

// The function's name is as the file spells it.
static Status build_as(Build *build, bool is_function, Text function) {
    enum { TOOLS_AT_FAULT = 2 };
    SourceFile *source = build->source;
    ProgramRun *run = build->run;
    const char *returns = build->problem->function.returns;
    char name[NAME_MAX];
    char count[sizeof "-2147483648"];
    snprintf(name, sizeof name, "%.*s", (int)function.length, function.bytes);
    snprintf(count, sizeof count, "%d", build->argument_count);
    char *const command[] = {
        "/bin/sh", "takeaway/build.sh", build->name, is_function ? "function" : "program",
        name,      (char *)returns,     count,       build->arguments.detail,
        NULL};
    Runner builder = {build->runner->supervisor, command, .time_limit = 60 * SECOND,
                      .memory_limit = greater(build->runner->memory_limit, INT64_C(4) << 30)};
    runner_stop(build->runner);
    if (!save(build->name, is_function ? source->language->preface : NULL, text_of(source->text)) ||
        (errno = runner_run(&builder, text_of(""), run)) != 0) {
        return refuse_for_errno(build, "cannot build the file", "It needs /bin/sh, and TMPDIR.");
    }
    if (run->ending == ENDING_EXITED && run->code == TOOLS_AT_FAULT) {
        error_set(build->error, ERROR_BAD_REQUEST, "cannot check this file here.");
        return STATUS_REFUSED;
    }
    source->is_built = run->ending == ENDING_EXITED && run->code == 0;
    snprintf(source->command_text, sizeof source->command_text, "%.*s", (int)run->output.length,
             run->output.bytes);
    char *rest = NULL;
    for (int i = 0; i < MOST_COMMAND_WORDS; i++) {
        source->command[i] = strtok_r(i == 0 ? source->command_text : NULL, " \n", &rest);
    }
    build->runner->command = source->command;
    build->runner->is_driver = is_function;
    return STATUS_OK;
}

// A site calls the function and ignores any main, so that is tried first. The name may belong to a
// helper of a whole program, though, and a function may come from a file beside this one.
static Status build_function_or_program(Build *build, bool is_program) {
    SourceFile *source = build->source;
    ProgramRun *run = build->run;
    Text name = text_of(build->problem->function.name);
    Text spellings[] = {find_spelling(source->text, name.bytes, true),
                        find_spelling(source->text, name.bytes, false)};
    bool is_named = spellings[0].length + spellings[1].length > 0;
    spellings[0] = is_named || is_program ? spellings[0] : name;
    bool is_misfit = false;
    for (size_t i = 0; i < LENGTH_OF(spellings); i++) {
        if (spellings[i].length == 0) {
            continue;
        }
        Status status = build_as(build, true, spellings[i]);
        bool is_started = source->is_built && runner_start_driver(build->runner, run) == 0;
        is_misfit = is_started && run->output.length > 0;
        if (status != STATUS_OK || (build->runner->process != 0 && !(is_misfit && is_program))) {
            source->seems_unfit = is_misfit;
            return status;
        }
    }
    if (!is_program && !is_misfit && (is_named || !source->is_built)) {
        source->seems_unfit = false; // it is meant as a function, and its fault lies elsewhere
        return STATUS_OK;
    }
    ProgramRun as_function = *run;
    bool has_errors_as_function = is_named && !source->is_built;
    Status status = build_as(build, false, name);
    if (status == STATUS_OK && !source->is_built && has_errors_as_function) {
        *run = as_function;
        build->runner->is_driver = true;
    }
    if (!is_program && !source->is_built) {
        source->seems_unfit = true;
        run->errors_length = 0; // it built as a function, so they only say that it is no program
    }
    return status;
}

Status source_file_build(SourceFile *source, const Problem *problem, Runner *runner,
                         ProgramRun *run, Error *error) {
    Build build = {source, problem, runner, run, .error = error};
    const char *parent = getenv("TMPDIR");
    if (!make_folder(&build, parent == NULL || *parent == '\0' ? "/tmp" : parent)) {
        return refuse_for_errno(&build, "cannot make a scratch folder", "Name another in TMPDIR.");
    }
    blank_out(source->text, source->language->blanked);
    regmatch_t groups[GROUPS];
    bool is_program = find(source->text, source->language->program_mark, groups);
    source->seems_unfit =
        !is_program && find(source->text, "\\b(def|class|function)\\b|=>", groups);
    Status status = STATUS_OK;
    if (problem->function.name != NULL) {
        describe_function(&build);
        status = build_function_or_program(&build, is_program);
        if (runner->is_driver && !source->seems_unfit) {
            source->advice = (Error){0};
        }
        if (runner->is_driver && source->is_built && find(source->text, MAIN, groups)) {
            error_append(&source->advice,
                         "Only %s was called, and main was not. To run main, rename the function.",
                         problem->function.name);
        }
    } else {
        status = build_as(&build, false, text_of(""));
        if (source->seems_unfit || (!is_program && !source->is_built)) {
            error_append(
                &source->advice,
                "This problem needs a whole program, which reads the input and prints the answer.");
        }
    }
    // These lead to the streams that every program has, so no run needs to write or read them.
    if (status == STATUS_OK && problem->files.input != NULL &&
        (symlink("/proc/self/fd/0", problem->files.input) != 0 ||
         symlink(ANSWER_PATH, problem->files.output) != 0)) {
        return refuse_for_errno(&build, "cannot make the problem's files",
                                "Give them other names.");
    }
    return status;
}
