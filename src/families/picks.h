// A move takes any stone that is left. The position's values stay those of all the stones.
#ifndef TAKEAWAY_PICKS_H
#define TAKEAWAY_PICKS_H

#include "play.h"

typedef struct {
    int64_t (*gain)(const Play *play, int64_t stone); // NULL where no points are scored
    // Unless it is 0, the game ends once the taken stones sum to a multiple of it.
    int64_t modulus;
} PicksRules;

typedef struct {
    int64_t stone_count;
    int64_t first_left;
    int64_t remainder; // of the sum of the taken stones
    bool is_taken[];
} PicksState;

extern const Family picks_family;

static inline const PicksState *picks_of(const Play *play) {
    return play->state;
}

#endif
