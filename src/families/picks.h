// A move takes any stone that is left.
#ifndef TAKEAWAY_PICKS_H
#define TAKEAWAY_PICKS_H

#include "play.h"

typedef struct {
    // Returns the gain. It may use the play's carry, and may end the game.
    int64_t (*take)(Play *play, int64_t stone);
} PicksRules;

extern const Family picks_family;

static inline bool stone_is_taken(const Play *play, int64_t stone) {
    return ((const bool *)play->state)[stone];
}

#endif
