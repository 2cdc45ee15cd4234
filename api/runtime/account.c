#include "runtime/account.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 64,
    MOST_HEAP_BYTES = 64 * 1024,
    SMALL_REQUEST_BYTES = 256 * 1024,
    LARGEST_PIECE = 16 * 1024,
    SMALLEST_SLAB = 64 * 1024,
    LARGEST_SLAB = 2 * 1024 * 1024,
};

typedef enum { FROM_HEAP, FROM_MAPPING, FROM_SLAB } Origin;

// Sits a cache line before the memory that it describes. Pieces of a slab are not in the list.
struct Block {
    Block *next;
    Block **link; // what points at this block
    size_t bytes;
    Origin origin;
};
_Static_assert(sizeof(Block) <= CACHE_LINE, "the header must fit before the memory");

static Block *draw(Account *account, size_t bytes, Origin origin) {
    Budget *budget = account->budget;
    size_t total = account->held + bytes;
    bool is_small = account->is_small && total <= SMALL_REQUEST_BYTES;
    Block *block = NULL;
    if (origin == FROM_MAPPING) {
        block = budget_map(budget, bytes, is_small);
    } else if (budget_reserve(budget, bytes, is_small)) {
        block = malloc(bytes);
        if (block == NULL) {
            budget_return(budget, bytes);
        }
    }
    if (block == NULL) {
        account->needed_limit = is_small ? total : budget_limit_for(total);
        return NULL;
    }
    *block = (Block){account->blocks, &account->blocks, bytes, origin};
    if (block->next != NULL) {
        block->next->link = &block->next;
    }
    account->blocks = block;
    account->held += bytes;
    return block;
}

// Slabs grow with the request, so a batch of thousands needs only a few.
static Block *cut_piece(Account *account, size_t bytes) {
    if (account->slab_room < bytes) {
        size_t slab_bytes = SMALLEST_SLAB;
        while (slab_bytes < LARGEST_SLAB && slab_bytes * 8 <= account->held) {
            slab_bytes *= 2;
        }
        Block *slab = draw(account, slab_bytes, FROM_MAPPING);
        if (slab == NULL) {
            return NULL;
        }
        account->slab = (char *)slab + CACHE_LINE;
        account->slab_room = slab_bytes - CACHE_LINE;
    }
    Block *piece = (Block *)account->slab;
    *piece = (Block){.bytes = bytes, .origin = FROM_SLAB};
    account->slab += bytes;
    account->slab_room -= bytes;
    return piece;
}

static size_t with_header(size_t bytes) {
    return (bytes + 2 * (size_t)CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

size_t account_limit_for(const size_t *blocks, size_t count) {
    size_t total = MOST_HEAP_BYTES + SMALLEST_SLAB;
    for (size_t i = 0; i < count; i++) {
        total += budget_mapping_size(with_header(blocks[i]));
    }
    return budget_limit_for(total);
}

void *account_allocate(Account *account, size_t bytes) {
    bytes = with_header(bytes);
    Block *block = NULL;
    account->needed_limit = 0;
    if (account->held + bytes <= MOST_HEAP_BYTES) {
        block = draw(account, bytes, FROM_HEAP);
    } else if (bytes <= LARGEST_PIECE) {
        block = cut_piece(account, bytes);
    } else {
        block = draw(account, budget_mapping_size(bytes), FROM_MAPPING);
    }
    return block == NULL ? NULL : (char *)block + CACHE_LINE;
}

static void give_back(Account *account, Block *block) {
    size_t bytes = block->bytes;
    account->held -= bytes;
    if (block->origin == FROM_MAPPING) {
        budget_unmap(account->budget, block, bytes);
    } else {
        free(block);
        budget_return(account->budget, bytes);
    }
}

void account_release(Account *account, void *memory) {
    Block *block = (Block *)((char *)memory - CACHE_LINE);
    if (block->origin != FROM_SLAB) {
        *block->link = block->next;
        if (block->next != NULL) {
            block->next->link = block->link;
        }
        give_back(account, block);
    } else if ((char *)block + block->bytes == account->slab) {
        // Only the latest piece can be reused, and a solver's workspace always is the latest.
        account->slab -= block->bytes;
        account->slab_room += block->bytes;
    }
}

void account_clear(Account *account) {
    for (Block *block = account->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        give_back(account, block);
    }
    *account = (Account){.budget = account->budget};
}

bool account_can_never_fit(const Account *account) {
    return account->needed_limit > account->budget->limit;
}
