#include "server/workarounds.h"

#include <string.h>

static const char blank_cookie[] = MHD_HTTP_HEADER_COOKIE;

// The library reads only the first Cookie header, so an empty one is put before the client's. The
// manual allows the call only from the handler, for fear of other threads; this is the handler's
// thread. The empty value is the end of the target, which `follow` needs to know.
void *workaround_hide_cookies(void *context, const char *target, struct MHD_Connection *http) {
    (void)context;
    if (library_is_0_9() && target != NULL) {
        MHD_set_connection_value(http, MHD_HEADER_KIND, blank_cookie, target + strlen(target));
    }
    return NULL;
}

// The library's strings are pieces of the head as it arrived. So each line begins where the one
// before has ended, unless that one was cut short, or this one was folded and so moved.
typedef struct {
    const char *version;
    const char *end; // of the last line, without its CRLF or LF
    bool is_damaged;
} Trail;

static bool is_within(size_t bytes, const char *end, const char *next) {
    return (uintptr_t)next - (uintptr_t)end <= bytes;
}

static enum MHD_Result follow(void *context, enum MHD_ValueKind kind, const char *name,
                              size_t name_length, const char *value, size_t length) {
    (void)kind;
    (void)name_length;
    Trail *trail = context;
    if (name == blank_cookie) {
        trail->is_damaged |= !is_within(strlen(" "), value, trail->version);
    } else {
        trail->is_damaged |= !is_within(strlen("\r\n"), trail->end, name);
        trail->end = value + length;
    }
    return MHD_YES;
}

bool workaround_finds_damage(struct MHD_Connection *http, RequestLine line) {
    if (!library_is_0_9()) {
        return false;
    }
    const char *spaces = line.method + strlen(line.method) + 1;
    Trail trail = {line.version, line.version + strlen(line.version),
                   spaces + strspn(spaces, " ") != line.target};
    MHD_get_connection_values_n(http, MHD_HEADER_KIND, follow, &trail);
    size_t size =
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    return trail.is_damaged || !is_within(strlen("\r\n\r\n"), trail.end, line.method + size);
}

// The library looks at the header, in its own buffer, after we have.
void workaround_decline_body(const char *expectation) {
    if (expectation != NULL && strverscmp(MHD_get_version(), "1.0.10") <= 0) {
        *(char *)expectation = '-';
    }
}
