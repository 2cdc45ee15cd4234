#include "base/stream.h"

#include <string.h>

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
    if (start.length < 2) {
        return ENCODING_UTF8;
    }
    if (memcmp(start.bytes, "\xff\xfe", 2) == 0 || start.bytes[1] == 0) {
        return ENCODING_UTF16_LITTLE;
    }
    if (memcmp(start.bytes, "\xfe\xff", 2) == 0 || start.bytes[0] == 0) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_UTF8;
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
