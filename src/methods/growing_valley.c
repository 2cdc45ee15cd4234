// The margin of a valley is the alternating sum of its cards in descending order. Let c be an end
// card, and j the number of larger ones. They all lie at the far end, in order, since c is either
// the top of its own slope or the bottom of the whole valley. Let T be their alternating sum, and
// R that of the cards below c. The margin is then
//
//   T + (-1)^j (c - R)  with c,  and  T + (-1)^j R  without it.
//
// The two add up to 2T + (-1)^j c, in which R no longer appears, so one step serves both to add c
// and to remove it. With p the posts from the far end, T telescopes to p[0] - (-1)^j p[j].

#include "methods/growing_valley.h"

GrowingValley growing_valley_from(const Valley *valley, int64_t margin) {
    int64_t *last = valley->posts + valley->count - 1;
    return (GrowingValley){{valley->posts, last}, {last, valley->posts}, margin};
}

// The posts, seen from the far end towards the one that changes.
typedef struct {
    int64_t *far;
    int64_t step;
    int64_t card_count;
} View;

static inline int64_t post_at(View view, int64_t index) {
    return view.far[index * view.step];
}

static inline int64_t card_at(View view, int64_t index) {
    return post_at(view, index) + post_at(view, index + 1);
}

// Cards that follow each other are often alike, so the search gallops from the last answer.
static inline int64_t count_larger(View view, int64_t card, int64_t guess) {
    int64_t low = greater(0, lesser(guess, view.card_count));
    int64_t high = low;
    for (int64_t stride = 1; low > 0 && card_at(view, low - 1) <= card; stride *= 2) {
        high = low - 1;
        low = greater(0, low - stride);
    }
    for (int64_t stride = 1; high < view.card_count && card_at(view, high) > card; stride *= 2) {
        low = high + 1;
        high = lesser(view.card_count, high + stride);
    }
    while (low < high) {
        int64_t middle = (low + high) / 2;
        bool is_larger = card_at(view, middle) > card;
        low = is_larger ? middle + 1 : low;
        high = is_larger ? high : middle;
    }
    return low;
}

// `card` comes or goes just beyond the cards of the view.
static inline void toggle(GrowingValley *valley, int64_t end, View view, int64_t card) {
    int64_t larger = count_larger(view, card, (valley->fingers[end] - view.far) * view.step);
    int64_t sign = 1 - 2 * (larger & 1);
    int64_t above = post_at(view, 0) - sign * post_at(view, larger);
    valley->margin = 2 * above + sign * card - valley->margin;
    valley->fingers[end] = view.far + larger * view.step;
}

void growing_valley_add(GrowingValley *valley, int64_t end, int64_t card) {
    View view = {.far = valley->ends[1 - end],
                 .step = 2 * end - 1,
                 .card_count = valley->ends[END_RIGHT] - valley->ends[END_LEFT]};
    int64_t post = card - post_at(view, view.card_count);
    while (view.card_count >= 2 &&
           post_at(view, view.card_count - 2) <= post_at(view, view.card_count) &&
           post_at(view, view.card_count - 1) >= post) {
        for (int i = 0; i < 2; i++) {
            view.card_count--;
            toggle(valley, end, view, card_at(view, view.card_count));
        }
    }
    toggle(valley, end, view, post_at(view, view.card_count) + post);
    valley->ends[end] = view.far + (view.card_count + 1) * view.step;
    *valley->ends[end] = post;
}
