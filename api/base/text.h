// Text: its encodings, reading and printing integers, making a client's text safe to repeat, and
// guessing a mistyped name.
#ifndef TAKEAWAY_TEXT_H
#define TAKEAWAY_TEXT_H

#include "arithmetic.h"
#include "host.h"

#include <string.h>

// Bytes that need not end with NUL, and may hold anything.
typedef struct {
    const char *bytes;
    size_t length;
} Text;

// embed-files turns files into an array of these at build time, which ends with a NULL name.
typedef struct {
    const char *name;
    size_t size;
    const unsigned char *bytes;
} EmbeddedFile;

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

// An empty text may have no bytes to point at, which memcmp does not allow.
static inline bool text_starts_with(Text text, const char *prefix) {
    size_t length = strlen(prefix);
    return text.bytes == NULL ? length == 0
                              : text.length >= length && memcmp(text.bytes, prefix, length) == 0;
}

static inline bool text_is(Text text, const char *string) {
    return text.length == strlen(string) && text_starts_with(text, string);
}

// Removes up to `most` bytes from the front, and returns them.
static inline Text text_take(Text *text, size_t most) {
    Text front = {text->bytes, text->length < most ? text->length : most};
    *text = (Text){text->bytes + front.length, text->length - front.length};
    return front;
}

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_json_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

// Reads plain decimal digits. False if there is anything else, or the number is beyond int64_t.
bool text_to_integer(Text text, int64_t *value);

Text without_byte_order_mark(Text text);

// People write +5 and 007, which JSON does not allow.
Text without_padding(Text number);

// Returns the length of the character at the start, or 0 if that is not valid UTF-8.
size_t utf8_read(Text text, uint32_t *character);

// Writes one to four bytes and returns how many.
size_t utf8_write(uint32_t character, char *out);

enum { QUOTE_MAX_BYTES = 96 };

typedef struct {
    char text[QUOTE_MAX_BYTES + sizeof "..."];
} Quote;

// Valid UTF-8 on one line, cut to length. Control and invalid bytes are spelt \xNN.
Quote quote(Text text);

// Reads bytes as people save them, UTF-8 or UTF-16, and yields UTF-8.

// Fills the buffer unless the input ends first, and returns how many bytes it wrote.
typedef struct {
    size_t (*read)(void *context, char *buffer, size_t capacity);
    void *context;
    int64_t size; // of the whole input; 0 if it is not known
} ByteSource;

// Consumes `*bytes` as it is read.
ByteSource byte_source_of(Text *bytes);

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

// By the byte-order mark or, failing that, by the zero half of a first ASCII character.
Encoding encoding_of(Text start);

enum { TEXT_STREAM_PIECE = 12 * 1024 };

typedef struct {
    ByteSource source;
    Encoding encoding;
    int64_t bytes_read;
    uint32_t high_surrogate;
} TextStream;

// Writes up to TEXT_STREAM_PIECE bytes; 0 means the end. A byte-order mark comes out as U+FEFF,
// and broken UTF-16 as invalid UTF-8.
size_t text_stream_read(TextStream *stream, char *out);

// Leaves UTF-8 as it is. UTF-16 is replaced by a copy from the host, with a byte to spare after it.
Text text_to_utf8(Text text, const Host *host);

// The name that a mistyped one was probably meant to be.

typedef struct {
    Quote typed; // only its letters and digits, in lower case
    int64_t distance;
    const char *nearest; // NULL while none is near
    const char *alias;   // by which it was found
} Guess;

Guess guess_open(Text typed);

// Offers a name under one of its aliases. Of two that are equally near, the earlier stays.
void guess_offer(Guess *guess, const char *name, const char *alias);

// With every game offered, under its id and its other names.
Guess guess_game(Text typed);

// Each of these writes at `out`, which must have room, and returns the end of what it wrote.

static inline char *put_bytes(char *out, const char *bytes, size_t length) {
    memcpy(out, bytes, length);
    return out + length;
}

static inline char *put(char *out, const char *string) {
    return put_bytes(out, string, strlen(string));
}

// As the inside of a JSON string. That is up to twice the bytes if a line end is the only control
// character in the text, as in all that has been through `quote`, and otherwise six times.
static inline char *put_escaped(char *out, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        char c = text.bytes[i];
        if ((uint8_t)c < ' ' && c != '\n') {
            out = put(out, c < 16 ? "\\u000" : "\\u001");
            c = "0123456789abcdef"[c % 16];
        }
        out = c == '"' || c == '\\' || c == '\n' ? put(out, "\\") : out;
        *out++ = (char)(c == '\n' ? 'n' : c);
    }
    return out;
}

static inline char *put_integer(char *out, int64_t value) {
    enum { MOST_DIGITS = 20 };
    char digits[2 * MOST_DIGITS] = {0};
    char *first = digits + MOST_DIGITS;
    uint64_t rest = magnitude_of(value);
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    *out = '-';
    out += value < 0;
    // A copy of fixed size is a few instructions; what it writes past the end is overwritten.
    memcpy(out, first, MOST_DIGITS);
    return out + (digits + MOST_DIGITS - first);
}

static inline char *put_member(char *out, const char *before, int64_t value) {
    return put_integer(put(out, before), value);
}

// To three places.
char *put_milliseconds(char *out, int64_t nanoseconds);

// The fast path for long rows, in JSON and in judge files alike: integers of at most sixteen
// digits, with no plus sign or leading zero.

// Short enough that the magnitude cannot overflow, even when a request's limit is added to it.
enum { LONGEST_INTEGER_RUN = 1024 };

// What must come directly after each number. White space may come before it.
typedef enum { SEPARATOR_COMMA, SEPARATOR_SPACE } Separator;

typedef struct {
    int64_t count;
    uint64_t magnitude; // the sum of the absolute values
    size_t length;      // of the text, up to and including the last separator
} IntegerRun;

// Reads what it can from the start of the text, and looks at no more than 64 KB of it. What it
// leaves, valid or not, is for the caller's own scanner.
IntegerRun integer_run_split(Text text, Separator separator, Instructions instructions,
                             int64_t *values, int64_t capacity);

int64_t count_commas(Text text);

// LF, CR LF and a lone CR each count once, so these look one byte further.
static inline bool ends_line(const char *at) {
    return at[0] == '\n' || (at[0] == '\r' && at[1] != '\n');
}

int64_t count_line_ends(Text text);

#endif
