// A whole JSON body, in UTF-8 or UTF-16: one request, or a batch of them.
#ifndef TAKEAWAY_BODY_H
#define TAKEAWAY_BODY_H

#include "call/request.h"
#include "requests/form.h"
#include "requests/request_reader.h"

typedef struct {
    Form form;
    const Parameters *parameters;
    const Host *host;
    Error *error;
    Request *requests; // the result
    Extras extras;     // or, of a call to generate, these
} Body;

Status body_read(Body *body, Text text);

#endif
