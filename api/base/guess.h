// The name that a mistyped one was probably meant to be.
#ifndef TAKEAWAY_GUESS_H
#define TAKEAWAY_GUESS_H

#include "base/text.h"

typedef struct {
    Quote typed; // only its letters and digits, in lower case
    int64_t distance;
    const char *nearest; // NULL while none is near
    const char *alias;   // by which it was found
} Guess;

Guess guess_open(Text typed);

// Offers a name under one of its aliases. Of two that are equally near, the earlier stays.
void guess_offer(Guess *guess, const char *name, const char *alias);

// With every game offered, under its id and its other names.
Guess guess_game(Text typed);

#endif
