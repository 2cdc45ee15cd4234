// One operation on one game, from the bytes of its body to results that are ready to be written.
// The steps are separate, so that the caller can choose a thread and a time for each.
#ifndef TAKEAWAY_CALL_H
#define TAKEAWAY_CALL_H

#include "call/request.h"
#include "games/block_game.h"
#include "judge/judge.h"

#include <stdatomic.h>

// One request and its result. A batch has a list of them; solve, analyze and review have one.
typedef struct Item {
    struct Item *next;
    Request request;
    Answer answer;            // block-game uses only its score and length
    const BlockSplit *splits; // block-game
    Text error;               // the problem, as JSON, of a batch's item that failed alone
} Item;

// What a path asks for.
typedef struct {
    const Game *game;
    Operation operation;
} Target;

// What solving a call will take, beyond the memory that it holds already.
typedef struct {
    int64_t nanoseconds;    // a generous estimate, on one thread
    int64_t share_count;    // how many threads could work on it at once
    size_t kept_bytes;      // all the results
    size_t workspace_bytes; // the most that one thread borrows at a time
} Needs;

typedef struct {
    // The caller sets these, and zeroes the rest.
    Target target;
    size_t memory_limit; // a request that could never fit it is refused
    bool is_form_encoded;

    Needs needs;      // after call_plan
    Problem problem;  // after STATUS_REFUSED
    const char *note; // on how the body was read, in one line of ASCII; usually NULL

    Item *items;
    _Atomic(Item *) unclaimed;
    JudgeFile judge_file;
} Call;

// Takes one parameter of a query string, before the body is read. `value` may be NULL.
Status call_take_parameter(Call *call, const char *name, const char *value);

// These run in order, each only if the one before returned STATUS_OK. The body is not needed after
// call_read. Memory from any of the hosts must stay until the reply is written.
Status call_read(Call *call, Text body, const Host *host);
Status call_plan(Call *call, const Host *host);
Status call_solve(Call *call, const Host *host);

// call_solve is a loop over these two. Several threads may run it at once, each with a host of its
// own; the reply is the same. Only a call of one share can be refused here.
bool call_has_unclaimed_share(const Call *call);
Status call_solve_share(Call *call, const Host *host);

const char *call_media_type(const Call *call);

// Keeps the problem as the item's error.
Status call_fail_item(Item *item, const Problem *problem, const Host *host);

#endif
