#include "server/routes.h"

#include "contest/names.h"
#include "operations/catalogue.h"

#include <string.h>

#define GAMES_PATH "/v1/games"
#define PROBLEMS_PATH "/v1/problems"

static char *print_games(const Target *target) {
    return target->game == NULL ? catalogue_print() : catalogue_print_game(target->game);
}

static char *print_problems(const Target *target) {
    const Problem *problem = target->problem;
    return problem == NULL ? catalogue_print_problems()
                           : strndup(problem->file.bytes, problem->file.length);
}

static char *print_errors(const Target *target) {
    (void)target;
    return catalogue_print_errors();
}

static char *print_health(const Target *target) {
    (void)target;
    return health_print();
}

enum { ROW_NONE, ROW_FILE, ROW_GAMES, ROW_PROBLEMS };

// Every route that is not a call. A row's index is its label, and the operations' labels follow.
static const struct {
    const char *label;
    const char *path; // NULL where it has no single one
    Route route;
} rows[] = {
    [ROW_NONE] = {"none", NULL, {.kind = ROUTE_NONE}},
    [ROW_FILE] = {"file", NULL, {.kind = ROUTE_FILE}},
    [ROW_GAMES] = {"games", GAMES_PATH, {ROUTE_DOCUMENT, .print = print_games}},
    [ROW_PROBLEMS] = {"problems", PROBLEMS_PATH, {ROUTE_DOCUMENT, .print = print_problems}},
    {"healthz", "/healthz", {ROUTE_DOCUMENT, .print = print_health}},
    {"readyz",
     "/readyz",
     {ROUTE_DOCUMENT, .print = print_health, .is_refused_while_draining = true}},
    {"metrics", "/metrics", {.kind = ROUTE_METRICS}},
    {"overview", "/v1", {.kind = ROUTE_OVERVIEW}},
    {"errors", "/v1/errors", {ROUTE_DOCUMENT, .print = print_errors}},
};

size_t route_label_count(void) {
    return LENGTH_OF(rows) + OPERATION_COUNT;
}

const char *route_label(size_t label) {
    return label < LENGTH_OF(rows) ? rows[label].label
                                   : operation_name((Operation)(label - LENGTH_OF(rows)));
}

static Status lead_to_row(Route *route, size_t row) {
    Target target = route->target;
    *route = rows[row].route;
    route->label = row;
    route->target = target;
    return STATUS_OK;
}

static Status lead_to_call(Route *route, Operation operation) {
    route->kind = ROUTE_CALL;
    route->label = LENGTH_OF(rows) + operation;
    route->target.operation = operation;
    route->is_refused_while_draining = true;
    return STATUS_OK;
}

// OPERATION_COUNT if there is none.
static Operation operation_named(const char *name) {
    Operation operation = 0;
    while (operation < OPERATION_COUNT && strcmp(name, operation_name(operation)) != 0) {
        operation++;
    }
    return operation;
}

static Status refuse_operation(const Game *game, const char *name, Error *error) {
    if (*name == '\0') {
        error_set(error, ERROR_NOT_FOUND, "The path names no operation.");
    } else {
        error_set(error,
                  operation_named(name) == OPERATION_COUNT ? ERROR_NOT_FOUND
                                                           : ERROR_UNSUPPORTED_OPERATION,
                  "%s has no operation \"%s\".", game->id, quote(text_of(name)).text);
    }
    error_append(error, " Post to " GAMES_PATH "/%s/ and one of", game->id);
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (game_supports(game, operation)) {
            error_append(error, "%s %s", operation == 0 ? "" : ",", operation_name(operation));
        }
    }
    error_append(error, ".");
    return STATUS_REFUSED;
}

// `rest` is GAME or GAME/OPERATION. Whoever posts to the former has forgotten the operation.
static Status find_in_game(const char *rest, bool is_reading, Route *route, Error *error) {
    Text id = {rest, strcspn(rest, "/")};
    const Game *game = route->target.game = game_find(id.bytes, id.length);
    if (game == NULL) {
        refuse_name(id, NAMES_GAME, error);
        error_append(error, " The games are listed at " GAMES_PATH ".");
        return STATUS_REFUSED;
    }
    if (rest[id.length] == '\0' && is_reading) {
        return lead_to_row(route, ROW_GAMES);
    }
    const char *name = rest + id.length + (rest[id.length] == '/');
    Operation operation = operation_named(name);
    return operation < OPERATION_COUNT && game_supports(game, operation)
               ? lead_to_call(route, operation)
               : refuse_operation(game, name, error);
}

// `rest` is ID or ID/OPERATION.
static Status find_in_problem(const char *rest, bool is_reading, Route *route, Error *error) {
    Text id = {rest, strcspn(rest, "/")};
    const Problem *problem = route->target.problem = problem_find(id);
    if (problem == NULL) {
        refuse_name(id, NAMES_PROBLEM, error);
        error_append(error, " The problems are listed at " PROBLEMS_PATH ".");
        return STATUS_REFUSED;
    }
    route->target.game = problem->game;
    if (rest[id.length] == '\0' && is_reading) {
        return lead_to_row(route, ROW_PROBLEMS);
    }
    const char *name = rest + id.length + (rest[id.length] == '/');
    Operation operation = operation_named(name);
    if (operation == OPERATION_JUDGE || operation == OPERATION_GENERATE ||
        operation == OPERATION_READ) {
        return lead_to_call(route, operation);
    }
    error_set(error, operation == OPERATION_COUNT ? ERROR_NOT_FOUND : ERROR_UNSUPPORTED_OPERATION,
              "%s has no operation \"%s\". Post to " PROBLEMS_PATH
              "/%s/ and one of judge, generate, read.",
              problem->id, quote(text_of(name)).text, problem->id);
    return STATUS_REFUSED;
}

// What follows the prefix, or NULL if the path does not go on from it.
static const char *beneath(const char *prefix, const char *path) {
    size_t length = strlen(prefix);
    return strncmp(path, prefix, length) == 0 && path[length] != '\0' ? path + length : NULL;
}

static const char *file_name_of(const char *path) {
    if (strcmp(path, "/") == 0) {
        return "index.html";
    }
    return strcmp(path, "/docs") == 0 ? "docs.html" : beneath("/", path);
}

Status route_find(const char *path, bool is_reading, Route *route, Error *error) {
    *route = (Route){.kind = ROUTE_NONE};
    const char *rest = beneath(GAMES_PATH "/", path);
    if (rest != NULL) {
        return find_in_game(rest, is_reading, route, error);
    }
    rest = beneath(PROBLEMS_PATH "/", path);
    if (rest != NULL) {
        return find_in_problem(rest, is_reading, route, error);
    }
    for (size_t row = 0; row < LENGTH_OF(rows); row++) {
        if (rows[row].path != NULL && strcmp(path, rows[row].path) == 0) {
            return lead_to_row(route, row);
        }
    }
    const char *name = file_name_of(path);
    for (const EmbeddedFile *file = embedded_files; file->name != NULL && name != NULL; file++) {
        if (strcmp(name, file->name) == 0) {
            *route = (Route){ROUTE_FILE, ROW_FILE, .file = file};
            return STATUS_OK;
        }
    }
    error_set(error, ERROR_NOT_FOUND,
              "There is nothing at \"%s\". Games are solved at " GAMES_PATH
              "/{game}/solve, and /docs describes every route.",
              quote(text_of(path)).text);
    return STATUS_REFUSED;
}
