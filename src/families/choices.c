// The families whose moves choose one value: of many stones, of a circle, or of several piles.

#include "families/families.h"

static size_t taken_bytes(const Question *question) {
    return (size_t)round_up(values_of(question)->count + 1, sizeof(int64_t)) * sizeof(bool);
}

static void start_with_none_taken(Play *play) {
    memset(play->state, 0, taken_bytes(play->question));
}

static void mark_taken(Play *play, int64_t index) {
    ((bool *)play->state)[index] = true;
    play->is_over = --play->position.count == 0;
}

static bool remains_by_index(const Play *play, int64_t number, Remains *remains) {
    remains->count = values_of(play->question)->count;
    remains->is_taken = taken_stones(play);
    remains->first = play->first_open;
    return number == 0;
}

static Status picks_check(const Play *play, const int64_t *move, RuleError *error) {
    const int64_t count = values_of(play->question)->count;
    const bool exists = move[0] >= 0 && move[0] < count;
    if (exists && !taken_stones(play)[move[0]]) {
        return STATUS_OK;
    }
    return refuse(error,
                  "%s. The legal moves are the indexes from 0 to %" PRId64
                  " that are not taken yet; the first is %" PRId64,
                  exists ? "that stone is taken by then" : "there is no such stone", count - 1,
                  play->first_open);
}

static int64_t sum_with_stone(const Play *play, int64_t stone) {
    return (play->sum + play->position.values[stone]) % play->rules->modulus;
}

// Whether a move that leaves this sum ends the game with the mover's own loss.
static bool ends_in_loss(const Play *play, int64_t sum_after) {
    return sum_after == 0 || (play->position.count == 1 && play_to_move(play) == PLAYER_FIRST);
}

static void picks_list(const Play *play, MoveVisitor *visitor) {
    const GameRules *rules = play->rules;
    const int64_t count = values_of(play->question)->count;
    for (int64_t stone = play->first_open; stone < count && visitor->room > 0; stone++) {
        if (taken_stones(play)[stone]) {
            continue;
        }
        bool loses = rules->modulus > 0 && play->question->goal == GOAL_POSITION &&
                     ends_in_loss(play, sum_with_stone(play, stone));
        offer(visitor, MOVE(stone),
              rules->gain != NULL ? rules->gain(play, stone)
              : loses             ? LOSES_AT_ONCE
                                  : 0);
    }
}

static int64_t picks_apply(Play *play, const int64_t *move) {
    const GameRules *rules = play->rules;
    if (rules->modulus > 0) {
        play->sum = sum_with_stone(play, move[0]);
        play->mover_has_won = ends_in_loss(play, play->sum);
    }
    mark_taken(play, move[0]);
    play->is_over |= rules->modulus > 0 && play->sum == 0;
    while (taken_stones(play)[play->first_open]) { // the state has a spare place, never taken
        play->first_open++;
    }
    return rules->gain == NULL ? 0 : rules->gain(play, move[0]);
}

const Family picks_family = {
    .name = "picks",
    .picture = "row",
    .move = {.description = "The index of the stone that is taken, counted from 0 in `values`.",
             MOVE_PARTS({"stone", "The stone's index.", PART_INTEGER, 0})},
    .state_bytes = taken_bytes,
    .start = start_with_none_taken,
    .check = picks_check,
    .list = picks_list,
    .apply = picks_apply,
    .remains = remains_by_index,
};

// The least and the greatest index that may be taken. The opening may take any between them too. A
// greedy player has only the greatest value, the first of equal ones.
static Bounds open_indexes(const Play *play) {
    const int64_t *values = play->position.values;
    int64_t last = (play->first_open + play->position.count - 1) % values_of(play->question)->count;
    Bounds open = {lesser(play->first_open, last), greater(play->first_open, last)};
    if (!circle_is_greedy(play->question, play_to_move(play))) {
        return open;
    }
    int64_t best = open.least;
    for (int64_t i = play->move_count == 0 ? 1 : open.most; i <= open.most; i++) {
        best = values[i] > values[best] ? i : best;
    }
    return (Bounds){best, best};
}

static Status circle_check(const Play *play, const int64_t *move, RuleError *error) {
    const Bounds open = open_indexes(play);
    if (move[0] == open.least || move[0] == open.most) {
        return STATUS_OK;
    }
    if (circle_is_greedy(play->question, play_to_move(play))) {
        return refuse(error,
                      "that player is greedy, and must play %" PRId64 ", which gains %" PRId64,
                      open.least, play->position.values[open.least]);
    }
    return play->move_count == 0 || open.least == open.most
               ? play_check_count(move[0], open.least, open.most, error)
               : refuse(error,
                        "the legal moves there are %" PRId64 " and %" PRId64
                        ", the indexes next to the gap",
                        open.least, open.most);
}

static void circle_list(const Play *play, MoveVisitor *visitor) {
    const Bounds open = open_indexes(play);
    const int64_t step = play->move_count == 0 ? 1 : greater(1, open.most - open.least);
    for (int64_t index = open.least; index <= open.most; index += step) {
        offer(visitor, MOVE(index), play->position.values[index]);
    }
}

int64_t circle_first_after(const Play *play, int64_t index) {
    return play->move_count == 0 || index == play->first_open
               ? (index + 1) % values_of(play->question)->count
               : play->first_open;
}

static int64_t circle_apply(Play *play, const int64_t *move) {
    play->first_open = circle_first_after(play, move[0]);
    mark_taken(play, move[0]);
    return play->position.values[move[0]];
}

const Family circle_family = {
    .name = "circle",
    .picture = "circle",
    .move = {.description = "The index of the value that is taken, counted from 0 in `values`. "
                            "Moves are listed in ascending order.",
             MOVE_PARTS({"index", "The value's index.", PART_INTEGER, 0})},
    .state_bytes = taken_bytes,
    .start = start_with_none_taken,
    .check = circle_check,
    .list = circle_list,
    .apply = circle_apply,
    .remains = remains_by_index,
};

static size_t piles_state_bytes(const Question *question) {
    return (size_t)pile_count_of(question) * sizeof(Pile);
}

static void pass_empty_piles(Play *play) {
    play->is_over = play->position.count == 0;
    while (!play->is_over && piles_of(play)[play->first_open].count == 0) {
        play->first_open++;
    }
}

static void piles_start(Play *play) {
    Pile *pile = play->state;
    for (int slot = PILES_ROWS; slot <= PILES_STACKS; slot++) {
        const Argument *lists = &play->question->arguments[slot];
        for (int32_t i = 0, first = 0; i < lists->list_count; first = lists->ends[i++]) {
            *pile++ = (Pile){lists->items + first, lists->ends[i] - first, slot == PILES_STACKS};
        }
    }
    play->position.count += play->question->arguments[PILES_STACKS].count;
    pass_empty_piles(play);
}

static int64_t open_ends(Pile pile) {
    return pile.count == 0 ? 0 : END_COUNT - pile.is_stack;
}

static Status piles_check(const Play *play, const int64_t *move, RuleError *error) {
    const int64_t count = pile_count_of(play->question);
    const char *fault = "there is no such pile";
    if (move[0] >= 0 && move[0] < count) {
        Pile pile = piles_of(play)[move[0]];
        if (move[1] >= 0 && move[1] < open_ends(pile)) {
            return STATUS_OK;
        }
        fault = pile.count == 0 ? "that pile is empty by then" : "that pile has no such open end";
    }
    return refuse(error,
                  "%s. The legal moves take the \"left\" of any pile from 0 to %" PRId64
                  " that has a value, or the \"right\" of a row; the first is {\"pile\":%" PRId64
                  ",\"end\":\"left\"}",
                  fault, count - 1, play->first_open);
}

static void piles_list(const Play *play, MoveVisitor *visitor) {
    const int64_t count = pile_count_of(play->question);
    for (int64_t index = play->first_open; index < count && visitor->room > 0; index++) {
        const Pile pile = piles_of(play)[index];
        for (int64_t end = END_LEFT; end < open_ends(pile); end++) {
            offer(visitor, MOVE(index, end), pile_end(pile, end));
        }
    }
}

static int64_t piles_apply(Play *play, const int64_t *move) {
    Pile *pile = (Pile *)play->state + move[0];
    const int64_t gain = pile_end(*pile, move[1]);
    *pile = pile_without(*pile, move[1]);
    play->position.count--;
    pass_empty_piles(play);
    return gain;
}

static bool piles_remains(const Play *play, int64_t number, Remains *remains) {
    if (number >= pile_count_of(play->question)) {
        return false;
    }
    const Pile pile = piles_of(play)[number];
    *remains = (Remains){.slot = pile.is_stack ? PILES_STACKS : PILES_ROWS,
                         .values = pile.values,
                         .count = pile.count};
    return true;
}

const Family piles_family = {
    .name = "piles",
    .picture = "piles",
    .move = {.notation = NOTATION_OBJECT,
             .description = "The pile and the end from which one value is taken. A row's lone "
                            "value is at both of its ends.",
             MOVE_PARTS(
                 {"pile", "Counted from 0, over the rows and then the stacks.", PART_INTEGER, 0},
                 {"end", "A stack is open only at the left.", PART_END, 0})},
    .state_bytes = piles_state_bytes,
    .start = piles_start,
    .check = piles_check,
    .list = piles_list,
    .apply = piles_apply,
    .remains = piles_remains,
};
