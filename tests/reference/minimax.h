// Memoised minimax straight from the rules. It shares no code with the product.
#ifndef TAKEAWAY_TESTS_MINIMAX_H
#define TAKEAWAY_TESTS_MINIMAX_H

#include <stdint.h>

typedef struct Minimax Minimax;

// The values from `front` up to but not including `back` remain.
typedef struct {
    int64_t front;
    int64_t back;
    int64_t cap;
} Spot;

// Aborts for a game whose rules it has not been taught.
Minimax *minimax_new(const char *game, const int64_t *values, int64_t count);
void minimax_free(Minimax *minimax);

// Moves are numbered from 1: counts, or left and right.
int64_t minimax_move_count(const Minimax *minimax, Spot spot);
Spot minimax_after(const Minimax *minimax, Spot spot, int64_t move);
int64_t minimax_sum(const Minimax *minimax, Spot spot);

// The total of the player to move: under best play, and after a given move.
int64_t minimax_total(Minimax *minimax, Spot spot);
int64_t minimax_total_of_move(Minimax *minimax, Spot spot, int64_t move);
int64_t minimax_first_best_move(Minimax *minimax, Spot spot);

#endif
