// A greedy player has one legal move: that with the greatest gain, the first of equal ones.
#ifndef TAKEAWAY_GREEDY_H
#define TAKEAWAY_GREEDY_H

#include "play.h"

#define GREEDY_MEMBER(player)                                                                      \
    (&(const Member){.name = "greedy_" player,                                                     \
                     .description = "The " player " player must play the move with the greatest "  \
                                    "gain, the first in order of equal ones.",                     \
                     .type = MEMBER_BOOLEAN})

static inline bool player_is_greedy(const Question *question, Player player) {
    const char *name = player == PLAYER_FIRST ? "greedy_first" : "greedy_second";
    return argument_named(question, name)->number != 0;
}

static inline bool mover_is_greedy(const Play *play) {
    return player_is_greedy(play->question, play_to_move(play));
}

// Of the `count` options that begin with `first`, which a player who is not greedy would have.
static inline Option greediest_option(const Play *play, Option first, int64_t count) {
    Option best = first;
    for (Option option = first; count > 1; count--) {
        option = play->family->next_option(play, option);
        best = option.gain > best.gain ? option : best;
    }
    return best;
}

#endif
