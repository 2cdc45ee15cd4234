// What the program offers, and the documents that describe it. Each is one line of JSON with its
// line end, which the caller frees, or NULL if an allocation failed.
#ifndef TAKEAWAY_CATALOGUE_H
#define TAKEAWAY_CATALOGUE_H

#include "operations/call.h"

#include <cjson/cJSON.h>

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

// These accept a NULL object, so a failed allocation needs only one test, at the end.
bool document_add_string(cJSON *object, const char *name, const char *value);
bool document_add_integer(cJSON *object, const char *name, int64_t value);

// Prints the document, unless it is not `complete`, and deletes it.
char *document_print(cJSON *document, bool complete);

#endif
