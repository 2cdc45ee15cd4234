// A move takes one value from an open end of any pile, and scores it. The game's members are the
// rows, which are open at both ends, and the stacks, which are open at the left.
#ifndef TAKEAWAY_PILES_H
#define TAKEAWAY_PILES_H

#include "play.h"

enum { ROWS, STACKS };

typedef struct {
    const int64_t *values; // what remains
    int32_t count;
    bool is_stack;
} Pile;

extern const Family piles_family;

// The rows, and then the stacks.
static inline const Pile *piles_of(const Play *play) {
    return play->state;
}

static inline int64_t pile_count_of(const Play *play) {
    return (int64_t)play->arguments[ROWS].list_count + play->arguments[STACKS].list_count;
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
