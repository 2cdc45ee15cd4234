// The published problems, for those who look for one.
#ifndef TAKEAWAY_LISTING_H
#define TAKEAWAY_LISTING_H

#include "json/error.h"

// One line of JSON with its line end, which the caller frees, or NULL if an allocation failed.
char *listing_print(void);

// Refuses an id that is not in the table, and suggests the nearest one.
void listing_refuse_problem(Text id, Error *error);

#endif
