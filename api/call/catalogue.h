// The documents that describe the service. Each is one line of JSON with its line end, which the
// caller frees, or NULL if an allocation failed.
#ifndef TAKEAWAY_CATALOGUE_H
#define TAKEAWAY_CATALOGUE_H

#include "game.h"
#include "json/error.h"

char *catalogue_print(void);
char *catalogue_print_game(const Game *game);
char *health_print(void);

// Refuses an id that is not in the table, and suggests the nearest one.
void catalogue_refuse_game(Text id, Error *error);

#endif
