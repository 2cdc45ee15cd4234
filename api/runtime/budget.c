#include "runtime/budget.h"

#include <string.h>
#include <sys/mman.h>

#define MEBIBYTE ((size_t)1 << 20)
#define HUGE_PAGE (2 * MEBIBYTE)
#define HEADROOM_SHARE 16
#define MOST_HEADROOM (16 * MEBIBYTE)
#define MOST_SPARE_BYTES (256 * MEBIBYTE)
#define SPARE_LIFETIME (2 * SECOND)

// Spares that have left the list. They are unmapped after the lock is released, since that is slow.
typedef struct {
    Spare spares[BUDGET_MAX_SPARES];
    size_t count;
} Evicted;

static Spare remove_spare(Budget *budget, size_t index) {
    Spare spare = budget->spares[index];
    budget->spare_bytes -= spare.bytes;
    memmove(&budget->spares[index], &budget->spares[index + 1],
            (--budget->spare_count - index) * sizeof spare);
    return spare;
}

static void evict_oldest(Budget *budget, Evicted *evicted) {
    evicted->spares[evicted->count++] = remove_spare(budget, 0);
}

static void lock(Budget *budget, Evicted *evicted) {
    evicted->count = 0;
    pthread_mutex_lock(&budget->lock);
}

static void unlock(Budget *budget, Evicted *evicted) {
    while (budget->reserved + budget->spare_bytes > budget->limit) {
        evict_oldest(budget, evicted);
    }
    pthread_mutex_unlock(&budget->lock);
    for (size_t i = 0; i < evicted->count; i++) {
        munmap(evicted->spares[i].pages, evicted->spares[i].bytes);
    }
}

// Also takes a spare of that size, if `pages` is not NULL and there is one.
static bool reserve(Budget *budget, size_t bytes, bool is_small_request, void **pages) {
    size_t ceiling = budget->limit - (is_small_request ? 0 : budget->headroom);
    Evicted evicted;
    lock(budget, &evicted);
    bool fits = bytes <= ceiling && budget->reserved <= ceiling - bytes;
    budget->reserved += fits ? bytes : 0;
    for (size_t i = budget->spare_count; fits && pages != NULL && i-- > 0;) {
        if (budget->spares[i].bytes == bytes) {
            *pages = remove_spare(budget, i).pages;
            break;
        }
    }
    unlock(budget, &evicted);
    return fits;
}

void budget_open(Budget *budget, size_t limit) {
    *budget = (Budget){.limit = limit,
                       .headroom = limit / HEADROOM_SHARE < MOST_HEADROOM ? limit / HEADROOM_SHARE
                                                                          : MOST_HEADROOM,
                       .lock = PTHREAD_MUTEX_INITIALIZER};
}

size_t budget_limit_for(size_t bytes) {
    size_t headroom = (bytes - 1) / (HEADROOM_SHARE - 1);
    return bytes + (headroom < MOST_HEADROOM ? headroom : MOST_HEADROOM);
}

void budget_close(Budget *budget) {
    budget_expire(budget, INT64_MAX);
}

bool budget_reserve(Budget *budget, size_t bytes, bool is_small_request) {
    return reserve(budget, bytes, is_small_request, NULL);
}

void budget_return(Budget *budget, size_t bytes) {
    pthread_mutex_lock(&budget->lock);
    budget->reserved -= bytes;
    pthread_mutex_unlock(&budget->lock);
}

size_t budget_reserved(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    size_t reserved = budget->reserved;
    pthread_mutex_unlock(&budget->lock);
    return reserved;
}

size_t budget_mapping_size(size_t bytes) {
    size_t step = 4096;
    while (step < HUGE_PAGE && step * 16 <= bytes) {
        step *= 2;
    }
    return (bytes + step - 1) / step * step;
}

void *budget_map(Budget *budget, size_t bytes, bool is_small_request) {
    void *pages = NULL;
    if (!reserve(budget, bytes, is_small_request, &pages) || pages != NULL) {
        return pages;
    }
    pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        budget_return(budget, bytes);
        return NULL;
    }
    // Only advice: it saves page faults and TLB misses where the kernel follows it.
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}

void budget_unmap(Budget *budget, void *pages, size_t bytes) {
    if (bytes > MOST_SPARE_BYTES) {
        munmap(pages, bytes);
        budget_return(budget, bytes);
        return;
    }
    Spare spare = {pages, bytes, clock_now() + SPARE_LIFETIME};
    Evicted evicted;
    lock(budget, &evicted);
    while (budget->spare_count == BUDGET_MAX_SPARES ||
           budget->spare_bytes + bytes > MOST_SPARE_BYTES) {
        evict_oldest(budget, &evicted);
    }
    budget->spares[budget->spare_count++] = spare;
    budget->spare_bytes += bytes;
    budget->reserved -= bytes;
    unlock(budget, &evicted);
}

void budget_expire(Budget *budget, Nanoseconds now) {
    Evicted evicted;
    lock(budget, &evicted);
    while (budget->spare_count > 0 && budget->spares[0].expiry <= now) {
        evict_oldest(budget, &evicted);
    }
    unlock(budget, &evicted);
}
