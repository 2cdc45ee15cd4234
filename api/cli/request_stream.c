#include "cli/request_stream.h"

#include "base/splitter.h"
#include "cli/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char byte_order_mark[] = "\ufeff";
enum { MARK_LENGTH = sizeof byte_order_mark - 1 };

static size_t read_input(RequestStream *stream, char *out, size_t capacity) {
    ssize_t length = read_some(STDIN_FILENO, out, capacity);
    stream->error = length < 0 ? errno : stream->error;
    return length < 0 ? 0 : (size_t)length;
}

static size_t read_fully(void *context, char *out, size_t capacity) {
    RequestStream *stream = context;
    ByteSource ahead = byte_source_of(&stream->read_ahead);
    size_t length = ahead.read(ahead.context, out, capacity);
    for (size_t added = 1; length < capacity && added > 0; length += added) {
        added = read_input(stream, out + length, capacity - length);
    }
    return length;
}

static bool make_room(RequestStream *stream) {
    if (stream->start > 0) {
        stream->end -= stream->start;
        memmove(stream->buffer, stream->buffer + stream->start, stream->end);
        stream->start = 0;
    }
    if (stream->capacity - stream->end >= TEXT_STREAM_PIECE) {
        return true;
    }
    size_t capacity = 2 * stream->capacity + 4 * (size_t)TEXT_STREAM_PIECE;
    char *buffer = realloc(stream->buffer, capacity);
    stream->error = buffer == NULL ? ENOMEM : stream->error;
    stream->buffer = buffer == NULL ? stream->buffer : buffer;
    stream->capacity = buffer == NULL ? stream->capacity : capacity;
    return buffer != NULL;
}

// No request is shorter than the two bytes that tell the encoding.
static size_t read_first(RequestStream *stream, char *out) {
    char first[2];
    stream->read_ahead = text_of("");
    stream->read_ahead = (Text){first, read_fully(stream, first, sizeof first)};
    stream->knows_encoding = true;
    stream->is_utf16 = encoding_of(stream->read_ahead) != ENCODING_UTF8;
    stream->converter = (TextStream){.source = {.read = read_fully, .context = stream}};
    size_t length = stream->is_utf16 ? text_stream_read(&stream->converter, out)
                                     : read_fully(stream, out, stream->read_ahead.length);
    stream->read_ahead = text_of("");
    return length;
}

static void read_more(RequestStream *stream) {
    size_t added = 0;
    if (make_room(stream)) {
        char *out = stream->buffer + stream->end;
        if (!stream->knows_encoding) {
            added = read_first(stream, out);
        } else {
            added = stream->is_utf16 ? text_stream_read(&stream->converter, out)
                                     : read_input(stream, out, stream->capacity - stream->end);
        }
    }
    stream->end += added;
    stream->is_exhausted = added == 0;
}

// Passes white space, and the byte-order marks that joined files have.
static void skip_to_request(RequestStream *stream) {
    for (;;) {
        size_t length = stream->end - stream->start;
        size_t compared = length < MARK_LENGTH ? length : MARK_LENGTH;
        bool may_be_mark =
            length == 0 || memcmp(stream->buffer + stream->start, byte_order_mark, compared) == 0;
        if (length > 0 && is_json_space(stream->buffer[stream->start])) {
            stream->start++;
        } else if (may_be_mark && compared == MARK_LENGTH) {
            stream->start += MARK_LENGTH;
        } else if (may_be_mark && !stream->is_exhausted) {
            read_more(stream);
        } else {
            return;
        }
    }
}

Text request_stream_next(RequestStream *stream) {
    skip_to_request(stream);
    Splitter splitter = {0};
    while (stream->error == 0) {
        Text text = {stream->buffer + stream->start, stream->end - stream->start};
        splitter_advance(&splitter, text);
        if (splitter.is_whole || stream->is_exhausted) {
            stream->start += splitter_length(&splitter);
            return (Text){text.bytes, splitter_length(&splitter)};
        }
        read_more(stream);
    }
    return text_of("");
}
