// The textbook solutions of the games whose positions are intervals, written with care: the
// benchmark's baselines, and references for long rows. They share no code with the product.
#ifndef TAKEAWAY_TESTS_TEXTBOOK_INTERVALS_H
#define TAKEAWAY_TESTS_TEXTBOOK_INTERVALS_H

#include "reference/textbook_rows.h"

// The first player's score. A `max_take` of 0 stands for no limit.
typedef int64_t CappedTextbook(const int64_t *values, int64_t count, int64_t max_take);

// The 32-bit builds need the absolute values to sum to less than 2^31.
CappedTextbook textbook_sum_32, textbook_sum_64;
Textbook textbook_stone_v_32, textbook_stone_v_64;

#endif
