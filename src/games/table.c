#include "game.h"

#include <string.h>

#define EACH_GAME(ROW)                                                                             \
    ROW(coin_game)                                                                                 \
    ROW(card_game)                                                                                 \
    ROW(stone_game_ii)                                                                             \
    ROW(stone_game_iii)                                                                            \
    ROW(block_game)                                                                                \
    ROW(sum_game)                                                                                  \
    ROW(stacks_game)                                                                               \
    ROW(stone_game_v)                                                                              \
    ROW(stone_game_vi)                                                                             \
    ROW(stone_game_vii)                                                                            \
    ROW(stone_game_viii)                                                                           \
    ROW(stone_game_ix)                                                                             \
    ROW(nim)                                                                                       \
    ROW(subtraction_game)                                                                          \
    ROW(staircase_nim)                                                                             \
    ROW(stone_game_iv)                                                                             \
    ROW(fibonacci_nim)                                                                             \
    ROW(wythoff_game)                                                                              \
    ROW(row_game)                                                                                  \
    ROW(circle_game)                                                                               \
    ROW(octal_game)                                                                                \
    ROW(grundy_game)                                                                               \
    ROW(heap_game)

#define DECLARE(game) extern const Game game;
#define ADDRESS(game) &(game),
#define ID_LENGTH(game) sizeof #game - 1,

EACH_GAME(DECLARE)
const Game *const games[] = {EACH_GAME(ADDRESS)};
const size_t game_count = LENGTH_OF(games);

// An id is its game's name here, with hyphens. So a search need not read each game's descriptor.
static const uint8_t id_lengths[] = {EACH_GAME(ID_LENGTH)};

const Game *game_find(const char *id, size_t length) {
    for (size_t i = 0; i < game_count; i++) {
        if (id_lengths[i] == length && memcmp(games[i]->id, id, length) == 0) {
            return games[i];
        }
    }
    return NULL;
}

size_t game_index(const Game *game) {
    size_t index = 0;
    while (games[index] != game) {
        index++;
    }
    return index;
}
