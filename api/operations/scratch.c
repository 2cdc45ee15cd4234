#include "operations/scratch.h"

static void *allocate(void *context, size_t bytes) {
    Scratch *scratch = context;
    size_t start = scratch->used;
    scratch->used += scratch_size_of(bytes);
    if (scratch->used <= scratch->capacity && scratch->block != NULL) {
        return scratch->block + start;
    }
    void **block = host_allocate(scratch->parent, scratch_size_of(sizeof *block) + bytes);
    if (block == NULL) {
        return NULL;
    }
    *block = scratch->overflow;
    scratch->overflow = block;
    return (char *)block + scratch_size_of(sizeof *block);
}

static void keep_until_reset(void *context, void *memory) {
    (void)context;
    (void)memory;
}

static bool should_stop(void *context) {
    return host_should_stop(((Scratch *)context)->parent);
}

void scratch_open(Scratch *scratch, const Host *parent, void *block, size_t capacity) {
    *scratch =
        (Scratch){.host = {allocate, keep_until_reset, should_stop, scratch, parent->instructions},
                  .parent = parent,
                  .block = block,
                  .capacity = capacity};
}

void scratch_reset(Scratch *scratch) {
    while (scratch->overflow != NULL) {
        void **block = scratch->overflow;
        scratch->overflow = *block;
        host_release(scratch->parent, (void *)block);
    }
    scratch->used = 0;
}
