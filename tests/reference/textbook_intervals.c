#include "reference/textbook_intervals.h"

#include <stdlib.h>

#if CELL_BITS == 32
typedef int32_t Total;
#define NAMED(game) textbook_##game##_32
#else
typedef int64_t Total;
#define NAMED(game) textbook_##game##_64
#endif

static void *zeroed(int64_t count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

static Total smaller(Total a, Total b) {
    return a < b ? a : b;
}

// sums[i] is the sum of the first i values.
static Total *prefix_sums(const int64_t *values, int64_t count) {
    Total *sums = zeroed(count + 1, sizeof *sums);
    for (int64_t i = 0; i < count; i++) {
        sums[i + 1] = (Total)(sums[i] + values[i]);
    }
    return sums;
}

// A running minimum for each start and each end. By length, no cell waits for the one before,
// which makes this the fastest order for scalar code.
static int64_t sum_without_limit(const Total *sums, int64_t count) {
    Total *by_start = zeroed(count + 1, sizeof *by_start);
    Total *by_end = zeroed(count + 1, sizeof *by_end);
    Total total = 0;
    for (int64_t length = 1; length <= count; length++) {
        for (int64_t i = 0, j = length; j <= count; i++, j++) {
            total = sums[j] - sums[i] - smaller(by_start[i], by_end[j]);
            __asm__("" : "+r"(total)); // this baseline is scalar, whatever the compiler can do
            by_start[i] = smaller(by_start[i], total);
            by_end[j] = smaller(by_end[j], total);
        }
    }
    free(by_end);
    free(by_start);
    return total;
}

typedef struct {
    Total total;
    int32_t length;
} Entry;

// The candidates for a sliding minimum, in a ring whose size is a power of two.
typedef struct {
    Entry *entries;
    uint32_t mask;
    uint32_t head;
    uint32_t tail;
} Queue;

static inline void push(Queue *queue, Total total, int64_t length) {
    while (queue->tail != queue->head &&
           queue->entries[(queue->tail - 1) & queue->mask].total >= total) {
        queue->tail--;
    }
    queue->entries[queue->tail++ & queue->mask] = (Entry){total, (int32_t)length};
}

static inline Total least_from(Queue *queue, int64_t length) {
    queue->head += queue->entries[queue->head & queue->mask].length < length;
    return queue->entries[queue->head & queue->mask].total;
}

// A monotonic queue for each end, and one for the current start.
static int64_t sum_with_limit(const Total *sums, int64_t count, int64_t max_take) {
    uint32_t size = 1;
    while (size <= max_take) {
        size *= 2;
    }
    const int64_t pitch = size + 8; // a power of two would crowd the queues into a few cache sets
    Entry *entries = zeroed((count + 2) * pitch, sizeof *entries);
    Queue *by_end = zeroed(count + 1, sizeof *by_end);
    Total total = 0;
    for (int64_t i = count; i >= 0; i--) {
        Queue by_start = {.entries = entries + (count + 1) * pitch, .mask = size - 1};
        by_end[i] = (Queue){.entries = entries + i * pitch, .mask = size - 1};
        push(&by_start, 0, 0);
        push(&by_end[i], 0, 0);
        for (int64_t j = i + 1; j <= count; j++) {
            int64_t shortest = j - i - max_take;
            total = sums[j] - sums[i] -
                    smaller(least_from(&by_start, shortest), least_from(&by_end[j], shortest));
            push(&by_start, total, j - i);
            push(&by_end[j], total, j - i);
        }
    }
    free(by_end);
    free(entries);
    return total;
}

int64_t NAMED(sum)(const int64_t *values, int64_t count, int64_t max_take) {
    Total *sums = prefix_sums(values, count);
    int64_t score = max_take == 0 || max_take >= count ? sum_without_limit(sums, count)
                                                       : sum_with_limit(sums, count, max_take);
    free(sums);
    return score;
}

// The cubic table. It is kept symmetric, so that both parts of a cut are read along a row.
int64_t NAMED(stone_v)(const int64_t *values, int64_t count) {
    const int64_t size = count + 1;
    Total *sums = prefix_sums(values, count);
    Total *table = zeroed(size * size, sizeof *table);
    for (int64_t i = count - 2; i >= 0; i--) {
        for (int64_t j = i + 2; j <= count; j++) {
            Total best = 0;
            for (int64_t cut = i + 1; cut < j; cut++) {
                Total left = sums[cut] - sums[i];
                Total right = sums[j] - sums[cut];
                if (left <= right && left + table[i * size + cut] > best) {
                    best = left + table[i * size + cut];
                }
                if (right <= left && right + table[j * size + cut] > best) {
                    best = right + table[j * size + cut];
                }
            }
            table[i * size + j] = table[j * size + i] = best;
        }
    }
    int64_t score = table[count];
    free(table);
    free(sums);
    return score;
}
