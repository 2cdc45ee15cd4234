// What a request may say, as data. The reader, the catalogue, the command's flags, the
// specification and the playground's form all come from these descriptions.
#ifndef TAKEAWAY_MEMBER_H
#define TAKEAWAY_MEMBER_H

#include <stdbool.h>
#include <stdint.h>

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

#define VALUES_MEMBER(...)                                                                         \
    (&(const Member){                                                                              \
        .name = "values",                                                                          \
        .type = MEMBER_LIST,                                                                       \
        .is_required = true,                                                                       \
        .mistaken_names = {"piles", "coins", "cards", "stones", "heaps", "nums", "stoneValue"},    \
        __VA_ARGS__})

#define MAX_TAKE_MEMBER(...)                                                                       \
    (&(const Member){.name = "max_take",                                                           \
                     .type = MEMBER_INTEGER,                                                       \
                     .mistaken_names = {"maxTake", "max-take", "max", "k"},                        \
                     __VA_ARGS__})

#define MISERE_MEMBER(...)                                                                         \
    (&(const Member){.name = "misere",                                                             \
                     .type = MEMBER_BOOLEAN,                                                       \
                     .mistaken_names = {"mis\u00e8re", "misery"},                                  \
                     __VA_ARGS__})

#define UP_TO_MEMBER                                                                               \
    (&(const Member){.name = "up_to",                                                              \
                     .description = "The largest heap to list.",                                   \
                     .type = MEMBER_INTEGER,                                                       \
                     .use = FOR_TABLES,                                                            \
                     DEFAULT(100),                                                                 \
                     .bounds = {0, 1000000},                                                       \
                     .mistaken_names = {"upTo", "up-to", "n", "max"}})

// Of a take from a row.
#define MAX_TAKE_BOUNDS                                                                            \
    { 1, 1000000000 }

#define ROW_MEMBER VALUES_MEMBER(.description = "The row, from the front or left.")

#endif
