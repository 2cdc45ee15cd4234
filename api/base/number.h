// JSON numbers, read exactly. cJSON keeps only a double, which loses digits.
#ifndef TAKEAWAY_JSON_NUMBER_H
#define TAKEAWAY_JSON_NUMBER_H

#include "base/text.h"
#include "host.h"

typedef enum {
    NUMBER_MALFORMED,
    NUMBER_INTEGER,  // 12, 12.0 or 1.2e1
    NUMBER_FRACTION, // however small the fraction is
    NUMBER_HUGE,     // an integer whose absolute value is 2^63 or more
    NUMBER_STOPPED,  // the host asked to stop
} NumberKind;

typedef struct {
    NumberKind kind;
    int64_t value;
    size_t length; // of its text
} JsonNumber;

// Reads the number at the start of the text. The host may be NULL where the text is short.
JsonNumber json_number_read(Text text, const Host *host);

#endif
