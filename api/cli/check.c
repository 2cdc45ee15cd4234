// The command `check`: what it is given, and how it tells what it found.
#include "contest/check/check.h"
#include "cli/cli.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct {
    CheckOptions options;
    SourceFile source;
    Finding finding;
} Check;

static const struct {
    const char *name;
    const char *words;
} verdicts[] = {
    [VERDICT_ACCEPTED] = {"accepted", "Accepted"},
    [VERDICT_WRONG_ANSWER] = {"wrong_answer", "Wrong answer"},
    [VERDICT_NO_ANSWER] = {"wrong_answer", "No answer"},
    [VERDICT_RUNTIME_ERROR] = {"runtime_error", "Runtime error"},
    [VERDICT_TIME_LIMIT] = {"time_limit", "Time limit exceeded"},
    [VERDICT_MEMORY_LIMIT] = {"memory_limit", "Memory limit exceeded"},
    [VERDICT_COMPILE_ERROR] = {"compile_error", "Compile error"},
};

// Controls, and the spaces and marks that would make two different outputs look the same.
static bool is_invisible(uint32_t c) {
    return c < ' ' || (c >= 0x7f && c <= 0xa0) || c == 0xad || (c >= 0x2000 && c <= 0x200f) ||
           (c >= 0x2028 && c <= 0x202f) || (c >= 0x205f && c <= 0x206f) || c == 0x3000 ||
           c == 0xfeff;
}

// A program may print anything, but neither JSON nor a terminal should get it raw.
static void print_escaped(Text text, bool is_json) {
    while (text.length > 0) {
        uint32_t c = 0;
        size_t length = utf8_read(text, &c);
        Text bytes = text_take(&text, length == 0 ? 1 : length);
        if (length == 0) {
            fputs("\ufffd", stdout);
        } else if (is_json && (c == '\n' || c == '"' || c == '\\')) {
            printf("\\%c", c == '\n' ? 'n' : (char)c);
        } else if (is_invisible(c) && (is_json || (c != '\n' && c != '\t'))) {
            printf("\\u%04" PRIx32, c);
        } else {
            fwrite(bytes.bytes, 1, length, stdout);
        }
    }
}

static double seconds(Nanoseconds time) {
    return (double)time / (double)SECOND;
}

static bool has_failed_case(const Finding *finding) {
    return finding->verdict != VERDICT_ACCEPTED && finding->verdict != VERDICT_COMPILE_ERROR;
}

static Text errors_of(const ProgramRun *run) {
    return (Text){run->errors, run->errors_length};
}

static void print_member(const char *name, Text text) {
    printf(",\"%s\":\"", name);
    print_escaped(text, true);
    putchar('"');
}

// What was compared for a game, and within which bounds.
static void print_scope(const Problem *problem, unsigned checked, bool is_json) {
    printf(is_json ? ",\"checked\":[%s" : "Compared: %s", claims_list(checked, is_json).text);
    printf(is_json ? "],\"bounds\":{\"min_count\":%" PRId64 ",\"max_count\":%" PRId64
                     ",\"min_value\":%" PRId64 ",\"max_value\":%" PRId64 "}"
                   : ".\nBounds: --min-count %" PRId64 " --max-count %" PRId64
                     " --min-value %" PRId64 " --max-value %" PRId64 "\n",
           problem->counts.least, problem->counts.most, problem->values.least,
           problem->values.most);
}

// The case is as plain as shrinking could make it, so what is still odd in it may be the cause.
static void advise_on_game(Error *advice, const Finding *finding) {
    enum { LARGE = 1000, MANY = 16 };
    const char *index = strrchr(finding->fault.pointer, '/');
    if (index != NULL && is_digit(index[1])) {
        error_append(advice, "moves[%s]: ", index + 1);
    }
    error_append(advice, "%s",
                 finding->verdict == VERDICT_NO_ANSWER
                     ? "It printed neither a bare answer nor a JSON object that has one."
                     : finding->fault.detail);
    Case failed = finding->sample.cases[0];
    int64_t least = 0;
    for (int64_t i = 0; i < failed.length; i++) {
        least = lesser(least, failed.numbers[i]);
    }
    // The case's numbers include its count.
    const bool is_large = largest_of(failed.numbers, failed.length) > LARGE + failed.length;
    const char *const oddities[] = {
        least < 0 ? "negative values, narrow the cases with --min-value" : NULL,
        is_large ? "such large values, narrow the cases with --max-value" : NULL,
        failed.length > MANY ? "so many values, narrow the cases with --max-count" : NULL};
    for (size_t i = 0; i < LENGTH_OF(oddities); i++) {
        if (oddities[i] != NULL) {
            error_append(advice, "%sIf it need not take %s.", *advice->detail == '\0' ? "" : "\n",
                         oddities[i]);
        }
    }
}

static void print_json(const Check *check) {
    enum { MOST_EXCESS = 4096 };
    const Finding *finding = &check->finding;
    printf("{\"verdict\":\"%s\",\"cases\":%" PRId64, verdicts[finding->verdict].name,
           finding->case_count);
    if (check->options.problem->is_json) {
        print_scope(check->options.problem, finding->checked, true);
    }
    if (has_failed_case(finding)) {
        Text got = finding->run.output;
        print_member("input", finding->input);
        print_member("expected", finding->expected);
        print_member("got",
                     text_take(&got, finding->got_at + finding->expected.length + MOST_EXCESS));
    }
    if (finding->verdict != VERDICT_ACCEPTED) {
        Text advice = text_of(check->source.advice.detail);
        bool is_silent =
            finding->verdict == VERDICT_COMPILE_ERROR && finding->run.errors_length == 0;
        print_member("errors", is_silent ? advice : errors_of(&finding->run));
        if (advice.length > 0) {
            print_member("detail", advice);
        }
        printf(",\"cpu_seconds\":%.3f", seconds(finding->run.cpu));
    }
    puts(finding->carries_state ? ",\"carries_state\":true}" : "}");
}

enum { SHOWN_BYTES = 2048, BYTES_BEFORE_DIFFERENCE = 40 };

// Of a long text, the part from the line that has `at`, or from just before it in a long line.
static void print_section(const char *title, Text text, size_t at, size_t most_bytes) {
    size_t length = text.length;
    size_t start = length > most_bytes ? at : 0;
    while (start > 0 && text.bytes[start - 1] != '\n' && at - start < BYTES_BEFORE_DIFFERENCE) {
        start--;
    }
    printf("%s:%s", title, length == 0 ? " nothing" : "\n");
    if (start > 0) {
        printf("... (%zu bytes left out)\n", text_take(&text, start).length);
    }
    Text shown = text_take(&text, most_bytes);
    print_escaped(shown, false);
    if (text.length > 0) {
        printf("... (%zu bytes; --json shows more)\n", length);
    } else if (shown.length == 0 || shown.bytes[shown.length - 1] != '\n') {
        putchar('\n');
    }
}

static void print_best_play(const Sample *sample, const Host *host) {
    enum { MOST_VALUES = 100, MOST_ROWS = 20 };
    const Problem *problem = sample->problem;
    CaseSolver solver;
    if (sample->count > 1 || sample->cases[0].length > MOST_VALUES ||
        problem_has_letters(problem)) {
        return;
    }
    solver_open(&solver, problem, host);
    solver.time_left = 20 * MILLISECOND;
    Answer *answer = &solver.request.answer;
    const Goal goals[] = {GOAL_LINE,
                          game_has_points(problem->game) ? GOAL_OPTIONS : GOAL_WINNING_MOVES};
    for (int i = 0; i < (problem->game->scoring == SCORING_SOLO ? 1 : 2); i++) {
        if (case_solve(&solver, sample->cases[0], goals[i], i == 0 ? MOST_ROWS : 0) == STATUS_OK &&
            report_length(answer) > 0 && report_length(answer) <= MOST_ROWS &&
            !report_is_truncated(answer)) {
            puts(i == 0 ? "Best line:" : "First moves:");
            text_print_moves(stdout, answer);
        }
    }
}

static void print_cause(const Check *check) {
    const Finding *finding = &check->finding;
    const ProgramRun *run = &finding->run;
    if (has_failed_case(finding)) {
        printf(" on case %" PRId64, finding->case_count);
    }
    if (run->ending == ENDING_FLOODED) {
        fputs(": it printed too much, and was stopped", stdout);
    } else if (finding->verdict == VERDICT_TIME_LIMIT) {
        printf(": it used %.2f s of CPU time%s, and --time-limit is %g s", seconds(run->cpu),
               run->cpu < check->options.time_limit / 2 ? " but slept or waited for longer" : "",
               seconds(check->options.time_limit));
    } else if (finding->verdict == VERDICT_MEMORY_LIMIT) {
        printf(": it reached %" PRId64 "M, and --memory-limit is %" PRId64 "M",
               divide_up(run->memory, 1 << 20), check->options.memory_limit >> 20);
    } else if (run->ending == ENDING_TIMED_OUT || run->ending == ENDING_OUT_OF_MEMORY) {
        fputs(": the compiler took too much time or memory, and was stopped", stdout);
    } else if (run->ending == ENDING_KILLED) {
        printf(": signal %d (%s)", run->code, strsignal(run->code));
    } else if (finding->verdict == VERDICT_RUNTIME_ERROR) {
        printf(": exit status %d", run->code);
    } else if (finding->calls_function && run->ending == ENDING_EXITED && finding->case_count > 0) {
        fputs(": the function ended the process, and did not return", stdout);
    }
}

static void print_case(const Finding *finding, const Host *host) {
    const ProgramRun *run = &finding->run;
    bool is_wrong = finding->verdict == VERDICT_WRONG_ANSWER && run->ending != ENDING_FLOODED;
    if (finding->carries_state) {
        puts("This case passes alone, and fails only after others. So state is carried over "
             "between calls:\nlook for a global, static or class variable that is not reset, or "
             "memory that is not initialised.");
    }
    if (is_wrong && finding->sample.count > 1) {
        printf("Line %" PRId64 " of the output is the first that differs.\n", finding->line);
    }
    print_section("Input", finding->input, 0, SHOWN_BYTES);
    print_section("Expected", finding->expected, finding->expected_at, SHOWN_BYTES);
    print_section("Got", run->output, finding->got_at, SHOWN_BYTES);
    if (run->errors_length > 0) {
        print_section(finding->calls_function ? "Printed" : "Standard error", errors_of(run), 0,
                      SIZE_MAX);
    }
    if (is_wrong && run->output.length > 0 && !finding->carries_state) {
        print_best_play(&finding->sample, host);
    }
}

static void print_words(const Check *check, const Host *host) {
    const Finding *finding = &check->finding;
    const Problem *problem = check->options.problem;
    // A command that asks a service exits with an error if its request fails.
    bool has_failed_to_ask = finding->verdict == VERDICT_RUNTIME_ERROR && problem->is_json &&
                             check->options.command != NULL && finding->run.ending == ENDING_EXITED;
    fputs(verdicts[has_failed_to_ask ? VERDICT_NO_ANSWER : finding->verdict].words, stdout);
    if (finding->verdict == VERDICT_ACCEPTED) {
        printf(" on %" PRId64 " case%s", finding->case_count, plural(finding->case_count));
    } else {
        print_cause(check);
    }
    puts(".");
    if (finding->checked != 0) {
        print_scope(problem, finding->checked, false);
    }
    if (finding->verdict == VERDICT_COMPILE_ERROR && finding->run.errors_length > 0) {
        print_section("The compiler says", errors_of(&finding->run), 0, SIZE_MAX);
    }
    if (finding->verdict != VERDICT_ACCEPTED && *check->source.advice.detail != '\0') {
        puts(check->source.advice.detail);
    }
    if (has_failed_case(finding)) {
        print_case(finding, host);
    }
}

// The character that ends a first line which starts with #!, or else 0.
static char end_of_script_line(const char *path) {
    char line[256] = "";
    read_start(path, line, sizeof line);
    return (char)(strncmp(line, "#!", 2) == 0 ? line[strcspn(line, "\r\n")] : '\0');
}

// The system says "No such file" both of a file that is not on the PATH and of a script whose first
// line names no program. NULL if there is no more to say than it does.
static const char *find_start_cause(const char *program, int error) {
    struct stat facts;
    if (stat(program, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        return NULL;
    }
    if (strchr(program, '/') == NULL) {
        return "only the PATH is searched for a bare name. Put ./ before it";
    }
    if (error == EACCES) {
        return (facts.st_mode & S_IXUSR) != 0
                   ? "it may not be executed there, as on a disk that is mounted noexec. Move it"
                   : "it may not be executed. Run chmod +x on it, or put its interpreter before it";
    }
    switch (end_of_script_line(program)) {
    case '\r':
        return "its first line has a Windows line end (CRLF). Save it with LF line ends, or put "
               "its interpreter before it";
    case '\n':
        return "its first line names no program on this machine. Put its interpreter before it";
    default:
        return error == ENOEXEC ? "it is not a program for this machine, and does not start with "
                                  "#!. Build it, or put its interpreter before it"
                                : NULL;
    }
}

static _Noreturn void say_why_not_started(const char *program, int error) {
    Quote name = quote(text_of(program));
    const char *cause = find_start_cause(program, error);
    if (cause == NULL) {
        exit_misused("cannot start \"%s\": %s. It is run with no shell.", name.text,
                     strerror(error));
    }
    output_note("cannot start \"%s\": %s.", name.text, cause);
    if (language_of(program) != NULL) {
        output_note("to have it built and run for you, type %s in place of -- %s.", name.text,
                    name.text);
    }
    exit(EXIT_USAGE);
}

static void read_source(SourceFile *source, const char *path, const Host *host) {
    *source = (SourceFile){.path = path, .language = language_of(path)};
    if (source->language == NULL) {
        exit_misused("\"%s\" does not end in " LANGUAGE_ENDINGS ". For any other program, "
                     "type -- COMMAND in place of the file.",
                     quote(text_of(path)).text);
    }
    const Text text = source->text = without_byte_order_mark(user_file_read(path, host));
    const bool has_nul = strlen(text.bytes) < text.length;
    if (text.length == 0 || has_nul) {
        exit_misused("%s %s.", quote(text_of(path)).text,
                     has_nul ? "has a NUL byte, so it is not source code"
                             : "is empty. Save it first");
    }
}

static void show_progress(void *context, const Finding *so_far) {
    Check *check = context;
    progress_show("%scase %" PRId64 " of %" PRId64,
                  so_far->verdict == VERDICT_ACCEPTED ? "" : "shrinking ", so_far->case_count,
                  greater(so_far->case_count, check->options.sample_count));
}

static void report(Check *check, const CommandLine *line, const Host *host) {
    enum { NOT_FOUND = 127 };
    const Finding *finding = &check->finding;
    const char *program = line->program != NULL ? line->program[0] : check->source.command[0];
    // A script that begins "#!/usr/bin/env python3" and a CR does start, and env then fails.
    if (finding->start_error != 0 ||
        (finding->verdict == VERDICT_RUNTIME_ERROR && finding->run.code == NOT_FOUND &&
         end_of_script_line(program) == '\r')) {
        say_why_not_started(program, finding->start_error);
    }
    if (check->options.problem->is_json && has_failed_case(finding)) {
        advise_on_game(&check->source.advice, finding);
    }
    if (line->wants_json) {
        print_json(check);
    } else {
        print_words(check, host);
    }
}

void command_check(CommandLine *line) {
    const Host *host = &line->arena->host;
    Check check = {0};
    if (line->program == NULL) {
        read_source(&check.source, line->operands[0], host);
    }
    const ContestCall *suite = make_suite(line);
    check.options = (CheckOptions){.problem = suite->cases.problem,
                                   .samples = suite->cases.samples,
                                   .sample_count = suite->cases.sample_count,
                                   .adds_tiny_cases = line->program == NULL &&
                                                      line->parameters.values[SLOT_CASES] == NULL,
                                   .seed = suite->suite.seed,
                                   .command = line->program,
                                   .source = &check.source,
                                   .time_limit = line->time_limit,
                                   .memory_limit = line->memory_limit,
                                   .before_run = show_progress,
                                   .context = &check};
    progress_start();
    Status status = check_program(&check.options, &check.finding, host, &line->error);
    progress_erase();
    if (status == STATUS_REFUSED) {
        output_note("%s", line->error.detail);
        fwrite(check.finding.run.errors, 1, check.finding.run.errors_length, stderr);
        exit(EXIT_USAGE);
    }
    require_ok(status);
    report(&check, line, host);
    line->exit_status = check.finding.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_FAILED;
}
