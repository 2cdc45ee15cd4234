// One position that a call asks about, with its answer. A batch and a judge file have many.
#ifndef TAKEAWAY_REQUEST_H
#define TAKEAWAY_REQUEST_H

#include "answer.h"
#include "json/error.h"

// It must not be moved.
typedef struct Request {
    struct Request *next; // in the order of the reply
    int64_t index;        // in its batch or file; NO_INDEX if it is alone
    Question question;
    Answer answer;
    Text error; // the error, as JSON, of a request that failed alone in its batch

    // The order of solving, which is for shares.c.
    struct Request *next_share;
    struct Request *next_in_share;
} Request;

// With a blank question and no answer yet. NULL if the host refuses.
Request *request_new(int64_t index, const Host *host);

// Keeps the error as the request's error.
Status request_fail(Request *request, const Error *error, const Host *host);

// Plans a request whose answer has begun. Refuses it if it could never fit the limit, even alone.
Status request_plan(Request *request, size_t memory_limit, Error *error);

Status request_solve(Request *request, SharedTable *memo, const Host *host, Error *error);

#endif
