// Seeded rows and histories, the same on every machine.
#ifndef TAKEAWAY_TESTS_ROWS_H
#define TAKEAWAY_TESTS_ROWS_H

#include "support/asking.h"

typedef struct {
    uint64_t state;
} Random;

// Both bounds are included.
int64_t random_between(Random *random, int64_t low, int64_t high);

typedef enum {
    ROW_RANDOM,   // 1 to 10,000
    ROW_MIXED,    // -10,000 to 10,000
    ROW_NEGATIVE, // -10,000 to -1
    ROW_WIDE,     // positive, with totals beyond 32 bits
    ROW_ASCENDING,
    ROW_DESCENDING,
    ROW_EQUAL,
    ROW_WIDE_MIXED,
    ROW_MOSTLY_ZERO, // many ties
    ROW_TINY_MIXED,  // many ties
    ROW_SPIKY,       // a few values outweigh the rest
    ROW_KIND_COUNT,
} RowKind;

extern const char *const row_kind_names[ROW_KIND_COUNT];

// The caller frees the row.
int64_t *random_row(Random *random, RowKind kind, int64_t count);

// Up to `length` legal moves, small and large.
void add_random_history(Random *random, Question *question, int64_t length, const Host *host);

#endif
