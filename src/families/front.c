#include "families/front.h"

static const char *crowded_member(const Play *play) {
    (void)play;
    return "max_take";
}

static int64_t count_options(const Play *play) {
    return lesser(play->position.max_take, play->position.count);
}

static Status check(const Play *play, Move move, RuleError *error) {
    return play_check_count(move.parts[0], 1, count_options(play), error);
}

static int64_t take(Play *play, Move move) {
    const FrontRules *rules = play->rules;
    Position before = play->position;
    int64_t taken = move.parts[0];
    play->position = (Position){before.values + taken, before.count - taken,
                                rules->next_max_take(before.max_take, taken)};
    play->is_over = taken == before.count;
    return sum_of(before.values, taken);
}

static Option next_option(const Play *play, Option before) {
    int64_t taken = before.move.parts[0];
    return (Option){{{taken + 1}}, before.gain + play->position.values[taken]};
}

static Option first_option(const Play *play) {
    return next_option(play, (Option){0});
}

const Family front_family = {
    .name = "front",
    .picture = "row",
    .move = {.description = "How many values are taken from the front.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"take", "How many values are taken.", PART_INTEGER, 1}}},
    .keeps_trail = true,
    .reports_max_take = true,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
    .crowded_member = crowded_member,
};
