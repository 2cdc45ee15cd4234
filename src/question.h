// What is asked about one position, and the checks that make it fit to answer. Every source of
// positions uses these checks, whatever text it read.
#ifndef TAKEAWAY_QUESTION_H
#define TAKEAWAY_QUESTION_H

#include "arithmetic.h"
#include "member.h"
#include "move.h"
#include "rule_error.h"

#include <string.h>

typedef enum {
    GOAL_SCORE,         // the margin where the history ends
    GOAL_LINE,          // that, and best play from there
    GOAL_OPTIONS,       // that, and the margin after each legal move
    GOAL_WINNING_MOVES, // in place of the options, in a game that is played to win
    GOAL_REVIEW,        // the margin and the first best move of every position of the history
    GOAL_TABLE,         // the nim values of the smallest heaps
    GOAL_POSITION,      // the first legal moves where the history ends; nothing is solved
} Goal;

typedef struct Game Game;

typedef struct {
    const Game *game;
    const Member *const *members; // the game's
    Goal goal;
    bool skips_period; // a table need not look for one
    MoveList history;
    int64_t max_moves;                    // of a line or the legal moves; 0 for the default
    Argument arguments[MAX_GAME_MEMBERS]; // in the order of the members
} Question;

// With every argument at its default, and no history.
void question_start(Question *question, const Game *game, Goal goal);

// Each game names the slots of its other members in an enum, which also places them in its table.
static inline const Argument *values_of(const Question *question) {
    return &question->arguments[0];
}

// A game that is played to win can last 2^53 moves, so its line always has an end.
static inline int64_t question_most_moves(const Question *question) {
    enum { DEFAULT_MAX_MOVES = 1000 };
    return question->max_moves > 0 ? question->max_moves : DEFAULT_MAX_MOVES;
}

// The limits on all the lists of a question together, and how much of them is used so far.
typedef struct {
    const char *owner; // of the limits, as an error names it
    int64_t max_values;
    int64_t max_sum; // of the absolute values; 0 for no limit

    int64_t value_count;
    int64_t list_count;
    uint64_t magnitude;
} Tally;

#define UNKNOWN_MAGNITUDE UINT64_MAX

// A list's size is checked apart from its items, since one that is too long is not kept.
// `magnitude` is the sum of the items' absolute values, if the caller knows it.
Status check_number(const Member *member, int64_t number, RuleError *error);
Status check_list_size(const Member *member, int64_t count, int64_t list_count, Tally *tally,
                       RuleError *error);
Status check_list_items(const Member *member, const int64_t *items, int64_t count,
                        uint64_t magnitude, Tally *tally, RuleError *error);

void sort_integers(int64_t *items, int64_t count);

// Sorts the items of a set and drops the repeats. Returns how many are left.
int64_t tidy_set(int64_t *items, int64_t count);

#endif
