#include "base/spares.h"

#include <string.h>
#include <sys/mman.h>

#define SPARE_LIFETIME (2 * SECOND)

static Spare remove_at(Spares *spares, size_t index) {
    Spare spare = spares->list[index];
    spares->bytes -= spare.bytes;
    memmove(&spares->list[index], &spares->list[index + 1],
            (--spares->count - index) * sizeof spare);
    return spare;
}

// Lets go of the lock meanwhile, since unmapping is slow.
static void unmap_oldest(Spares *spares) {
    Spare spare = remove_at(spares, 0);
    pthread_mutex_unlock(&spares->lock);
    munmap(spare.pages, spare.bytes);
    pthread_mutex_lock(&spares->lock);
}

void *spares_take(Spares *spares, size_t bytes) {
    void *pages = NULL;
    pthread_mutex_lock(&spares->lock);
    for (size_t i = spares->count; pages == NULL && i-- > 0;) {
        pages = spares->list[i].bytes == bytes ? remove_at(spares, i).pages : NULL;
    }
    pthread_mutex_unlock(&spares->lock);
    return pages;
}

void spares_give(Spares *spares, void *pages, size_t bytes) {
    if (bytes > MOST_SPARE_BYTES) {
        munmap(pages, bytes);
        return;
    }
    pthread_mutex_lock(&spares->lock);
    while (spares->count == MOST_SPARES || spares->bytes + bytes > MOST_SPARE_BYTES) {
        unmap_oldest(spares);
    }
    spares->list[spares->count++] = (Spare){pages, bytes, clock_now() + SPARE_LIFETIME};
    spares->bytes += bytes;
    pthread_mutex_unlock(&spares->lock);
}

void spares_trim(Spares *spares, size_t bytes, Nanoseconds now) {
    pthread_mutex_lock(&spares->lock);
    while (spares->count > 0 && (spares->bytes > bytes || spares->list[0].expiry <= now)) {
        unmap_oldest(spares);
    }
    pthread_mutex_unlock(&spares->lock);
}
