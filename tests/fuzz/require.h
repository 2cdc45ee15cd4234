#ifndef TAKEAWAY_TESTS_REQUIRE_H
#define TAKEAWAY_TESTS_REQUIRE_H

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *claim) {
    if (!holds) {
        fprintf(stderr, "violated: %s\n", claim);
        abort();
    }
}

static inline void require_clean_error(const Error *error) {
    char json[ERROR_MAX_BYTES];
    Text rest = {json, error_print(error, json)};
    require(rest.length > 0, "a problem fits its buffer");
    require(strlen(error->detail) < ERROR_MAX_DETAIL - 1, "a detail is not cut short");
    while (rest.length > 1) {
        uint32_t character = 0;
        size_t length = utf8_read(rest, &character);
        require(length > 0 && character >= ' ', "a problem is one line of valid UTF-8");
        rest = (Text){rest.bytes + length, rest.length - length};
    }
}

#endif
