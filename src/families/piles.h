// A move takes one value from an open end of any pile, and scores it. The game's members are the
// rows, which are open at both ends, and the stacks, which are open at the left.
#ifndef TAKEAWAY_PILES_H
#define TAKEAWAY_PILES_H

#include "play.h"

typedef struct {
    const int64_t *values; // what remains
    int32_t count;
    bool is_stack;
} Pile;

typedef struct {
    int64_t open_ends;
    int64_t pile_count;
    Pile piles[]; // the rows, and then the stacks
} PilesState;

extern const Family piles_family;

static inline const Pile *piles_of(const Play *play) {
    return ((const PilesState *)play->state)->piles;
}

static inline int64_t pile_count_of(const Play *play) {
    return ((const PilesState *)play->state)->pile_count;
}

static inline int64_t pile_open_ends(Pile pile) {
    return pile.count == 0 ? 0 : END_COUNT - pile.is_stack;
}

static inline int64_t pile_end(Pile pile, int64_t end) {
    return pile.values[end == END_LEFT ? 0 : pile.count - 1];
}

static inline Pile pile_without(Pile pile, int64_t end) {
    return (Pile){pile.values + (end == END_LEFT), pile.count - 1, pile.is_stack};
}

#endif
