#include "bench/baselines.h"

#include "arithmetic.h"
#include "reference/textbook_intervals.h"
#include "reference/textbook_others.h"

#include <stdlib.h>

#define WIDTHS(name)                                                                               \
    { name##_64, name##_32 }

// Each row has one of the three kinds.
static const struct {
    const char *game;
    Textbook *on_row[2];
    CappedTextbook *on_capped_row[2];
    Usual *on_members[2];
} baselines[] = {
    {"coin-game", .on_row = WIDTHS(textbook_coin)},
    {"card-game", .on_row = WIDTHS(textbook_card)},
    {"stone-game-ii", .on_row = WIDTHS(textbook_stone_ii)},
    {"stone-game-iii", .on_row = WIDTHS(textbook_stone_iii)},
    {"stone-game-v", .on_row = WIDTHS(textbook_stone_v)},
    {"sum-game", .on_capped_row = WIDTHS(textbook_sum)},
    {"block-game", .on_members = WIDTHS(textbook_block)},
    {"stacks-game", .on_members = WIDTHS(textbook_stacks)},
    {"stone-game-vi", .on_members = WIDTHS(textbook_stone_vi)},
    {"stone-game-vii", .on_members = WIDTHS(textbook_stone_vii)},
    {"stone-game-viii", .on_members = WIDTHS(textbook_stone_viii)},
    {"stone-game-ix", .on_members = WIDTHS(textbook_stone_ix)},
    {"nim", .on_members = WIDTHS(textbook_nim)},
    {"subtraction-game", .on_members = WIDTHS(textbook_subtraction)},
    {"staircase-nim", .on_members = WIDTHS(textbook_staircase)},
    {"stone-game-iv", .on_members = WIDTHS(textbook_stone_iv)},
    {"fibonacci-nim", .on_members = WIDTHS(textbook_fibonacci)},
    {"wythoff-game", .on_members = WIDTHS(textbook_wythoff)},
    {"row-game", .on_members = WIDTHS(textbook_row)},
    {"circle-game", .on_members = WIDTHS(textbook_circle)},
    {"octal-game", .on_members = WIDTHS(textbook_octal)},
    {"grundy-game", .on_members = WIDTHS(textbook_grundy)},
};

bool baseline_may_be_narrow(const Question *question) {
    const Argument *first = &question->arguments[0];
    uint64_t magnitude = 0;
    for (int64_t i = 0; first->items != NULL && i < first->count; i++) {
        magnitude += magnitude_of(first->items[i]);
    }
    return magnitude < (question->game->scoring == SCORING_MARGIN ? INT32_MAX / 2 : INT32_MAX);
}

static UsualList list_of(Argument argument) {
    return (UsualList){argument.items, argument.count, argument.ends, argument.list_count};
}

int64_t baseline_score(const Question *question, bool is_narrow) {
    static size_t row; // kept, so that finding it is no part of the time
    for (size_t tried = 0; strcmp(baselines[row].game, question->game->id) != 0; tried++) {
        if (tried == LENGTH_OF(baselines)) {
            abort();
        }
        row = (row + 1) % LENGTH_OF(baselines);
    }
    const Argument *arguments = question->arguments;
    if (baselines[row].on_row[0] != NULL) {
        return baselines[row].on_row[is_narrow](arguments[0].items, arguments[0].count);
    }
    if (baselines[row].on_capped_row[0] != NULL) {
        int64_t max_take = arguments[1].is_given ? arguments[1].number : 0;
        return baselines[row].on_capped_row[is_narrow](arguments[0].items, arguments[0].count,
                                                       max_take);
    }
    return baselines[row].on_members[is_narrow](list_of(arguments[0]), list_of(arguments[1]));
}
