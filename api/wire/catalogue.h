// The documents that describe the service. Each returns its length, or 0 if an allocation failed.
#ifndef TAKEAWAY_CATALOGUE_H
#define TAKEAWAY_CATALOGUE_H

#include "wire/problem.h"

size_t catalogue_print(char *out, size_t capacity);
size_t health_print(char *out, size_t capacity);

// Refuses an id that is not in the table, and suggests the nearest one.
void catalogue_refuse_game(Text id, Problem *problem);

#endif
