#include "base/account.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    CACHE_LINE = 64,
    PAGE = 4096,
    HUGE_PAGE = 2 * 1024 * 1024,
    MOST_HEAP_BYTES = 64 * 1024,
    LARGEST_PIECE = 16 * 1024,
    SMALLEST_SLAB = 64 * 1024,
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

static Block *block_of(void *memory) {
    return (Block *)((char *)memory - CACHE_LINE);
}

static void *memory_of(Block *block) {
    return block == NULL ? NULL : (char *)block + CACHE_LINE;
}

static size_t with_header(size_t bytes) {
    return (bytes + 2 * (size_t)CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

// The greatest power of two up to an eighth of `bytes`, but from `least` to a huge page.
static size_t eighth_of(size_t bytes, size_t least) {
    while (least < HUGE_PAGE && least * 16 <= bytes) {
        least *= 2;
    }
    return least;
}

// Mappings come in a few sizes, so that they can be reused. This gives the next one up.
static size_t mapping_size(size_t bytes) {
    size_t step = eighth_of(bytes, PAGE);
    return (bytes + step - 1) / step * step;
}

// Slabs grow with the request, so a batch of thousands needs only a few.
static size_t slab_size(size_t held) {
    return eighth_of(held, SMALLEST_SLAB);
}

static void insert(Account *account, Block *block, size_t bytes, Origin origin) {
    *block = (Block){account->blocks, &account->blocks, bytes, origin};
    if (block->next != NULL) {
        block->next->link = &block->next;
    }
    account->blocks = block;
}

static void detach(Block *block) {
    *block->link = block->next;
    if (block->next != NULL) {
        block->next->link = block->link;
    }
}

static bool note_answer(Account *account, size_t total, bool is_granted) {
    account->needed_limit = is_granted ? 0 : budget_limit_for(total);
    account->wanted = is_granted || account_can_never_fit(account) ? 0 : total;
    return is_granted;
}

static bool use(Account *account, size_t total) {
    return note_answer(account, total, budget_use(account->budget, &account->holding, total));
}

// Ends an allocation that the budget has granted, and that the system may have refused.
static Block *settle(Account *account, void *memory, size_t held, size_t bytes, Origin origin) {
    if (memory != NULL) {
        insert(account, memory, bytes, origin);
    } else {
        account->needed_limit = account->holding.used;
        budget_use(account->budget, &account->holding, held);
    }
    return memory;
}

static void *advised(void *pages, size_t bytes) {
    if (pages == MAP_FAILED) {
        return NULL;
    }
    // Only advice: it saves page faults and TLB misses where the kernel follows it.
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}

static Block *draw(Account *account, size_t bytes, Origin origin) {
    size_t held = account->holding.used;
    if (!use(account, held + bytes)) {
        return NULL;
    }
    if (origin == FROM_HEAP) {
        return settle(account, malloc(bytes), held, bytes, origin);
    }
    void *pages = spares_take(&account->budget->spares, bytes);
    if (pages == NULL) {
        budget_expire(account->budget, 0);
        pages = advised(
            mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), bytes);
    }
    return settle(account, pages, held, bytes, origin);
}

static Block *cut_piece(Account *account, size_t bytes) {
    if (account->slab_room < bytes) {
        Block *slab = draw(account, slab_size(account->holding.used), FROM_MAPPING);
        if (slab == NULL) {
            return NULL;
        }
        account->slab = memory_of(slab);
        account->slab_room = slab->bytes - CACHE_LINE;
    }
    Block *piece = (Block *)account->slab;
    *piece = (Block){.bytes = bytes, .origin = FROM_SLAB};
    account->slab += bytes;
    account->slab_room -= bytes;
    return piece;
}

void *account_allocate(Account *account, size_t bytes) {
    bytes = with_header(bytes);
    if (account->holding.used + bytes <= MOST_HEAP_BYTES) {
        return memory_of(draw(account, bytes, FROM_HEAP));
    }
    return memory_of(bytes <= LARGEST_PIECE ? cut_piece(account, bytes)
                                            : draw(account, mapping_size(bytes), FROM_MAPPING));
}

void *account_grow(Account *account, void *memory, size_t bytes) {
    Block *block = block_of(memory);
    size_t held = block->bytes;
    if (with_header(bytes) <= held) {
        return memory;
    }
    if (block->origin == FROM_HEAP) {
        void *larger = account_allocate(account, bytes);
        if (larger != NULL) {
            memcpy(larger, memory, held - CACHE_LINE);
            account_release(account, memory);
        }
        return larger;
    }
    bytes = mapping_size(with_header(bytes));
    if (!use(account, bytes)) {
        return NULL;
    }
    budget_expire(account->budget, 0);
    void *pages = advised(mremap(block, held, bytes, MREMAP_MAYMOVE), bytes);
    account->blocks = pages == NULL ? block : NULL;
    return memory_of(settle(account, pages, held, bytes, FROM_MAPPING));
}

// Returns its size, which the budget has yet to be told.
static size_t give_back(Account *account, Block *block) {
    size_t bytes = block->bytes;
    if (block->origin == FROM_MAPPING) {
        spares_give(&account->budget->spares, block, bytes);
    } else {
        free(block);
    }
    return bytes;
}

void account_release(Account *account, void *memory) {
    Block *block = block_of(memory);
    if (block->origin != FROM_SLAB) {
        detach(block);
        budget_use(account->budget, &account->holding,
                   account->holding.used - give_back(account, block));
    } else if ((char *)block + block->bytes == account->slab) {
        // Only the latest piece can be reused. Whatever is borrowed again and again is a Scratch.
        account->slab -= block->bytes;
        account->slab_room += block->bytes;
    }
}

void account_keep_oldest(Account *account) {
    for (Block *block = account->blocks, *next = block->next; next != NULL;
         block = next, next = next->next) {
        account_release(account, memory_of(block));
    }
    account->slab = NULL;
    account->slab_room = 0;
}

void account_clear(Account *account) {
    for (Block *block = account->blocks, *next = NULL; block != NULL; block = next) {
        next = block->next;
        give_back(account, block);
    }
    if (account->holding.used > 0) {
        budget_use(account->budget, &account->holding, 0);
    }
    if (account->holding.promised > 0 || account->holding.awaited > 0) {
        budget_promise(account->budget, &account->holding, 0);
    }
    account_open(account, account->budget, account->watch);
}

static void *lend(void *account, size_t bytes) {
    return account_allocate(account, bytes);
}

static void take_back(void *account, void *memory) {
    account_release(account, memory);
}

static bool should_stop(void *account) {
    return watch_says_stop(((Account *)account)->watch);
}

void account_open(Account *account, Budget *budget, Watch watch) {
    *account = (Account){
        {lend, take_back, should_stop, account, instructions_available()}, watch, .budget = budget};
}

bool account_promise(Account *account, size_t bytes) {
    return note_answer(account, bytes, budget_promise(account->budget, &account->holding, bytes));
}

// One mapping is rounded up by a known amount. Of several, each may be by an eighth, or as pieces
// they may leave a quarter of a slab unused.
size_t account_size_of(size_t bytes, size_t count) {
    bytes += count * 2 * CACHE_LINE;
    size_t waste = count <= 1 ? 0 : bytes / 3;
    return mapping_size(bytes) + (waste < count * HUGE_PAGE ? waste : count * HUGE_PAGE);
}

size_t account_size_with(const Account *account, size_t size) {
    size_t total = account->holding.used + size;
    return total <= MOST_HEAP_BYTES ? total : total + slab_size(total);
}

size_t account_limit_for(const size_t *blocks, size_t count) {
    size_t total = MOST_HEAP_BYTES;
    for (size_t i = 0; i < count; i++) {
        total += mapping_size(with_header(blocks[i]));
    }
    return budget_limit_for(total + slab_size(total));
}

bool account_can_never_fit(const Account *account) {
    return account->needed_limit > account->budget->limit;
}
