// Finds the name that a mistyped one was meant to be.
#ifndef TAKEAWAY_GUESS_H
#define TAKEAWAY_GUESS_H

#include "text/text.h"

typedef struct {
    Quote typed;
    const char *nearest; // NULL while none is near
    int64_t typos;
} Guess;

Guess guess_open(Text typed);

// The name is in lower case. Of two that are equally near, the earlier stays.
void guess_offer(Guess *guess, const char *name);

#endif
