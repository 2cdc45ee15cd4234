// A suite of tests as the reply to a call.
#ifndef TAKEAWAY_GENERATION_H
#define TAKEAWAY_GENERATION_H

#include "call/cases.h"
#include "problems/suite.h"

// The cursor starts at 0, and counts the texts that it has begun. It is done at this.
static inline int64_t generation_end(const Suite *suite) {
    return 2 * suite->count + 1;
}

char *generation_put_step(char *out, const Suite *suite, TextCursor *cursor);

#endif
