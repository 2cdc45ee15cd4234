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
} TextbookList;

// Takes a game's first two members. Returns the first player's score if the game has one, or else
// the margin, or else 1 for a win and -1 for a loss.
typedef int64_t Textbook(TextbookList first, TextbookList second);

// The 32-bit builds need the absolute values to sum to less than 2^30.
#define TEXTBOOK(game) Textbook textbook_##game##_32, textbook_##game##_64
TEXTBOOK(block); // its length is the count
TEXTBOOK(stacks);
TEXTBOOK(stone_vi);
TEXTBOOK(stone_vii);
TEXTBOOK(stone_viii);
TEXTBOOK(stone_ix);
TEXTBOOK(nim);
TEXTBOOK(subtraction);
TEXTBOOK(staircase);
TEXTBOOK(stone_iv);
TEXTBOOK(fibonacci);
TEXTBOOK(wythoff);
TEXTBOOK(row); // under its default rules
TEXTBOOK(circle);
TEXTBOOK(octal);
TEXTBOOK(grundy);

#endif
