#include "families/picks.h"

#include <inttypes.h>
#include <string.h>

static int64_t stone_count(const Play *play) {
    return play->arguments[VALUES].count;
}

static void start(Play *play) {
    if (!play->is_over) {
        memset(play->state, false, (size_t)stone_count(play) * sizeof(bool));
    }
}

static int64_t next_stone_from(const Play *play, int64_t stone) {
    while (stone < stone_count(play) && stone_is_taken(play, stone)) {
        stone++;
    }
    return stone;
}

static Status check(const Play *play, Move move, RuleError *error) {
    int64_t stone = move.parts[0];
    bool exists = stone >= 0 && stone < stone_count(play);
    if (exists && !stone_is_taken(play, stone)) {
        return STATUS_OK;
    }
    return refuse(error,
                  "%s. The legal moves are the indexes from 0 to %" PRId64
                  " that are not taken yet; the first is %" PRId64,
                  exists ? "that stone is taken by then" : "there is no such stone",
                  stone_count(play) - 1, play->first_open);
}

static int64_t take(Play *play, Move move) {
    ((bool *)play->state)[move.parts[0]] = true;
    play->first_open = next_stone_from(play, play->first_open);
    play->is_over = --play->position.count == 0;
    return ((const PicksRules *)play->rules)->take(play, move.parts[0]);
}

static Option option_at(const Play *play, int64_t stone) {
    Play trial = *play;
    return (Option){{{stone}}, ((const PicksRules *)play->rules)->take(&trial, stone)};
}

static Option first_option(const Play *play) {
    return option_at(play, play->first_open);
}

static int64_t count_options(const Play *play) {
    return play->position.count;
}

static Option next_option(const Play *play, Option before) {
    return option_at(play, next_stone_from(play, before.move.parts[0] + 1));
}

const Family picks_family = {
    .name = "picks",
    .picture = "row",
    .move = {.description = "The index of the stone that is taken, counted from 0 in `values`.",
             .cell_count = 1,
             .part_count = 1,
             .parts = {{"stone", "The stone's index.", PART_INTEGER, 0}}},
    .state_bytes_a_value = sizeof(bool),
    .start = start,
    .check = check,
    .play = take,
    .first_option = first_option,
    .count_options = count_options,
    .next_option = next_option,
};
