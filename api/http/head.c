#include "http/head.h"

#include <string.h>
#include <strings.h>

typedef struct {
    Head *head;
    const char *content_length;
    bool is_chunked;
    int hosts;
    const char *fault;
} Reading;

static bool begins_with(const char *text, const char *prefix) {
    return text != NULL && strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_token(const char *text) {
    for (const char *c = text; *c != '\0'; c++) {
        if (*c <= ' ' || *c > '~') {
            return false;
        }
    }
    return *text != '\0';
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    Reading *reading = context;
    Head *head = reading->head;
    if (!is_token(name)) {
        reading->fault = "A header's name must be one word, with no space before its colon.";
    } else if ((uintptr_t)name > (uintptr_t)value) {
        // 0.9 joins a continuation line to the name, not the value, in a copy further on.
        reading->fault = "A header must be on one line.";
    } else if (strcasecmp(name, "Content-Length") == 0) {
        if (reading->content_length != NULL && strcmp(reading->content_length, value) != 0) {
            reading->fault = "Content-Length is given twice, with different values.";
        }
        reading->content_length = value;
    } else if (strcasecmp(name, "Transfer-Encoding") == 0) {
        if (reading->is_chunked || strcasecmp(value, "chunked") != 0) {
            reading->fault = "The only Transfer-Encoding that is read is \"chunked\".";
        }
        reading->is_chunked = true;
    } else if (strcasecmp(name, "Content-Type") == 0) {
        head->content_type = value;
    } else if (strcasecmp(name, "Content-Encoding") == 0 && strcasecmp(value, "identity") != 0) {
        head->content_encoding = value;
    } else if (strcasecmp(name, "Expect") == 0 && strcasecmp(value, "100-continue") == 0) {
        head->expectation = head->expectation == NULL ? value : head->expectation;
    } else if (strcasecmp(name, "Host") == 0) {
        reading->hosts++;
    }
    return MHD_YES;
}

// A target may be a whole URL, as it is for a proxy.
static const char *path_of(const char *target) {
    if (!begins_with(target, "http://") && !begins_with(target, "https://")) {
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
    MHD_get_connection_values(http, MHD_HEADER_KIND, read_header, &reading);
    bool is_old = strcmp(line.version, MHD_HTTP_VERSION_1_0) == 0;
    head->must_close = is_old && reading.is_chunked;
    // libmicrohttpd has refused a length that is no number, but lets through those above 2^63.
    if (reading.content_length != NULL) {
        Text digits = {reading.content_length, strspn(reading.content_length, "0123456789")};
        if (!text_to_integer(digits, &head->content_length)) {
            head->content_length = INT64_MAX;
        }
    }
    if (reading.is_chunked && reading.content_length != NULL) {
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

// The library has no call for this. It looks at the header, in its own buffer, after we have.
void head_decline_body(const Head *head) {
    if (head->expectation != NULL) {
        *(char *)head->expectation = '-';
    }
}

// libmicrohttpd copies and splits cookies, which we never read, in the connection's own memory. 0.9
// looks only at the first Cookie header, so an empty one is put before the client's. 1.0 does not.
static bool can_hide_cookies(void) {
    return MHD_get_version()[0] == '0';
}

// The headers, and 64 bytes for each. Cookies need a copy, and as much for each, in the half that
// is not the read buffer.
size_t head_memory(void) {
    return (size_t)(can_hide_cookies() ? 24 : 64) * 1024;
}

void *head_begin(void *context, const char *target, struct MHD_Connection *http) {
    static const char name[] = MHD_HTTP_HEADER_COOKIE;
    (void)context;
    (void)target;
    if (can_hide_cookies()) {
        MHD_set_connection_value(http, MHD_HEADER_KIND, name, name + strlen(name));
    }
    return NULL;
}

// A decoded NUL would cut the path short, and /healthz%00x would be routed as /healthz.
size_t head_unescape(void *context, struct MHD_Connection *http, char *text) {
    (void)context;
    (void)http;
    return strstr(text, "%00") != NULL ? strlen(text) : MHD_http_unescape(text);
}
