// The checks that need only the head, in the order that the API promises.
#ifndef TAKEAWAY_ADMISSION_H
#define TAKEAWAY_ADMISSION_H

#include "server/head.h"
#include "server/routes.h"

// Checks the method. If the route is a call's, sets that up with its query and media type.
Status admission_check_request(struct MHD_Connection *http, const Head *head, const Route *route,
                               Call *call, Error *error);

typedef struct {
    bool is_draining;
    bool is_surplus; // the connection
    int64_t connection_limit;
} Capacity;

// Health checks and metrics are answered whatever the load.
Status admission_check_capacity(const Route *route, Capacity capacity, Error *error);

#endif
