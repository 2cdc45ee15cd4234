// A game is a descriptor. Routes, the catalogue, the commands and the tests walk the table of them.
#ifndef TAKEAWAY_GAME_H
#define TAKEAWAY_GAME_H

#include "sweep.h"

typedef enum {
    SCORING_TOTALS, // each wants the most of a fixed sum
    SCORING_MARGIN, // each wants the greatest lead
    SCORING_WIN,
    SCORING_SOLO,
} Scoring;

// A loss can be twice the sum of the absolute values, and must still be exact for every client.
#define MAX_MARGIN_SUM (MAX_EXACT / 2)
_Static_assert(MAX_EXACT <= MAX_MAGNITUDE, "the solvers must accept every request");

enum { MAX_REVIEW_VALUES = 1000000 };

struct Game {
    const char *id;
    const char *name;
    const char *known_as[12]; // ends with NULL
    const char *description;  // the rules, in words
    const char *noun;         // what one value is called
    const char *example;      // a request to solve, as JSON

    const Family *family;
    const void *rules; // what the family leaves to each game
    const char *takes; // on heaps, a word that tells a page which takes are legal
    Scoring scoring;
    bool has_long_score; // it may pass MAX_EXACT, so it is written as a string
    bool has_nim_value;
    const char *table_example; // NULL unless it has the operation `table`

    // Ends with NULL. The first is the one that a bare array or plain numbers stand for.
    const Member *members[MAX_GAME_MEMBERS + 1];
    // Limits of the service, which the solver does not share. Each is 0 where there is none.
    int64_t max_values;
    int64_t max_review_values; // if less than MAX_REVIEW_VALUES
    int64_t max_sum;           // of the absolute values
    // What ties the members to each other, if anything does. Each is valid by itself.
    Status (*check)(const Question *question, RuleError *error);
    // Says more than that `count` is above `max_values`. The question lacks those values.
    Status (*refuse_length)(const Question *question, int64_t count, RuleError *error);

    // GOAL_POSITION is never run, and is planned only if the family runs a user's rules.
    Plan (*plan)(const Sweep *sweep);
    Status (*run)(const Sweep *sweep);
};

extern const Game *const games[];
extern const size_t game_count;

// NULL when no game has this id.
const Game *game_find(const char *id, size_t length);

// Its place in `games`.
size_t game_index(const Game *game);

// Whether two players score points, so that moves have gains and losses.
static inline bool game_has_points(const Game *game) {
    return game->scoring == SCORING_TOTALS || game->scoring == SCORING_MARGIN;
}

#endif
