#include "call/generation.h"

#include "text/printer.h"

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
