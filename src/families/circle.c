#include "families/circle.h"

#include "families/greedy.h"

static size_t state_bytes(const Question *question) {
    (void)question;
    return sizeof(CircleState);
}

static void start(Play *play) {
    *(CircleState *)play->state = (CircleState){.size = play->position.count};
}

static bool is_opening(const Play *play) {
    return play->move_count == 0;
}

// The least and the greatest index that a player who is not greedy may take.
static Bounds open_indexes(const Play *play) {
    const CircleState *arc = play->state;
    int64_t last = (arc->first + play->position.count - 1) % arc->size;
    return (Bounds){lesser(arc->first, last), greater(arc->first, last)};
}

static int64_t count_free_options(const Play *play) {
    return is_opening(play) ? play->position.count : lesser(2, play->position.count);
}

static int64_t count_options(const Play *play) {
    return mover_is_greedy(play) ? 1 : count_free_options(play);
}

static Option option_at(const Play *play, int64_t index) {
    return (Option){{{index}}, play->position.values[index]};
}

static Option next_option(const Play *play, Option before) {
    return option_at(play, is_opening(play) ? before.move.parts[0] + 1 : open_indexes(play).most);
}

static Option first_option(const Play *play) {
    Option first = option_at(play, open_indexes(play).least);
    return mover_is_greedy(play) ? greediest_option(play, first, count_free_options(play)) : first;
}

static Status check(const Play *play, Move move, RuleError *error) {
    int64_t index = move.parts[0];
    if (mover_is_greedy(play)) {
        Option forced = first_option(play);
        return index == forced.move.parts[0]
                   ? STATUS_OK
                   : refuse(error,
                            "that player is greedy, and must play %" PRId64
                            ", which gains %" PRId64,
                            forced.move.parts[0], forced.gain);
    }
    Bounds open = open_indexes(play);
    if (is_opening(play) || open.least == open.most) {
        return play_check_count(index, open.least, open.most, error);
    }
    return index == open.least || index == open.most
               ? STATUS_OK
               : refuse(error,
                        "the legal moves there are %" PRId64 " and %" PRId64
                        ", the indexes next to the gap",
                        open.least, open.most);
}

int64_t circle_first_after(const Play *play, Move move) {
    const CircleState *arc = play->state;
    int64_t index = move.parts[0];
    return is_opening(play) || index == arc->first ? (index + 1) % arc->size : arc->first;
}

static int64_t take(Play *play, Move move) {
    ((CircleState *)play->state)->first = circle_first_after(play, move);
    play->is_over = --play->position.count == 0;
    return play->position.values[move.parts[0]];
}

static int list_values(const Play *play, int64_t *values) {
    const CircleState *arc = play->state;
    for (int i = 0; i < play->position.count; i++) {
        values[i] = play->position.values[(arc->first + i) % arc->size];
    }
    return (int)play->position.count;
}

const Family circle_family = {
    .name = "circle",
    .picture = "circle",
    .move = {.description = "The index of the value that is taken, counted from 0 in `values`. "
                            "Moves are listed in ascending order.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"index", "The value's index.", PART_INTEGER, 0}}},
    .state_bytes = state_bytes,
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
    .list_values = list_values,
};
