// The textbook solutions of the games that the other two files leave out: the benchmark's
// baselines, and references for long inputs. They share no code with the product.
#ifndef TAKEAWAY_TESTS_TEXTBOOK_OTHERS_H
#define TAKEAWAY_TESTS_TEXTBOOK_OTHERS_H

#include <stdint.h>

// A list, or with `ends` a list of lists.
typedef struct {
    const int64_t *items;
    int64_t count;
    const int32_t *ends;
    int64_t list_count;
} UsualList;

// Takes a game's first two members. Returns the first player's score if the game has one, or else
// the margin, or else 1 for a win and -1 for a loss.
typedef int64_t Usual(UsualList first, UsualList second);

// The 32-bit builds need the absolute values to sum to less than 2^30.
#define USUAL(game) Usual textbook_##game##_32, textbook_##game##_64
USUAL(block); // its length is the count
USUAL(stacks);
USUAL(stone_vi);
USUAL(stone_vii);
USUAL(stone_viii);
USUAL(stone_ix);
USUAL(nim);
USUAL(subtraction);
USUAL(staircase);
USUAL(stone_iv);
USUAL(fibonacci);
USUAL(wythoff);
USUAL(row); // under its default rules
USUAL(circle);
USUAL(octal);
USUAL(grundy);

#endif
