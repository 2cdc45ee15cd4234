#include "server/overview.h"

#include "base/document.h"
#include "operations/request_list.h"
#include "server/head.h"
#include "sweep.h"

static bool add_limits(cJSON *json, const Service *service) {
    const Settings *settings = service->settings;
    return document_add_integer(json, "header_bytes", MOST_HEAD_BYTES) &&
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
           document_add_integer(json, "connections", service->connections.limit);
}

static bool add_links(cJSON *json) {
    return document_add_string(json, "games", "/v1/games") &&
           document_add_string(json, "problems", "/v1/problems") &&
           document_add_string(json, "errors", "/v1/errors") &&
           document_add_string(json, "docs", "/docs") &&
           document_add_string(json, "openapi", "/openapi.yaml") &&
           document_add_string(json, "playground", "/") &&
           document_add_string(json, "health", "/healthz") &&
           document_add_string(json, "ready", "/readyz") &&
           document_add_string(json, "metrics", "/metrics");
}

char *overview_print(const Service *service) {
    cJSON *json = cJSON_CreateObject();
    bool complete = document_add_string(json, "version", TAKEAWAY_VERSION) &&
                    add_limits(cJSON_AddObjectToObject(json, "limits"), service) &&
                    add_links(cJSON_AddObjectToObject(json, "links"));
    return document_print(json, complete);
}
