// Sorts by a key, the largest first, in linear time. Equal keys keep their order.
#ifndef TAKEAWAY_RADIX_SORT_H
#define TAKEAWAY_RADIX_SORT_H

#include "host.h"

typedef struct {
    int64_t key; // at most 2^62 from any other
    int64_t tag;
} Keyed;

// `spare` is as long as `items`, and is left holding anything.
Status radix_sort(Keyed *items, Keyed *spare, int64_t count, const Host *host);

#endif
