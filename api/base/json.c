#include "base/json.h"
#include "arithmetic.h"
#include "base/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The number so far is digits * 10^zeros. Zeros wait, since a fraction may yet cancel them.
typedef struct {
    int64_t digits;
    int64_t zeros;
    bool overflowed;
} Decimal;

static void apply_zeros(Decimal *decimal) {
    for (; decimal->zeros > 0 && decimal->digits != 0 && !decimal->overflowed; decimal->zeros--) {
        decimal->overflowed = __builtin_mul_overflow(decimal->digits, 10, &decimal->digits);
    }
    decimal->zeros = 0;
}

typedef struct {
    const char *at;
    const char *end;
    const Host *host; // NULL if nobody is to be asked
    bool was_stopped;
} Digits;

// Whether there is a digit to read, after `count` in a row.
static inline bool has_digit(Digits *digits, int64_t count) {
    if (digits->host != NULL && host_should_stop_at(digits->host, count + 1)) {
        digits->was_stopped = true;
        digits->end = digits->at;
    }
    return digits->at < digits->end && is_digit(*digits->at);
}

static inline bool take_character(Digits *digits, char expected) {
    bool is_there = digits->at < digits->end && *digits->at == expected;
    digits->at += is_there;
    return is_there;
}

// Returns how many there were.
static inline int64_t read_digits(Digits *digits, Decimal *decimal) {
    int64_t count = 0;
    for (; has_digit(digits, count); count++, digits->at++) {
        decimal->zeros++;
        if (*digits->at != '0') {
            apply_zeros(decimal);
            decimal->overflowed |=
                __builtin_add_overflow(decimal->digits, *digits->at - '0', &decimal->digits);
        }
    }
    return count;
}

// Saturates far beyond the digits that any body can hold. Returns whether it has any digits.
static bool read_exponent(Digits *digits, int64_t *exponent) {
    bool is_negative = !take_character(digits, '+') && take_character(digits, '-');
    int64_t count = 0;
    for (; has_digit(digits, count); count++, digits->at++) {
        *exponent = lesser(*exponent * 10 + (*digits->at - '0'), INT64_C(1) << 56);
    }
    *exponent = is_negative ? -*exponent : *exponent;
    return count > 0;
}

JsonNumber json_number_read(Text text, const Host *host) {
    Digits digits = {.at = text.bytes, .end = text.bytes + text.length, .host = host};
    bool is_negative = take_character(&digits, '-');
    Decimal decimal = {0};
    int64_t whole = read_digits(&digits, &decimal);
    bool is_valid = whole == 1 || (whole > 1 && text.bytes[is_negative] != '0');
    int64_t places = 0;
    if (is_valid && take_character(&digits, '.')) {
        places = read_digits(&digits, &decimal);
        is_valid = places > 0;
    }
    int64_t exponent = 0;
    if (is_valid && (take_character(&digits, 'e') || take_character(&digits, 'E'))) {
        is_valid = read_exponent(&digits, &exponent);
    }
    if (!is_valid || digits.was_stopped) {
        return (JsonNumber){.kind = digits.was_stopped ? NUMBER_STOPPED : NUMBER_MALFORMED};
    }

    JsonNumber number = {.kind = NUMBER_FRACTION, .length = (size_t)(digits.at - text.bytes)};
    decimal.zeros += exponent - places;
    if (decimal.zeros >= 0 || (decimal.digits == 0 && !decimal.overflowed)) {
        apply_zeros(&decimal);
        number.kind = decimal.overflowed ? NUMBER_HUGE : NUMBER_INTEGER;
        number.value = is_negative && !decimal.overflowed ? -decimal.digits : decimal.digits;
    }
    return number;
}

JsonScanner json_open(Text document, const Host *host) {
    return (JsonScanner){.document = document,
                         .at = document.bytes,
                         .end = document.bytes + document.length,
                         .host = host,
                         .last_stop_check = document.bytes};
}

bool json_is_sound(const JsonScanner *json) {
    return json->error == SYNTAX_NONE && json->status == STATUS_OK;
}

void json_give_up(JsonScanner *json, Status status) {
    json->status = status;
    json->at = json->end;
}

void *json_allocate(JsonScanner *json, size_t bytes) {
    void *memory = host_allocate(json->host, bytes);
    if (memory == NULL) {
        json_give_up(json, STATUS_NO_MEMORY);
    }
    return memory;
}

static void fail(JsonScanner *json, SyntaxError error) {
    if (json_is_sound(json)) {
        json->error = error;
        json->error_at = json->at;
    }
    json->at = json->end;
}

static Text rest(const JsonScanner *json) {
    return (Text){json->at, (size_t)(json->end - json->at)};
}

static void check_for_stop(JsonScanner *json) {
    if (json->at - json->last_stop_check >= STOP_CHECK_INTERVAL) {
        json->last_stop_check = json->at;
        if (host_should_stop(json->host)) {
            json_give_up(json, STATUS_STOPPED);
        }
    }
}

// The piece of the document from `at` that a loop may pass without asking whether to stop.
static Text piece_from(const JsonScanner *json, const char *at) {
    return (Text){at, (size_t)lesser(json->end - at, STOP_CHECK_INTERVAL)};
}

// The next character after any white space, or NUL at the end.
static char look(JsonScanner *json) {
    while (json->at < json->end && is_json_space(*json->at)) {
        const char *at = json->at;
        for (const char *end = at + piece_from(json, at).length; at < end && is_json_space(*at);) {
            at++;
        }
        json->at = at;
        check_for_stop(json);
    }
    return (char)(json->at < json->end ? *json->at : '\0');
}

static bool take_mark(JsonScanner *json, char expected) {
    bool is_there = look(json) == expected;
    json->at += is_there;
    return is_there;
}

JsonKind json_peek(JsonScanner *json) {
    char first = look(json);
    switch (first) {
    case 'n':
        return JSON_NULL;
    case 'f':
        return JSON_FALSE;
    case 't':
        return JSON_TRUE;
    case '"':
        return JSON_STRING;
    case '[':
        return JSON_ARRAY;
    case '{':
        return JSON_OBJECT;
    default:
        return first == '-' || is_digit(first) ? JSON_NUMBER : JSON_INVALID;
    }
}

static void take_word(JsonScanner *json, const char *word) {
    size_t length = strlen(word);
    if (rest(json).length >= length && memcmp(json->at, word, length) == 0) {
        json->at += length;
    } else {
        fail(json, SYNTAX_VALUE);
    }
}

// The length of the escape at the start, or 0 if it is malformed.
static size_t escape_length(Text text) {
    enum { UNICODE_ESCAPE = sizeof "\\u0000" - 1 };
    if (text.length >= 2 && text.bytes[1] != '\0' && strchr("\"\\/bfnrt", text.bytes[1]) != NULL) {
        return 2;
    }
    bool is_unicode = text.length >= UNICODE_ESCAPE && text.bytes[1] == 'u';
    for (size_t i = 2; is_unicode && i < UNICODE_ESCAPE; i++) {
        is_unicode = isxdigit((unsigned char)text.bytes[i]) != 0;
    }
    return is_unicode ? UNICODE_ESCAPE : 0;
}

static void take_string(JsonScanner *json) {
    json->at++;
    while (json->at < json->end && *json->at != '"') {
        uint32_t character = (unsigned char)*json->at;
        size_t length = character >= ' ';
        if (character == '\\') {
            length = escape_length(rest(json));
        } else if (character >= 0x80) {
            length = utf8_read(rest(json), &character);
        }
        if (length == 0) {
            fail(json, SYNTAX_STRING);
        }
        json->at += length;
        check_for_stop(json);
    }
    if (!take_mark(json, '"')) {
        fail(json, SYNTAX_STRING);
    }
}

static bool next_in_container(JsonScanner *json, int64_t index, char closer) {
    if (index == 0 && ++json->depth > MAX_JSON_DEPTH) {
        fail(json, SYNTAX_DEPTH);
        return false;
    }
    json->at += index == 0;
    check_for_stop(json);
    if (take_mark(json, closer)) {
        json->depth--;
        return false;
    }
    if (index > 0 && !take_mark(json, ',')) {
        fail(json, closer == ']' ? SYNTAX_AFTER_ELEMENT : SYNTAX_AFTER_MEMBER);
    }
    return json_is_sound(json);
}

bool json_next_element(JsonScanner *json, int64_t index) {
    return next_in_container(json, index, ']');
}

bool json_next_member(JsonScanner *json, int64_t index, JsonValue *name) {
    if (!next_in_container(json, index, '}')) {
        return false;
    }
    if (json_peek(json) != JSON_STRING) {
        fail(json, SYNTAX_NAME);
    }
    *name = json_take(json);
    if (!take_mark(json, ':')) {
        fail(json, SYNTAX_COLON);
    }
    return json_is_sound(json);
}

// Recursion is bounded by MAX_JSON_DEPTH.
JsonValue json_take(JsonScanner *json) {
    static const char *const words[] = {
        [JSON_NULL] = "null", [JSON_FALSE] = "false", [JSON_TRUE] = "true"};
    JsonKind kind = json_peek(json);
    JsonNumber number = {0};
    const char *start = json->at;
    JsonValue name;
    switch (kind) {
    case JSON_INVALID:
        fail(json, SYNTAX_VALUE);
        break;
    case JSON_NUMBER:
        number = json_number_read(rest(json), json->host);
        json->at += number.length;
        if (number.kind == NUMBER_STOPPED) {
            json_give_up(json, STATUS_STOPPED);
        } else if (number.kind == NUMBER_MALFORMED) {
            fail(json, SYNTAX_NUMBER);
        }
        break;
    case JSON_STRING:
        take_string(json);
        break;
    case JSON_ARRAY:
        for (int64_t i = 0; json_next_element(json, i); i++) {
            json_take(json);
        }
        break;
    case JSON_OBJECT:
        for (int64_t i = 0; json_next_member(json, i, &name); i++) {
            json_take(json);
        }
        break;
    default:
        take_word(json, words[kind]);
    }
    return (JsonValue){.kind = json_is_sound(json) ? kind : JSON_INVALID,
                       .source = {start, (size_t)(json->at - start)},
                       .number = number};
}

IntegerRun json_take_integers(JsonScanner *json, int64_t *values, int64_t capacity) {
    IntegerRun run = integer_run_read(rest(json), values, capacity);
    json->at += run.length;
    return run;
}

// For a look ahead, which does not move the scanner.
static bool may_go_on(JsonScanner *json, const char *at) {
    if (at < json->end && at > json->at && host_should_stop(json->host)) {
        json_give_up(json, STATUS_STOPPED);
    }
    return at < json->end && json_is_sound(json);
}

int64_t json_count_elements(JsonScanner *json) {
    int64_t count = 1;
    const char *closer = NULL;
    for (const char *at = json->at; closer == NULL && may_go_on(json, at);) {
        Text piece = piece_from(json, at);
        closer = memchr(at, ']', piece.length);
        count += count_commas(closer == NULL ? piece : (Text){at, (size_t)(closer - at)});
        at += piece.length;
    }
    return count;
}

JsonCensus json_count_nested(JsonScanner *json) {
    JsonCensus census = {.elements = 1};
    int64_t closers = 0;
    for (const char *at = json->at + 1; closers <= census.arrays && may_go_on(json, at);) {
        for (const char *end = at + piece_from(json, at).length;
             at < end && closers <= census.arrays; at++) {
            census.elements += *at == ',';
            census.arrays += *at == '[';
            closers += *at == ']';
        }
    }
    return census;
}

JsonValue json_element_at(JsonScanner json, int64_t index) {
    JsonValue value = {0};
    for (int64_t i = 0; i <= index && json_next_element(&json, i); i++) {
        value = json_take(&json);
    }
    return value;
}

void json_close(JsonScanner *json) {
    look(json);
    if (json->at < json->end) {
        fail(json, SYNTAX_AFTER_DOCUMENT);
    }
}

static uint32_t read_hex(const char *at) {
    char digits[5] = {0};
    return (uint32_t)strtoul(memcpy(digits, at, 4), NULL, 16);
}

size_t json_unescape(JsonValue string, char *out) {
    static const char letters[] = "\"\\/bfnrt";
    size_t length = 0;
    for (const char *at = string.source.bytes + 1; *at != '"';) {
        if (*at != '\\') {
            out[length++] = *at++;
        } else if (at[1] != 'u') {
            out[length++] = "\"\\/\b\f\n\r\t"[strchr(letters, at[1]) - letters];
            at += 2;
        } else {
            uint32_t unit = read_hex(at + 2);
            at += 6;
            if (unit >> 10 == 0xd800 >> 10 && at[0] == '\\' && at[1] == 'u' &&
                read_hex(at + 2) >> 10 == 0xdc00 >> 10) {
                unit = 0x10000 + ((unit & 0x3ff) << 10) + (read_hex(at + 2) & 0x3ff);
                at += 6;
            }
            length += utf8_write(unit >> 11 == 0xd800 >> 11 ? 0xfffd : unit, out + length);
        }
    }
    out[length] = '\0';
    return length;
}

Text json_decode(JsonValue string, char buffer[JSON_MAX_DECODED]) {
    Text content = {string.source.bytes + 1, string.source.length - 2};
    return content.length >= JSON_MAX_DECODED || memchr(content.bytes, '\\', content.length) == NULL
               ? content
               : (Text){buffer, json_unescape(string, buffer)};
}
