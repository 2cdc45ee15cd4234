// The textbook solutions, written with care: the benchmark's baselines, and references for rows too
// long for minimax. They share no code with the product. Each returns the first player's score.
#ifndef TAKEAWAY_TESTS_TEXTBOOK_ROWS_H
#define TAKEAWAY_TESTS_TEXTBOOK_ROWS_H

#include <stdint.h>

typedef int64_t Textbook(const int64_t *values, int64_t count);

// The 32-bit builds need the absolute values to sum to less than 2^31.
Textbook textbook_coin_32, textbook_coin_64;
Textbook textbook_card_32, textbook_card_64;
Textbook textbook_stone_ii_32, textbook_stone_ii_64;
Textbook textbook_stone_iii_32, textbook_stone_iii_64;

#endif
