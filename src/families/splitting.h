// A move takes some of one heap, and may make part of what is left into a new heap at the end of
// the list. It scores nothing. The position's values are the heaps as they now stand.
#ifndef TAKEAWAY_SPLITTING_H
#define TAKEAWAY_SPLITTING_H

#include "play.h"

enum { MOST_CODE_DIGITS = 32 };
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

typedef struct {
    uint8_t digits[MOST_CODE_DIGITS + 1]; // for each take, what it may leave of the heap
    uint8_t most_take;
    bool is_unequal; // the two heaps that a move leaves must differ
} OctalCode;

typedef struct {
    OctalCode (*code_of)(const Question *question);
} SplittingRules;

extern const Family splitting_family;

// Whether a take may leave `rest` in one piece.
static inline bool code_may_leave(const OctalCode *code, int64_t take, int64_t rest) {
    return rest >= 0 && (code->digits[take] & (rest == 0 ? LEAVES_NONE : LEAVES_ONE)) != 0;
}

// The most that the smaller part may be when a take leaves `rest`; below 1 if it cannot be split.
static inline int64_t code_most_split(const OctalCode *code, int64_t take, int64_t rest) {
    return (code->digits[take] & LEAVES_TWO) != 0 ? (rest - code->is_unequal) / 2 : 0;
}

// The most moves that are played after the history.
int64_t splitting_line_room(const Question *question);

// The most heaps that there can be, with those that the history and a line split off.
int64_t splitting_heap_room(const Question *question);

#endif
