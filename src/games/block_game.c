// block-game in O(log N).
//
// f(n), the most blocks removed from a chain of n, is 0 below 3, 1 for 3 and 4, and otherwise 2
// plus f of the three parts. The rules leave at most two splits of a chain, and all parts are
// about a third of it, so only a few lengths occur at each depth.

#include "game.h"

// The cells of a move, which splits all the chains of one length.
typedef struct {
    int64_t length;
    int64_t count;
    int64_t removed[DECIMALS_WIDTH];
    int64_t parts[DECIMALS_WIDTH];
} Split;

static const Family family = {
    .name = "splits",
    .picture = "splits",
    .move = {.notation = NOTATION_OBJECT,
             .description = "How every chain of one length is split. Of two equally good splits "
                            "the more even one is played.",
             .is_wide = true,
             .cell_count = sizeof(Split) / sizeof(int64_t),
             .part_count = 4,
             .parts = {{"length", "The blocks in each chain.", PART_DECIMAL, 3},
                       {"count", "How many chains have this length.", PART_DECIMAL, 1},
                       {"remove", "The blocks that go, counted from 1.", PART_DECIMALS, 2},
                       {"parts", "The new chains' lengths, ascending.", PART_DECIMALS, 1}}},
};

enum { SHORTEST_SPLIT = 3, SHORTEST_THREE_WAY_SPLIT = 5 };

// A length falls to a third at each depth, so there are at most 40. If the lengths of one depth lie
// within four consecutive numbers, so do their parts.
enum { LENGTHS_A_DEPTH = 4, MAX_LENGTHS = 40 * LENGTHS_A_DEPTH };

// Every length that some play can reach is in `splits`, longest first.
typedef struct {
    Split *splits;
    int count;
    int64_t scores[MAX_LENGTHS];
} Lengths;

// Returns how many splits the rules allow. The more even one comes first.
static int legal_splits(int64_t length, Split splits[2]) {
    if (length < SHORTEST_THREE_WAY_SPLIT) {
        splits[0] = (Split){.length = length, .parts = {1, length - 2}};
        return 1;
    }
    int64_t q = (length - 2) / 3;
    int64_t spare = (length - 2) % 3;
    splits[0] = (Split){.length = length, .parts = {q, q + (spare == 2), q + (spare >= 1)}};
    splits[1] = (Split){.length = length, .parts = {q, q, q + 2}};
    return spare == 2 ? 2 : 1;
}

// Where `length` is. A part is always a few entries after the chain it came from.
static int place_of(const Lengths *lengths, int from, int64_t length) {
    while (lengths->splits[from].length > length) {
        from++;
    }
    return from;
}

// The parts of a chain are from (length - 2) / 3 to (length + 2) / 3 long.
static void find_lengths(Lengths *lengths, int64_t length) {
    for (int64_t low = length, high = length; high >= SHORTEST_SPLIT;
         low = (low - 2) / 3, high = (high - 1) / 3 + 1) {
        for (int64_t each = high; each >= greater(low, SHORTEST_SPLIT); each--) {
            lengths->splits[lengths->count++].length = each;
        }
    }
}

static void choose_split(Lengths *lengths, int index) {
    Split splits[2];
    int split_count = legal_splits(lengths->splits[index].length, splits);
    lengths->scores[index] = 0;
    for (int s = 0; s < split_count; s++) {
        int64_t score = splits[s].parts[2] > 0 ? 2 : 1;
        for (int p = 0; p < DECIMALS_WIDTH; p++) {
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

// Counts the chains of each length under the chosen splits, and lists the lengths that have any.
static void list_played_splits(Lengths *lengths, MoveList *line) {
    for (int i = 0; i < lengths->count; i++) {
        Split split = lengths->splits[i];
        split.count += i == 0;
        for (int p = 0; p < DECIMALS_WIDTH; p++) {
            if (split.parts[p] >= SHORTEST_SPLIT) {
                lengths->splits[place_of(lengths, i, split.parts[p])].count += split.count;
            }
        }
        split.removed[0] = split.parts[0] + 1;
        split.removed[1] = split.parts[2] > 0 ? split.removed[0] + split.parts[1] + 1 : 0;
        if (split.count > 0) {
            memcpy(line->wide + line->count++ * line->shape->cell_count, &split, sizeof split);
        }
    }
}

// A chain splits into parts of at most (length + 2) / 3, so length - 1 falls to a third.
static Plan plan(const Sweep *sweep) {
    int64_t most = 0;
    for (int64_t rest = values_of(sweep->question)->number - 1; rest >= SHORTEST_SPLIT - 1;
         rest /= 3) {
        most += LENGTHS_A_DEPTH;
    }
    return (Plan){.cost = {.nanoseconds = 60 * most, .bytes = (size_t)most * sizeof(Split)},
                  .list_room = most};
}

static void run(const Sweep *sweep) {
    Lengths lengths = {.splits = sweep->workspace};
    find_lengths(&lengths, values_of(sweep->question)->number);
    for (int i = lengths.count - 1; i >= 0; i--) {
        choose_split(&lengths, i);
    }
    sweep->solution->margins[0] = lengths.scores[0];
    if (sweep->goal == GOAL_LINE) {
        list_played_splits(&lengths, &sweep->solution->moves);
    }
}

const Game block_game = {
    .id = "block-game",
    .name = "Block Game",
    .known_as = {"BOJ 32518"},
    .description =
        "One player starts with a chain of blocks and splits every chain of 3 or more. A "
        "chain of 3 or 4 loses one inner block; a longer one loses two inner blocks that are "
        "not neighbours. The shortest new chain must be as long as possible. The score is the "
        "most blocks that can be removed.",
    .noun = "block",
    .example = "{\"length\":10}",
    .family = &family,
    .scoring = SCORING_SOLO,
    .has_long_score = true,
    .members = {MEMBER("length", "The blocks in the chain.", MEMBER_LONG_INTEGER,
                       .is_required = true, .bounds = {0, INT64_MAX},
                       .mistaken_names = {"n", "size", "blocks"})},
    .plan = plan,
    .run = run,
};
