#include "server/head.h"

#include "server/workarounds.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define DAMAGE "A header must be on one line, and a line must hold no NUL or bare CR."

typedef struct {
    Head *head;
    Text content_length;
    bool is_chunked;
    int hosts;
    const char *fault;
} Reading;

static bool begins_with(const char *text, const char *prefix) {
    return text != NULL && strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_word(Text text, const char *word) {
    return text.length == strlen(word) && strncasecmp(text.bytes, word, text.length) == 0;
}

// The length of the run of letters, digits and `marks` with which the text begins.
static size_t span(Text text, const char *marks) {
    size_t length = 0;
    for (; length < text.length; length++) {
        unsigned char c = (unsigned char)text.bytes[length];
        if (!isalnum(c) && (c == '\0' || strchr(marks, c) == NULL)) {
            break;
        }
    }
    return length;
}

static Text trimmed(Text text) {
    while (text.length > 0 && isblank((unsigned char)text.bytes[text.length - 1])) {
        text.length--;
    }
    while (text.length > 0 && isblank((unsigned char)text.bytes[0])) {
        text_take(&text, 1);
    }
    return text;
}

// A name or an address, which may be empty, and perhaps a port (RFC 3986).
static bool is_host(Text text) {
    if (text.length > 0 && text.bytes[0] == '[') {
        text_take(&text, 1);
        text_take(&text, span(text, ":.%-_~"));
        if (!text_is(text_take(&text, 1), "]")) {
            return false;
        }
    } else {
        text_take(&text, span(text, ".-_~%!$&'()*+,;="));
    }
    return text.length == 0 ||
           (text.bytes[0] == ':' && strspn(text.bytes + 1, "0123456789") == text.length - 1);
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

static void read_field(Reading *reading, Text name, Text value) {
    Head *head = reading->head;
    if (is_word(name, "Host")) {
        reading->hosts++;
        if (!is_host(value)) {
            reading->fault = "Host must be a name or an address, with or without a port.";
        }
    } else if (is_word(name, "Content-Length")) {
        if (reading->content_length.bytes != NULL &&
            strcmp(reading->content_length.bytes, value.bytes) != 0) {
            reading->fault = "Content-Length is given twice, with different values.";
        }
        reading->content_length = value;
    } else if (is_word(name, "Transfer-Encoding")) {
        if (reading->is_chunked || !is_word(value, "chunked")) {
            reading->fault = "The only Transfer-Encoding that is read is \"chunked\".";
        } else if (value.bytes[value.length] != '\0') {
            // 0.9 has already decided not to decode the chunks. 1.0 drops the space.
            reading->fault = "This server cannot read a space after \"chunked\". Remove it.";
        }
        reading->is_chunked = true;
    } else if (is_word(name, "Content-Type")) {
        head->content_type = value.bytes;
    } else if (is_word(name, "Content-Encoding")) {
        read_encodings(head, value);
    } else if (is_word(name, "Expect") && is_word(value, "100-continue")) {
        head->expectation = head->expectation == NULL ? value.bytes : head->expectation;
    } else if (is_word(name, "X-Request-Id")) {
        read_once(&head->request_id, value);
    } else if (is_word(name, "traceparent")) {
        read_once(&head->traceparent, value);
    }
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_length, const char *value, size_t length) {
    (void)kind;
    Reading *reading = context;
    Text token = {name, name_length};
    if (name_length == 0 || span(token, "-_.!#$%&'*+^`|~") < name_length) {
        reading->fault = "A header's name must be one word, with no space before its colon.";
    } else if (memchr(value, '\r', length) != NULL) {
        reading->fault = DAMAGE;
    } else {
        read_field(reading, token, trimmed((Text){value, length}));
    }
    return MHD_YES;
}

// A target may be a whole URL, as it is for a proxy.
static const char *path_of(const char *target) {
    if (*target == '/' || (!begins_with(target, "http://") && !begins_with(target, "https://"))) {
        return target;
    }
    const char *path = strchr(strchr(target, '/') + strlen("//"), '/');
    return path == NULL ? "/" : path;
}

Status head_read(struct MHD_Connection *http, RequestLine line, Head *head, Error *error) {
    *head = (Head){.method = line.method, .path = path_of(line.target)};
    head->is_head = strcmp(line.method, "HEAD") == 0;
    head->is_reading = head->is_head || strcmp(line.method, "GET") == 0;
    Reading reading = {.head = head};
    MHD_get_connection_values_n(http, MHD_HEADER_KIND, read_header, &reading);
    bool is_old = strcmp(line.version, MHD_HTTP_VERSION_1_0) == 0;
    bool has_length = reading.content_length.bytes != NULL;
    head->must_close = is_old && reading.is_chunked;
    // libmicrohttpd has refused a length that is no number, but lets through those above 2^63.
    if (has_length && !text_to_integer(reading.content_length, &head->content_length)) {
        head->content_length = INT64_MAX;
    }
    if (workaround_finds_damage(http, line)) {
        reading.fault = DAMAGE;
    } else if (reading.is_chunked && has_length) {
        reading.fault = "Send Content-Length or Transfer-Encoding, not both.";
    } else if (reading.hosts > 1) {
        reading.fault = "Host is given twice.";
    } else if (reading.hosts == 0 && !is_old && reading.fault == NULL) {
        reading.fault = "An HTTP/1.1 request needs a Host header.";
    }
    if (reading.fault != NULL) {
        error_set(error, ERROR_BAD_REQUEST, "%s", reading.fault);
    }
    return reading.fault == NULL ? STATUS_OK : STATUS_REFUSED;
}

bool head_has_type(const Head *head, const char *prefix) {
    return begins_with(head->content_type, prefix);
}

// A decoded NUL would cut the path short, and /healthz%00x would be routed as /healthz.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text) {
    (void)context;
    (void)http;
    bool stays = strchr(text, '%') == NULL || strstr(text, "%00") != NULL;
    return stays ? strlen(text) : MHD_http_unescape(text);
}
