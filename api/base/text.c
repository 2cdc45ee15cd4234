#include "base/text.h"
#include "game.h"

#include <ctype.h>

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
    text_take(&text, text_starts_with(text, "\ufeff") ? strlen("\ufeff") : 0);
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
        text_take(&text, length);
    }
    if (text.length > 0) {
        memcpy(result.text + used, "...", sizeof "...");
    }
    return result;
}

#define INVALID_UTF8 '\xff'

static size_t read_from_memory(void *context, char *buffer, size_t capacity) {
    Text piece = text_take(context, capacity);
    memcpy(buffer, piece.bytes, piece.length);
    return piece.length;
}

ByteSource byte_source_of(Text *bytes) {
    return (ByteSource){read_from_memory, bytes, (int64_t)bytes->length};
}

Encoding encoding_of(Text start) {
    if (text_starts_with(start, "\xff\xfe") || (start.length > 1 && start.bytes[1] == 0)) {
        return ENCODING_UTF16_LITTLE;
    }
    bool is_big = text_starts_with(start, "\xfe\xff") || (start.length > 1 && start.bytes[0] == 0);
    return is_big ? ENCODING_UTF16_BIG : ENCODING_UTF8;
}

static size_t convert_unit(TextStream *stream, uint32_t unit, char *out) {
    uint32_t high = stream->high_surrogate;
    stream->high_surrogate = 0;
    if (high != 0 && unit >> 10 == 0xdc00 >> 10) {
        return utf8_write(0x10000 + ((high & 0x3ff) << 10) + (unit & 0x3ff), out);
    }
    if (high != 0) {
        *out = INVALID_UTF8;
        return 1;
    }
    if (unit >> 10 == 0xd800 >> 10) {
        stream->high_surrogate = unit;
        return 0;
    }
    return utf8_write(unit, out);
}

size_t text_stream_read(TextStream *stream, char *out) {
    // Two bytes of UTF-16 become three at most, and a surrogate held over adds one.
    unsigned char raw[TEXT_STREAM_PIECE / 3 * 2 - 2];
    size_t length = stream->source.read(stream->source.context, out, sizeof raw);
    if (stream->bytes_read == 0) {
        stream->encoding = encoding_of((Text){out, length});
    }
    stream->bytes_read += (int64_t)length;
    if (stream->encoding == ENCODING_UTF8) {
        return length;
    }
    memcpy(raw, out, length);
    size_t high_byte = stream->encoding == ENCODING_UTF16_LITTLE;
    size_t written = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        uint32_t unit = (uint32_t)raw[i + high_byte] << 8 | raw[i + 1 - high_byte];
        written += convert_unit(stream, unit, out + written);
    }
    if (length < sizeof raw && (length % 2 != 0 || stream->high_surrogate != 0)) {
        stream->high_surrogate = 0;
        out[written++] = INVALID_UTF8;
    }
    return written;
}

Text text_to_utf8(Text text, const Host *host) {
    if (encoding_of(text) == ENCODING_UTF8) {
        return text;
    }
    char *utf8 = host_allocate(host, text.length / 2 * 3 + 2);
    TextStream stream = {.source = byte_source_of(&text)};
    size_t length = 0;
    for (size_t added = 1; added > 0; length += added) {
        stop_if_asked(host);
        added = text_stream_read(&stream, utf8 + length);
    }
    return (Text){utf8, length};
}

char *put_milliseconds(char *out, int64_t nanoseconds) {
    const uint64_t microseconds = (uint64_t)nanoseconds / 1000;
    out = microseconds < 1000 ? put(out, "0") : put_integer(out, (int64_t)(microseconds / 1000));
    const unsigned rest = (unsigned)(microseconds % 1000);
    const char places[] = {'.', (char)('0' + rest / 100), (char)('0' + rest / 10 % 10),
                           (char)('0' + rest % 10)};
    return put_bytes(out, places, sizeof places);
}

// "Stone Game 2" becomes stonegameii, since ids count in Roman numerals.
static Quote plain_form(Text text) {
    static const char *const numerals[] = {"0", "i",  "ii",  "iii",  "iv",
                                           "v", "vi", "vii", "viii", "ix"};
    Quote plain = {{0}};
    size_t length = 0;
    for (size_t i = 0; i < text.length && length + strlen("viii") < sizeof plain; i++) {
        unsigned char c = (unsigned char)text.bytes[i];
        plain.text[length] = (char)(isalnum(c) ? tolower(c) : 0);
        length += plain.text[length] != '\0';
    }
    if (length > 1 && is_digit(plain.text[length - 1]) && !is_digit(plain.text[length - 2])) {
        snprintf(plain.text + length - 1, sizeof "viii", "%s",
                 numerals[plain.text[length - 1] - '0']);
    }
    return plain;
}

// How many characters must be added, dropped, changed or swapped. Row j is for the first j of the
// name, and only the latest three are kept.
static int64_t count_typos(const char *text, const char *name) {
    int64_t rows[3][sizeof(Quote)];
    size_t length = strlen(text);
    size_t name_length = strlen(name);
    for (size_t j = 0; j <= name_length; j++) {
        int64_t *row = rows[j % 3];
        const int64_t *before = rows[(j + 2) % 3];
        for (size_t i = 0; i <= length; i++) {
            row[i] = (int64_t)(i + j);
            if (i > 0 && j > 0) {
                row[i] = lesser(before[i - 1] + (text[i - 1] != name[j - 1]),
                                lesser(before[i], row[i - 1]) + 1);
            }
            if (i > 1 && j > 1 && text[i - 1] == name[j - 2] && text[i - 2] == name[j - 1]) {
                row[i] = lesser(row[i], rows[(j + 1) % 3][i - 2] + 1);
            }
        }
    }
    return rows[name_length % 3][length];
}

Guess guess_open(Text typed) {
    return (Guess){.typed = plain_form(typed), .distance = INT64_MAX};
}

// Every word is a few typos from a short name, so two thirds of the name must be there, or its
// start. A part of a name, such as a problem's number, counts as half a typo, and less the more of
// the name it is.
void guess_offer(Guess *guess, const char *name, const char *alias) {
    enum { TYPO = 2 * sizeof(Quote) };
    Quote plain = plain_form(text_of(alias));
    const char *typed = guess->typed.text;
    int64_t typos = count_typos(typed, plain.text);
    int64_t distance =
        typos <= divide_up((int64_t)strlen(plain.text), 3) ? typos * TYPO : INT64_MAX;
    const char *part = strlen(typed) < 3 ? NULL : strstr(plain.text, typed);
    if (part != NULL && !(is_digit(part[strlen(typed) - 1]) && is_digit(part[strlen(typed)]))) {
        distance = typos;
    }
    bool opens_alike = strlen(typed) >= 5 && strncmp(typed, plain.text, strlen(typed) - 1) == 0;
    distance = opens_alike ? lesser(distance, typos * TYPO) : distance;
    if (distance < guess->distance) {
        *guess = (Guess){guess->typed, distance, name, alias};
    }
}

Guess guess_game(Text typed) {
    Guess guess = guess_open(typed);
    for (size_t i = 0; i < game_count; i++) {
        guess_offer(&guess, games[i]->id, games[i]->id);
        for (const char *const *alias = games[i]->known_as; *alias != NULL; alias++) {
            guess_offer(&guess, games[i]->id, *alias);
        }
    }
    return guess;
}
