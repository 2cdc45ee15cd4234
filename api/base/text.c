#include "base/text.h"

#include <stdio.h>
#include <string.h>

Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

bool text_is(Text text, const char *string) {
    return text.length == strlen(string) && memcmp(text.bytes, string, text.length) == 0;
}

bool text_to_integer(Text text, int64_t *value) {
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.bytes[i]) || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, text.bytes[i] - '0', value)) {
            return false;
        }
    }
    return text.length > 0;
}

Text without_byte_order_mark(Text text) {
    static const char mark[] = "\ufeff";
    text_take(&text, text.length >= strlen(mark) && memcmp(text.bytes, mark, strlen(mark)) == 0
                         ? strlen(mark)
                         : 0);
    return text;
}

Text without_padding(Text number) {
    text_take(&number, number.length > 1 && number.bytes[0] == '+' && is_digit(number.bytes[1]));
    while (number.length > 1 && number.bytes[0] == '0' && is_digit(number.bytes[1])) {
        text_take(&number, 1);
    }
    return number;
}

size_t utf8_read(Text text, uint32_t *character) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    if (text.length == 0 || bytes[0] < 0x80) {
        *character = text.length == 0 ? 0 : bytes[0];
        return text.length > 0;
    }
    size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0xffU >> (length + 1));
    *character = 0;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length > text.length) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least_of_length[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        return 0;
    }
    *character = code;
    return length;
}

size_t utf8_write(uint32_t character, char *out) {
    static const unsigned char lead_of_length[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(lead_of_length[length] | character);
    return length;
}

static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character <= 0x9f) || character == 0x2028 ||
           character == 0x2029;
}

Quote quote(Text text) {
    enum { LONGEST_PIECE = 4 };
    Quote result = {{0}};
    size_t used = 0;
    while (text.length > 0 && used + LONGEST_PIECE <= QUOTE_MAX_BYTES) {
        uint32_t character = 0;
        size_t length = utf8_read(text, &character);
        if (length == 0 || is_control(character)) {
            length = 1;
            snprintf(result.text + used, LONGEST_PIECE + 1, "\\x%02x", (uint8_t)text.bytes[0]);
            used += LONGEST_PIECE;
        } else {
            memcpy(result.text + used, text.bytes, length);
            used += length;
        }
        text = (Text){text.bytes + length, text.length - length};
    }
    if (text.length > 0) {
        memcpy(result.text + used, "...", sizeof "...");
    }
    return result;
}
