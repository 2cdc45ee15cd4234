// One operation on one game, from the bytes of its body to results that are ready to be written.
// The steps are separate, so that the caller can choose a thread and a time for each.
#ifndef TAKEAWAY_CALL_H
#define TAKEAWAY_CALL_H

#include "call/cases.h"
#include "call/shares.h"
#include "problems/suite.h"
#include "requests/form.h"
#include "requests/request_reader.h"

// What a path asks for.
typedef struct {
    const Game *game;
    Operation operation;
    const Problem *problem; // NULL unless it names a published problem, whose game `game` is
} Target;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Target target;
    size_t memory_limit; // a request that could never fit it is refused
    bool is_form_encoded;
    Parameters parameters;

    Needs needs;      // after call_plan
    Error error;      // after STATUS_REFUSED
    const char *note; // on how the body was read, in one line of ASCII; usually NULL

    // The operation says which of these hold its work.
    Request *requests;
    Shares shares;
    Cases cases;
    Suite suite;
    _Atomic bool is_suite_unclaimed;
} Call;

// Takes one parameter of a query string, before the body is read. `value` may be NULL.
Status call_take_parameter(Call *call, const char *name, const char *value);

// These run in order, each only if the one before returned STATUS_OK. The body is not needed after
// call_read. Memory from any of the hosts must stay until the reply is written.
Status call_read(Call *call, Text text, const Host *host);
Status call_plan(Call *call, const Host *host);
Status call_solve(Call *call, const Host *host);

// call_solve is a loop over these two. Several threads may run it at once, each with a host of its
// own; the reply is the same. Only a call of one share can be refused here.
bool call_has_unclaimed_share(const Call *call);
Status call_solve_share(Call *call, const Host *host);

const char *call_media_type(const Call *call);

#endif
