// A game is a descriptor. Routes, the catalogue, metrics and the tests walk the table of them.
#ifndef TAKEAWAY_GAME_H
#define TAKEAWAY_GAME_H

#include "host.h"

#include <stdint.h>

// The absolute values of a row may sum to this.
#define ROW_MAX_MAGNITUDE (INT64_C(1) << 61)
_Static_assert(ROW_MAX_MAGNITUDE <= INT64_MAX / 3, "three totals must add up without overflow");

// How many values are taken from the front, or which end the one value is taken from.
typedef int32_t Move;
enum { MOVE_NONE = 0, MOVE_LEFT = 1, MOVE_RIGHT = 2 };

typedef struct {
    const int64_t *values; // what remains, front first
    int64_t count;
    int64_t max_take;
} Position;

// A position from the side of the player to move.
typedef struct {
    int64_t sum;    // of what remains
    int64_t total;  // the most of it that this player can collect
    Move best_move; // the smallest optimal count, or an optimal end
} Verdict;

typedef enum {
    GOAL_SCORE,   // the total of the one position
    GOAL_LINE,    // that, and `line`
    GOAL_OPTIONS, // that, and `replies`
    GOAL_REVIEW,  // the total and best move of every position
} Goal;

// One pass of a solver, which answers everything that the operations need.
typedef struct {
    Goal goal;
    const Position *positions; // none is empty, and each is one legal move after the one before
    int64_t position_count;

    Verdict *verdicts; // one for each position
    int64_t *replies;  // for each legal move of the position, in order, the opponent's total
    Move *line;        // best play to the end; has room for one move a value
    int64_t line_length;
} Sweep;

typedef struct {
    int64_t nanoseconds; // a generous estimate, good for telling cheap from dear
    size_t bytes;        // the workspace; the same on every CPU
} Cost;

typedef struct {
    // `max_take` after a move. NULL for a game that is played from both ends.
    int64_t (*next_max_take)(int64_t max_take, Move taken);
    int64_t default_max_take;
    bool max_take_is_even;
    int64_t max_values; // the most that the service accepts; the solver has no such limit
    Cost (*cost)(const Sweep *sweep); // reads only the goal, the count and the first position
    Status (*run)(Sweep *sweep, void *workspace, const Host *host);
} RowRules;

enum { GAME_MAX_ALIASES = 6, GAME_MAX_COUNT = 16 };

typedef struct {
    const char *id;
    const char *name;
    const char *known_as[GAME_MAX_ALIASES + 1]; // ends with NULL
    const char *rules;
    const RowRules *row; // NULL for block-game, which is not played on a row
} Game;

extern const Game *const games[];
extern const size_t game_count;

// NULL when no game has this id.
const Game *game_find(const char *id, size_t length);

static inline bool rules_take_from_ends(const RowRules *rules) {
    return rules->next_max_take == NULL;
}

#endif
