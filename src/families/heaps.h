// A move takes some of one heap, and scores nothing. On stairs, what is taken goes to the heap
// before, and heap 0 is the floor. The position's values are the heaps as they now stand.
#ifndef TAKEAWAY_HEAPS_H
#define TAKEAWAY_HEAPS_H

#include "play.h"

// Stairs need none: any take is legal there.
typedef struct {
    int64_t (*least_take)(const Question *question);
    Status (*check_take)(const Play *play, int64_t take, RuleError *error);
} HeapsRules;

// Of every family on heaps.
typedef struct {
    int64_t least_take;
    int64_t first_open; // no heap before this one has a move
    int64_t heaps[];    // unused until the first move, since most questions have none
} HeapsState;

extern const Family heaps_family;
extern const Family stairs_family;

#define HEAPS_MEMBER(...) VALUES_MEMBER(.bounds = {0, MAX_EXACT}, __VA_ARGS__)

size_t heaps_state_bytes(const Question *question);

// The first call copies the heaps into the state, and moves the position's values there.
int64_t *heaps_to_change(Play *play);

// Refuses a take of less than 1, or of more than the heap has.
Status heap_check_size(int64_t size, int64_t take, RuleError *error);

#endif
