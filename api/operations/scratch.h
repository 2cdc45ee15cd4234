// Memory that one position uses and the next one uses again. It is cut from a block, so it costs
// nothing to take, and nothing can be left behind. What does not fit comes from the parent host.
#ifndef TAKEAWAY_SCRATCH_H
#define TAKEAWAY_SCRATCH_H

#include "host.h"

typedef struct {
    Host host;
    const Host *parent;
    char *block;
    size_t capacity;
    size_t used;     // the capacity that would have held everything since the last reset
    void **overflow; // the latest of the parent's blocks; each starts with the one before
} Scratch;

// The scratch must stay where it is.
void scratch_open(Scratch *scratch, const Host *parent, void *block, size_t capacity);
void scratch_reset(Scratch *scratch);

// What an allocation adds to `used`.
static inline size_t scratch_size_of(size_t bytes) {
    enum { CACHE_LINE = 64 };
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

#endif
