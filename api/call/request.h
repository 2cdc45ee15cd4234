// One position that a call asks about, with its answer. A batch and a judge file have many.
#ifndef TAKEAWAY_REQUEST_H
#define TAKEAWAY_REQUEST_H

#include "answer.h"
#include "json/problem.h"

// It must not be moved.
typedef struct Request {
    struct Request *next; // in the order of the reply
    int64_t index;        // in its batch or file; NO_INDEX if it is alone
    Question question;
    Answer answer;
    Text error; // the problem, as JSON, of a request that failed alone in its batch

    // The order of solving, which is for shares.c.
    struct Request *next_share;
    struct Request *next_in_share;
} Request;

// With a blank question and no answer yet. NULL if the host refuses.
Request *request_new(const Game *game, int64_t index, const Host *host);

// Keeps the problem as the request's error.
Status request_fail(Request *request, const Problem *problem, const Host *host);

// Plans a request whose answer has begun. Refuses it if it could never fit the limit, even alone.
Status request_plan(Request *request, size_t memory_limit, Problem *problem);

Status request_solve(Request *request, Memo *memo, const Host *host, Problem *problem);

#endif
