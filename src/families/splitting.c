#include "families/splitting.h"

typedef struct {
    OctalCode code;
    int64_t first_open; // no heap before this one has a move
    int64_t heaps[];    // unused until the first move, since most questions have none
} SplittingState;

// A heap of n lasts under 2n moves: at most n take something, and fewer than n only split.
int64_t splitting_line_room(const Question *question) {
    const Argument *heaps = argument_named(question, "values");
    int64_t most = question->goal == GOAL_LINE ? question_most_moves(question) : 0;
    int64_t moves = 0;
    for (int64_t i = 0; i < heaps->count && moves < most; i++) {
        moves += 2 * heaps->items[i];
    }
    return lesser(moves, most);
}

int64_t splitting_heap_room(const Question *question) {
    return argument_named(question, "values")->count + question->history.count +
           splitting_line_room(question);
}

static size_t state_bytes(const Question *question) {
    bool has_moves = question->history.count > 0 || question->goal == GOAL_LINE;
    return sizeof(SplittingState) +
           (has_moves ? (size_t)splitting_heap_room(question) * sizeof(int64_t) : 0);
}

static bool find_first_move(const Play *play, int64_t heap, Move *move) {
    const SplittingState *state = play->state;
    int64_t size = play->position.values[heap];
    for (int64_t take = 0; take <= lesser(state->code.most_take, size); take++) {
        bool may_leave = code_may_leave(&state->code, take, size - take);
        if (may_leave || code_most_split(&state->code, take, size - take) > 0) {
            *move = (Move){{heap, take, !may_leave}};
            return true;
        }
    }
    return false;
}

static void pass_closed_heaps(Play *play) {
    SplittingState *state = play->state;
    Move move;
    while (state->first_open < play->position.count &&
           !find_first_move(play, state->first_open, &move)) {
        state->first_open++;
    }
    play->is_over = state->first_open == play->position.count;
}

static void start(Play *play) {
    SplittingState *state = play->state;
    state->code = ((const SplittingRules *)play->rules)->code_of(play->question);
    state->first_open = 0;
    pass_closed_heaps(play);
}

static Option first_option(const Play *play) {
    Option option = {0};
    find_first_move(play, ((const SplittingState *)play->state)->first_open, &option.move);
    return option;
}

static Status check_take(const OctalCode *code, int64_t size, int64_t take, RuleError *error) {
    if (take >= 0 && take <= code->most_take && code->digits[take] != 0) {
        return take <= size
                   ? STATUS_OK
                   : refuse(error, "a take must be at most the %" PRId64 " that the heap has",
                            size);
    }
    char takes[sizeof ", 32" * (MOST_CODE_DIGITS + 1)] = "";
    int count = 0;
    for (int each = 0; each <= code->most_take; each++) {
        if (code->digits[each] != 0) {
            const char *joint = count++ == 0 ? "" : each == code->most_take ? " or " : ", ";
            size_t length = strlen(takes);
            snprintf(takes + length, sizeof takes - length, "%s%d", joint, each);
        }
    }
    return refuse(error, "the take must be %s", takes);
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

static Status check(const Play *play, Move move, RuleError *error) {
    const OctalCode *code = &((const SplittingState *)play->state)->code;
    int64_t heap = move.parts[0];
    int64_t take = move.parts[1];
    if (heap < 0 || heap >= play->position.count) {
        return play->position.count == 1
                   ? refuse(error, "the heap must be 0, the only one")
                   : refuse(error, "the heap must be from 0 to %" PRId64, play->position.count - 1);
    }
    int64_t size = play->position.values[heap];
    Status status = check_take(code, size, take, error);
    return status == STATUS_OK ? check_split(code, take, size - take, move.parts[2], error)
                               : status;
}

static int64_t take_and_split(Play *play, Move move) {
    Position *position = &play->position;
    int64_t *heaps = ((SplittingState *)play->state)->heaps;
    if (position->values != heaps) {
        position->values = memcpy(heaps, position->values, (size_t)position->count * sizeof *heaps);
    }
    heaps[move.parts[0]] -= move.parts[1] + move.parts[2];
    if (move.parts[2] > 0) {
        heaps[position->count++] = move.parts[2];
    }
    pass_closed_heaps(play);
    return 0;
}

const Family splitting_family = {
    .name = "splitting",
    .picture = "heaps",
    .move = {.notation = NOTATION_OBJECT,
             .description = "A heap, how many are taken from it, and how many of the rest become a "
                            "new heap.",
             .is_wide = true,
             .cell_count = 3,
             .part_count = 3,
             .parts = {{"heap", "The heap's index: those of `values`, then the new ones in order.",
                        PART_INTEGER, 0},
                       {"take", "How many leave the game.", PART_INTEGER, 0},
                       {"split", "The size of a new heap at the end of the list, or 0 for none.",
                        PART_INTEGER, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take_and_split,
    .first_option = first_option,
};
