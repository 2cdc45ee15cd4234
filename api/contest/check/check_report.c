#include "contest/check/check_report.h"

#include "cli/text_writer.h"
#include "contest/problems/posing.h"
#include "operations/form.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *name;
    const char *words;
} verdicts[] = {
    [VERDICT_ACCEPTED] = {"accepted", "Accepted"},
    [VERDICT_WRONG_ANSWER] = {"wrong_answer", "Wrong answer"},
    [VERDICT_RUNTIME_ERROR] = {"runtime_error", "Runtime error"},
    [VERDICT_TIME_LIMIT] = {"time_limit", "Time limit exceeded"},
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

typedef struct {
    char bytes[2 * KEPT_ERROR_BYTES + sizeof "\n... (18446744073709551615 bytes left out)\n"];
} ErrorsRoom;

static Text errors_of(const Run *run, ErrorsRoom *room) {
    size_t total = run->lengths[STREAM_ERRORS];
    if (total <= sizeof run->errors) {
        return (Text){run->errors, total};
    }
    char *end = mempcpy(room->bytes, run->errors, KEPT_ERROR_BYTES);
    end += sprintf(end, "\n... (%zu bytes left out)\n", total - sizeof run->errors);
    end = mempcpy(end, run->errors + KEPT_ERROR_BYTES, KEPT_ERROR_BYTES);
    return (Text){room->bytes, (size_t)(end - room->bytes)};
}

static double seconds(Nanoseconds time) {
    return (double)time / (double)SECOND;
}

static void print_member(const char *name, Text text) {
    printf(",\"%s\":\"", name);
    print_escaped(text, true);
    putchar('"');
}

void check_report_print_json(const CheckReport *report) {
    enum { MOST_EXCESS = 4096 };
    printf("{\"verdict\":\"%s\",\"cases\":%" PRId64, verdicts[report->verdict].name,
           report->case_count);
    if (report->verdict != VERDICT_ACCEPTED && report->verdict != VERDICT_COMPILE_ERROR) {
        Text got = report->run.output;
        print_member("input", report->input);
        print_member("expected", report->expected);
        print_member("got", text_take(&got, 2 * report->expected.length + MOST_EXCESS));
    }
    if (report->verdict != VERDICT_ACCEPTED) {
        ErrorsRoom room;
        print_member("errors", errors_of(&report->run, &room));
        printf(",\"cpu_seconds\":%.3f", seconds(report->run.cpu));
    }
    puts(report->carries_state ? ",\"carries_state\":true}" : "}");
}

static void print_section(const char *title, Text text, size_t most_bytes) {
    size_t length = text.length;
    Text shown = text_take(&text, most_bytes);
    printf("%s:%s", title, length == 0 ? " nothing" : "\n");
    print_escaped(shown, false);
    if (text.length > 0) {
        printf("... (%zu bytes; --json shows more)\n", length);
    } else if (length == 0 || shown.bytes[length - 1] != '\n') {
        putchar('\n');
    }
}

enum { MOST_ROWS = 20 };

static void print_moves(const char *title, Answer *answer) {
    int64_t length = report_length(answer);
    if (length > 0 && length <= MOST_ROWS && !report_is_truncated(answer)) {
        puts(title);
        text_print_moves(stdout, answer);
    }
}

static void print_best_play(const Sample *sample, const Host *host) {
    enum { MOST_VALUES = 100 };
    const Problem *problem = sample->problem;
    if (sample->count > 1 || sample->cases[0].length > MOST_VALUES ||
        (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0) {
        return;
    }
    Bench bench = {.scratch = host};
    if (case_solve(&bench, problem, sample->cases[0], MOST_ROWS) == STATUS_OK) {
        print_moves("Best line:", &bench.answer);
    }
    bench = (Bench){.scratch = host};
    if (game_supports(problem->game, OPERATION_ANALYZE) &&
        case_analyze(&bench, problem, sample->cases[0]) == STATUS_OK) {
        print_moves("First moves:", &bench.answer);
    }
}

static void print_headline(const CheckReport *report) {
    const Run *run = &report->run;
    fputs(verdicts[report->verdict].words, stdout);
    if (report->verdict == VERDICT_ACCEPTED) {
        printf(" on %" PRId64 " case%s.\n", report->case_count, plural(report->case_count));
        return;
    }
    if (report->verdict != VERDICT_COMPILE_ERROR) {
        printf(" on case %" PRId64, report->case_count);
    }
    if (run->ending == ENDING_FLOODED) {
        fputs(": it printed too much, and was stopped", stdout);
    } else if (report->verdict == VERDICT_TIME_LIMIT) {
        printf(": it used %.2f s of CPU time%s, and --time-limit is %g s", seconds(run->cpu),
               run->cpu < report->time_limit / 2 ? " but slept or waited for longer" : "",
               seconds(report->time_limit));
    } else if (run->ending == ENDING_TIMED_OUT) {
        fputs(": the compiler took too long, and was stopped", stdout);
    } else if (run->ending == ENDING_KILLED) {
        printf(": signal %d (%s)", run->code, strsignal(run->code));
    } else if (report->verdict == VERDICT_RUNTIME_ERROR) {
        printf(": exit status %d", run->code);
    } else if (report->calls_function && run->ending == ENDING_EXITED) {
        fputs(": the function ended the process, and did not return", stdout);
    }
    puts(".");
}

// Says how a source file was understood, where that may be why it failed.
static void print_notes(const CheckReport *report) {
    const Problem *problem = report->problem;
    if (report->language != NULL && problem->function.name != NULL && !report->calls_function) {
        int count = 0;
        for (int w = 0; w < problem->input.count; w++) {
            count += !problem->input.words[w].is_hidden;
        }
        printf("The file must be a whole program, or have %s %s that takes %d argument%s.\n",
               report->language->holder, problem->function.name, count, plural(count));
        fputs(report->verdict == VERDICT_COMPILE_ERROR
                  ? ""
                  : "No such function could be loaded, so it was run as a whole program.\n",
              stdout);
    }
    if (report->skips_main) {
        printf("Only %s was called, and main was not. To run main, rename the function.\n",
               problem->function.name);
    }
    if (report->carries_state) {
        puts("This case passes alone, and fails only after others. So state is carried over "
             "between calls:\nlook for a global, static or class variable that is not reset, or "
             "memory that is not initialised.");
    }
}

void check_report_print(const CheckReport *report, const Host *host) {
    enum { MOST_BYTES = 2048 };
    print_headline(report);
    if (report->verdict == VERDICT_ACCEPTED) {
        return;
    }
    ErrorsRoom room;
    Text errors = errors_of(&report->run, &room);
    if (report->verdict == VERDICT_COMPILE_ERROR) {
        print_section("The compiler says", errors, errors.length);
        print_notes(report);
        return;
    }
    print_notes(report);
    print_section("Input", report->input, MOST_BYTES);
    print_section("Expected", report->expected, MOST_BYTES);
    print_section("Got", report->run.output, MOST_BYTES);
    if (errors.length > 0) {
        print_section(report->calls_function ? "Printed" : "Standard error", errors, errors.length);
    }
    if (report->verdict == VERDICT_WRONG_ANSWER && report->run.ending != ENDING_FLOODED &&
        report->run.output.length > 0 && !report->carries_state) {
        print_best_play(&report->sample, host);
    }
}
