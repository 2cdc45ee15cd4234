// The documents that describe the service. Each is one line of JSON with its line end, which the
// caller frees, or NULL if an allocation failed.
#ifndef TAKEAWAY_CATALOGUE_H
#define TAKEAWAY_CATALOGUE_H

#include "game.h"

char *catalogue_print(void);
char *catalogue_print_game(const Game *game);
char *health_print(void);
char *catalogue_print_problems(void);
char *catalogue_print_errors(void);

#endif
