#include "base/arena.h"

// Under AddressSanitizer, what rounding adds to a piece is out of bounds. Without it, the header's
// macros do nothing.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(memory, bytes)
#endif

enum { LARGEST_PIECE = 16 * 1024, SMALLEST_BLOCK = 24 * 1024, LARGEST_BLOCK = 2000 * 1024 };

// Sits a cache line before the memory that it describes.
struct Block {
    Block *next;
    size_t bytes;
    bool is_one_piece;
};

static char *memory_of(Block *block) {
    return (char *)block + CACHE_LINE;
}

static char *add_block(Arena *arena, size_t bytes, bool is_one_piece) {
    Block *block = host_try_allocate(arena->source, CACHE_LINE + bytes);
    if (block == NULL) {
        return NULL;
    }
    *block = (Block){arena->blocks, bytes, is_one_piece};
    arena->blocks = block;
    return memory_of(block);
}

static void remove_block(Arena *arena, Block **link) {
    Block *block = *link;
    *link = block->next;
    ASAN_UNPOISON_MEMORY_REGION(memory_of(block), block->bytes);
    host_release(arena->source, block);
}

static void *allocate(void *context, size_t bytes) {
    Arena *arena = context;
    size_t size = arena_size_of(bytes);
    if (size == 0) {
        return arena; // not a piece's address, lest releasing it release that piece
    }
    arena->used += size;
    if (size > arena->room) {
        if (size > LARGEST_PIECE) {
            return add_block(arena, bytes, true);
        }
        char *block = add_block(arena, arena->block_bytes, false);
        if (block == NULL) {
            return NULL;
        }
        arena->free = block;
        arena->room = arena->block_bytes;
        // Growing by a quarter, they hold a batch of thousands in a few, and waste at most a fifth.
        arena->block_bytes += arena->room < LARGEST_BLOCK * 4 / 5 ? arena->room / 4 : 0;
    }
    arena->latest = arena->free;
    arena->free += size;
    arena->room -= size;
    ASAN_POISON_MEMORY_REGION(arena->latest + bytes, size - bytes);
    return arena->latest;
}

static void release(void *context, void *memory) {
    Arena *arena = context;
    if (memory == arena->latest) {
        ASAN_UNPOISON_MEMORY_REGION(memory, (size_t)(arena->free - arena->latest));
        arena->room += (size_t)(arena->free - arena->latest);
        arena->free = arena->latest;
        return;
    }
    for (Block **link = &arena->blocks; *link != NULL; link = &(*link)->next) {
        if (memory == memory_of(*link) && (*link)->is_one_piece) {
            remove_block(arena, link);
            return;
        }
    }
}

void arena_open(Arena *arena, const Host *source, void *first, size_t first_bytes) {
    arena->host = (Host){allocate, release, arena, source->watch, source->instructions};
    arena->source = source;
    arena->first = arena->free = first;
    arena->first_bytes = arena->room = first_bytes;
    arena->latest = NULL;
    arena->blocks = NULL;
    arena->block_bytes = SMALLEST_BLOCK;
    arena->used = 0;
}

void arena_clear(Arena *arena) {
    ASAN_UNPOISON_MEMORY_REGION(
        arena->first, arena->used < arena->first_bytes ? arena->used : arena->first_bytes);
    while (arena->blocks != NULL) {
        remove_block(arena, &arena->blocks);
    }
    arena_open(arena, arena->source, arena->first, arena->first_bytes);
}
