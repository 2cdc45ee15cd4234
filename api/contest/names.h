// What to say of a name that is not known, with the one that it was probably meant to be.
#ifndef TAKEAWAY_NAMES_H
#define TAKEAWAY_NAMES_H

#include "base/error.h"

typedef enum { NAMES_GAME = 1, NAMES_PROBLEM = 2, NAMES_EITHER = 3 } NameKinds;

void refuse_name(Text typed, NameKinds wanted, Error *error);

#endif
