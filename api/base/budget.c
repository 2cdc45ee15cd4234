#include "base/budget.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HEADROOM_SHARE = 16, MOST_HEADROOM = 16 * 1024 * 1024 };

static size_t headroom_of(size_t share) {
    return share < MOST_HEADROOM ? share : MOST_HEADROOM;
}

void budget_open(Budget *budget, size_t limit) {
    *budget = (Budget){.limit = limit,
                       .ceiling = limit - headroom_of(limit / HEADROOM_SHARE),
                       .lock = PTHREAD_MUTEX_INITIALIZER};
}

size_t budget_limit_for(size_t bytes) {
    return bytes + headroom_of((bytes - 1) / (HEADROOM_SHARE - 1));
}

// Whose turn it is

static size_t reserved_by(const Reservation *own) {
    return own->used > own->promised ? own->used : own->promised;
}

static size_t large_part(const Reservation *own) {
    return own->is_large ? reserved_by(own) : 0;
}

static bool came_earlier(const Budget *budget, const Reservation *own) {
    return own->is_large && own->era != budget->era;
}

static size_t part_in_the_way(const Budget *budget, const Reservation *own) {
    return own->awaited == 0 && came_earlier(budget, own) ? 0 : large_part(own);
}

static size_t large_parts_in_line(const Budget *budget) {
    size_t sum = 0;
    for (const Reservation *each = budget->line; each != NULL; each = each->next_in_line) {
        sum += large_part(each);
    }
    return sum;
}

static bool stays_small(const Reservation *own, size_t bytes) {
    return !own->is_large && bytes <= SMALL_RESERVATION_BYTES;
}

// Whether the reservation could grow to `bytes`, if all together had `reserved`, of it `large`.
static bool fits(const Budget *budget, const Reservation *own, size_t bytes, size_t reserved,
                 size_t large) {
    return bytes - reserved_by(own) <= budget->limit - reserved &&
           (stays_small(own, bytes) || large + (bytes - large_part(own)) <= budget->ceiling);
}

// Whether the first in line would still fit once the earlier ones have gone. Small reservations
// matter to it only by as much as they overflow the headroom.
static bool leaves_room(const Budget *budget, const Reservation *own, size_t bytes) {
    const Reservation *first = budget->line;
    size_t large = budget->in_the_way + (first->awaited - large_part(first));
    size_t small = budget->reserved - budget->large;
    if (stays_small(own, bytes)) {
        small += bytes - reserved_by(own);
        return small <= budget->limit - budget->ceiling || large + small <= budget->limit;
    }
    large += bytes - large_part(own);
    return large <= budget->ceiling && large + small <= budget->limit;
}

static bool may_reserve(const Budget *budget, const Reservation *own, size_t bytes) {
    return bytes <= reserved_by(own) ||
           (fits(budget, own, bytes, budget->reserved, budget->large) &&
            (budget->line == NULL || budget->line == own || came_earlier(budget, own) ||
             leaves_room(budget, own, bytes)));
}

// Joins the end of the line, or leaves it.
static void toggle_place(Budget *budget, Reservation *own) {
    Reservation **link = &budget->line;
    while (*link != NULL && *link != own) {
        link = &(*link)->next_in_line;
    }
    *link = *link == NULL ? own : own->next_in_line;
    own->next_in_line = NULL;
    if (link == &budget->line) {
        budget->era++;
        budget->in_the_way = large_parts_in_line(budget);
    }
}

// The one place where a reservation changes, so that the budget's sums follow.
static void record(Budget *budget, Reservation *own, size_t used, size_t promised, size_t awaited) {
    const Reservation old = *own;
    own->used = used;
    own->promised = promised;
    own->awaited = awaited;
    own->is_large = reserved_by(own) > (old.is_large ? 0 : SMALL_RESERVATION_BYTES);
    own->era = old.is_large ? old.era : budget->era;
    budget->used += used - old.used;
    budget->reserved += reserved_by(own) - reserved_by(&old);
    budget->large += large_part(own) - large_part(&old);
    budget->in_the_way += part_in_the_way(budget, own) - part_in_the_way(budget, &old);
    if ((awaited == 0) != (old.awaited == 0)) {
        toggle_place(budget, own);
        budget->in_line += awaited == 0 ? -1 : 1;
    }
}

typedef enum { ASK_TO_USE, ASK_FOR_PROMISE, ASK_AND_WAIT } Asking;

static bool ask(Reservation *own, size_t bytes, Asking asking) {
    Budget *budget = own->budget;
    pthread_mutex_lock(&budget->lock);
    bool is_granted = may_reserve(budget, own, bytes);
    if (is_granted && asking == ASK_TO_USE) {
        record(budget, own, bytes, own->promised, 0);
    } else if (is_granted || asking == ASK_AND_WAIT) {
        record(budget, own, own->used, is_granted ? bytes : 0, is_granted ? 0 : bytes);
    }
    pthread_mutex_unlock(&budget->lock);
    // Giving back, as a failed step does, leaves the note of its refusal.
    if (!is_granted || asking != ASK_TO_USE) {
        own->needed_limit = is_granted ? 0 : budget_limit_for(bytes);
        own->wanted = is_granted || own->needed_limit > budget->limit ? 0 : bytes;
    }
    return is_granted;
}

bool reservation_use(Reservation *reservation, size_t bytes) {
    return ask(reservation, bytes, ASK_TO_USE);
}

bool reservation_promise(Reservation *reservation, size_t bytes) {
    bool is_idle = bytes == 0 && reservation->promised == 0 && reservation->awaited == 0;
    return is_idle || ask(reservation, bytes, ASK_FOR_PROMISE);
}

bool reservation_await(Reservation *reservation, size_t bytes) {
    return ask(reservation, bytes, ASK_AND_WAIT);
}

// Newcomers need no look: a large one may go only if there is room for the first as well.
const Reservation *budget_find_deadlock(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    const Reservation *last_holder = NULL;
    size_t reserved = 0;
    for (const Reservation *each = budget->line; each != NULL; each = each->next_in_line) {
        reserved += reserved_by(each);
        last_holder = reserved_by(each) > 0 ? each : last_holder;
    }
    size_t large = large_parts_in_line(budget);
    for (const Reservation *each = budget->line; each != NULL; each = each->next_in_line) {
        if ((each == budget->line || came_earlier(budget, each)) &&
            fits(budget, each, each->awaited, reserved, large)) {
            last_holder = NULL;
        }
    }
    pthread_mutex_unlock(&budget->lock);
    return last_holder;
}

// Spare mappings

static Spare remove_spare(Budget *budget, size_t index) {
    Spare spare = budget->spares[index];
    budget->spare_bytes -= spare.bytes;
    memmove(&budget->spares[index], &budget->spares[index + 1],
            (--budget->spare_count - index) * sizeof spare);
    return spare;
}

// Lets go of the lock meanwhile, since unmapping is slow.
static void unmap_oldest(Budget *budget) {
    Spare spare = remove_spare(budget, 0);
    pthread_mutex_unlock(&budget->lock);
    munmap(spare.pages, spare.bytes);
    pthread_mutex_lock(&budget->lock);
}

void budget_expire(Budget *budget, Nanoseconds now) {
    pthread_mutex_lock(&budget->lock);
    while (budget->spare_count > 0 && (budget->spare_bytes > budget->limit - budget->used ||
                                       budget->spares[0].expiry <= now)) {
        unmap_oldest(budget);
    }
    pthread_mutex_unlock(&budget->lock);
}

static void *take_spare(Budget *budget, size_t bytes) {
    void *pages = NULL;
    pthread_mutex_lock(&budget->lock);
    for (size_t i = budget->spare_count; pages == NULL && i-- > 0;) {
        pages = budget->spares[i].bytes == bytes ? remove_spare(budget, i).pages : NULL;
    }
    pthread_mutex_unlock(&budget->lock);
    return pages;
}

static void keep_spare(Budget *budget, void *pages, size_t bytes) {
    pthread_mutex_lock(&budget->lock);
    while (budget->spare_count == MOST_SPARES || budget->spare_bytes + bytes > MOST_SPARE_BYTES) {
        unmap_oldest(budget);
    }
    budget->spares[budget->spare_count++] = (Spare){pages, bytes, clock_now() + 2 * SECOND};
    budget->spare_bytes += bytes;
    pthread_mutex_unlock(&budget->lock);
}

// A reservation's blocks

enum { MOST_HEAP_BYTES = 64 * 1024 };

// Sits a cache line before the block that it describes.
typedef struct {
    size_t bytes;
    bool is_mapped;
} Label;

static Label *label_of(void *memory) {
    return (Label *)((char *)memory - CACHE_LINE);
}

// Mappings come in a few sizes, so that they can be reused: the step is the greatest power of two
// up to an eighth of the size, but from a page to a huge page.
static size_t mapping_size(size_t bytes) {
    size_t step = 4096;
    while (step < (size_t)2 * 1024 * 1024 && step * 16 <= bytes) {
        step *= 2;
    }
    return (bytes + step - 1) / step * step;
}

size_t budget_size_of(const size_t *blocks, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += mapping_size(blocks[i] + 2 * (size_t)CACHE_LINE); // our label, and an arena's
    }
    return total;
}

// Makes a mapping, or moves one to a larger size.
static void *map(Budget *budget, Label *old, size_t bytes) {
    void *pages = old == NULL ? take_spare(budget, bytes) : NULL;
    if (pages != NULL) {
        return pages;
    }
    budget_expire(budget, 0);
    pages = old == NULL
                ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                : mremap(old, old->bytes, bytes, MREMAP_MAYMOVE);
    if (pages == MAP_FAILED) {
        return NULL;
    }
    madvise(pages, bytes, MADV_HUGEPAGE); // it saves page faults, where the kernel follows it
    return pages;
}

static void *make_block(Reservation *own, Label *old, size_t bytes) {
    const size_t before = own->used;
    const size_t others = old == NULL ? before : before - old->bytes;
    const bool is_mapped =
        old != NULL || bytes > MOST_HEAP_BYTES || before + CACHE_LINE + bytes > MOST_HEAP_BYTES;
    bytes = is_mapped ? mapping_size(CACHE_LINE + bytes) : CACHE_LINE + bytes;
    if (!reservation_use(own, others + bytes)) {
        return NULL;
    }
    Label *label = is_mapped ? map(own->budget, old, bytes) : malloc(bytes);
    if (label == NULL) { // the system has refused what the budget granted
        own->needed_limit = own->used;
        own->wanted = 0;
        reservation_use(own, before);
        return NULL;
    }
    *label = (Label){bytes, is_mapped};
    return (char *)label + CACHE_LINE;
}

static void *allocate(void *context, size_t bytes) {
    return make_block(context, NULL, bytes);
}

static void release(void *context, void *memory) {
    Reservation *own = context;
    Label *label = label_of(memory);
    size_t bytes = label->bytes;
    if (!label->is_mapped) {
        free(label);
    } else if (bytes > MOST_SPARE_BYTES) {
        munmap(label, bytes);
    } else {
        keep_spare(own->budget, label, bytes);
    }
    reservation_use(own, own->used - bytes);
}

void *reservation_grow(Reservation *reservation, void *memory, size_t bytes) {
    Label *old = memory == NULL ? NULL : label_of(memory);
    if (old == NULL || old->is_mapped) {
        return make_block(reservation, old, bytes);
    }
    void *larger = make_block(reservation, NULL, bytes);
    if (larger != NULL) {
        memcpy(larger, memory, old->bytes - CACHE_LINE);
        release(reservation, memory);
    }
    return larger;
}

void reservation_open(Reservation *reservation, Budget *budget, Watch watch) {
    *reservation = (Reservation){
        {allocate, release, reservation, &reservation->watch, instructions_available()},
        watch,
        .budget = budget};
}
