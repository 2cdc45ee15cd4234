#include "families/piles.h"

static size_t state_bytes(const Question *question) {
    int32_t count = argument_named(question, "rows")->list_count +
                    argument_named(question, "stacks")->list_count;
    return sizeof(PilesState) + (size_t)count * sizeof(Pile);
}

static void add_piles(Play *play, const Argument *lists, bool is_stack) {
    PilesState *state = play->state;
    for (int32_t i = 0, first = 0; i < lists->list_count; first = lists->ends[i++]) {
        Pile pile = {lists->items + first, lists->ends[i] - first, is_stack};
        state->piles[state->pile_count++] = pile;
        state->open_ends += pile_open_ends(pile);
    }
    play->position.count += lists->count;
}

static void start(Play *play) {
    *(PilesState *)play->state = (PilesState){0};
    add_piles(play, argument_named(play->question, "rows"), false);
    add_piles(play, argument_named(play->question, "stacks"), true);
    play->is_over = play->position.count == 0;
}

static const char *crowded_member(const Play *play) {
    return argument_named(play->question, "rows")->count > 0 ? "rows" : "stacks";
}

static Option first_option_from(const Play *play, int64_t index) {
    while (piles_of(play)[index].count == 0) {
        index++;
    }
    return (Option){{{index, END_LEFT}}, pile_end(piles_of(play)[index], END_LEFT)};
}

static Option first_option(const Play *play) {
    return first_option_from(play, 0);
}

static Option next_option(const Play *play, Option before) {
    int64_t index = before.move.parts[0];
    Pile pile = piles_of(play)[index];
    return before.move.parts[1] + 1 < pile_open_ends(pile)
               ? (Option){{{index, END_RIGHT}}, pile_end(pile, END_RIGHT)}
               : first_option_from(play, index + 1);
}

static int64_t count_options(const Play *play) {
    return ((const PilesState *)play->state)->open_ends;
}

static Status check(const Play *play, Move move, RuleError *error) {
    int64_t index = move.parts[0];
    const char *fault = "there is no such pile";
    if (index >= 0 && index < pile_count_of(play)) {
        Pile pile = piles_of(play)[index];
        if (move.parts[1] >= 0 && move.parts[1] < pile_open_ends(pile)) {
            return STATUS_OK;
        }
        fault = pile.count == 0 ? "that pile is empty by then" : "that pile has no such open end";
    }
    return refuse(error,
                  "%s. The legal moves take the \"left\" of any pile from 0 to %" PRId64
                  " that has a value, or the \"right\" of a row; the first is {\"pile\":%" PRId64
                  ",\"end\":\"left\"}",
                  fault, pile_count_of(play) - 1, first_option(play).move.parts[0]);
}

static int64_t take(Play *play, Move move) {
    PilesState *state = play->state;
    Pile *pile = &state->piles[move.parts[0]];
    Pile before = *pile;
    *pile = pile_without(before, move.parts[1]);
    state->open_ends += pile_open_ends(*pile) - pile_open_ends(before);
    play->is_over = --play->position.count == 0;
    return pile_end(before, move.parts[1]);
}

static int list_values(const Play *play, int64_t *values) {
    if (pile_count_of(play) > MOST_VALUES_SHOWN) {
        return TOO_MANY_TO_LIST;
    }
    int count = 0;
    for (int64_t p = 0; p < pile_count_of(play); p++) {
        Pile pile = piles_of(play)[p];
        for (int i = 0; i < pile.count; i++) {
            values[count++] = pile.values[i];
        }
        values[count++] = PILE_END;
    }
    return count - 1;
}

const Family piles_family = {
    .name = "piles",
    .picture = "piles",
    .move = {.notation = NOTATION_OBJECT,
             .description = "The pile and the end from which one value is taken. A row's lone "
                            "value is at both of its ends.",
             .cell_count = 2,
             .part_count = 2,
             .parts = {{"pile", "Counted from 0, over the rows and then the stacks.", PART_INTEGER,
                        0},
                       {"end", "A stack is open only at the left.", PART_END, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
    .list_values = list_values,
    .crowded_member = crowded_member,
};
