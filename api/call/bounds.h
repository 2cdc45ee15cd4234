// The limits of the wire format. Each game states its own largest row.
#ifndef TAKEAWAY_BOUNDS_H
#define TAKEAWAY_BOUNDS_H

#include "game.h"

// Every number in a reply is then exact even for a client that reads numbers as doubles.
#define MAX_JSON_MAGNITUDE ((INT64_C(1) << 53) - 1)
_Static_assert(MAX_JSON_MAGNITUDE <= ROW_MAX_MAGNITUDE, "the core must accept every request");

enum {
    MAX_MAX_TAKE = 1000000000,
    MAX_OPTIONS = 100000,
    MAX_REVIEW_VALUES = 20000, // a card-game review is quadratic
    MAX_BATCH_REQUESTS = 10000,
    MAX_BATCH_VALUES = 10000000,
};
_Static_assert(MAX_MAX_TAKE <= INT32_MAX, "a legal count must fit a Move");

#endif
