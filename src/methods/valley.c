// Games in which the largest card is taken first: fusing a row into a valley, and sorting cards.

#include "methods/methods.h"

// Posts below the stack that never form a peak, so that its depth needs no test.
enum { GUARDS = 2 };

size_t valley_bytes(int64_t count, bool with_gaps) {
    int64_t gap_words = with_gaps ? divide_up(count + 1, 2) : 0;
    return (size_t)(GUARDS + count + 1 + gap_words) * sizeof(int64_t);
}

Valley valley_in(void *memory, int64_t count, bool with_gaps) {
    int64_t *posts = (int64_t *)memory + GUARDS;
    return (Valley){.posts = posts, .gaps = with_gaps ? (int32_t *)(posts + count + 1) : NULL};
}

// Fuses every peak that stands out now, with no branch on the values. That leaves about a third of
// a random row. Returns the new count.
static int64_t drop_current_peaks(int64_t *posts, int64_t count) {
    int64_t kept = 0;
    int64_t fell = 1;
    int64_t was_peak = 0;
    for (int64_t i = 0; i < count - 2; i++) {
        int64_t falls = posts[i] > posts[i + 2];
        int64_t is_peak = falls & ~fell;
        posts[kept] = posts[i];
        kept += 1 - is_peak - was_peak;
        fell = falls;
        was_peak = is_peak;
    }
    posts[kept] = posts[count - 2];
    kept += 1 - was_peak;
    posts[kept] = posts[count - 1];
    return kept + 1;
}

// The stack mispredicts a branch for most posts, so it is given as few as possible.
static int64_t thin_out(int64_t *posts, int64_t count) {
    enum { WORTH_A_PASS = 24 };
    for (int64_t before = INT64_MAX; count >= WORTH_A_PASS && count < before / 4 * 3;) {
        before = count;
        count = drop_current_peaks(posts, count);
    }
    return count;
}

// Pushes the posts that lie just above the stack, dropping the peaks that each one completes.
static void push_posts(Valley *valley, int64_t count, int64_t first_gap) {
    int64_t *posts = valley->posts;
    const int64_t *pending = posts + valley->count;
    int64_t top = valley->count;
    for (int64_t i = 0; i < count; i++) {
        int64_t post = pending[i];
        while (posts[top - 3] <= posts[top - 1] && posts[top - 2] >= post) {
            top -= 2;
        }
        if (valley->gaps != NULL) {
            valley->gaps[top] = (int32_t)(first_gap + i);
        }
        posts[top++] = post;
    }
    valley->count = top;
}

// Writes the posts after `posts[-1]`, and returns the sum of the values.
static int64_t raise_posts(int64_t *posts, const int64_t *values, int64_t count, int64_t sign) {
    int64_t sum = 0;
    for (int64_t i = 0, post = sign * posts[-1]; i < count; i++) {
        sum += values[i];
        posts[i] = post = values[i] - post;
    }
    for (int64_t i = 0; sign < 0 && i < count; i++) {
        posts[i] = -posts[i];
    }
    return sum;
}

void valley_fuse(Valley *valley, Position row, int64_t sign, const Host *host) {
    enum { PIECE = 2048 }; // stays in the first-level cache
    valley->posts[-2] = valley->posts[-1] = INT64_MAX;
    valley->posts[0] = 0;
    valley->count = 1;
    valley->sum = 0;
    if (valley->gaps != NULL) {
        valley->gaps[0] = 0;
    }
    for (int64_t first = 0; first < row.count; first += PIECE) {
        stop_if_asked(host);
        int64_t *pending = valley->posts + valley->count;
        int64_t count = lesser(PIECE, row.count - first);
        valley->sum += raise_posts(pending, row.values + first, count, sign);
        push_posts(valley, valley->gaps == NULL ? thin_out(pending, count) : count, first + 1);
    }
}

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

void radix_sort(Keyed *items, Keyed *spare, int64_t count, const Host *host) {
    if (count <= MOST_BY_INSERTION) {
        sort_by_insertion(items, count);
        return;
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
        stop_if_asked(host);
        Keyed *to = from == items ? spare : items;
        sort_by_digit(from, to, count, digit);
        from = to;
    }
    if (from != items) {
        memcpy(items, from, (size_t)count * sizeof *items);
    }
}
