// Each of these writes at `out`, which must have room, and returns the end of what it wrote.
#ifndef TAKEAWAY_PRINTER_H
#define TAKEAWAY_PRINTER_H

#include "arithmetic.h"
#include "base/text.h"

#include <string.h>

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

#endif
