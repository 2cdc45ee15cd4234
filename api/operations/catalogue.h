// What the program offers, and the documents that describe it. Each is one line of JSON with its
// line end, which the caller frees, or NULL if an allocation failed.
#ifndef TAKEAWAY_CATALOGUE_H
#define TAKEAWAY_CATALOGUE_H

#include "operations/call.h"

enum { MAX_TESTS = 1000 }; // that `generate` gives

typedef enum { NAMES_GAME = 1, NAMES_PROBLEM = 2, NAMES_EITHER = 3 } NameKinds;

// `main` makes this, so that the server need not know what a problem is.
typedef struct {
    Operations operations;
    // Sets the target's game and problem, or refuses with the name that was probably meant.
    Status (*find)(Text id, NameKinds wanted, Target *target, Error *error);
    char *(*print_problems)(const struct Problem *only);
} Catalogue;

// With NULL for `only`, the list of them all.
char *catalogue_print_games(Operations operations, const Game *only);
char *catalogue_print_errors(void);

#endif
