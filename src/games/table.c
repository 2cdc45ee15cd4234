#include "game.h"

extern const Game coin_game, card_game, stone_game_ii, stone_game_iii, block_game, sum_game,
    stacks_game, stone_game_v, stone_game_vi, stone_game_vii, stone_game_viii, stone_game_ix, nim,
    subtraction_game, staircase_nim, stone_game_iv, fibonacci_nim, wythoff_game, row_game,
    circle_game, octal_game, grundy_game, heap_game;

const Game *const games[] = {&coin_game,     &card_game,        &stone_game_ii,   &stone_game_iii,
                             &block_game,    &sum_game,         &stacks_game,     &stone_game_v,
                             &stone_game_vi, &stone_game_vii,   &stone_game_viii, &stone_game_ix,
                             &nim,           &subtraction_game, &staircase_nim,   &stone_game_iv,
                             &fibonacci_nim, &wythoff_game,     &row_game,        &circle_game,
                             &octal_game,    &grundy_game,      &heap_game};
const size_t game_count = LENGTH_OF(games);

const Game *game_find(const char *id, size_t length) {
    for (size_t i = 0; i < game_count; i++) {
        if (strlen(games[i]->id) == length && memcmp(games[i]->id, id, length) == 0) {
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
