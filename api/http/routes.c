#include "http/routes.h"

#include "call/catalogue.h"

#include <string.h>

#define GAMES_PATH "/v1/games"

static const struct {
    const char *name;
    const char *path;
} endpoints[ENDPOINT_COUNT] = {
    [ENDPOINT_GAMES] = {"games", GAMES_PATH}, [ENDPOINT_HEALTH] = {"healthz", "/healthz"},
    [ENDPOINT_READY] = {"readyz", "/readyz"}, [ENDPOINT_METRICS] = {"metrics", "/metrics"},
    [ENDPOINT_FILE] = {"file", NULL},         [ENDPOINT_NONE] = {"none", NULL},
};

const char *endpoint_name(Endpoint endpoint) {
    return endpoint_is_operation(endpoint) ? operation_name((Operation)endpoint)
                                           : endpoints[endpoint].name;
}

static void list_operations(const Game *game, Problem *problem) {
    problem_append(problem, " Post to " GAMES_PATH "/%s/ and one of", game->id);
    for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
        if (game_supports(game, operation)) {
            problem_append(problem, "%s %s", operation == 0 ? "" : ",", operation_name(operation));
        }
    }
    problem_append(problem, ".");
}

// `rest` is GAME/OPERATION.
static Route find_operation(const char *rest, Problem *problem) {
    Text id = {rest, strcspn(rest, "/")};
    Route route = {.endpoint = ENDPOINT_NONE, .game = game_find(id.bytes, id.length)};
    if (route.game == NULL) {
        catalogue_refuse_game(id, problem);
        return route;
    }
    const char *name = rest + id.length + (rest[id.length] == '/');
    Operation operation = 0;
    while (operation < OPERATION_COUNT && strcmp(name, operation_name(operation)) != 0) {
        operation++;
    }
    if (operation < OPERATION_COUNT && game_supports(route.game, operation)) {
        route.endpoint = (Endpoint)operation;
        return route;
    }
    problem_set(problem,
                operation == OPERATION_COUNT ? PROBLEM_NOT_FOUND : PROBLEM_UNSUPPORTED_OPERATION,
                "%s has no operation \"%s\".", route.game->id, quote(text_of(name)).text);
    list_operations(route.game, problem);
    return route;
}

Route route_find(const char *path, Problem *problem) {
    size_t prefix = strlen(GAMES_PATH "/");
    if (strncmp(path, GAMES_PATH "/", prefix) == 0 && path[prefix] != '\0') {
        return find_operation(path + prefix, problem);
    }
    for (Endpoint endpoint = ENDPOINT_GAMES; endpoints[endpoint].path != NULL; endpoint++) {
        if (strcmp(path, endpoints[endpoint].path) == 0) {
            return (Route){.endpoint = endpoint};
        }
    }
    for (const EmbeddedFile *file = embedded_files; file->name != NULL && *path == '/'; file++) {
        if (strcmp(path[1] == '\0' ? "index.html" : path + 1, file->name) == 0) {
            return (Route){.endpoint = ENDPOINT_FILE, .file = file};
        }
    }
    problem_set(problem, PROBLEM_NOT_FOUND,
                "There is nothing at \"%s\". Games are solved at " GAMES_PATH
                "/{game}/solve, and /openapi.yaml lists every route.",
                quote(text_of(path)).text);
    return (Route){.endpoint = ENDPOINT_NONE};
}
