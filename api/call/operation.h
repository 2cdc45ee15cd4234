// What can be asked of a game, and within which limits.
#ifndef TAKEAWAY_OPERATION_H
#define TAKEAWAY_OPERATION_H

#include "arithmetic.h"
#include "game.h"

typedef enum {
    OPERATION_SOLVE,
    OPERATION_ANALYZE,
    OPERATION_REVIEW,
    OPERATION_BATCH,
    OPERATION_JUDGE,
    OPERATION_TABLE,
    OPERATION_GENERATE, // of a problem only
    OPERATION_COUNT,
} Operation;

static inline const char *operation_name(Operation operation) {
    static const char *const names[] = {"solve", "analyze", "review",  "batch",
                                        "judge", "table",   "generate"};
    return names[operation];
}

static inline bool game_supports(const Game *game, Operation operation) {
    switch (operation) {
    case OPERATION_ANALYZE:
    case OPERATION_REVIEW:
        return game->scoring != SCORING_SOLO;
    case OPERATION_JUDGE:
        return game->has_judge;
    case OPERATION_TABLE:
        return game->has_table;
    default:
        return operation != OPERATION_GENERATE;
    }
}

// In one request or case; 0 where there are no values.
static inline int64_t game_max_values(const Game *game, Operation operation) {
    if (operation == OPERATION_REVIEW) {
        return game->max_review_values > 0 ? game->max_review_values
                                           : lesser(game->max_values, MAX_REVIEW_VALUES);
    }
    return operation == OPERATION_TABLE ? 0 : game->max_values;
}

#endif
