#include "base/json.h"

#include <ctype.h>
#include <stdlib.h>

JsonScanner json_open(Text document, const Host *host) {
    return (JsonScanner){.document = document,
                         .at = document.bytes,
                         .end = document.bytes + document.length,
                         .host = host,
                         .last_stop_check = document.bytes};
}

static void fail(JsonScanner *json, const char *expected) {
    if (json_is_sound(json)) {
        json->expected = expected;
        json->error_at = json->at;
    }
    json->at = json->end;
}

static Text rest(const JsonScanner *json) {
    return (Text){json->at, (size_t)(json->end - json->at)};
}

static void check_for_stop(JsonScanner *json) {
    if (json->at - json->last_stop_check >= STOP_CHECK_INTERVAL && json->host != NULL) {
        json->last_stop_check = json->at;
        stop_if_asked(json->host);
    }
}

// The piece of the document from `at` that a loop may pass without asking again whether to stop.
static Text piece_from(const JsonScanner *json, const char *at) {
    if (at > json->at) {
        stop_if_asked(json->host);
    }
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

static inline bool take_character(JsonScanner *json, char expected) {
    bool is_there = json->at < json->end && *json->at == expected;
    json->at += is_there;
    return is_there;
}

static bool take_mark(JsonScanner *json, char expected) {
    return look(json) == expected && take_character(json, expected);
}

JsonKind json_peek(JsonScanner *json) {
    static const uint8_t kinds[UINT8_MAX + 1] = {
        ['n'] = JSON_NULL,   ['f'] = JSON_FALSE, ['t'] = JSON_TRUE,  ['-'] = JSON_NUMBER,
        ['"'] = JSON_STRING, ['['] = JSON_ARRAY, ['{'] = JSON_OBJECT};
    char first = look(json);
    return is_digit(first) ? JSON_NUMBER : (JsonKind)kinds[(uint8_t)first];
}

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

// Returns how many there were.
static inline int64_t take_digits(JsonScanner *json, Decimal *decimal) {
    int64_t count = 0;
    for (; json->at < json->end && is_digit(*json->at); count++) {
        int digit = *json->at++ - '0';
        decimal->zeros++;
        if (digit != 0) {
            apply_zeros(decimal);
            decimal->overflowed |= __builtin_add_overflow(decimal->digits, digit, &decimal->digits);
        }
        check_for_stop(json);
    }
    return count;
}

static JsonNumber take_number(JsonScanner *json) {
    const char *start = json->at;
    bool is_negative = take_character(json, '-');
    Decimal decimal = {0};
    int64_t whole = take_digits(json, &decimal);
    bool is_valid = whole == 1 || (whole > 1 && start[is_negative] != '0');
    if (is_valid && take_character(json, '.')) {
        int64_t places = take_digits(json, &decimal);
        decimal.zeros -= places;
        is_valid = places > 0;
    }
    if (is_valid && (take_character(json, 'e') || take_character(json, 'E'))) {
        const int64_t far = INT64_C(1) << 56; // beyond the digits that any body can hold
        int64_t sign = !take_character(json, '+') && take_character(json, '-') ? -1 : 1;
        Decimal exponent = {0};
        is_valid = take_digits(json, &exponent) > 0;
        apply_zeros(&exponent);
        decimal.zeros += sign * (exponent.overflowed ? far : lesser(exponent.digits, far));
    }
    if (!is_valid) {
        json->at = start;
        fail(json, "a number such as 12 or -3, without leading zeros");
        return (JsonNumber){.kind = NUMBER_MALFORMED};
    }

    JsonNumber number = {.kind = NUMBER_FRACTION, .length = (size_t)(json->at - start)};
    if (decimal.zeros >= 0 || (decimal.digits == 0 && !decimal.overflowed)) {
        apply_zeros(&decimal);
        number.kind = decimal.overflowed ? NUMBER_HUGE : NUMBER_INTEGER;
        number.value = is_negative && !decimal.overflowed ? -decimal.digits : decimal.digits;
    }
    return number;
}

JsonNumber json_number_read(Text text) {
    JsonScanner json = json_open(text, NULL);
    return take_number(&json);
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
            break;
        }
        json->at += length;
        check_for_stop(json);
    }
    if (!take_character(json, '"')) {
        fail(json, "more of the string, in UTF-8 and on one line, or its closing quote");
    }
}

static bool next_in_container(JsonScanner *json, int64_t index, char closer) {
    if (index == 0 && ++json->depth > MAX_JSON_DEPTH) {
        fail(json, "less nesting");
        return false;
    }
    json->at += index == 0;
    check_for_stop(json);
    if (take_mark(json, closer)) {
        json->depth--;
        return false;
    }
    if (index > 0 && !take_mark(json, ',')) {
        fail(json, closer == ']' ? "a comma or ]" : "a comma or }");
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
        fail(json, EXPECTED_NAME);
    }
    *name = json_take(json);
    if (!take_mark(json, ':')) {
        fail(json, "a colon");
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
    case JSON_NUMBER:
        number = take_number(json);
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
        if (kind != JSON_INVALID && text_starts_with(rest(json), words[kind])) {
            json->at += strlen(words[kind]);
        } else {
            fail(json, "a value");
        }
    }
    return (JsonValue){.kind = json_is_sound(json) ? kind : JSON_INVALID,
                       .source = {start, (size_t)(json->at - start)},
                       .number = number};
}

IntegerRun json_take_integers(JsonScanner *json, int64_t *values, int64_t capacity) {
    IntegerRun run =
        integer_run_split(rest(json), SEPARATOR_COMMA, instructions_available(), values, capacity);
    json->at += run.length;
    return run;
}

int64_t json_count_elements(JsonScanner *json) {
    int64_t count = 1;
    const char *closer = NULL;
    for (const char *at = json->at; closer == NULL && at < json->end;) {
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
    for (const char *at = json->at + 1; closers <= census.arrays && at < json->end;) {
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
        fail(json, "the end of the text");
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
