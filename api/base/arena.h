// Memory that is taken piece by piece and given back all at once, so nothing can be left behind.
// A request has an arena, and so has each position of a batch in turn. It is for one thread.
//
// Pieces are cut from a first block, which its owner already has, so a small request touches no
// allocator and takes no lock. When that is full, more blocks come from the arena's source.
#ifndef TAKEAWAY_ARENA_H
#define TAKEAWAY_ARENA_H

#include "host.h"

enum { CACHE_LINE = 64 };

typedef struct Block Block;

typedef struct {
    Host host; // lends the arena's memory, and has its source's watch
    const Host *source;
    char *first;
    size_t first_bytes;
    char *free; // the rest of the block that is being cut
    size_t room;
    char *latest;       // the last piece that was cut, which alone can be released
    Block *blocks;      // the source's, newest first
    size_t block_bytes; // of the next one to cut
    size_t used;        // the first block that would have held all since the arena was cleared
} Arena;

// The arena must stay where it is. The first block may be NULL.
void arena_open(Arena *arena, const Host *source, void *first, size_t first_bytes);

// Releases everything. The arena can be used again.
void arena_clear(Arena *arena);

// The room that a piece takes.
static inline size_t arena_size_of(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

#endif
