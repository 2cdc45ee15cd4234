#include "operations/catalogue.h"
#include "operations/request.h"

bool document_add_string(cJSON *object, const char *name, const char *value) {
    return cJSON_AddStringToObject(object, name, value) != NULL;
}

// cJSON's own numbers are doubles, so the digits are handed over as text.
bool document_add_integer(cJSON *object, const char *name, int64_t value) {
    return cJSON_AddRawToObject(object, name, words_of("%" PRId64, value).text) != NULL;
}

// Returns the element, or NULL having deleted it.
static cJSON *document_append(cJSON *array, cJSON *element) {
    const bool is_added = cJSON_AddItemToArray(array, element);
    cJSON_Delete(is_added ? NULL : element);
    return is_added ? element : NULL;
}

char *document_print(cJSON *document, bool complete) {
    char *json = complete ? cJSON_PrintUnformatted(document) : NULL;
    cJSON_Delete(document);
    char *line = NULL;
    bool has_line = json != NULL && asprintf(&line, "%s\n", json) >= 0;
    cJSON_free(json);
    return has_line ? line : NULL;
}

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

static bool describe_form(cJSON *json, const Game *game, const Operation *operation) {
    Form form = form_of((Target){game, operation, NULL});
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
    return complete && cJSON_AddRawToObject(json, "example", form_example(&form).text) != NULL;
}

static const char *const part_types[] = {
    [PART_INTEGER] = "integer", [PART_END] = "string",     [PART_DECIMAL] = "string",
    [PART_DECIMALS] = "array",  [PART_INTEGERS] = "array",
};

static bool describe_part(cJSON *json, const MovePart *part) {
    const char *const ends[] = {end_name(END_LEFT), end_name(END_RIGHT), NULL};
    return document_add_string(json, "name", part->name) &&
           document_add_string(json, "type", part_types[part->type]) &&
           document_add_string(json, "description", part->description) &&
           (part->type == PART_END ? add_strings(json, "choices", ends)
                                   : document_add_integer(json, "minimum", part->least)) &&
           add_any_true(json, "as_string",
                        part->type == PART_DECIMAL || part->type == PART_DECIMALS);
}

static bool describe_move(cJSON *json, const MoveShape *shape) {
    const char *const types[] = {[NOTATION_BARE] = part_types[shape->parts[0].type],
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

static bool describe_operations(cJSON *json, Operations operations, const Game *game) {
    cJSON *names = cJSON_AddArrayToObject(json, "operations");
    cJSON *limits = cJSON_AddObjectToObject(json, "limits");
    bool complete = limits != NULL;
    for (Target target = {.game = game}; (target.operation = *operations++) != NULL && complete;) {
        if (target.operation->suits(&target)) {
            Form form = form_of(target);
            complete = document_append(names, cJSON_CreateString(target.operation->name)) != NULL &&
                       add_any_integer(limits, target.operation->name, form.max_values);
        }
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

static bool describe_game(cJSON *json, Operations operations, const Game *game) {
    return document_add_string(json, "id", game->id) &&
           document_add_string(json, "name", game->name) &&
           add_strings(json, "known_as", game->known_as) &&
           document_add_string(json, "rules", game->description) && describe_play(json, game) &&
           describe_operations(json, operations, game) &&
           describe_form(json, game, &solve_operation) &&
           (game->table_example == NULL ||
            describe_form(cJSON_AddObjectToObject(json, "table"), game, &table_operation));
}

char *catalogue_print_games(Operations operations, const Game *only) {
    cJSON *json = cJSON_CreateObject();
    if (only != NULL) {
        return document_print(json, describe_game(json, operations, only));
    }
    cJSON *list = cJSON_AddArrayToObject(json, "games");
    bool complete = true;
    for (size_t i = 0; i < game_count && complete; i++) {
        complete = describe_game(document_append(list, cJSON_CreateObject()), operations, games[i]);
    }
    return document_print(json, complete);
}

char *catalogue_print_errors(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "errors");
    bool complete = true;
    for (ErrorCode code = ERROR_NONE + 1; code < ERROR_CODE_COUNT && complete; code++) {
        cJSON *entry = document_append(list, cJSON_CreateObject());
        complete = document_add_string(entry, "code", error_kinds[code].name) &&
                   document_add_integer(entry, "status", error_kinds[code].status) &&
                   document_add_string(entry, "meaning", error_kinds[code].meaning);
    }
    return document_print(json, complete);
}
