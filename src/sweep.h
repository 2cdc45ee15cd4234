// What a solver is asked and what it finds. One pass, a sweep, serves every operation.
//
// A solver speaks of the margin of the player to move: the points that this player will still
// score, less those of the other. In a game that is played to win it is 1 or -1, and in a game of
// one player it is the score.
#ifndef TAKEAWAY_SWEEP_H
#define TAKEAWAY_SWEEP_H

#include "play.h"

#include <string.h>

// The absolute values that a solver is given may sum to this.
#define MAX_MAGNITUDE (INT64_C(1) << 61)
_Static_assert(MAX_MAGNITUDE <= INT64_MAX / 3, "three margins must add up without overflow");

enum { MAX_OPTIONS = 100000 };

typedef enum {
    GOAL_SCORE,   // the margin where the history ends
    GOAL_LINE,    // that, and best play from there
    GOAL_OPTIONS, // that, and the margin of each option, or the winning moves
    GOAL_REVIEW,  // the margin and the first best move of every position of the history
    GOAL_TABLE,   // the nim values of the smallest heaps
} Goal;

typedef struct {
    int64_t margin;
    Move best_move; // read only in a review, and only if the move that was played is worse
} Evaluation;

typedef struct {
    uint8_t *nim_values;
    int64_t count;
    int64_t preperiod;
    int64_t period; // 0 unless it is proven
} NimTable;

// The lists are allocated before the solver runs.
typedef struct {
    Evaluation *evaluations; // one for each position
    int64_t sum;             // of the first position's values; only where the scoring is by totals
    int64_t nim_value;       // where the history ends
    bool has_nim_value;
    bool is_line_cut; // the game goes on after the last of `moves`
    union {
        MoveList moves;          // the line, or the winning moves
        int64_t *option_margins; // in the family's order, each with its own gain in it
        NimTable table;
    };
} Solution;

// Memory that the requests of one batch hand on, so that what they have in common is worked out
// once. Requests with the same key get the same memo, as large as the largest of them wants.
typedef struct {
    void *memory;
    size_t bytes;
    bool is_written;
} Memo;

typedef struct {
    Goal goal;
    const Play *play; // where the history ends
    const MoveList *history;
    int64_t max_moves; // of the line, where the game is played to win
    // Where the history ends or, in a review, begins. A review has one for each later move too,
    // though only a family that keeps a trail fills them in. A game that is played for points
    // leaves out the position in which it is over, and has no sweep if that is the only one.
    const Position *positions;
    int64_t position_count;

    // These are not there yet while the sweep is planned.
    Solution *solution;
    void *workspace;
    Memo *memo;
    const Host *host;
    RuleError *error;
} Sweep;

// The play at the first position. A review's solver that calls this must play the history to
// its end, since it shares the state of the sweep's own play.
static inline Play sweep_origin(const Sweep *sweep) {
    Play play = *sweep->play;
    if (sweep->goal == GOAL_REVIEW) {
        play_start(&play);
    }
    return play;
}

typedef struct {
    int64_t nanoseconds; // a generous estimate, on which the scheduling rests
    size_t bytes;        // the same on every CPU
} Cost;

// What a sweep will take. It is made once, before any of the work.
typedef struct {
    Cost cost;         // the bytes are the workspace
    int64_t list_room; // the most moves or nim values; a game played for points need not say
    uint64_t memo_key;
    Cost memo_cost;    // paid once for each key
    int64_t notes[10]; // the solver's own
} Plan;

// A solver's own struct goes into a plan's notes, and comes out again.
#define PLAN_WRITE_NOTES(plan, own)                                                                \
    do {                                                                                           \
        _Static_assert(sizeof(own) <= sizeof(plan).notes, "the notes must fit");                   \
        memcpy((plan).notes, &(own), sizeof(own));                                                 \
    } while (0)
#define PLAN_READ_NOTES(plan, own) memcpy(&(own), (plan)->notes, sizeof(own))

#endif
