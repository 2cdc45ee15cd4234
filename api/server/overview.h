// The reply to GET /v1: what a client needs to know of this server before it asks for anything.
#ifndef TAKEAWAY_OVERVIEW_H
#define TAKEAWAY_OVERVIEW_H

#include "server/service.h"

// Returns a line of JSON to free, or NULL if there is no memory.
char *overview_print(const Service *service);

#endif
