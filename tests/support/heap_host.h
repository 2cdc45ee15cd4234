// A host on the plain heap, so that sanitizers see every block, with faults to order.
#ifndef TAKEAWAY_TESTS_HEAP_HOST_H
#define TAKEAWAY_TESTS_HEAP_HOST_H

#include "host.h"

#include <stdint.h>

typedef struct {
    Host host;
    Watch watch;
    void **blocks;
    size_t block_count;
    int64_t allocations_left; // the allocation after these is refused
    int64_t checks_left;      // `should_stop` says yes after these
} HeapHost;

void heap_host_open(HeapHost *heap, Instructions instructions);

// Frees every block that is still held.
void heap_host_close(HeapHost *heap);

#endif
