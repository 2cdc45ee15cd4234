#include "contest/check/verdict.h"

#include "base/scanner.h"

#include <ctype.h>
#include <stdio.h>

static bool is_ignored(char c, bool is_loose) {
    return is_loose && (c == '"' || c == '\'');
}

// The next character that counts, with one space for each gap between words, or EOF.
static int next_character(Text *text, bool is_first, bool is_loose) {
    bool has_gap = false;
    while (text->length > 0 &&
           (isspace((uint8_t)*text->bytes) || is_ignored(*text->bytes, is_loose))) {
        has_gap |= isspace((uint8_t)*text_take(text, 1).bytes) != 0;
    }
    if (text->length == 0 || (has_gap && !is_first)) {
        return text->length == 0 ? EOF : ' ';
    }
    int c = (uint8_t)*text_take(text, 1).bytes;
    return is_loose ? tolower(c) : c;
}

static bool have_same_words(Text a, Text b, bool is_loose) {
    for (bool is_first = true;; is_first = false) {
        int c = next_character(&a, is_first, is_loose);
        if (c != next_character(&b, is_first, is_loose)) {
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
    JsonScanner json = json_open(text, host);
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

static bool are_equal(JsonValue a, JsonValue b) {
    bool are_numbers = a.number.kind == NUMBER_INTEGER && b.number.kind == NUMBER_INTEGER;
    return are_numbers ? a.number.value == b.number.value
                       : have_same_words(unquoted(a), unquoted(b), false);
}

// A bare answer must be one that judge could print. An object must agree in all that both have.
static bool agrees_with_reply(Text got, Text reply, const Host *host) {
    JsonValue expected[OUTCOME_NAMES] = {0};
    JsonValue given[OUTCOME_NAMES] = {0};
    read_outcome(reply, expected, host);
    bool is_object = read_outcome(got, given, host);
    int agreements = 0;
    for (int n = 0; n < (is_object ? OUTCOME_NAMES : PRINTED_NAMES); n++) {
        if (expected[n].kind == JSON_INVALID || (is_object && given[n].kind == JSON_INVALID)) {
            continue;
        }
        bool agrees = is_object ? are_equal(given[n], expected[n])
                                : have_same_words(got, unquoted(expected[n]), false);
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
    // Languages print a value in their own ways, such as True or "Bob". A returned string is exact.
    bool is_loose =
        problem->function.name != NULL &&
        (run->ending != ENDING_ANSWERED || strcmp(problem->function.returns, "string") != 0);
    Text got = without_byte_order_mark(run->output);
    return (problem->is_json ? agrees_with_reply(got, expected, host)
                             : have_same_words(got, expected, is_loose))
               ? VERDICT_ACCEPTED
               : VERDICT_WRONG_ANSWER;
}
