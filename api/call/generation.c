#include "call/generation.h"

#include "text/printer.h"

// A line end is all that a generated text has to escape.
static char *put_escaped(char *out, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == '\n') {
            out = put(out, "\\n");
        } else {
            *out++ = text.bytes[i];
        }
    }
    return out;
}

char *generation_put_step(char *out, const Suite *suite, TextCursor *cursor) {
    if (cursor->rest.length > 0) {
        return put_escaped(out, text_take(&cursor->rest, LONGEST_TEXT_STEP));
    }
    int64_t at = cursor->at++;
    if (cursor->at == generation_end(suite)) {
        return put(out, "\"}]}\n");
    }
    const Test *test = &suite->tests[at / 2];
    cursor->rest = at % 2 == 0 ? test->input : test->output;
    if (at == 0) {
        return put(put(put(out, "{\"problem\":\""), suite->problem->id),
                   "\",\"cases\":[{\"input\":\"");
    }
    return put(out, at % 2 == 0 ? "\"},{\"input\":\"" : "\",\"output\":\"");
}
