#include "server/tracing.h"

#include "base/printer.h"

#include <unistd.h>

bool id_source_open(IdSource *source) {
    return getentropy(source, sizeof *source) == 0;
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

void request_id_choose(RequestId *id, Text offered, IdSource *source) {
    if (offered.length > 0 && offered.length < sizeof id->text && is_visible(offered)) {
        *put_bytes(id->text, offered.bytes, offered.length) = '\0';
        return;
    }
    // Any odd step visits all 2^64 values. A large one makes neighbours look different to people.
    source->words[0] += UINT64_C(0x9e3779b97f4a7c15);
    *put_hex(put_hex(id->text, source->words[0]), source->words[1]) = '\0';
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
