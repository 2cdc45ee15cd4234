// Takes a request and its reply through the steps: head, route, admission, upload, solving,
// response and access log. Nothing else knows the whole of an exchange.
#ifndef TAKEAWAY_EXCHANGE_H
#define TAKEAWAY_EXCHANGE_H

#include "server/loop.h"
#include "server/service.h"

// Where exchanges take place: one network thread of a service.
typedef struct {
    Service *service;
    Loop loop;
    IdSource ids;
} NetworkThread;

// libmicrohttpd's callbacks; `context` is the network thread.
enum MHD_Result exchange_handle(void *context, struct MHD_Connection *http, const char *target,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot);
void exchange_end(void *context, struct MHD_Connection *http, void **slot,
                  enum MHD_RequestTerminationCode reason);

#endif
