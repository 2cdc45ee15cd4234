// The seeded question that the benchmark puts to a game.
#ifndef TAKEAWAY_TESTS_WORKLOAD_H
#define TAKEAWAY_TESTS_WORKLOAD_H

#include "support/rows.h"

#include <stdio.h>

// `size` is the number of values or, where a game is about one or two numbers, how large they are.
// A review gets a whole game of small moves, which has the most positions to judge.
Question workload_of(const Game *game, Goal goal, RowKind kind, Position size, const char *code,
                     const Host *host);

// As a compact request to solve.
void workload_print(const Question *question, FILE *out);

#endif
