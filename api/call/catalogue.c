#include "call/catalogue.h"

#include "arithmetic.h"
#include "call/operation.h"
#include "json/document.h"

#include <ctype.h>
#include <string.h>

static bool append(cJSON *array, cJSON *item) {
    if (!cJSON_AddItemToArray(array, item)) {
        cJSON_Delete(item);
        return false;
    }
    return true;
}

static bool add_strings(cJSON *object, const char *name, const char *const *strings) {
    cJSON *array = cJSON_AddArrayToObject(object, name);
    while (*strings != NULL && append(array, cJSON_CreateString(*strings))) {
        strings++;
    }
    return array != NULL && *strings == NULL;
}

static bool describe_game(cJSON *json, const Game *game) {
    const char *operations[OPERATION_COUNT + 1] = {NULL};
    size_t count = 0;
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (game_supports(game, operation)) {
            operations[count++] = operation_name(operation);
        }
    }
    return document_add_string(json, "id", game->id) &&
           document_add_string(json, "name", game->name) &&
           add_strings(json, "known_as", game->known_as) &&
           document_add_string(json, "rules", game->rules) &&
           document_add_integer(json, "players", game->row == NULL ? 1 : 2) &&
           add_strings(json, "operations", operations) &&
           (game->row == NULL || document_add_integer(json, "max_values", game->row->max_values));
}

char *catalogue_print_game(const Game *game) {
    cJSON *json = cJSON_CreateObject();
    return document_print(json, describe_game(json, game));
}

char *catalogue_print(void) {
    cJSON *json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "games");
    bool complete = true;
    for (size_t i = 0; i < game_count; i++) {
        cJSON *entry = cJSON_CreateObject();
        complete = append(list, entry) && complete && describe_game(entry, games[i]);
    }
    return document_print(json, complete);
}

char *health_print(void) {
    cJSON *json = cJSON_CreateObject();
    bool complete = document_add_string(json, "status", "ok") &&
                    document_add_string(json, "version", TAKEAWAY_VERSION);
    return document_print(json, complete);
}

// How many characters must be added, dropped or changed, whatever their case.
static int64_t edit_distance(const Quote *typed, const char *id) {
    int64_t row[sizeof(Quote)];
    size_t length = strlen(typed->text);
    for (size_t i = 0; i <= length; i++) {
        row[i] = (int64_t)i;
    }
    for (; *id != '\0'; id++) {
        int64_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            int64_t changed = diagonal + (tolower((unsigned char)typed->text[i - 1]) != *id);
            diagonal = row[i];
            row[i] = lesser(changed, lesser(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void catalogue_refuse_game(Text id, Problem *problem) {
    enum { MOST_TYPOS = 5 };
    Quote typed = quote(id);
    const char *nearest = games[0]->id;
    for (size_t i = 1; i < game_count; i++) {
        if (edit_distance(&typed, games[i]->id) < edit_distance(&typed, nearest)) {
            nearest = games[i]->id;
        }
    }
    problem_set(problem, PROBLEM_UNKNOWN_GAME, "There is no game \"%s\".", typed.text);
    if (edit_distance(&typed, nearest) <= MOST_TYPOS) {
        problem_append(problem, " Did you mean \"%s\"?", nearest);
    }
    for (size_t i = 0; i < game_count; i++) {
        problem_append(problem, "%s%s", i == 0 ? " The games are " : ", ", games[i]->id);
    }
    problem_append(problem, ".");
}
