// Puts a question to the core, with no JSON on the way.
#ifndef TAKEAWAY_ASKING_H
#define TAKEAWAY_ASKING_H

#include "answer.h"

// About a row. A `max_take` of 0 leaves the game's default.
Question row_question(const Game *game, Position row, Goal goal);

// A valid question for any game, made from a row of at least one value: each member takes from it
// what it can hold. A `max_take` of 0 leaves the game's default.
Question sample_question(const Game *game, Position row, const Host *host);

// The goal of the operation analyze.
static inline Goal analysis_goal(const Game *game) {
    return game_has_points(game) ? GOAL_OPTIONS : GOAL_WINNING_MOVES;
}

// Runs the three steps. The answer refers to the question, which must stay where it is.
Status ask(Answer *answer, const Question *question, const Host *host);

// Gives the question a history of up to `length` moves, for a game of two players. `choose` picks
// each among `count` options, by its index; a game that is played to win offers only its first.
typedef int64_t Chooser(void *context, int64_t turn, int64_t count);
void add_history(Question *question, int64_t length, Chooser *choose, void *context,
                 const Host *host);

// The place of a member in a list that ends with NULL, or NO_INDEX.
static inline int slot_named(const Member *const *members, const char *name) {
    for (int i = 0; members[i] != NULL; i++) {
        if (strcmp(members[i]->name, name) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

#endif
