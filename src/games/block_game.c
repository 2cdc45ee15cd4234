// block-game in O(log N).
//
// f(n), the most blocks removed from a chain of n, is 0 below 3, 1 for 3 and 4, and otherwise 2
// plus f of the three parts. The rules leave at most two splits of a chain, and all parts are
// about a third of it, so only a few lengths occur at each depth.

#include "games/block_game.h"

#include "game.h"

#include <assert.h>
#include <string.h>

enum { SHORTEST_SPLIT = 3, SHORTEST_THREE_WAY_SPLIT = 5 };

// Every length that some play can reach is in `splits`, longest first.
typedef struct {
    BlockSplit *splits;
    int count;
    int64_t scores[BLOCK_MAX_SPLITS];
} Lengths;

// Returns how many splits the rules allow. The more even one comes first.
static int legal_splits(int64_t length, BlockSplit splits[2]) {
    if (length < SHORTEST_THREE_WAY_SPLIT) {
        splits[0] = (BlockSplit){.length = length, .parts = {1, length - 2}, .part_count = 2};
        return 1;
    }
    int64_t q = (length - 2) / 3;
    int64_t spare = (length - 2) % 3;
    splits[0] = (BlockSplit){
        .length = length, .parts = {q, q + (spare == 2), q + (spare >= 1)}, .part_count = 3};
    splits[1] = (BlockSplit){.length = length, .parts = {q, q, q + 2}, .part_count = 3};
    return spare == 2 ? 2 : 1;
}

// Where `length` is or belongs. A part is always a few entries after the chain it came from.
static int place_of(const Lengths *lengths, int from, int64_t length) {
    while (from < lengths->count && lengths->splits[from].length > length) {
        from++;
    }
    return from;
}

static void add_length(Lengths *lengths, int from, int64_t length) {
    int place = place_of(lengths, from, length);
    BlockSplit *split = &lengths->splits[place];
    if (length < SHORTEST_SPLIT || (place < lengths->count && split->length == length)) {
        return;
    }
    assert(lengths->count < BLOCK_MAX_SPLITS);
    memmove(split + 1, split, (size_t)(lengths->count++ - place) * sizeof *split);
    split->length = length;
}

static void find_lengths(Lengths *lengths, int64_t length) {
    add_length(lengths, 0, length);
    for (int i = 0; i < lengths->count; i++) {
        BlockSplit splits[2];
        for (int s = legal_splits(lengths->splits[i].length, splits) - 1; s >= 0; s--) {
            for (int p = 0; p < splits[s].part_count; p++) {
                add_length(lengths, i, splits[s].parts[p]);
            }
        }
    }
}

static void choose_split(Lengths *lengths, int index) {
    BlockSplit splits[2];
    int split_count = legal_splits(lengths->splits[index].length, splits);
    lengths->scores[index] = 0;
    for (int s = 0; s < split_count; s++) {
        int64_t score = splits[s].part_count - 1;
        for (int p = 0; p < splits[s].part_count; p++) {
            if (splits[s].parts[p] >= SHORTEST_SPLIT) {
                score += lengths->scores[place_of(lengths, index, splits[s].parts[p])];
            }
        }
        if (score > lengths->scores[index]) {
            lengths->scores[index] = score;
            lengths->splits[index] = splits[s];
        }
    }
}

// Counts the chains of each length under the chosen splits, and drops the lengths with none.
static int keep_played_splits(Lengths *lengths) {
    int kept = 0;
    for (int i = 0; i < lengths->count; i++) {
        BlockSplit split = lengths->splits[i];
        split.count += i == 0;
        for (int p = 0; p < split.part_count; p++) {
            if (split.parts[p] >= SHORTEST_SPLIT) {
                lengths->splits[place_of(lengths, i, split.parts[p])].count += split.count;
            }
        }
        if (split.count > 0) {
            lengths->splits[kept++] = split;
        }
    }
    return kept;
}

void block_game_solve(int64_t length, BlockSolution *solution) {
    assert(length >= 0);
    Lengths lengths = {.splits = solution->splits};
    find_lengths(&lengths, length);
    for (int i = lengths.count - 1; i >= 0; i--) {
        choose_split(&lengths, i);
    }
    solution->score = lengths.scores[0];
    solution->split_count = keep_played_splits(&lengths);
}

int64_t block_split_removed(const BlockSplit *split, int index) {
    return split->parts[0] + 1 + (index == 0 ? 0 : split->parts[1] + 1);
}

const Game block_game = {
    .id = "block-game",
    .name = "Block Game",
    .known_as = {"BOJ 32518"},
    .rules = "One player starts with a chain of blocks and splits every chain of 3 or more. A "
             "chain of 3 or 4 loses one inner block; a longer one loses two inner blocks that are "
             "not neighbours. The shortest new chain must be as long as possible. The score is the "
             "most blocks that can be removed.",
};
