// The families on heaps.

#include "families/families.h"
#include "game.h"

// It is above every heap, and a take may be added to it.
#define NO_MAX_TAKE (INT64_MAX / 2)

// A move takes at least 1, or on stairs moves it down a step. Fewer than n moves only split n.
int64_t heaps_line_room(const Question *question) {
    const Family *family = question->game->family;
    const Argument *heaps = values_of(question);
    const int64_t most = question->goal == GOAL_LINE ? question_most_moves(question) : 0;
    int64_t moves = 0;
    for (int64_t i = 0; i < heaps->count && moves < most; i++) {
        moves += lesser(heaps->items[i], most) *
                 (family == &stairs_family ? i : 1 + (family == &splitting_family));
    }
    return lesser(moves, most);
}

int64_t heaps_room(const Question *question) {
    bool splits = question->game->family == &splitting_family;
    return values_of(question)->count +
           (splits ? question->history.count + heaps_line_room(question) : 0);
}

static size_t state_bytes(const Question *question) {
    bool has_moves = question->history.count > 0 || question->goal == GOAL_LINE;
    return sizeof(HeapsState) + (has_moves ? (size_t)heaps_room(question) * sizeof(int64_t) : 0);
}

// The first call copies the heaps into the state, and moves the position's values there.
static int64_t *heaps_to_change(Play *play) {
    int64_t *heaps = heaps_state(play)->heaps;
    if (play->position.values != heaps) {
        play->position.values =
            memcpy(heaps, play->position.values, (size_t)play->position.count * sizeof *heaps);
    }
    return heaps;
}

static bool may_split_or_take(const OctalCode *code, int64_t size) {
    for (int64_t take = 0; take <= lesser(code->most_take, size); take++) {
        if (code_may_leave(code, take, size - take) ||
            code_most_split(code, take, size - take) > 0) {
            return true;
        }
    }
    return false;
}

// The first heap from this one on that has a move, or the count of the heaps.
static inline int64_t next_open_heap(const Play *play, int64_t heap) {
    const HeapsState *state = play->state;
    const Position heaps = play->position;
    while (heap < heaps.count &&
           (play->family == &splitting_family ? !may_split_or_take(&state->code, heaps.values[heap])
                                              : heaps.values[heap] < state->least_take)) {
        heap++;
    }
    return heap;
}

static inline void pass_closed_heaps(Play *play) {
    play->first_open = next_open_heap(play, play->first_open);
    play->is_over = play->first_open >= play->position.count || play->position.max_take == 0;
}

static int64_t lowest_heap(const Play *play) {
    return play->family == &stairs_family;
}

static void start(Play *play) {
    play->position.max_take = NO_MAX_TAKE;
    play->first_open = lowest_heap(play);
    heaps_state(play)->least_take = 1;
    if (play->rules->start != NULL) {
        play->rules->start(play);
    }
    pass_closed_heaps(play);
}

// This and check_coded_move are given the cells of a move that follow its heap.
static Status check_take(const Play *play, int64_t heap, const int64_t *cells, RuleError *error) {
    const int64_t size = play->position.values[heap];
    const int64_t take = *cells;
    if (take < 1 || take > size) {
        return refuse(error,
                      "a take must be at least 1, and at most the %" PRId64 " that the heap has",
                      size);
    }
    return play->rules->check_take == NULL ? STATUS_OK : play->rules->check_take(play, take, error);
}

static Status check_split(const OctalCode *code, int64_t take, int64_t rest, int64_t split,
                          RuleError *error) {
    static const char *const leavings[] = {
        [LEAVES_NONE] = "nothing",
        [LEAVES_ONE] = "one heap",
        [LEAVES_NONE | LEAVES_ONE] = "nothing or one heap",
        [LEAVES_TWO] = "two heaps",
        [LEAVES_NONE | LEAVES_TWO] = "nothing or two heaps",
        [LEAVES_ONE | LEAVES_TWO] = "one heap or two",
    };
    if (split == 0 ? !code_may_leave(code, take, rest) : (code->digits[take] & LEAVES_TWO) == 0) {
        return refuse(error, "a take of %" PRId64 " must leave %s, and this move leaves %s", take,
                      leavings[code->digits[take]],
                      leavings[split != 0 ? LEAVES_TWO
                               : rest > 0 ? LEAVES_ONE
                                          : LEAVES_NONE]);
    }
    if (split != 0 && (split < 0 || split >= rest)) {
        return refuse(
            error, "a split must be at least 1, and less than the %" PRId64 " that the take leaves",
            rest);
    }
    return code->is_unequal && 2 * split == rest ? refuse(error, "the two heaps must be unequal")
                                                 : STATUS_OK;
}

static Status check_coded_move(const Play *play, int64_t heap, const int64_t *cells,
                               RuleError *error) {
    const OctalCode *code = &heaps_state(play)->code;
    const int64_t size = play->position.values[heap];
    const int64_t take = *cells;
    if (take >= 0 && take <= code->most_take && code->digits[take] != 0) {
        return take <= size
                   ? check_split(code, take, size - take, cells[1], error)
                   : refuse(error, "a take must be at most the %" PRId64 " that the heap has",
                            size);
    }
    char takes[sizeof ", 32" * (MOST_CODE_DIGITS + 1)] = "";
    int count = 0;
    for (int each = 0; each <= code->most_take; each++) {
        if (code->digits[each] != 0) {
            const char *joint = count++ == 0 ? "" : each == code->most_take ? " or " : ", ";
            message_add(takes, sizeof takes, "%s%d", joint, each);
        }
    }
    return refuse(error, "the take must be %s", takes);
}

static Status heaps_check(const Play *play, const int64_t *move, RuleError *error) {
    const int64_t lowest = lowest_heap(play);
    const int64_t highest = play->position.count - 1;
    if (move[0] >= lowest && move[0] <= highest) {
        return (play->family == &splitting_family ? check_coded_move : check_take)(play, move[0],
                                                                                   move + 1, error);
    }
    return lowest == highest
               ? refuse(error, "the heap must be %" PRId64 ", the only one to take from", lowest)
               : refuse(error, "the heap must be from %" PRId64 " to %" PRId64, lowest, highest);
}

// Misere play has a least take of 1 or else one heap, so the heaps are searched at most once.
static bool loses_at_once(const Play *play, int64_t heap, int64_t rest) {
    return play->mover_has_won && play->question->goal == GOAL_POSITION &&
           heap == play->first_open && rest < heaps_state(play)->least_take &&
           next_open_heap(play, heap + 1) == play->position.count;
}

// A move on one heap is the same, without its first cell.
static void list_takes(const Play *play, MoveVisitor *visitor) {
    const GameRules *rules = play->rules;
    const Position heaps = play->position;
    for (int64_t heap = play->first_open; heap < heaps.count; heap++) {
        const int64_t size = heaps.values[heap];
        for (int64_t take = heaps_state(play)->least_take; take <= lesser(size, heaps.max_take);
             take = rules->next_take == NULL ? take + 1 : rules->next_take(play, take)) {
            offer(visitor, MOVE(heap, take) + (play->family == &one_heap_family),
                  loses_at_once(play, heap, size - take) ? LOSES_AT_ONCE : 0);
            if (visitor->room == 0) {
                return;
            }
        }
    }
}

static int64_t heaps_apply(Play *play, const int64_t *move) {
    heaps_to_change(play)[move[0]] -= move[1];
    pass_closed_heaps(play);
    return 0;
}

static int64_t stairs_apply(Play *play, const int64_t *move) {
    heaps_to_change(play)[move[0] - 1] += move[1];
    play->first_open = greater(1, lesser(play->first_open, move[0] - 1));
    return heaps_apply(play, move);
}

#define ON_HEAPS .picture = "heaps", .state_bytes = state_bytes, .start = start

#define HEAP_AND_TAKE(what, lowest)                                                                \
    {                                                                                              \
        .notation = NOTATION_OBJECT, .description = (what), .is_wide = true,                       \
        MOVE_PARTS({"heap", "The heap's index in `values`.", PART_INTEGER, lowest},                \
                   {"take", "How many leave the heap.", PART_INTEGER, 1}),                         \
    }

const Family heaps_family = {
    .name = "heaps",
    ON_HEAPS,
    .move = HEAP_AND_TAKE("A heap, and how many are taken from it.", 0),
    .check = heaps_check,
    .list = list_takes,
    .apply = heaps_apply,
};

const Family stairs_family = {
    .name = "stairs",
    ON_HEAPS,
    .move = HEAP_AND_TAKE("A heap, and how many go from it to the heap before.", 1),
    .check = heaps_check,
    .list = list_takes,
    .apply = stairs_apply,
};

static Status one_heap_check(const Play *play, const int64_t *move, RuleError *error) {
    const int64_t most = lesser(play->position.values[0], play->position.max_take);
    return play->limit_changes ? play_check_count(move[0], 1, most, error)
                               : check_take(play, 0, move, error);
}

static int64_t one_heap_apply(Play *play, const int64_t *move) {
    if (play->limit_changes) {
        play->position.max_take = play->rules->next_max_take(play, move[0]);
    }
    return heaps_apply(play, MOVE(0, move[0]));
}

const Family one_heap_family = {
    .name = "heap",
    ON_HEAPS,
    .move = {.description = "How many are taken from the heap.",
             .is_wide = true,
             MOVE_PARTS({"take", "How many are taken.", PART_INTEGER, 1})},
    .check = one_heap_check,
    .list = list_takes,
    .apply = one_heap_apply,
};

static Status pair_check(const Play *play, const int64_t *takes, RuleError *error) {
    const int64_t *heaps = play->position.values;
    if (takes[0] < 0 || takes[0] > heaps[0] || takes[1] < 0 || takes[1] > heaps[1]) {
        return refuse(error,
                      "each take must be from 0 to what its heap has, which is %" PRId64
                      " and %" PRId64,
                      heaps[0], heaps[1]);
    }
    bool is_legal = takes[0] == takes[1] ? takes[0] > 0 : takes[0] == 0 || takes[1] == 0;
    return is_legal ? STATUS_OK
                    : refuse(error, "a move must take at least 1 from one heap and 0 from the "
                                    "other, or the same number from both");
}

static void pair_list(const Play *play, MoveVisitor *visitor) {
    const int64_t *heaps = play->position.values;
    for (int64_t take = 1; take <= heaps[1] && visitor->room > 0; take++) {
        offer(visitor, MOVE(0, take), 0);
    }
    for (int64_t take = 1; take <= heaps[0] && visitor->room > 0; take++) {
        offer(visitor, MOVE(take, 0), 0);
        if (take <= heaps[1]) {
            offer(visitor, MOVE(take, take), 0);
        }
    }
}

static int64_t pair_apply(Play *play, const int64_t *takes) {
    heaps_to_change(play)[0] -= takes[0];
    return heaps_apply(play, MOVE(1, takes[1]));
}

const Family pair_family = {
    .name = "pair",
    ON_HEAPS,
    .move = {.notation = NOTATION_ARRAY,
             .description = "How many are taken from each of the two heaps.",
             .is_wide = true,
             MOVE_PARTS({"first", "The take from the first heap.", PART_INTEGER, 0},
                        {"second", "The take from the second heap.", PART_INTEGER, 0})},
    .check = pair_check,
    .list = pair_list,
    .apply = pair_apply,
};

// Of two splits that leave the same heaps, only that with the smaller new heap is listed.
static void splitting_list(const Play *play, MoveVisitor *visitor) {
    const OctalCode *code = &heaps_state(play)->code;
    for (int64_t heap = play->first_open; heap < play->position.count && visitor->room > 0;
         heap++) {
        const int64_t size = play->position.values[heap];
        for (int64_t take = 0; take <= lesser(code->most_take, size) && visitor->room > 0; take++) {
            const int64_t most = greater(0, code_most_split(code, take, size - take));
            for (int64_t split = !code_may_leave(code, take, size - take);
                 split <= most && visitor->room > 0; split++) {
                offer(visitor, MOVE(heap, take, split), 0);
            }
        }
    }
}

static int64_t splitting_apply(Play *play, const int64_t *move) {
    if (move[2] > 0) {
        int64_t *heaps = heaps_to_change(play);
        heaps[play->position.count++] = move[2];
    }
    return heaps_apply(play, MOVE(move[0], move[1] + move[2]));
}

const Family splitting_family = {
    .name = "splitting",
    ON_HEAPS,
    .move = {.notation = NOTATION_OBJECT,
             .description = "A heap, how many are taken from it, and how many of the rest become a "
                            "new heap.",
             .is_wide = true,
             MOVE_PARTS({"heap", "The heap's index: those of `values`, then the new ones in order.",
                         PART_INTEGER, 0},
                        {"take", "How many leave the game.", PART_INTEGER, 0},
                        {"split", "The size of a new heap at the end of the list, or 0 for none.",
                         PART_INTEGER, 0})},
    .check = heaps_check,
    .list = splitting_list,
    .apply = splitting_apply,
};
