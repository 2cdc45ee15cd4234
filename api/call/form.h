// The members that one operation of one game takes: the game's own, then those that all share.
#ifndef TAKEAWAY_FORM_H
#define TAKEAWAY_FORM_H

#include "call/operation.h"

// A member's place in a form. Faults are reported in this order.
enum { SLOT_MOVES = MAX_GAME_MEMBERS, SLOT_MAX_MOVES, SLOT_HISTORY, SLOT_COUNT };

typedef unsigned SlotSet;
#define SLOT_BIT(slot) (1U << (slot))

typedef struct {
    const Game *game;
    Operation operation;
    const Member *members[SLOT_COUNT]; // NULL in a slot that the operation does not take
    SlotSet required;
    bool takes_bare_values; // an array stands for {"values":...}
} Form;

// A batch's own form has one member, its requests, each of which has the form of a solve.
Form form_of(const Game *game, Operation operation);

typedef struct {
    char json[256];
} Example;

// A body that the operation answers.
Example form_example(const Form *form);

#endif
