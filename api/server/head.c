// A request's line and headers, held to RFC 9110 and 9112 where libmicrohttpd is lax: it accepts
// framing that a proxy in front might read differently.

#include "base/text.h"
#include "server/exchange.h"

#define DAMAGE "A header must be on one line, and a line must hold no NUL or bare CR."

typedef struct {
    Head *head;
    Text content_length;
    bool is_chunked;
    int hosts;
    const char *fault;
} Reading;

// The word is in lower case. This and `span` run on every request, and so call nothing.
static inline bool is_word(Text text, const char *word) {
    size_t i = text.length == strlen(word) ? 0 : SIZE_MAX;
    while (i < text.length && (text.bytes[i] == word[i] ||
                               (word[i] >= 'a' && text.bytes[i] == word[i] - ('a' - 'A')))) {
        i++;
    }
    return i == text.length;
}

static bool begins_with(Text text, const char *word) {
    return is_word(text_take(&text, strlen(word)), word);
}

// The length of the run of letters, digits, dots, dashes and `marks` with which the text begins.
static size_t span(Text text, const char *marks) {
    size_t length = 0;
    for (; length < text.length; length++) {
        char c = text.bytes[length];
        bool is_usual =
            is_digit(c) || ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '.' || c == '-';
        if (!is_usual && (c == '\0' || strchr(marks, c) == NULL)) {
            break;
        }
    }
    return length;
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

// A name or an address, which may be empty, and perhaps a port (RFC 3986).
static bool is_host(Text text) {
    if (text.length > 0 && text.bytes[0] == '[') {
        text_take(&text, 1);
        text_take(&text, span(text, ":%_~"));
        if (!text_is(text_take(&text, 1), "]")) {
            return false;
        }
    } else {
        text_take(&text, span(text, "_~%!$&'()*+,;="));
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
    if (is_word(name, "host")) {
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
    }
}

static void read_header(void *context, const char *name, size_t name_length, const char *value,
                        size_t length) {
    Reading *reading = context;
    Text token = {name, name_length};
    if (name_length == 0 || span(token, "_!#$%&'*+^`|~") < name_length) {
        reading->fault = "A header's name must be one word, with no space before its colon.";
    } else if (memchr(value, '\r', length) != NULL) {
        reading->fault = DAMAGE;
    } else {
        read_field(reading, token, trimmed((Text){value, length}));
    }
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

Status head_read(struct MHD_Connection *http, RequestLine line, Head *head, Error *error) {
    *head = (Head){.method = line.method, .path = path_of(line.target)};
    Text method = text_of(line.method);
    head->is_post = text_is(method, "POST");
    head->is_head = text_is(method, "HEAD");
    head->is_reading = head->is_head || text_is(method, "GET");
    Reading reading = {.head = head};
    bool is_whole = library_read_headers(http, line, read_header, &reading);
    bool is_old = text_is(text_of(line.version), MHD_HTTP_VERSION_1_0);
    bool has_length = reading.content_length.bytes != NULL;
    head->must_close = is_old && reading.is_chunked;
    // libmicrohttpd has refused a length that is no number, but lets through those above 2^63.
    if (has_length && !text_to_integer(reading.content_length, &head->content_length)) {
        head->content_length = INT64_MAX;
    }
    if (!is_whole) {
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

// A decoded NUL would cut the path short, and /healthz%00x would be routed as /healthz.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text) {
    (void)context;
    (void)http;
    bool stays = strchr(text, '%') == NULL || strstr(text, "%00") != NULL;
    return stays ? strlen(text) : MHD_http_unescape(text);
}

static bool is_visible(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] <= ' ' || text.bytes[i] > '~') {
            return false;
        }
    }
    return true;
}

static char *put_hex(char *out, uint64_t word) {
    for (int shift = 60; shift >= 0; shift -= 4) {
        *out++ = "0123456789abcdef"[(word >> shift) % 16];
    }
    return out;
}

void request_id_choose(RequestId *id, Text offered, uint64_t count[2]) {
    if (offered.length > 0 && offered.length < sizeof id->text && is_visible(offered)) {
        *put_bytes(id->text, offered.bytes, offered.length) = '\0';
        return;
    }
    // Any odd step visits all 2^64 values. A large one makes neighbours look different to people.
    count[0] += UINT64_C(0x9e3779b97f4a7c15);
    *put_hex(put_hex(id->text, count[0]), count[1]) = '\0';
}

static bool is_hex(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'f');
}

static bool is_zero(const char *field) {
    return field[strspn(field, "0")] == '-';
}

// The fields are a version, the trace, its parent and flags. A later version may add more.
TraceId trace_id_of(Text traceparent) {
    static const char shape[] = "xx-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx-xx";
    enum { TRACE = 3, PARENT = 36, END = sizeof shape - 1 };
    const char *text = traceparent.bytes;
    bool is_valid = traceparent.length >= END;
    for (size_t i = 0; is_valid && i < END; i++) {
        is_valid = shape[i] == '-' ? text[i] == '-' : is_hex(text[i]);
    }
    TraceId id = {""};
    if (is_valid && strncmp(text, "ff", 2) != 0 && !is_zero(text + TRACE) &&
        !is_zero(text + PARENT) &&
        (traceparent.length == END || (!is_zero(text) && text[END] == '-'))) {
        memcpy(id.text, text + TRACE, sizeof id.text - 1);
    }
    return id;
}
