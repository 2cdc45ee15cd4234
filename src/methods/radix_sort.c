#include "methods/radix_sort.h"

#include "arithmetic.h"

#include <string.h>

enum { MOST_BY_INSERTION = 40, MOST_WITH_SHORT_DIGITS = 4096, SHORT_DIGIT = 8, LONG_DIGIT = 11 };

static void sort_by_insertion(Keyed *items, int64_t count) {
    for (int64_t i = 1; i < count; i++) {
        Keyed item = items[i];
        int64_t place = i;
        for (; place > 0 && items[place - 1].key < item.key; place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

// A digit of how far a key is below the largest.
typedef struct {
    int64_t largest;
    int shift;
    int64_t mask;
} Digit;

static inline int64_t digit_of(Keyed item, Digit digit) {
    return (digit.largest - item.key) >> digit.shift & digit.mask;
}

static void sort_by_digit(const Keyed *from, Keyed *to, int64_t count, Digit digit) {
    int64_t places[1 << LONG_DIGIT];
    memset(places, 0, (size_t)(digit.mask + 1) * sizeof *places);
    for (int64_t i = 0; i < count; i++) {
        places[digit_of(from[i], digit)]++;
    }
    for (int64_t value = 0, place = 0; value <= digit.mask; value++) {
        place += places[value];
        places[value] = place - places[value];
    }
    for (int64_t i = 0; i < count; i++) {
        to[places[digit_of(from[i], digit)]++] = from[i];
    }
}

// As even as the passes allow, since a pass with fewer buckets misses the cache less.
static int digit_bits(int64_t spread, int64_t count) {
    int most = count <= MOST_WITH_SHORT_DIGITS ? SHORT_DIGIT : LONG_DIGIT;
    int width = 1 + floor_log2((uint64_t)spread);
    int64_t passes = divide_up(width, most);
    return (int)divide_up(width, passes);
}

Status radix_sort(Keyed *items, Keyed *spare, int64_t count, const Host *host) {
    if (count <= MOST_BY_INSERTION) {
        sort_by_insertion(items, count);
        return STATUS_OK;
    }
    Digit digit = {.largest = INT64_MIN};
    int64_t least = INT64_MAX;
    for (int64_t i = 0; i < count; i++) {
        digit.largest = greater(digit.largest, items[i].key);
        least = lesser(least, items[i].key);
    }
    int64_t spread = digit.largest - least;
    int bits = digit_bits(spread, count);
    digit.mask = (1 << bits) - 1;
    Keyed *from = items;
    for (; spread > 0; spread >>= bits, digit.shift += bits) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        Keyed *to = from == items ? spare : items;
        sort_by_digit(from, to, count, digit);
        from = to;
    }
    if (from != items) {
        memcpy(items, from, (size_t)count * sizeof *items);
    }
    return STATUS_OK;
}
