#include "commands/check_result.h"

#include "commands/text_writer.h"
#include "problems/posing.h"
#include "json/scanner.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

static bool is_ignored(char c, const Problem *problem) {
    return problem->function.name != NULL && (c == '"' || c == '\'');
}

// The next character that counts, with one space for each gap between words, or EOF.
static int next_character(Text *text, bool is_first, const Problem *problem) {
    bool has_gap = false;
    while (text->length > 0 &&
           (isspace((uint8_t)*text->bytes) || is_ignored(*text->bytes, problem))) {
        has_gap |= isspace((uint8_t)*text_take(text, 1).bytes) != 0;
    }
    if (text->length == 0 || (has_gap && !is_first)) {
        return text->length == 0 ? EOF : ' ';
    }
    int c = (uint8_t)*text_take(text, 1).bytes;
    return problem->function.name != NULL ? tolower(c) : c;
}

static bool have_same_words(Text a, Text b, const Problem *problem) {
    for (bool is_first = true;; is_first = false) {
        int c = next_character(&a, is_first, problem);
        if (c != next_character(&b, is_first, problem)) {
            return false;
        }
        if (c == EOF) {
            return true;
        }
    }
}

static const char *const outcome_names[] = {"score", "margin", "winner", "second_player_score",
                                            "nim_value"};
enum { PRINTED_NAMES = 3, OUTCOME_NAMES = LENGTH_OF(outcome_names) }; // judge --print has the first

// Finds each member of an outcome. Returns whether the text is one JSON object, with none twice.
static bool read_outcome(Text text, JsonValue values[OUTCOME_NAMES], const Host *host) {
    JsonScanner json = json_open(without_byte_order_mark(text), host);
    bool is_object = json_peek(&json) == JSON_OBJECT;
    JsonValue name;
    for (int64_t i = 0; is_object && json_next_member(&json, i, &name); i++) {
        char buffer[JSON_MAX_DECODED];
        Text decoded = json_decode(&json, name, buffer);
        JsonValue value = json_take(&json);
        for (int n = 0; n < OUTCOME_NAMES; n++) {
            bool is_it = text_is(decoded, outcome_names[n]);
            is_object &= !is_it || values[n].kind == JSON_INVALID;
            values[n] = is_it ? value : values[n];
        }
    }
    json_close(&json);
    return is_object && json_is_sound(&json);
}

static Text unquoted(JsonValue value) {
    return value.kind == JSON_STRING ? (Text){value.source.bytes + 1, value.source.length - 2}
                                     : value.source;
}

static bool are_equal(JsonValue a, JsonValue b, const Problem *problem) {
    bool are_numbers = a.number.kind == NUMBER_INTEGER && b.number.kind == NUMBER_INTEGER;
    return are_numbers ? a.number.value == b.number.value
                       : have_same_words(unquoted(a), unquoted(b), problem);
}

// A bare answer must be one that judge could print. An object must agree in all that both have.
static bool agrees_with_reply(Text got, Text reply, const Problem *problem, const Host *host) {
    JsonValue expected[OUTCOME_NAMES] = {0};
    JsonValue given[OUTCOME_NAMES] = {0};
    read_outcome(reply, expected, host);
    bool is_object = read_outcome(got, given, host);
    int agreements = 0;
    for (int n = 0; n < (is_object ? OUTCOME_NAMES : PRINTED_NAMES); n++) {
        if (expected[n].kind == JSON_INVALID || (is_object && given[n].kind == JSON_INVALID)) {
            continue;
        }
        bool agrees = is_object ? are_equal(given[n], expected[n], problem)
                                : have_same_words(got, unquoted(expected[n]), problem);
        if (is_object && !agrees) {
            return false;
        }
        agreements += agrees;
    }
    return agreements > 0;
}

Verdict verdict_on(const Run *run, Text expected, const Problem *problem, const Host *host) {
    if (run->ending == ENDING_TIMED_OUT || run->ending == ENDING_FLOODED) {
        return run->ending == ENDING_FLOODED ? VERDICT_WRONG_ANSWER : VERDICT_TIME_LIMIT;
    }
    if (run->code != 0) {
        return VERDICT_RUNTIME_ERROR;
    }
    Text got = {run->output, run->output_length};
    return (problem->is_json ? agrees_with_reply(got, expected, problem, host)
                             : have_same_words(got, expected, problem))
               ? VERDICT_ACCEPTED
               : VERDICT_WRONG_ANSWER;
}

// A program may print anything, but neither JSON nor a terminal should get it raw.
static void print_escaped(Text text, bool is_json) {
    while (text.length > 0) {
        uint32_t c = 0;
        size_t length = utf8_read(text, &c);
        Text bytes = text_take(&text, length == 0 ? 1 : length);
        bool is_control = c < ' ' || (c >= 0x7f && c < 0xa0);
        if (length == 0) {
            fputs("\ufffd", stdout);
        } else if (is_json && (c == '\n' || c == '"' || c == '\\')) {
            printf("\\%c", c == '\n' ? 'n' : (char)c);
        } else if (is_control && (is_json || (c != '\n' && c != '\t'))) {
            printf("\\u%04" PRIx32, c);
        } else {
            fwrite(bytes.bytes, 1, length, stdout);
        }
    }
}

void check_result_print_json(const CheckResult *result) {
    enum { MOST_EXCESS = 4096 };
    static const char *const verdicts[] = {"accepted", "wrong_answer", "runtime_error",
                                           "time_limit"};
    static const char *const names[] = {"input", "expected", "got"};
    Text got = {result->run.output, result->run.output_length};
    const Text texts[] = {result->input, result->expected,
                          text_take(&got, 2 * result->expected.length + MOST_EXCESS)};
    printf("{\"verdict\":\"%s\",\"cases\":%" PRId64, verdicts[result->verdict], result->run_count);
    for (int i = 0; i < 3 && result->verdict != VERDICT_ACCEPTED; i++) {
        printf(",\"%s\":\"", names[i]);
        print_escaped(texts[i], true);
        putchar('"');
    }
    puts("}");
}

static void print_section(const char *title, Text text) {
    size_t length = text.length;
    Text shown = text_take(&text, KEPT_ERROR_BYTES);
    printf("%s:%s", title, length == 0 ? " nothing" : "\n");
    print_escaped(shown, false);
    if (text.length > 0) {
        printf("... (%zu bytes; --json shows more)\n", length);
    } else if (length == 0 || shown.bytes[length - 1] != '\n') {
        putchar('\n');
    }
}

static void print_best_line(const Sample *sample, const Host *host) {
    enum { MOST_MOVES = 20, MOST_VALUES = 100 };
    Bench bench = {.scratch = host};
    if (sample->count > 1 || sample->cases[0].length > MOST_VALUES ||
        (sample->problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0 ||
        case_solve(&bench, sample->problem, sample->cases[0], MOST_MOVES) != STATUS_OK ||
        report_is_truncated(&bench.answer)) {
        return;
    }
    int64_t length = report_length(&bench.answer);
    if (length > 0 && length <= MOST_MOVES) {
        puts("Best line:");
        text_print_moves(stdout, &bench.answer);
    }
}

void check_result_print(const CheckResult *result, const Host *host) {
    static const char *const verdicts[] = {"Accepted", "Wrong answer", "Runtime error",
                                           "Time limit exceeded"};
    const Run *run = &result->run;
    fputs(verdicts[result->verdict], stdout);
    if (result->verdict == VERDICT_ACCEPTED) {
        printf(" on %" PRId64 " case%s.\n", result->run_count, plural(result->run_count));
        return;
    }
    printf(" on case %" PRId64, result->run_count);
    if (run->ending == ENDING_FLOODED) {
        fputs(": it printed too much, and was stopped", stdout);
    } else if (run->ending == ENDING_KILLED) {
        printf(": signal %d (%s)", run->code, strsignal(run->code));
    } else if (result->verdict == VERDICT_RUNTIME_ERROR) {
        printf(": exit status %d", run->code);
    }
    puts(".");
    print_section("Input", result->input);
    print_section("Expected", result->expected);
    print_section("Got", (Text){run->output, run->output_length});
    if (run->errors_length > 0) {
        print_section("Standard error", (Text){run->errors, run->errors_length});
    }
    print_best_line(&result->sample, host);
}
