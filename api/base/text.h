// UTF-8, and how a client's text is made safe to repeat.
#ifndef TAKEAWAY_TEXT_H
#define TAKEAWAY_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

Text text_of(const char *string);
bool text_is(Text text, const char *string);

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

#endif
