// Text: its encodings, how a client's is made safe to repeat, and guessing a mistyped name.
#ifndef TAKEAWAY_TEXT_H
#define TAKEAWAY_TEXT_H

#include "host.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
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

static inline bool text_is(Text text, const char *string) {
    return text.length == strlen(string) && memcmp(text.bytes, string, text.length) == 0;
}

// Removes up to `most` bytes from the front, and returns them.
static inline Text text_take(Text *text, size_t most) {
    Text front = {text->bytes, text->length < most ? text->length : most};
    *text = (Text){text->bytes + front.length, text->length - front.length};
    return front;
}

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
Status text_to_utf8(Text *text, const Host *host);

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

#endif
