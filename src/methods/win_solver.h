// Every goal of a game that is played to win, from a few questions about one position.
#ifndef TAKEAWAY_WIN_SOLVER_H
#define TAKEAWAY_WIN_SOLVER_H

#include "methods/reason.h"

// `own` is the solver's, and stands for the same position as the play.
typedef struct {
    // Not 0 if the player to move wins, even of a game that is over; the nim value, if it has one.
    int64_t (*value)(const void *own, const Play *play);
    // Adds the winning moves in order, until the list is full. It is asked only if there is one.
    Status (*list)(void *own, const Play *play, MoveList *moves);
    // Hears of each move once it is played. NULL if `own` does not change.
    void (*follow)(void *own, const Play *play, Move move);
    // Says in one to three sentences why the player to move wins or loses a game that is not over.
    void (*explain)(const void *own, const Play *play, char *reason);
    // The same once it is over. NULL if a game ends only because the player has no move.
    void (*explain_end)(const void *own, const Play *play, char *reason);
} WinMethod;

// What bounds the work of a position and of all that follow from it.
typedef struct {
    int64_t most_winning_moves;
    int64_t longest_game;
    int64_t move_nanoseconds; // to find a first winning move, play it and follow it
} WinLimits;

// With no workspace, and no time for setting up.
Plan win_plan(const Sweep *sweep, WinLimits limits);

// The sweep's play must have been rewound.
Status win_sweep(const Sweep *sweep, const WinMethod *method, void *own);

#endif
