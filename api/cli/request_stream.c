#include "cli/cli.h"

// Finds where each JSON document of a stream ends, without waiting for a byte beyond it. It checks
// no more than it must to find the next document after a broken one; the scanner names the error.

// All zero at the start of a document.
typedef struct {
    size_t length; // of the document so far, with the white space before it
    bool has_begun;
    bool is_whole;

    size_t fallback; // the first later line that opens with a bracket; 0 if there is none
    bool is_broken;  // it ends with its line
    bool is_in_string;
    bool is_escaped;
    bool is_at_line_start;
    bool wants_value;
    int depth;
    char closers[MAX_JSON_DEPTH];
} Splitter;

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool is_opener(char c) {
    return c == '[' || c == '{';
}

static void pass_token(Splitter *splitter, char c) {
    if (is_opener(c) && splitter->depth < MAX_JSON_DEPTH) {
        splitter->closers[splitter->depth++] = c == '[' ? ']' : '}';
    } else if (splitter->depth == 0 || is_opener(c)) {
        splitter->is_broken = true;
    } else if (c == ']' || c == '}') {
        splitter->is_broken = c != splitter->closers[--splitter->depth];
        splitter->is_whole = splitter->depth == 0 && !splitter->is_broken;
    }
    splitter->has_begun = true;
    splitter->is_at_line_start = false;
    splitter->is_in_string = c == '"';
    // In an object, a comma is followed by a name.
    bool is_in_array = splitter->depth > 0 && splitter->closers[splitter->depth - 1] == ']';
    splitter->wants_value = c == '[' || c == ':' || (c == ',' && is_in_array);
}

// Returns whether the character belongs to the document.
static bool pass(Splitter *splitter, char c) {
    if (splitter->is_broken || splitter->is_in_string) {
        splitter->is_whole = is_line_end(c);
        splitter->is_in_string = c != '"' || splitter->is_escaped;
        splitter->is_escaped = c == '\\' && !splitter->is_escaped;
    } else if (is_json_space(c)) {
        splitter->is_at_line_start |= is_line_end(c);
    } else if (is_opener(c) && splitter->has_begun && splitter->is_at_line_start &&
               !splitter->wants_value) {
        splitter->is_whole = true; // it was cut short, and here is the next
        return false;
    } else {
        pass_token(splitter, c);
    }
    return true;
}

// Digits, commas and spaces that end in a digit leave the splitter as that digit alone would.
static size_t last_digit_of_run(Text text, size_t at) {
    size_t last = at;
    for (; at < text.length &&
           (is_digit(text.bytes[at]) || text.bytes[at] == ',' || text.bytes[at] == ' ');
         at++) {
        last = is_digit(text.bytes[at]) ? at : last;
    }
    return last;
}

// `text` starts with the document, and is as long as before or longer.
static void splitter_advance(Splitter *splitter, Text text) {
    Splitter own = *splitter;
    while (own.length < text.length && !own.is_whole) {
        if (is_digit(text.bytes[own.length])) {
            own.length = last_digit_of_run(text, own.length);
        } else if (own.fallback == 0 && own.has_begun && is_opener(text.bytes[own.length]) &&
                   is_line_end(text.bytes[own.length - 1])) {
            own.fallback = own.length;
        }
        own.length += pass(&own, text.bytes[own.length]);
    }
    *splitter = own;
}

static void read_more(RequestStream *stream) {
    Input *input = &stream->input;
    if (input->bytes_read == 0 && encoding_of(input_peek(input, 2)) != ENCODING_UTF8) {
        stream->converter.source = (ByteSource){input_read, input, 0};
    }
    if (stream->start > 0) {
        stream->end -= stream->start;
        memmove(stream->buffer, stream->buffer + stream->start, stream->end);
        stream->start = 0;
    }
    if (stream->capacity - stream->end < TEXT_STREAM_PIECE) {
        stream->capacity = 2 * stream->capacity + 4 * (size_t)TEXT_STREAM_PIECE;
        stream->buffer = realloc(stream->buffer, stream->capacity);
        give_up_if(stream->buffer == NULL, STATUS_NO_MEMORY);
    }
    char *out = stream->buffer + stream->end;
    const size_t added =
        stream->converter.source.read != NULL
            ? text_stream_read(&stream->converter, out)
            : input_read(input, out,
                         (size_t)lesser((int64_t)input_peek(input, 1).length,
                                        (int64_t)(stream->capacity - stream->end)));
    stream->end += added;
    stream->is_exhausted = added == 0;
}

// Passes white space, and the byte-order marks that joined files have.
static void skip_to_request(RequestStream *stream) {
    static const char mark[] = "\ufeff";
    for (;;) {
        const size_t compared =
            (size_t)lesser((int64_t)(stream->end - stream->start), sizeof mark - 1);
        const bool may_be_mark =
            compared == 0 || memcmp(stream->buffer + stream->start, mark, compared) == 0;
        if (compared > 0 && is_json_space(stream->buffer[stream->start])) {
            stream->start++;
        } else if (may_be_mark && compared == sizeof mark - 1) {
            stream->start += compared;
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
    while (stream->input.error == 0 && stream->start < stream->end) {
        Text text = {stream->buffer + stream->start, stream->end - stream->start};
        splitter_advance(&splitter, text);
        if (splitter.is_whole || stream->is_exhausted) {
            // One whose brackets never matched may have been cut short and run on into the next.
            const bool gives_back =
                splitter.fallback > 0 && (splitter.depth > 0 || splitter.is_broken);
            text.length = gives_back ? splitter.fallback : splitter.length;
            stream->start += text.length;
            return text;
        }
        read_more(stream);
    }
    return text_of("");
}
