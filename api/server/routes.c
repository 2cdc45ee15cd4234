// What each path stands for, and the checks that need only the head, in the order that the API
// promises.

#include "server/exchange.h"

#define GAMES_PATH "/v1/games"
#define PROBLEMS_PATH "/v1/problems"

extern const EmbeddedFile embedded_files[]; // openapi.yaml and the web pages

// What a client needs to know of this server before it asks for anything.
static char *print_overview(const Exchange *exchange) {
    static const char *const links[][2] = {
        {"games", GAMES_PATH},  {"problems", PROBLEMS_PATH},  {"errors", "/v1/errors"},
        {"docs", "/docs"},      {"openapi", "/openapi.yaml"}, {"playground", "/"},
        {"health", "/healthz"}, {"ready", "/readyz"},         {"metrics", "/metrics"}};
    const Settings *settings = &exchange->server->settings;
    cJSON *overview = cJSON_CreateObject();
    bool complete = document_add_string(overview, "version", TAKEAWAY_VERSION);
    cJSON *json = cJSON_AddObjectToObject(overview, "limits");
    complete = complete && document_add_integer(json, "header_bytes", MOST_HEAD_BYTES) &&
               document_add_integer(json, "header_lines", MOST_HEAD_LINES) &&
               document_add_integer(json, "body_bytes", settings->max_body) &&
               document_add_integer(json, "json_depth", MAX_JSON_DEPTH) &&
               document_add_integer(json, "batch_requests", MAX_BATCH_REQUESTS) &&
               document_add_integer(json, "batch_values", MAX_BATCH_VALUES) &&
               document_add_integer(json, "listed_moves", MAX_OPTIONS) &&
               document_add_integer(json, "generated_tests", MAX_TESTS) &&
               document_add_integer(json, "memory_bytes", settings->max_memory) &&
               document_add_integer(json, "timeout_ms", settings->timeout / MILLISECOND) &&
               document_add_integer(json, "queued_requests", settings->max_queue) &&
               document_add_integer(json, "connections", exchange->server->connections.limit);
    json = cJSON_AddObjectToObject(overview, "links");
    for (size_t i = 0; i < LENGTH_OF(links); i++) {
        complete = complete && document_add_string(json, links[i][0], links[i][1]);
    }
    return document_print(overview, complete);
}

static char *print_health(const Exchange *exchange) {
    (void)exchange;
    return strdup("{\"status\":\"ok\",\"version\":\"" TAKEAWAY_VERSION "\"}\n");
}

static char *print_games(const Exchange *exchange) {
    return catalogue_print_games(exchange->server->settings.catalogue->operations,
                                 exchange->call.target.game);
}

static char *print_problems(const Exchange *exchange) {
    return exchange->server->settings.catalogue->print_problems(exchange->call.target.problem);
}

static char *print_errors(const Exchange *exchange) {
    (void)exchange;
    return catalogue_print_errors();
}

enum { ROW_NONE, ROW_FILE, ROW_GAMES, ROW_PROBLEMS, ROW_READY };

// Every route that is not a call. A row's index is its label, and the operations' labels follow.
const struct Page pages[] = {
    [ROW_NONE] = {.label = "none"},
    [ROW_FILE] = {.label = "file"},
    [ROW_GAMES] = {"games", GAMES_PATH, print_games, JSON_TYPE},
    [ROW_PROBLEMS] = {"problems", PROBLEMS_PATH, print_problems, JSON_TYPE},
    [ROW_READY] = {"readyz", "/readyz", print_health, JSON_TYPE},
    {"healthz", "/healthz", print_health, JSON_TYPE},
    {"metrics", "/metrics", metrics_print, "text/plain; version=0.0.4; charset=utf-8"},
    {"overview", "/v1", print_overview, JSON_TYPE},
    {"errors", "/v1/errors", print_errors, JSON_TYPE},
};

const char *route_label(const Server *server, size_t label) {
    if (label < LENGTH_OF(pages)) {
        return pages[label].label;
    }
    const Operation *operation = server->settings.catalogue->operations[label - LENGTH_OF(pages)];
    return operation == NULL ? NULL : operation->name;
}

static Status refuse_operation(const Exchange *exchange, const char *name, bool is_known,
                               Error *error) {
    const Target *target = &exchange->call.target;
    const char *path = exchange->head.path;
    Text id = text_of(path + strlen(target->problem == NULL ? GAMES_PATH "/" : PROBLEMS_PATH "/"));
    id.length = strcspn(id.bytes, "/");
    if (*name == '\0') {
        error_set(error, ERROR_NOT_FOUND, "The path names no operation.");
    } else {
        error_set(error, is_known ? ERROR_UNSUPPORTED_OPERATION : ERROR_NOT_FOUND,
                  "%s has no operation \"%s\".", quote(id).text, quote(text_of(name)).text);
    }
    error_append(error, " Post to %.*s/ and one of", (int)(id.bytes + id.length - path), path);
    const char *separator = " ";
    for (Operations each = exchange->server->settings.catalogue->operations; *each != NULL;
         each++) {
        if ((*each)->suits(target)) {
            error_append(error, "%s%s", separator, (*each)->name);
            separator = ", ";
        }
    }
    error_append(error, ".%s", game_hint(target->game, name));
    return STATUS_REFUSED;
}

// `rest` is ID or ID/OPERATION. Whoever posts to the former has forgotten the operation.
static Status find_beneath(Exchange *exchange, size_t row, const char *rest, Error *error) {
    const Catalogue *catalogue = exchange->server->settings.catalogue;
    Target *target = &exchange->call.target;
    const char *end = strchrnul(rest, '/');
    if (catalogue->find((Text){rest, (size_t)(end - rest)},
                        row == ROW_GAMES ? NAMES_GAME : NAMES_PROBLEM, target,
                        error) != STATUS_OK) {
        error_append(error, " The %s are listed at %s.", pages[row].label, pages[row].path);
        return STATUS_REFUSED;
    }
    if (*end == '\0' && exchange->head.is_reading) {
        exchange->label = row;
        return STATUS_OK;
    }
    const char *name = end + (*end == '/');
    Operations found = operation_named(catalogue->operations, name);
    if (*found == NULL || !(*found)->suits(target)) {
        return refuse_operation(exchange, name, *found != NULL, error);
    }
    target->operation = *found;
    exchange->label = LENGTH_OF(pages) + (size_t)(found - catalogue->operations);
    return STATUS_OK;
}

Status route_find(Exchange *exchange, Error *error) {
    Text path = text_of(exchange->head.path);
    for (size_t row = ROW_GAMES; row < LENGTH_OF(pages); row++) {
        if (!text_starts_with(path, pages[row].path)) {
            continue;
        }
        const char *rest = path.bytes + strlen(pages[row].path);
        if (rest[0] == '\0') {
            exchange->label = row;
            return STATUS_OK;
        }
        if (row <= ROW_PROBLEMS && rest[0] == '/' && rest[1] != '\0') {
            return find_beneath(exchange, row, rest + 1, error);
        }
    }
    const char *name = text_starts_with(path, "/") ? path.bytes + 1 : "";
    name = text_is(path, "/") ? "index.html" : name;
    name = text_is(path, "/docs") || text_is(path, "/docs/") ? "docs.html" : name;
    for (const EmbeddedFile *file = embedded_files; file->name != NULL; file++) {
        if (strcmp(name, file->name) == 0) {
            exchange->file = file;
            exchange->label = ROW_FILE;
            return STATUS_OK;
        }
    }
    return error_set(error, ERROR_NOT_FOUND,
                     "There is nothing at \"%s\". Games are solved at " GAMES_PATH
                     "/{game}/solve, and /docs describes every route.",
                     quote(path).text);
}

static enum MHD_Result take_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    Exchange *exchange = context;
    Error *error = &exchange->error;
    Form form = form_of(exchange->call.target);
    if (exchange->call.parameters == NULL) {
        exchange->parameters = (Parameters){0};
        exchange->call.parameters = &exchange->parameters;
    }
    int slot = form_slot(&form, name);
    if (!form.target.operation->has_text_body) {
        error_set(error, ERROR_BAD_REQUEST,
                  "This route takes no query string. Put every member, such as \"%s\", in the "
                  "JSON body, as in %s.",
                  quote(text_of(name)).text, form_example(&form).text);
    } else if (slot == NO_INDEX) {
        error_set(error, ERROR_BAD_REQUEST,
                  "\"%s\" is not a parameter of this route. It takes:", quote(text_of(name)).text);
        for (slot = 0; slot < SLOT_COUNT; slot++) {
            if (form.members[slot] != NULL && (form.misplaced & SLOT_BIT(slot)) == 0) {
                error_append(error, " %s", form.members[slot]->name);
            }
        }
        error_append(error, ".");
    } else if (exchange->parameters.values[slot] != NULL) {
        error_set(error, ERROR_BAD_REQUEST, "%s is given twice. Keep one.", name);
    } else {
        const char *bare = form.members[slot]->type == MEMBER_BOOLEAN ? "true" : "";
        exchange->parameters.values[slot] = value != NULL ? value : bare;
        return MHD_YES;
    }
    exchange->status = STATUS_REFUSED;
    return MHD_NO;
}

static Status check_post(Exchange *exchange) {
    const Head *head = &exchange->head;
    Error *error = &exchange->error;
    exchange->call.is_form_encoded = head->is_form_encoded;
    MHD_get_connection_values(exchange->http, MHD_GET_ARGUMENT_KIND, take_parameter, exchange);
    if (exchange->status != STATUS_OK || call_open(&exchange->call) != STATUS_OK) {
        return STATUS_REFUSED;
    }
    if (head->is_multipart) {
        return error_set(
            error, ERROR_UNSUPPORTED_MEDIA_TYPE,
            "A multipart upload (curl -F) is not read. Send the file as the whole body: "
            "curl --data-binary @FILE.");
    }
    if (head->content_encoding.length > 0) {
        return error_set(error, ERROR_UNSUPPORTED_MEDIA_TYPE,
                         "Content-Encoding \"%s\" is not read. Send the body uncompressed.",
                         quote(head->content_encoding).text);
    }
    return STATUS_OK;
}

Status route_admit(Exchange *exchange) {
    const Server *server = exchange->server;
    const Head *head = &exchange->head;
    Error *error = &exchange->error;
    Status status = route_find(exchange, error);
    // A page can read a 404 only if its preflight has passed.
    exchange->is_preflight =
        server->settings.cors_origin[0] != '\0' && strcmp(head->method, "OPTIONS") == 0;
    if (exchange->is_preflight || status != STATUS_OK) {
        return exchange->is_preflight ? STATUS_OK : status;
    }
    const bool is_call = exchange->call.target.operation != NULL;
    if (is_call ? !head->is_post : !head->is_reading) {
        return error_set(error, ERROR_METHOD_NOT_ALLOWED, "This route does not take %s. Use %s.",
                         quote(text_of(head->method)).text,
                         is_call ? "POST, with the request as the body" : "GET");
    }
    if (is_call && check_post(exchange) != STATUS_OK) {
        return STATUS_REFUSED;
    }
    // Health checks and metrics are answered whatever the load.
    if (server->is_draining && (is_call || exchange->label == ROW_READY)) {
        return error_set(
            error, ERROR_SHUTTING_DOWN,
            "This server is shutting down. Retry, on another replica if there is one.");
    }
    if (exchange->connection.is_surplus && is_call) {
        return error_set(error, ERROR_OVERLOADED,
                         "The server already has its limit of %" PRId64
                         " connections. Retry shortly.",
                         server->connections.limit);
    }
    return STATUS_OK;
}
