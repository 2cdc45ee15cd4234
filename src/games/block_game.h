// block-game has one player and no row, so it has an interface of its own.
#ifndef TAKEAWAY_BLOCK_GAME_H
#define TAKEAWAY_BLOCK_GAME_H

#include <stdint.h>

// A length falls to a third at each depth, so there are at most 40, each with at most 4 lengths.
enum { BLOCK_MAX_SPLITS = 160 };

// A generous estimate of the time for the longest chain.
enum { BLOCK_NANOSECONDS = 10000 };

// `count` chains of `length` blocks lose `part_count - 1` blocks each.
typedef struct {
    int64_t length;
    int64_t count;
    int64_t parts[3]; // ascending
    int part_count;
} BlockSplit;

typedef struct {
    int64_t score;
    int split_count;
    BlockSplit splits[BLOCK_MAX_SPLITS]; // longest first
} BlockSolution;

// `length` must not be negative. Takes microseconds and cannot fail.
void block_game_solve(int64_t length, BlockSolution *solution);

// The 1-based position of the block that is removed after `parts[index]`.
int64_t block_split_removed(const BlockSplit *split, int index);

#endif
