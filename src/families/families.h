// The families of games for two players, and what their solvers need to know of them.
#ifndef TAKEAWAY_FAMILIES_H
#define TAKEAWAY_FAMILIES_H

#include "play.h"

// A move takes the value at the left or the right end of a row. A lone value is one legal move, the
// left, though a history may call it either.
extern const Family ends_family;

// These have no branch, since the ends of a long history cannot be predicted.
_Static_assert(END_LEFT == 0 && END_RIGHT == 1, "an end is used as a number");

// What is left when a value has been taken from an end.
static inline Position row_without(Position row, int64_t end) {
    return (Position){.values = row.values + (1 - end), .count = row.count - 1};
}

static inline int64_t row_end(Position row, int64_t end) {
    return row.values[end * (row.count - 1)];
}

// A move takes 1 to `max_take` values from the front of a row, and scores their sum.
extern const Family front_family;

enum { FRONT_MAX_TAKE = 1 }; // the member's slot

// How many values a move takes, as a line holds it.
typedef int32_t Take;

// The line holds each position's best move, by how many of the values have gone, and is left with
// those that are played. A move leaves `made` values in place of those that it takes.
static inline void follow_best_takes(MoveList *line, int64_t count, int64_t made) {
    for (int64_t gone = 0; gone < count - made; gone += line->narrow[line->count++] - made) {
        line->narrow[line->count] = line->narrow[gone];
    }
}

// A move replaces the first two or more stones of a row by one of their sum, and scores that sum.
// The merged stone stands in the place of the last value that went into it, and the play's `sum` is
// of those before. So the first x stones are worth that and the first x values.
extern const Family merges_family;

enum { FEWEST_MERGED = 2 };

// A move takes neighbouring values from an end of a row, and scores their sum. The two families
// differ only in what they report and keep.
extern const Family runs_family, custom_row_family;

enum { RUN_END, RUN_TAKE }; // the cells of a move

// It is also the state of a play.
typedef struct {
    int64_t max_take; // of the opening
    bool has_both_ends;
    bool is_greedy[2];    // such a player must play the first move with the greatest gain
    const int64_t *takes; // ascending from 1; NULL for any count
    int64_t take_count;
    bool limit_changes; // the next three matter only if it does
    bool never_shrinks;
    int64_t factor;
    int64_t extra;
} RowRules;

#define GREEDY_MEMBER(player)                                                                      \
    MEMBER("greedy_" player,                                                                       \
           "The " player                                                                           \
           " player must play the move with the greatest gain, the first in order of equal ones.", \
           .type = MEMBER_BOOLEAN)

static inline int64_t limit_after(const RowRules *rules, int64_t limit, int64_t take) {
    int64_t earned = rules->factor * take + rules->extra;
    return !rules->limit_changes ? limit : rules->never_shrinks ? greater(limit, earned) : earned;
}

// The most that a move could take, if every count were allowed.
static inline int64_t longest_run(Position row) {
    return row.max_take == NO_LIMIT ? row.count : lesser(row.max_take, row.count);
}

static inline Position row_without_run(Position row, const int64_t *move) {
    int64_t skipped = move[RUN_END] == END_LEFT ? move[RUN_TAKE] : 0;
    return (Position){row.values + skipped, row.count - move[RUN_TAKE], row.max_take};
}

// The allowed takes are numbered from 0, in ascending order.
static inline int64_t take_numbered(const RowRules *rules, int64_t number) {
    return rules->takes == NULL ? number + 1 : rules->takes[number];
}

static inline int64_t count_takes_up_to(const RowRules *rules, int64_t most) {
    return rules->takes == NULL ? most : count_up_to(rules->takes, rules->take_count, most);
}

// A move takes any stone that is left. In this family and the next a move is an index, so the
// position's values stay those of the request, and the state says which are taken.
extern const Family picks_family;

static inline const bool *taken_stones(const Play *play) {
    return play->state;
}

// The opening move takes any value of a circle, and each later move takes one next to the gap. What
// is left is an arc, which runs upwards from `first_open` and on round the circle.
extern const Family circle_family;

enum { CIRCLE_GREEDY = 1 }; // the slot of the first player's member; the second's follows

static inline bool circle_is_greedy(const Question *question, Player player) {
    return question->arguments[CIRCLE_GREEDY + player].number != 0;
}

// Where the arc begins after a legal move.
int64_t circle_first_after(const Play *play, int64_t index);

// A move takes one value from an open end of any pile, and scores it. A row is open at both ends,
// and a stack at the left.
extern const Family piles_family;

enum { PILES_ROWS, PILES_STACKS }; // the members' slots

typedef struct {
    const int64_t *values; // what remains
    int32_t count;
    bool is_stack;
} Pile;

// The state: the rows, and then the stacks.
static inline const Pile *piles_of(const Play *play) {
    return play->state;
}

static inline int64_t pile_count_of(const Question *question) {
    return question->arguments[PILES_ROWS].list_count +
           question->arguments[PILES_STACKS].list_count;
}

static inline int64_t pile_end(Pile pile, int64_t end) {
    return pile.values[end == END_LEFT ? 0 : pile.count - 1];
}

static inline Pile pile_without(Pile pile, int64_t end) {
    return (Pile){pile.values + (end == END_LEFT), pile.count - 1, pile.is_stack};
}

// The families on heaps score nothing, and a position's values are the heaps as they now stand.
//
//   heaps      a move takes some of one heap
//   one_heap   the same, where there is no other heap, so a move is only its take
//   stairs     what is taken goes to the heap before, and heap 0 is the floor
//   pair       a move takes any number from one of two heaps, or the same number from both
//   splitting  a move may also make part of what it leaves into a new heap, at the end of the list
extern const Family heaps_family, one_heap_family, stairs_family, pair_family, splitting_family;

#define HEAPS_MEMBER(...) VALUES_MEMBER(__VA_ARGS__, .bounds = {0, MAX_EXACT})

enum { MOST_CODE_DIGITS = 32 };
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

typedef struct {
    uint8_t digits[MOST_CODE_DIGITS + 1]; // for each take, what it may leave of the heap
    uint8_t most_take;
    bool is_unequal; // the two heaps that a move leaves must differ
} OctalCode;

typedef struct {
    int64_t least_take;
    OctalCode code;  // where heaps split
    int64_t heaps[]; // unused until the first move, since most questions have none
} HeapsState;

static inline HeapsState *heaps_state(const Play *play) {
    return play->state;
}

// Whether a take may leave `rest` in one piece.
static inline bool code_may_leave(const OctalCode *code, int64_t take, int64_t rest) {
    return rest >= 0 && (code->digits[take] & (rest == 0 ? LEAVES_NONE : LEAVES_ONE)) != 0;
}

// The most that the smaller part may be when a take leaves `rest`; below 1 if it cannot be split.
static inline int64_t code_most_split(const OctalCode *code, int64_t take, int64_t rest) {
    return (code->digits[take] & LEAVES_TWO) != 0 ? (rest - code->is_unequal) / 2 : 0;
}

// At least as many moves as a line can have. Only a short game needs a tight bound.
int64_t heaps_line_room(const Question *question);

// The most heaps that there can be, with those that the history and a line split off.
int64_t heaps_room(const Question *question);

#endif
