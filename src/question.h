// What is asked about one position, and the checks that make it fit to answer. Every source of
// positions uses these checks, whatever text it read.
//
// A request's members and a game's moves are described as data. The reader, the writer, the
// catalogue, the command's flags, the specification and the playground's form all come from that.
#ifndef TAKEAWAY_QUESTION_H
#define TAKEAWAY_QUESTION_H

#include "arithmetic.h"
#include "rule_error.h"

// The largest integer that a client which reads numbers as doubles still gets exactly.
#define MAX_EXACT ((INT64_C(1) << 53) - 1)

typedef enum {
    MEMBER_BOOLEAN,
    MEMBER_INTEGER,
    MEMBER_LONG_INTEGER, // may pass MAX_EXACT, so it may also be written as a string of digits
    MEMBER_STRING,
    MEMBER_LIST,  // of integers
    MEMBER_LISTS, // of lists of integers
    MEMBER_MOVES,
} MemberType;

typedef enum { FOR_POSITIONS, FOR_TABLES, FOR_BOTH } MemberUse;

// Both ends are included. All zero stands for no bounds.
typedef struct {
    int64_t least;
    int64_t most;
} Bounds;

static inline bool bounds_are_set(Bounds bounds) {
    return bounds.most != 0;
}

static inline bool bounds_hold(Bounds bounds, int64_t value) {
    return !bounds_are_set(bounds) || (value >= bounds.least && value <= bounds.most);
}

// What a list has to do with its game's limits.
typedef enum {
    ROLE_VALUES,      // it counts towards the most values, and towards their sum
    ROLE_MORE_VALUES, // it says more about the same values, so only its sum counts
    ROLE_SET, // part of the rules, in any order; a solver gets it ascending, with no repeats
} ListRole;

typedef struct {
    const char *name;
    const char *description;
    MemberType type;
    MemberUse use;
    ListRole role;
    bool is_required;
    bool has_default;
    bool is_even;
    bool is_whole_text; // a string that is kept as it is; the game's check bounds its length
    bool shapes_table;  // questions share a table when they agree in all such members
    Bounds bounds;      // of the integer, or of each one in the list
    int64_t default_value;
    Bounds length;                 // of a list, where the rules fix it
    const char *mistaken_names[8]; // what people write instead; ends with NULL
} Member;

#define DEFAULT(value) .has_default = true, .default_value = (value)

static inline bool member_is_list(const Member *member) {
    return member->type == MEMBER_LIST || member->type == MEMBER_LISTS;
}

// What one request says for one member.
typedef struct {
    union {
        const int64_t *items; // of a list; of a list of lists, all of them end to end
        const char *text;     // with a NUL after it; unless whole, made safe to repeat in an error
    };
    const int32_t *ends; // of a list of lists: where in `items` each list ends
    union {
        int64_t count;  // of `items`, or of the bytes of `text`
        int64_t number; // an integer, or 1 for true
    };
    int32_t list_count;
    bool is_given;
} Argument;

enum { MAX_GAME_MEMBERS = 10 };

// It is given a name, a description, a type, and whatever else applies.
#define MEMBER(...) (&(const Member){__VA_ARGS__})

// These are given a description first.
#define VALUES_MEMBER(...)                                                                         \
    MEMBER("values", __VA_ARGS__, .type = MEMBER_LIST, .is_required = true,                        \
           .mistaken_names = {"piles", "coins", "cards", "stones", "heaps", "nums", "stoneValue"})
#define MAX_TAKE_MEMBER(...)                                                                       \
    MEMBER("max_take", __VA_ARGS__, .type = MEMBER_INTEGER,                                        \
           .mistaken_names = {"maxTake", "max-take", "max", "k"})
#define MISERE_MEMBER(...)                                                                         \
    MEMBER("misere", __VA_ARGS__, .type = MEMBER_BOOLEAN,                                          \
           .mistaken_names = {"mis\u00e8re", "misery"})

#define UP_TO_MEMBER                                                                               \
    MEMBER("up_to", "The largest heap to list.", MEMBER_INTEGER, FOR_TABLES, DEFAULT(100),         \
           .bounds = {0, 1000000}, .mistaken_names = {"upTo", "up-to", "n", "max"})

// Of a take from a row.
#define MAX_TAKE_BOUNDS                                                                            \
    { 1, 1000000000 }

#define ROW_MEMBER VALUES_MEMBER("The row, from the front or left.")

// A move is a few integers, its cells, and its family's shape says what they mean. A function takes
// a pointer to the cells, so that a move of one number costs no more than that number.
enum { DECIMALS_WIDTH = 3, INTEGERS_WIDTH = 12, MOVE_CELLS = 1 + INTEGERS_WIDTH };

// Room for any move. The cells beyond those of its shape hold anything.
typedef struct {
    int64_t parts[MOVE_CELLS];
} Move;

// A move of up to three cells, which lasts until the end of the block.
#define MOVE(...) ((const int64_t[3]){__VA_ARGS__})

// A list has all the cells of its width, and ends at the first that is below the part's least.
typedef enum {
    PART_INTEGER,
    PART_END,      // END_LEFT or END_RIGHT, written as a word
    PART_DECIMAL,  // written as a string, since it may pass what a double holds
    PART_DECIMALS, // a list of them
    PART_INTEGERS, // a list, of numbers from 0, and so filled up with UNUSED_CELL
} PartType;

enum { END_LEFT, END_RIGHT, END_COUNT };
enum { UNUSED_CELL = -1 };

static inline const char *end_name(int64_t end) {
    return end == END_LEFT ? "left" : "right";
}

typedef struct {
    const char *name;
    const char *description;
    PartType type;
    int64_t least;
} MovePart;

static inline int part_width(const MovePart *part) {
    return part->type == PART_INTEGERS   ? INTEGERS_WIDTH
           : part->type == PART_DECIMALS ? DECIMALS_WIDTH
                                         : 1;
}

typedef enum { NOTATION_BARE, NOTATION_OBJECT, NOTATION_ARRAY } MoveNotation;

typedef struct {
    MoveNotation notation;
    bool is_wide; // a list keeps each cell as an int64_t; if not, its one or two as int32_t
    int cell_count;
    int part_count;
    const char *description;
    MovePart parts[4];
} MoveShape;

// Of a shape that has one cell for each part.
#define COUNT_PARTS(...) (int)(sizeof((MovePart[]){__VA_ARGS__}) / sizeof(MovePart))
#define MOVE_PARTS(...)                                                                            \
    .cell_count = COUNT_PARTS(__VA_ARGS__), .part_count = COUNT_PARTS(__VA_ARGS__),                \
    .parts = {__VA_ARGS__}

// Moves in as few bytes as their shape allows, since there may be ten million.
typedef struct {
    const MoveShape *shape;
    union {
        int32_t *narrow;
        int64_t *wide;
    };
    int64_t count;
    int64_t room;
} MoveList;

static inline size_t move_bytes(const MoveShape *shape) {
    return (size_t)shape->cell_count * (shape->is_wide ? sizeof(int64_t) : sizeof(int32_t));
}

// Three stores serve any move of up to three cells, with no call.
static inline void move_copy(const MoveShape *shape, int64_t *to, const int64_t *from) {
    const size_t last = (size_t)shape->cell_count - 1;
    to[0] = from[0];
    to[last / 2] = from[last / 2];
    to[last] = from[last];
    if (__builtin_expect(last > 2, 0)) {
        memcpy(to, from, last * sizeof *to);
    }
}

// Returns the cells of `move`.
static inline const int64_t *move_list_get(const MoveList *list, int64_t index, Move *move) {
    const int cells = list->shape->cell_count;
    if (list->shape->is_wide) {
        move_copy(list->shape, move->parts, list->wide + index * cells);
    } else {
        move->parts[0] = list->narrow[index * cells];
        move->parts[1] = list->narrow[index * cells + cells - 1];
    }
    return move->parts;
}

static inline void move_list_set(const MoveList *list, int64_t index, const int64_t *move) {
    const int cells = list->shape->cell_count;
    if (list->shape->is_wide) {
        move_copy(list->shape, list->wide + index * cells, move);
    } else {
        list->narrow[index * cells] = (int32_t)move[0];
        list->narrow[index * cells + cells - 1] = (int32_t)move[cells - 1];
    }
}

// For where speed does not matter.
static inline Move move_at(const MoveList *list, int64_t index) {
    Move move = {{0}};
    move_list_get(list, index, &move);
    return move;
}

static inline bool move_list_is_full(const MoveList *list) {
    return list->count == list->room;
}

// A full list ignores the move.
static inline void move_list_add(MoveList *list, const int64_t *move) {
    if (!move_list_is_full(list)) {
        move_list_set(list, list->count++, move);
    }
}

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
    bool skips_period; // a table is for a judge, which prints only one row of values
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

// For what a game on heaps refuses.
#define HEAP_GAME_HINT " For small heaps, heap-game can do that, given the rules."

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
