// Tomasz Idziaszek's fusion, from "Termites", for cards that are taken from the ends of a row.
//
// Three neighbours x <= y >= z are worth the same as one card x - y + z: whoever takes an outer
// one is answered with y and takes the other. With all such peaks fused the row falls, then rises,
// so its largest card is always at an end and taking it is optimal.
//
// The row is held as posts, one in each gap, such that every card is the sum of the two beside it.
// Neighbouring cards then compare as their outer posts do, and to fuse a peak is to drop its posts.
#ifndef TAKEAWAY_VALLEY_H
#define TAKEAWAY_VALLEY_H

#include "play.h"

// A row without peaks.
typedef struct {
    int64_t *posts;
    int32_t *gaps; // where each post stood in the original row; NULL unless the moves are wanted
    int64_t count; // of the posts
    int64_t sum;   // of the original values, before any change of sign
} Valley;

// The memory of a valley for a row of `count`, a multiple of eight bytes.
size_t valley_bytes(int64_t count, bool with_gaps);
Valley valley_in(void *memory, int64_t count, bool with_gaps);

// Replaces the valley by that of the row's values, each times `sign`, which is 1 or -1.
Status valley_fuse(Valley *valley, Position row, int64_t sign, const Host *host);

// Fused cards, from the one after post `left` to the one before post `right`.
typedef struct {
    int64_t left;
    int64_t right;
} Span;

static inline int64_t valley_card(const Valley *valley, int64_t index) {
    return valley->posts[index] + valley->posts[index + 1];
}

static inline int32_t valley_larger_end(const Valley *valley, Span span) {
    return valley_card(valley, span.left) >= valley_card(valley, span.right - 1) ? END_LEFT
                                                                                 : END_RIGHT;
}

// Returns the card's index.
static inline int64_t span_take(Span *span, int32_t end) {
    return end == END_LEFT ? span->left++ : --span->right;
}

#endif
