// The JSON requests on standard input, one at a time. It never waits for more than the request
// that it returns, unless the input is UTF-16, so a program can ask and hear in turn.
#ifndef TAKEAWAY_REQUEST_STREAM_H
#define TAKEAWAY_REQUEST_STREAM_H

#include "base/stream.h"

typedef struct {
    char *buffer; // the caller frees it
    size_t capacity;
    size_t start; // of the next request
    size_t end;
    bool is_exhausted;
    int error; // errno's, if the input ended with one

    bool knows_encoding;
    bool is_utf16;
    Text read_ahead; // of UTF-16
    TextStream converter;
} RequestStream;

// The text is valid until the next call. It is empty at the end of the input.
Text request_stream_next(RequestStream *stream);

#endif
