// A strict RFC 8259 scanner that the reader pulls values from. It builds no tree, so a document
// costs no memory beyond what the reader keeps. The first error ends the scan: every later call
// finds nothing, so callers test for an error once, at the end.
#ifndef TAKEAWAY_JSON_H
#define TAKEAWAY_JSON_H

#include "base/error.h"

// JSON numbers, read exactly. cJSON keeps only a double, which loses digits.

typedef enum {
    NUMBER_MALFORMED,
    NUMBER_INTEGER,  // 12, 12.0 or 1.2e1
    NUMBER_FRACTION, // however small the fraction is
    NUMBER_HUGE,     // an integer whose absolute value is 2^63 or more
} NumberKind;

typedef struct {
    NumberKind kind;
    int64_t value;
    size_t length; // of its text
} JsonNumber;

// Reads the number at the start of the text.
JsonNumber json_number_read(Text text);

typedef enum {
    JSON_INVALID,
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} JsonKind;

#define EXPECTED_NAME "a member name in double quotes"

typedef struct {
    Text document;
    const char *at;
    const char *end;
    int depth;            // it stays as it was at an error
    const char *expected; // at `error_at`; NULL while there is no error
    const char *error_at;
    const Host *host; // NULL if nobody is to be asked whether to stop
    const char *last_stop_check;
} JsonScanner;

typedef struct {
    JsonKind kind;
    Text source; // as written, with its quotes or brackets
    JsonNumber number;
} JsonValue;

// However large.
static inline bool json_is_integer(JsonValue value) {
    return value.kind == JSON_NUMBER && value.number.kind != NUMBER_FRACTION;
}

enum { MAX_JSON_DEPTH = 32, JSON_MAX_DECODED = 256 };

JsonScanner json_open(Text document, const Host *host);

static inline bool json_is_sound(const JsonScanner *json) {
    return json->expected == NULL;
}

// The kind of the next value, going by its first character.
JsonKind json_peek(JsonScanner *json);

// Checks and passes the next value, whatever it holds.
JsonValue json_take(JsonScanner *json);

// These walk the array or object that comes next, and are called with index 0, 1, 2 and so on.
// Each leaves the scanner before a value, or returns false after the closing bracket.
bool json_next_element(JsonScanner *json, int64_t index);
bool json_next_member(JsonScanner *json, int64_t index, JsonValue *name);

// Passes elements that are plain integers, but never the array's last.
IntegerRun json_take_integers(JsonScanner *json, int64_t *values, int64_t capacity);

// At least the number of elements that the next array has before its first `]`.
int64_t json_count_elements(JsonScanner *json);

typedef struct {
    int64_t elements; // at least the number of values in it that are no array or object
    int64_t arrays;   // at least the number within it
} JsonCensus;

// Of the next array and all that is nested in it, as far as its strings hold no brackets.
JsonCensus json_count_nested(JsonScanner *json);

// An element of the array that comes next, found again with a copy of the scanner.
JsonValue json_element_at(JsonScanner json, int64_t index);

// Requires the end of the document.
void json_close(JsonScanner *json);

// Writes a string's content and a NUL, in no more bytes than its source has. Returns its length. A
// surrogate comes out as U+FFFD unless it is half of a pair.
size_t json_unescape(JsonValue string, char *out);

// A string's content, which a quote or a NUL follows. Escapes are decoded into `buffer`, unless the
// string is too long to be any name or move.
Text json_decode(JsonValue string, char buffer[JSON_MAX_DECODED]);

// Words the scanner's error: its line and column, the likely mistake and the fix. The fix may
// be the `example` or, if there is one, the operation judge.
void json_explain_error(const JsonScanner *json, const char *example, bool has_judge, Error *error);

#endif
