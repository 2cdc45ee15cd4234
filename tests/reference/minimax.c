#include "reference/minimax.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { COIN, CARD, STONE_II, STONE_III, RULE_COUNT } Rule;

static const char *const rule_names[] = {"coin-game", "card-game", "stone-game-ii",
                                         "stone-game-iii"};

struct Minimax {
    Rule rule;
    int64_t count;
    int64_t *prefix_sums;
    int64_t *totals;
    bool *known;
};

Minimax *minimax_new(const char *game, const int64_t *values, int64_t count) {
    Rule rule = 0;
    while (rule < RULE_COUNT && strcmp(game, rule_names[rule]) != 0) {
        rule++;
    }
    size_t side = (size_t)count + 1;
    Minimax *minimax = malloc(sizeof *minimax);
    if (rule == RULE_COUNT || minimax == NULL) {
        fprintf(stderr, "no reference solver for %s\n", game);
        abort();
    }
    *minimax = (Minimax){rule, count, calloc(side, sizeof(int64_t)),
                         calloc(side * side, sizeof(int64_t)), calloc(side * side, sizeof(bool))};
    for (int64_t i = 0; i < count; i++) {
        minimax->prefix_sums[i + 1] = minimax->prefix_sums[i] + values[i];
    }
    return minimax;
}

void minimax_free(Minimax *minimax) {
    free(minimax->prefix_sums);
    free(minimax->totals);
    free(minimax->known);
    free(minimax);
}

int64_t minimax_move_count(const Minimax *minimax, Spot spot) {
    int64_t most = minimax->rule == CARD ? 2 : spot.cap;
    return most < spot.back - spot.front ? most : spot.back - spot.front;
}

Spot minimax_after(const Minimax *minimax, Spot spot, int64_t move) {
    if (minimax->rule == CARD) {
        return move == 1 ? (Spot){spot.front + 1, spot.back, 0}
                         : (Spot){spot.front, spot.back - 1, 0};
    }
    bool doubles = minimax->rule == COIN || (minimax->rule == STONE_II && 2 * move > spot.cap);
    return (Spot){spot.front + move, spot.back, doubles ? 2 * move : spot.cap};
}

int64_t minimax_sum(const Minimax *minimax, Spot spot) {
    return minimax->prefix_sums[spot.back] - minimax->prefix_sums[spot.front];
}

static int64_t search(Minimax *minimax, Spot spot);

// Inline, since nearly every call finds the total known.
static inline int64_t total_at(Minimax *minimax, Spot spot) {
    int64_t row = minimax->rule == CARD ? spot.back : minimax_move_count(minimax, spot);
    int64_t key = row * (minimax->count + 1) + spot.front;
    if (!minimax->known[key]) {
        minimax->totals[key] = search(minimax, spot);
        minimax->known[key] = true;
    }
    return minimax->totals[key];
}

// The mover gets all but what the other player gets after the move.
static int64_t search(Minimax *minimax, Spot spot) {
    int64_t moves = minimax_move_count(minimax, spot);
    int64_t least = moves == 0 ? 0 : INT64_MAX;
    for (int64_t move = 1; move <= moves; move++) {
        int64_t total = total_at(minimax, minimax_after(minimax, spot, move));
        least = total < least ? total : least;
    }
    return minimax_sum(minimax, spot) - least;
}

int64_t minimax_total(Minimax *minimax, Spot spot) {
    return total_at(minimax, spot);
}

int64_t minimax_total_of_move(Minimax *minimax, Spot spot, int64_t move) {
    return minimax_sum(minimax, spot) - total_at(minimax, minimax_after(minimax, spot, move));
}

int64_t minimax_first_best_move(Minimax *minimax, Spot spot) {
    int64_t move = 1;
    while (minimax_total_of_move(minimax, spot, move) != minimax_total(minimax, spot)) {
        move++;
    }
    return move;
}
