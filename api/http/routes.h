#ifndef TAKEAWAY_ROUTES_H
#define TAKEAWAY_ROUTES_H

#include "call/operation.h"
#include "http/embedded_files.h"
#include "json/problem.h"

// The values below OPERATION_COUNT are the operations.
typedef enum {
    ENDPOINT_GAMES = OPERATION_COUNT,
    ENDPOINT_HEALTH,
    ENDPOINT_READY,
    ENDPOINT_METRICS,
    ENDPOINT_FILE,
    ENDPOINT_NONE,
    ENDPOINT_COUNT,
} Endpoint;

typedef struct {
    Endpoint endpoint;
    const Game *game; // NULL unless the path names one
    const EmbeddedFile *file;
} Route;

// Sets the problem if the endpoint is ENDPOINT_NONE.
Route route_find(const char *path, Problem *problem);

// A fixed word, fit for a metric's label.
const char *endpoint_name(Endpoint endpoint);

static inline bool endpoint_is_operation(Endpoint endpoint) {
    return (int)endpoint < OPERATION_COUNT;
}

static inline const char *endpoint_methods(Endpoint endpoint) {
    return endpoint_is_operation(endpoint) ? "POST" : "GET, HEAD";
}

#endif
