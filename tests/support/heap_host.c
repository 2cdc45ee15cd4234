#include "support/heap_host.h"

#include <stdlib.h>
#include <string.h>

// Changing leftovers expose a solver that relies on memory it never wrote.
static void *allocate(void *context, size_t bytes) {
    static unsigned char leftover;
    HeapHost *heap = context;
    if (heap->allocations_left-- == 0) {
        return NULL;
    }
    void **blocks = realloc(heap->blocks, (heap->block_count + 1) * sizeof *blocks);
    void *block = malloc(bytes);
    if (blocks == NULL || block == NULL) {
        abort();
    }
    heap->blocks = blocks;
    blocks[heap->block_count++] = block;
    leftover += 0x3b;
    return memset(block, leftover, bytes);
}

static void release(void *context, void *memory) {
    HeapHost *heap = context;
    for (size_t i = heap->block_count; i-- > 0;) {
        if (heap->blocks[i] == memory) {
            heap->blocks[i] = heap->blocks[--heap->block_count];
            free(memory);
            return;
        }
    }
    abort();
}

static bool should_stop(void *context) {
    HeapHost *heap = context;
    return heap->checks_left-- <= 0;
}

void heap_host_open(HeapHost *heap, Instructions instructions) {
    *heap = (HeapHost){.host = {allocate, release, heap, &heap->watch, instructions},
                       .watch = {should_stop, heap},
                       .allocations_left = INT64_MAX,
                       .checks_left = INT64_MAX};
}

void heap_host_close(HeapHost *heap) {
    while (heap->block_count > 0) {
        free(heap->blocks[--heap->block_count]);
    }
    free(heap->blocks);
}
