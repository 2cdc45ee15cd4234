// A whole JSON body, in UTF-8 or UTF-16: one request, or a batch of them.
#ifndef TAKEAWAY_BODY_H
#define TAKEAWAY_BODY_H

#include "call/form.h"
#include "call/request.h"

typedef struct {
    Form form;
    Text defaults; // as for request_read
    const Host *host;
    Error *error;
    Request *requests;   // the result
    Argument scalars[2]; // or, of a call to generate, these
} Body;

Status body_read(Body *body, Text text);

#endif
