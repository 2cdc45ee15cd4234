// The opening move takes any value of a circle, and each later move takes one next to the gap. A
// move is the value's index, and scores it. The position's values stay the whole circle.
#ifndef TAKEAWAY_CIRCLE_H
#define TAKEAWAY_CIRCLE_H

#include "play.h"

// What is left is an arc, which runs upwards from `first` and on round the circle.
typedef struct {
    int64_t size; // of the whole circle
    int64_t first;
} CircleState;

extern const Family circle_family;

// Where the arc begins after a legal move.
int64_t circle_first_after(const Play *play, Move move);

#endif
