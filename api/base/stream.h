// Reads bytes as people save them, UTF-8 or UTF-16, and yields UTF-8.
#ifndef TAKEAWAY_TEXT_STREAM_H
#define TAKEAWAY_TEXT_STREAM_H

#include "base/text.h"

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

#endif
