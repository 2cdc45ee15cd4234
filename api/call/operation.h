#ifndef TAKEAWAY_OPERATION_H
#define TAKEAWAY_OPERATION_H

#include "game.h"

typedef enum {
    OPERATION_SOLVE,
    OPERATION_ANALYZE,
    OPERATION_REVIEW,
    OPERATION_BATCH,
    OPERATION_JUDGE,
    OPERATION_COUNT,
} Operation;

static inline const char *operation_name(Operation operation) {
    static const char *const names[] = {"solve", "analyze", "review", "batch", "judge"};
    return names[operation];
}

static inline bool game_supports(const Game *game, Operation operation) {
    return game->row != NULL || (operation != OPERATION_ANALYZE && operation != OPERATION_REVIEW);
}

#endif
