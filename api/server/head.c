// A request's line and headers, held to RFC 9110 and 9112 where libmicrohttpd is lax: it accepts
// framing that a proxy in front might read differently.

#include "server/exchange.h"

#include <ctype.h>

#define DAMAGE "A header must be on one line, and a line must hold no NUL or bare CR."

typedef struct {
    Head *head;
    Text content_length;
    bool is_chunked;
    int hosts;
    const char *fault;
} Reading;

static inline bool is_word(Text text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.bytes, word, text.length) == 0;
}

static bool begins_with(Text text, const char *word) {
    return is_word(text_take(&text, strlen(word)), word);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

static Text trimmed(Text text) {
    while (text.length > 0 && is_blank(text.bytes[text.length - 1])) {
        text.length--;
    }
    while (text.length > 0 && is_blank(text.bytes[0])) {
        text_take(&text, 1);
    }
    return text;
}

// As strspn, with letters and digits too. strspn would first build a table of so many characters.
static size_t span_of(const char *text, const char *marks) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) ||
           (text[length] != '\0' && strchr(marks, text[length]) != NULL)) {
        length++;
    }
    return length;
}

// A name or an address, which may be empty, and perhaps a port (RFC 3986).
static bool is_host(Text text) {
    const bool is_bracketed = *text.bytes == '[';
    size_t end = is_bracketed ? 1 + span_of(text.bytes + 1, ".-_:%~")
                              : span_of(text.bytes, ".-_~%!$&'()*+,;=");
    if (is_bracketed && text.bytes[end++] != ']') {
        return false;
    }
    return end + (text.bytes[end] == ':' ? 1 + strspn(text.bytes + end + 1, "0123456789") : 0) ==
           text.length;
}

// A list may have empty elements.
static void read_encodings(Head *head, Text list) {
    while (list.length > 0) {
        Text encoding = trimmed(text_take(&list, strcspn(list.bytes, ",")));
        text_take(&list, strlen(","));
        if (encoding.length > 0 && !is_word(encoding, "identity")) {
            head->content_encoding = encoding;
        }
    }
}

static void read_once(Text *field, Text value) {
    *field = (Text){value.bytes, field->bytes == NULL ? value.length : 0};
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *key,
                                   size_t key_length, const char *text, size_t length) {
    (void)kind;
    Reading *reading = context;
    Head *head = reading->head;
    Text name = {key, key_length};
    Text value = trimmed((Text){text, length});
    if (length > 0 && memchr(text, '\r', length) != NULL) {
        reading->fault = DAMAGE;
    } else if (is_word(name, "host")) {
        reading->hosts++;
        if (!is_host(value)) {
            reading->fault = "Host must be a name or an address, with or without a port.";
        }
    } else if (is_word(name, "content-length")) {
        if (reading->content_length.bytes != NULL &&
            strcmp(reading->content_length.bytes, value.bytes) != 0) {
            reading->fault = "Content-Length is given twice, with different values.";
        }
        reading->content_length = value;
    } else if (is_word(name, "transfer-encoding")) {
        if (reading->is_chunked || !is_word(value, "chunked")) {
            reading->fault = "The only Transfer-Encoding that is read is \"chunked\".";
        } else if (value.bytes[value.length] != '\0') {
            // 0.9 has already decided not to decode the chunks. 1.0 drops the space.
            reading->fault = "This server cannot read a space after \"chunked\". Remove it.";
        }
        reading->is_chunked = true;
    } else if (is_word(name, "content-type")) {
        head->is_multipart = begins_with(value, "multipart/");
        head->is_form_encoded = begins_with(value, "application/x-www-form-urlencoded");
    } else if (is_word(name, "content-encoding")) {
        read_encodings(head, value);
    } else if (is_word(name, "expect") && is_word(value, "100-continue")) {
        head->expectation = head->expectation == NULL ? value.bytes : head->expectation;
    } else if (is_word(name, "x-request-id")) {
        read_once(&head->request_id, value);
    } else if (is_word(name, "traceparent")) {
        read_once(&head->traceparent, value);
    } else if (name.length == 0 || span_of(key, ".-_!#$%&'*+^`|~") < name.length) {
        reading->fault = "A header's name must be one word, with no space before its colon.";
    }
    return MHD_YES;
}

// A target may be a whole URL, as it is for a proxy.
static const char *path_of(const char *target) {
    if (*target == '/' ||
        (!begins_with(text_of(target), "http://") && !begins_with(text_of(target), "https://"))) {
        return target;
    }
    const char *path = strchr(strchr(target, '/') + strlen("//"), '/');
    return path == NULL ? "/" : path;
}

static char *put_hex(char *out, uint64_t word) {
    for (int shift = 60; shift >= 0; shift -= 4) {
        *out++ = "0123456789abcdef"[(word >> shift) % 16];
    }
    return out;
}

// The client's own if that is 1 to 128 visible ASCII characters, or else 32 new hex digits.
static void choose_id(Connection *connection, Text offered, uint64_t count[2]) {
    bool is_fit = offered.length > 0 && offered.length < sizeof connection->request_id;
    for (size_t i = 0; is_fit && i < offered.length; i++) {
        is_fit = offered.bytes[i] > ' ' && offered.bytes[i] <= '~';
    }
    // Any odd step visits all 2^64 values. A large one makes neighbours look different to people.
    count[0] += UINT64_C(0x9e3779b97f4a7c15);
    char *end = is_fit ? put_bytes(connection->request_id, offered.bytes, offered.length)
                       : put_hex(put_hex(connection->request_id, count[0]), count[1]);
    *end = '\0';
}

Status head_read(Exchange *exchange, RequestLine line) {
    Head *head = &exchange->head;
    *head = (Head){.method = line.method, .path = path_of(line.target)};
    Text method = text_of(line.method);
    head->is_post = text_is(method, "POST");
    head->is_head = text_is(method, "HEAD");
    head->is_reading = head->is_head || text_is(method, "GET");
    Reading reading = {.head = head};
    MHD_get_connection_values_n(exchange->http, MHD_HEADER_KIND, read_header, &reading);
    choose_id(&exchange->connection, head->request_id, exchange->thread->request_count);
    bool is_old = text_is(text_of(line.version), MHD_HTTP_VERSION_1_0);
    bool has_length = reading.content_length.bytes != NULL;
    head->must_close = is_old && reading.is_chunked;
    // libmicrohttpd has refused a length that is no number, but lets through those above 2^63.
    if (has_length && !text_to_integer(reading.content_length, &head->content_length)) {
        head->content_length = INT64_MAX;
    }
    if (workaround_finds_damage(exchange->http, line)) {
        reading.fault = DAMAGE;
    } else if (reading.is_chunked && has_length) {
        reading.fault = "Send Content-Length or Transfer-Encoding, not both.";
    } else if (reading.hosts > 1) {
        reading.fault = "Host is given twice.";
    } else if (reading.hosts == 0 && !is_old && reading.fault == NULL) {
        reading.fault = "An HTTP/1.1 request needs a Host header.";
    }
    return reading.fault == NULL
               ? STATUS_OK
               : error_set(&exchange->error, ERROR_BAD_REQUEST, "%s", reading.fault);
}

// A decoded NUL would cut the path short, and /healthz%00x would be routed as /healthz.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text) {
    (void)context;
    (void)http;
    bool stays = strchr(text, '%') == NULL || strstr(text, "%00") != NULL;
    return stays ? strlen(text) : MHD_http_unescape(text);
}
