#include "operations/catalogue.h"

#include "contest/problems/problem_reader.h"
#include "operations/form.h"

#include "base/document.h"
#include <stdio.h>

static bool add_strings(cJSON *object, const char *name, const char *const *strings) {
    cJSON *array = cJSON_AddArrayToObject(object, name);
    while (*strings != NULL && document_append(array, cJSON_CreateString(*strings)) != NULL) {
        strings++;
    }
    return array != NULL && *strings == NULL;
}

// A NULL string and a 0 stand for a member that does not apply.
static bool add_any_string(cJSON *object, const char *name, const char *value) {
    return value == NULL || document_add_string(object, name, value);
}

static bool add_any_integer(cJSON *object, const char *name, int64_t value) {
    return value == 0 || document_add_integer(object, name, value);
}

static bool add_any_true(cJSON *object, const char *name, bool value) {
    return !value || cJSON_AddTrueToObject(object, name) != NULL;
}

static bool add_bounds(cJSON *object, const char *least, const char *most, Bounds bounds) {
    return !bounds_are_set(bounds) || (document_add_integer(object, least, bounds.least) &&
                                       document_add_integer(object, most, bounds.most));
}

static bool describe_member(cJSON *json, const Member *member) {
    static const char *const types[][2] = {
        [MEMBER_BOOLEAN] = {"boolean"},       [MEMBER_INTEGER] = {"integer"},
        [MEMBER_LONG_INTEGER] = {"integer"},  [MEMBER_STRING] = {"string"},
        [MEMBER_LIST] = {"array", "integer"}, [MEMBER_LISTS] = {"array", "array"},
        [MEMBER_MOVES] = {"array", "move"}};
    return document_add_string(json, "name", member->name) &&
           document_add_string(json, "type", types[member->type][0]) &&
           add_any_string(json, "items", types[member->type][1]) &&
           cJSON_AddBoolToObject(json, "required", member->is_required) != NULL &&
           document_add_string(json, "description", member->description) &&
           add_bounds(json, "minimum", "maximum", member->bounds) &&
           (!member->has_default || document_add_integer(json, "default", member->default_value)) &&
           (member->type != MEMBER_BOOLEAN || cJSON_AddFalseToObject(json, "default") != NULL) &&
           add_any_integer(json, "multiple_of", member->is_even ? 2 : 0) &&
           add_bounds(json, "min_items", "max_items", member->length) &&
           add_any_true(json, "accepts_string", member->type == MEMBER_LONG_INTEGER);
}

static bool describe_form(cJSON *json, const Game *game, Operation operation) {
    Form form = form_of(game, operation);
    cJSON *members = cJSON_AddArrayToObject(json, "members");
    bool complete = true;
    // The history is checked last, but it belongs to the position.
    static const int shared_slots[] = {SLOT_HISTORY, SLOT_MOVES, SLOT_MAX_MOVES};
    for (int i = 0; i <= SLOT_HISTORY && complete; i++) {
        const Member *member =
            form.members[i < MAX_GAME_MEMBERS ? i : shared_slots[i - MAX_GAME_MEMBERS]];
        complete = member == NULL ||
                   describe_member(document_append(members, cJSON_CreateObject()), member);
    }
    return complete && cJSON_AddRawToObject(json, "example", form_example(&form).json) != NULL;
}

static const char *type_of_part(const MovePart *part) {
    static const char *const types[] = {[PART_INTEGER] = "integer",
                                        [PART_END] = "string",
                                        [PART_DECIMAL] = "string",
                                        [PART_DECIMALS] = "array",
                                        [PART_INTEGERS] = "array"};
    return types[part->type];
}

static bool describe_part(cJSON *json, const MovePart *part) {
    const char *const ends[] = {end_name(END_LEFT), end_name(END_RIGHT), NULL};
    return document_add_string(json, "name", part->name) &&
           document_add_string(json, "type", type_of_part(part)) &&
           document_add_string(json, "description", part->description) &&
           (part->type == PART_END ? add_strings(json, "choices", ends)
                                   : document_add_integer(json, "minimum", part->least)) &&
           add_any_true(json, "as_string",
                        part->type == PART_DECIMAL || part->type == PART_DECIMALS);
}

static bool describe_move(cJSON *json, const MoveShape *shape) {
    const char *const types[] = {[NOTATION_BARE] = type_of_part(shape->parts),
                                 [NOTATION_OBJECT] = "object",
                                 [NOTATION_ARRAY] = "array"};
    bool complete = document_add_string(json, "type", types[shape->notation]) &&
                    document_add_string(json, "description", shape->description);
    cJSON *parts = cJSON_AddArrayToObject(json, "parts");
    for (int p = 0; p < shape->part_count && complete; p++) {
        complete = describe_part(document_append(parts, cJSON_CreateObject()), &shape->parts[p]);
    }
    return complete;
}

static bool describe_operations(cJSON *json, const Game *game) {
    cJSON *names = cJSON_AddArrayToObject(json, "operations");
    cJSON *limits = cJSON_AddObjectToObject(json, "limits");
    bool complete = limits != NULL;
    for (Operation operation = 0; operation < OPERATION_COUNT && complete; operation++) {
        const char *name = operation_name(operation);
        complete = !game_supports(game, operation) ||
                   (document_append(names, cJSON_CreateString(name)) != NULL &&
                    add_any_integer(limits, name, game_max_values(game, operation)));
    }
    return complete && add_any_integer(json, "max_values", game->max_values) &&
           add_any_integer(json, "max_sum", game->max_sum);
}

static bool describe_play(cJSON *json, const Game *game) {
    static const char *const scorings[] = {"totals", "margin", "win", "solo"};
    const char *reports[] = {"max_take", game->has_nim_value ? "nim_value" : NULL, NULL};
    return document_add_integer(json, "players", game->scoring == SCORING_SOLO ? 1 : 2) &&
           document_add_string(json, "scoring", scorings[game->scoring]) &&
           document_add_string(json, "family", game->family->name) &&
           document_add_string(json, "picture", game->family->picture) &&
           document_add_string(json, "noun", game->noun) &&
           add_any_string(json, "takes", game->takes) &&
           add_strings(json, "reports", reports + !game->family->reports_max_take) &&
           describe_move(cJSON_AddObjectToObject(json, "move"), &game->family->move);
}

static bool describe_game(cJSON *json, const Game *game) {
    return document_add_string(json, "id", game->id) &&
           document_add_string(json, "name", game->name) &&
           add_strings(json, "known_as", game->known_as) &&
           document_add_string(json, "rules", game->description) && describe_play(json, game) &&
           describe_operations(json, game) && describe_form(json, game, OPERATION_SOLVE) &&
           (!game_supports(game, OPERATION_TABLE) ||
            describe_form(cJSON_AddObjectToObject(json, "table"), game, OPERATION_TABLE));
}

char *catalogue_print_game(const Game *game) {
    cJSON *json = cJSON_CreateObject();
    return document_print(json, describe_game(json, game));
}

char *catalogue_print(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "games");
    bool complete = true;
    for (size_t i = 0; i < game_count && complete; i++) {
        complete = describe_game(document_append(list, cJSON_CreateObject()), games[i]);
    }
    return document_print(json, complete);
}

char *health_print(void) {
    cJSON *json = cJSON_CreateObject();
    bool complete = document_add_string(json, "status", "ok") &&
                    document_add_string(json, "version", TAKEAWAY_VERSION);
    return document_print(json, complete);
}

static bool describe_argument(cJSON *json, const Member *member, const Argument *argument) {
    if (member->type == MEMBER_BOOLEAN) {
        return cJSON_AddBoolToObject(json, member->name, argument->number != 0) != NULL;
    }
    if (!member_is_list(member)) {
        return member->type == MEMBER_STRING
                   ? document_add_string(json, member->name, argument->text)
                   : document_add_integer(json, member->name, argument->number);
    }
    cJSON *list = cJSON_AddArrayToObject(json, member->name);
    bool complete = list != NULL;
    for (int64_t i = 0; i < argument->count && complete; i++) {
        complete = document_append(list, document_integer(argument->items[i])) != NULL;
    }
    return complete;
}

static bool describe_fixed_members(cJSON *json, const Problem *problem) {
    const Member *const *members = problem->game->members;
    bool complete = json != NULL;
    for (int slot = 0; members[slot] != NULL && complete; slot++) {
        complete = !problem->members[slot].is_given ||
                   describe_argument(json, members[slot], &problem->members[slot]);
    }
    return complete;
}

// What the judge wants, in a word.
static const char *answer_of(const Problem *problem) {
    unsigned figures = problem->figures & ~FIGURE_BIT(FIGURE_CASE);
    if (figures == FIGURE_BIT(FIGURE_MARGIN)) {
        return strchr(problem->lines[0], FIGURE_MARK(FIGURE_MARGIN)) != NULL ? "margin" : "winner";
    }
    if (figures == FIGURE_BIT(FIGURE_SCORE)) {
        return "score";
    }
    return figures == (FIGURE_BIT(FIGURE_SCORE) | FIGURE_BIT(FIGURE_SECOND_SCORE)) ? "totals"
                                                                                   : "other";
}

static bool describe_problem(cJSON *json, const Problem *problem) {
    return document_add_string(json, "id", problem->id) &&
           document_add_string(json, "name", problem->name) &&
           document_add_string(json, "game", problem->game->id) &&
           document_add_string(json, "url", problem->url) &&
           document_add_string(json, "answer", answer_of(problem)) &&
           describe_fixed_members(cJSON_AddObjectToObject(json, "members"), problem);
}

char *catalogue_print_problems(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "problems");
    bool complete = true;
    for (size_t i = 0; problem_at(i) != NULL && complete; i++) {
        complete = describe_problem(document_append(list, cJSON_CreateObject()), problem_at(i));
    }
    return document_print(json, complete);
}

char *catalogue_print_errors(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "errors");
    bool complete = true;
    for (ErrorCode code = ERROR_NONE + 1; code < ERROR_CODE_COUNT && complete; code++) {
        cJSON *entry = document_append(list, cJSON_CreateObject());
        complete = document_add_string(entry, "code", error_name(code)) &&
                   document_add_integer(entry, "status", error_status(code)) &&
                   document_add_string(entry, "meaning", error_meaning(code));
    }
    return document_print(json, complete);
}
