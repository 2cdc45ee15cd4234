#include "operations/form.h"

const char *operation_name(Operation operation) {
    static const char *const names[] = {"solve", "analyze", "review",   "batch",
                                        "judge", "table",   "generate", "read"};
    return names[operation];
}

bool game_supports(const Game *game, Operation operation) {
    switch (operation) {
    case OPERATION_ANALYZE:
    case OPERATION_REVIEW:
        return game->scoring != SCORING_SOLO;
    case OPERATION_JUDGE: // a case is one list, or one number
        return game->members[0]->type != MEMBER_LISTS &&
               (game->members[1] == NULL || game->members[1]->role != ROLE_MORE_VALUES);
    case OPERATION_TABLE:
        return game->table_example != NULL;
    default:
        return operation != OPERATION_READ;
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
    .description = "How many inputs to generate.",
    .type = MEMBER_INTEGER,
    .bounds = {1, MAX_TESTS},
    DEFAULT(DEFAULT_TESTS),
    .mistaken_names = {"count", "tests", "n"},
};

const Member checked_cases_member = {
    .name = "cases",
    .description = "How many inputs to try. Without it, a FILE also gets many tiny ones.",
    .type = MEMBER_INTEGER,
    .bounds = {1, MAX_CHECKED_TESTS},
    DEFAULT(300),
};

static const Member strict_member = {
    .name = "strict",
    .description = "For a problem: refuse input that is beyond its bounds.",
    .type = MEMBER_BOOLEAN,
};

static const Member input_member = {
    .name = "input",
    .description = "The text of a judge's input file.",
    .type = MEMBER_STRING,
    .is_required = true,
    .is_whole_text = true,
    .mistaken_names = {"text", "file"},
};

#define BOUND_MEMBER(member, words)                                                                \
    {                                                                                              \
        .name = (member), .description = (words), .type = MEMBER_INTEGER, .bounds = {              \
            -MAX_EXACT,                                                                            \
            MAX_EXACT                                                                              \
        }                                                                                          \
    }

static const Member bound_members[] = {
    BOUND_MEMBER("min_count", "For a game: the fewest values in a case. By default 1."),
    BOUND_MEMBER("max_count", "For a game: the most values in a case. By default 12."),
    BOUND_MEMBER("min_value", "For a game: the least value. By default the game's least, or -100."),
    BOUND_MEMBER("max_value", "For a game: the greatest value. By default 100."),
};

Form form_for_problem(const Game *game, Operation operation) {
    Form form = {.game = game, .operation = operation, .takes_query = operation == OPERATION_JUDGE};
    if (operation == OPERATION_JUDGE) {
        form.members[SLOT_LAYOUT] = &layout_member;
        form.members[SLOT_PRINT] = &print_member;
        form.members[SLOT_STRICT] = &strict_member;
    } else if (operation == OPERATION_GENERATE) {
        form.members[SLOT_SEED] = &seed_member;
        form.members[SLOT_CASES] = &cases_member;
        form.example = "{\"seed\":1,\"cases\":20}";
    } else {
        form.members[SLOT_INPUT] = &input_member;
        form.required = SLOT_BIT(SLOT_INPUT);
        form.example = "{\"input\":\"3\\n1 2 3\\n\"}";
    }
    return form;
}

// For the operations whose cases give the values, so that only the game's rules are left to say.
static Form form_of_rules(const Game *game, Operation operation) {
    Form form = form_for_problem(game, operation);
    form.example = NULL;
    for (int slot = 1; game->members[slot] != NULL; slot++) {
        const Member *member = game->members[slot];
        if (member->use != FOR_TABLES && (!member_is_list(member) || member->role == ROLE_SET)) {
            form.members[slot] = member;
            form.required |= member->is_required ? SLOT_BIT(slot) : 0;
        }
    }
    for (size_t i = 0; i < LENGTH_OF(bound_members) && operation == OPERATION_GENERATE; i++) {
        form.members[SLOT_MIN_COUNT + i] = &bound_members[i];
    }
    return form;
}

Form form_of(const Game *game, Operation operation) {
    Form form = {.game = game, .operation = operation};
    if (operation == OPERATION_BATCH) {
        form.members[0] = &requests_member;
        form.required = SLOT_BIT(0);
        return form;
    }
    if (operation == OPERATION_GENERATE || operation == OPERATION_JUDGE) {
        return form_of_rules(game, operation);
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
    Example example;
    if (form->example != NULL) {
        snprintf(example.json, sizeof example, "%s", form->example);
        return example;
    }
    const char *solve = form->game->example;
    int length = (int)strlen(solve) - 1; // without its last brace
    if (form->operation == OPERATION_BATCH) {
        snprintf(example.json, sizeof example, "{\"requests\":[%s]}", solve);
    } else if (form->operation == OPERATION_GENERATE || form->operation == OPERATION_JUDGE) {
        // The rules that a game requires are those that its table does.
        const char *rules = form->required == 0 ? "{" : form->game->table_example;
        const char *rest = strstr(rules, "\"up_to\"");
        snprintf(example.json, sizeof example, "%.*s\"cases\":5}",
                 rest == NULL ? 1 : (int)(rest - rules), rules);
    } else if (form->operation == OPERATION_REVIEW) {
        snprintf(example.json, sizeof example, "%.*s,\"history\":[]}", length, solve);
    } else {
        snprintf(example.json, sizeof example, "%s",
                 form->operation == OPERATION_TABLE ? form->game->table_example : solve);
    }
    return example;
}
