// What each path stands for.
#ifndef TAKEAWAY_ROUTES_H
#define TAKEAWAY_ROUTES_H

#include "operations/call.h"

extern const EmbeddedFile embedded_files[]; // openapi.yaml and the web pages

typedef enum {
    ROUTE_NONE,
    ROUTE_CALL,
    ROUTE_DOCUMENT, // the same on every server
    ROUTE_OVERVIEW,
    ROUTE_METRICS,
    ROUTE_FILE,
} RouteKind;

// A zeroed route leads nowhere.
typedef struct {
    RouteKind kind;
    size_t label;  // of its metrics
    Target target; // as much of it as the path names
    bool is_refused_while_draining;
    char *(*print)(const Target *target); // a document: JSON to free, or NULL for lack of memory
    const EmbeddedFile *file;
} Route;

// `is_reading` says whether the method is GET or HEAD. A refusal leaves the kind ROUTE_NONE.
Status route_find(const char *path, bool is_reading, Route *route, Error *error);

// Labels are fixed words, numbered from 0.
size_t route_label_count(void);
const char *route_label(size_t label);

static inline const char *route_methods(const Route *route) {
    return route->kind == ROUTE_CALL ? "POST" : "GET, HEAD";
}

#endif
