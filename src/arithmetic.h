#ifndef TAKEAWAY_ARITHMETIC_H
#define TAKEAWAY_ARITHMETIC_H

#include <stdbool.h>
#include <stdint.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

// Specialises a function for its constant arguments.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

static inline int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t divide_up(int64_t value, int64_t step) {
    return (value + step - 1) / step;
}

static inline int64_t round_up(int64_t value, int64_t step) {
    return divide_up(value, step) * step;
}

static inline uint64_t magnitude_of(int64_t value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

// 0 for 0.
static inline int floor_log2(uint64_t value) {
    return 63 - __builtin_clzll(value | 1);
}

static inline int64_t power_of_two_from(int64_t least) {
    return INT64_C(1) << floor_log2((uint64_t)greater(2 * least - 1, 1));
}

// Rounded down, and 0 below 0. Newton's method falls to the root from any start above it.
static inline int64_t square_root(int64_t n) {
    int64_t root = n <= 0 ? 0 : INT64_C(2) << floor_log2((uint64_t)n) / 2;
    while (root > 0 && root > n / root) {
        root = (root + n / root) / 2;
    }
    return root;
}

static inline int64_t sum_of(const int64_t *values, int64_t count) {
    int64_t sum = 0;
    for (int64_t i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum;
}

// How many of the ascending values are at most `most`.
static inline int64_t count_up_to(const int64_t *values, int64_t count, int64_t most) {
    int64_t low = 0;
    while (low < count) {
        int64_t middle = (low + count) / 2;
        bool is_within = values[middle] <= most;
        low = is_within ? middle + 1 : low;
        count = is_within ? count : middle;
    }
    return low;
}

// 0 if there are none, or all are negative.
static inline int64_t largest_of(const int64_t *values, int64_t count) {
    int64_t largest = 0;
    for (int64_t i = 0; i < count; i++) {
        largest = greater(largest, values[i]);
    }
    return largest;
}

#endif
