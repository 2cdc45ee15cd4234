// Turns a result, a document or an error into libmicrohttpd's response.
#ifndef TAKEAWAY_RESPONSE_H
#define TAKEAWAY_RESPONSE_H

#include "base/account.h"
#include "operations/call.h"
#include "server/headers.h"
#include "server/library.h"
#include "server/tracing.h"

// It must stay where it is until it has been sent.
typedef struct {
    unsigned status;
    Headers headers;
    struct MHD_Response *body; // NULL if an allocation failed
    int64_t size;              // of a long result: what libmicrohttpd has pulled so far

    Reply reply;
    char *page;
    Text unsent;
} Response;

// Each of these sets the status and the body, and leaves the headers to the caller.
void response_set_error(Response *response, const Error *error);
void response_set_constant(Response *response, unsigned status, const void *bytes, size_t size);

// Frees the text. NULL stands for a failed allocation.
void response_set_document(Response *response, char *text);

// A result of more than a page is printed as it is sent, so the call and its account must stay.
// Returns whether they must.
bool response_set_result(Response *response, const Call *call, Account *account);

// The body with its headers, for the caller to destroy, or NULL if any allocation failed.
struct MHD_Response *response_finish(Response *response, const RequestId *id);

// Writes an error straight to the socket and ends its output. libmicrohttpd cannot reply during
// an upload, and closes without draining after an early reply, which loses it for many clients.
// Returns the size of the body.
int64_t response_send_directly(int fd, const RequestId *id, const Error *error, Headers headers,
                               bool with_body);

#endif
