// What to say of a name that is not known, with the one that it was probably meant to be.
#ifndef TAKEAWAY_NAMES_H
#define TAKEAWAY_NAMES_H

#include "json/error.h"

typedef struct {
    Quote typed; // only its letters and digits, in lower case
    int64_t distance;
    const char *nearest; // NULL while none is near
    const char *alias;   // by which it was found
} Guess;

Guess guess_open(Text typed);

// Offers a name under one of its aliases. Of two that are equally near, the earlier stays.
void guess_offer(Guess *guess, const char *name, const char *alias);

typedef enum { NAMES_GAME = 1, NAMES_PROBLEM = 2, NAMES_EITHER = 3 } NameKinds;

// Adds "Did you mean" to the error, if some name is near.
void suggest_name(Text typed, NameKinds wanted, Error *error);

void refuse_name(Text typed, NameKinds wanted, Error *error);

#endif
