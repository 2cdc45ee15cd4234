// What one core of this machine can do at best, as JSON: the yardsticks for the kernels.

#include "arithmetic.h"
#include "base/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef uint32_t Eight __attribute__((vector_size(32)));
enum { CHAINS = 8, CACHED_VECTORS = 256, CACHED_PASSES = 40000, LARGE_VECTORS = 16 << 20 };

static volatile uint32_t sink;

// One load and one operation a vector, in independent chains.
static void read_all(const Eight *vectors, int64_t count) {
    Eight sums[CHAINS] = {{0}};
    for (int64_t i = 0; i < count; i += CHAINS) {
        for (int chain = 0; chain < CHAINS; chain++) {
            sums[chain] += vectors[i + chain];
        }
    }
    for (int chain = 1; chain < CHAINS; chain++) {
        sums[0] += sums[chain];
    }
    for (int lane = 0; lane < 8; lane++) {
        sink = sums[0][lane];
    }
}

static int64_t read_cache(Eight *vectors) {
    for (int pass = 0; pass < CACHED_PASSES; pass++) {
        vectors[0][0] = sink;
        read_all(vectors, CACHED_VECTORS);
    }
    return (int64_t)CACHED_PASSES * CACHED_VECTORS;
}

static int64_t read_memory(Eight *vectors) {
    read_all(vectors, LARGE_VECTORS);
    return LARGE_VECTORS * (int64_t)sizeof(Eight);
}

// Counts the bytes read and the bytes written back.
static int64_t update_memory(Eight *vectors) {
    for (int64_t i = 0; i < LARGE_VECTORS; i++) {
        vectors[i] += 1;
    }
    return 2 * (LARGE_VECTORS * (int64_t)sizeof(Eight));
}

static int64_t per_second(int64_t (*work)(Eight *), Eight *vectors) {
    int64_t best = 0;
    for (int round = 0; round < 7; round++) {
        Nanoseconds start = clock_now();
        int64_t amount = work(vectors);
        best = greater(best, amount * SECOND / (clock_now() - start));
    }
    return best;
}

int main(void) {
    size_t bytes = LARGE_VECTORS * sizeof(Eight);
    Eight *vectors = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (vectors == MAP_FAILED) {
        return EXIT_FAILURE;
    }
    madvise(vectors, bytes, MADV_HUGEPAGE);
    memset(vectors, 1, bytes);
    printf("{\"vector_loads\":%" PRId64, per_second(read_cache, vectors));
    printf(",\"read_bytes\":%" PRId64, per_second(read_memory, vectors));
    printf(",\"update_bytes\":%" PRId64 "}\n", per_second(update_memory, vectors));
    return EXIT_SUCCESS;
}
