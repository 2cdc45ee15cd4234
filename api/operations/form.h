// The operations, and the members that each takes: first its game's, then its own.
#ifndef TAKEAWAY_FORM_H
#define TAKEAWAY_FORM_H

#include "game.h"

typedef enum {
    OPERATION_SOLVE,
    OPERATION_ANALYZE,
    OPERATION_REVIEW,
    OPERATION_BATCH,
    OPERATION_JUDGE,
    OPERATION_TABLE,
    OPERATION_GENERATE,
    OPERATION_READ, // of a problem only
    OPERATION_COUNT,
} Operation;

const char *operation_name(Operation operation);
bool game_supports(const Game *game, Operation operation);

// In one request or case; 0 where there are no values.
int64_t game_max_values(const Game *game, Operation operation);

// A member's place in a form. A game's members keep their own, and errors are reported in this
// order.
enum { SLOT_MOVES = MAX_GAME_MEMBERS, SLOT_MAX_MOVES, SLOT_HISTORY };
enum { SLOT_LAYOUT = MAX_GAME_MEMBERS, SLOT_PRINT, SLOT_STRICT };
enum {
    SLOT_SEED = MAX_GAME_MEMBERS,
    SLOT_CASES,
    SLOT_MIN_COUNT,
    SLOT_MAX_COUNT,
    SLOT_MIN_VALUE,
    SLOT_MAX_VALUE
};
enum { SLOT_INPUT = MAX_GAME_MEMBERS };
enum { SLOT_COUNT = SLOT_MAX_VALUE + 1 };

enum { DEFAULT_TESTS = 20, MAX_TESTS = 1000, MAX_CHECKED_TESTS = 100000 }; // of a suite

typedef unsigned SlotSet;
#define SLOT_BIT(slot) (1U << (slot))

typedef struct {
    const Game *game;
    Operation operation;
    const Member *members[SLOT_COUNT]; // NULL in a slot that the operation does not take
    SlotSet required;
    const char *example; // NULL where it follows from the game and the operation
    bool takes_position;
    bool takes_query;       // its members come in the query string, since the body is not JSON
    bool takes_bare_values; // an array stands for an object with the first member
} Form;

// A batch's own form has one member, its requests, each of which has the form of a solve.
Form form_of(const Game *game, Operation operation);

// A problem fixes its game's members and its bounds, so this has neither.
Form form_for_problem(const Game *game, Operation operation);

// Takes the place of generate's "cases", since a check writes no files and sends no reply.
extern const Member checked_cases_member;

// NO_INDEX if the form has no such member.
int form_slot(const Form *form, const char *name);

typedef struct {
    char json[256];
} Example;

// A body that the operation answers.
Example form_example(const Form *form);

#endif
