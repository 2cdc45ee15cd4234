#include "requests/form.h"

const char *operation_name(Operation operation) {
    static const char *const names[] = {"solve", "analyze", "review",  "batch",
                                        "judge", "table",   "generate"};
    return names[operation];
}

bool game_supports(const Game *game, Operation operation) {
    switch (operation) {
    case OPERATION_ANALYZE:
    case OPERATION_REVIEW:
        return game->scoring != SCORING_SOLO;
    case OPERATION_JUDGE:
        return game->has_judge;
    case OPERATION_TABLE:
        return game->table_example != NULL;
    default:
        return operation != OPERATION_GENERATE;
    }
}

int64_t game_max_values(const Game *game, Operation operation) {
    if (operation == OPERATION_REVIEW) {
        return game->max_review_values > 0 ? game->max_review_values
                                           : lesser(game->max_values, MAX_REVIEW_VALUES);
    }
    return operation == OPERATION_TABLE ? 0 : game->max_values;
}

static const Member moves_member = {
    .name = "moves",
    .description = "Whether the reply should list the moves of best play.",
    .type = MEMBER_BOOLEAN,
    .mistaken_names = {"move", "line"},
};

static const Member max_moves_member = {
    .name = "max_moves",
    .description = "Asks for the moves, and cuts them after this many.",
    .type = MEMBER_INTEGER,
    .bounds = {1, 10000},
    .mistaken_names = {"maxMoves", "max-moves", "limit"},
};

static const Member history_member = {
    .name = "history",
    .description = "The moves already played from the start, the first player opening.",
    .type = MEMBER_MOVES,
    .mistaken_names = {"played", "moves"},
};

static const Member requests_member = {
    .name = "requests",
    .type = MEMBER_LISTS, // of anything, so it is read by code of its own
    .is_required = true,
    .mistaken_names = {"request", "games", "batch", "items"},
};

static const Member layout_member = {
    .name = "layout",
    .description = "For a game: counted, cases, rows, values or lists. By default it is guessed.",
    .type = MEMBER_STRING,
};

static const Member print_member = {
    .name = "print",
    .description = "For a game: score, margin or winner. By default the first that the game has.",
    .type = MEMBER_STRING,
};

static const Member seed_member = {
    .name = "seed",
    .description = "One seed gives the same cases on every machine, in one release.",
    .type = MEMBER_INTEGER,
    .bounds = {0, MAX_EXACT},
    DEFAULT(1),
};

static const Member cases_member = {
    .name = "cases",
    .description = "How many inputs to generate. check uses 300 unless it is told.",
    .type = MEMBER_INTEGER,
    .bounds = {1, MAX_TESTS},
    DEFAULT(DEFAULT_TESTS),
    .mistaken_names = {"count", "tests", "n"},
};

Form form_of(const Game *game, Operation operation) {
    Form form = {.game = game, .operation = operation};
    if (operation == OPERATION_BATCH) {
        form.members[0] = &requests_member;
        form.required = SLOT_BIT(0);
        return form;
    }
    if (operation == OPERATION_GENERATE) {
        form.members[SLOT_SEED] = &seed_member;
        form.members[SLOT_CASES] = &cases_member;
        return form;
    }
    if (operation == OPERATION_JUDGE) {
        form.members[SLOT_LAYOUT] = &layout_member;
        form.members[SLOT_PRINT] = &print_member;
        form.takes_query = true;
        return form;
    }
    form.takes_position = true;
    MemberUse other_use = operation == OPERATION_TABLE ? FOR_POSITIONS : FOR_TABLES;
    for (int slot = 0; game->members[slot] != NULL; slot++) {
        if (game->members[slot]->use != other_use) {
            form.members[slot] = game->members[slot];
            form.required |= game->members[slot]->is_required ? SLOT_BIT(slot) : 0;
        }
    }
    form.takes_bare_values = form.members[0] != NULL && form.members[0]->type == MEMBER_LIST;
    bool has_turns = game->scoring != SCORING_SOLO && operation != OPERATION_TABLE;
    form.members[SLOT_HISTORY] = has_turns ? &history_member : NULL;
    form.required |= operation == OPERATION_REVIEW ? SLOT_BIT(SLOT_HISTORY) : 0;
    if (operation == OPERATION_SOLVE) {
        form.members[SLOT_MOVES] = &moves_member;
        form.members[SLOT_MAX_MOVES] = has_turns ? &max_moves_member : NULL;
    }
    return form;
}

int form_slot(const Form *form, const char *name) {
    int slot = SLOT_COUNT - 1;
    while (slot >= 0 &&
           (form->members[slot] == NULL || strcmp(form->members[slot]->name, name) != 0)) {
        slot--;
    }
    return slot;
}

Example form_example(const Form *form) {
    const char *solve = form->game->example;
    Example example;
    if (form->operation == OPERATION_BATCH) {
        snprintf(example.json, sizeof example, "{\"requests\":[%s]}", solve);
    } else if (form->operation == OPERATION_GENERATE) {
        example = (Example){"{\"seed\":1,\"cases\":20}"};
    } else if (form->operation == OPERATION_REVIEW) {
        snprintf(example.json, sizeof example, "%.*s,\"history\":[]}", (int)strlen(solve) - 1,
                 solve);
    } else {
        snprintf(example.json, sizeof example, "%s",
                 form->operation == OPERATION_TABLE ? form->game->table_example : solve);
    }
    return example;
}
