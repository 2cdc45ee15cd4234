// One operation on one game, from the bytes of its body to results that are ready to be written.
// The steps are separate, so that the caller can choose a thread for each.
#ifndef TAKEAWAY_CALL_H
#define TAKEAWAY_CALL_H

#include "games/block_game.h"
#include "wire/judge.h"
#include "wire/request.h"

// One request and its result. A batch has a list of them; solve, analyze and review have one.
typedef struct Item {
    struct Item *next;
    Request request;
    Answer answer;            // block-game uses only its score and length
    const BlockSplit *splits; // block-game
    Text error;               // the problem, as JSON, of a batch's item that failed alone
} Item;

typedef struct {
    const Game *game;
    Operation operation;
    bool is_form_encoded;
    const Host *host;
    // Sets the problem, and returns false, if the host could never hold these blocks at once.
    bool (*check_fit)(void *host_context, const size_t *blocks, size_t count, Problem *problem);

    Item *items;
    JudgeFile judge_file;
    int64_t nanoseconds; // a generous estimate for call_solve
    Problem problem;
} Call;

// A step has succeeded if it returns STATUS_OK and leaves the problem's code PROBLEM_NONE.
// The body is not needed after call_read. call_plan refuses what could never fit, and estimates.
Status call_read(Call *call, Text body);
Status call_plan(Call *call);
Status call_solve(Call *call);

// Keeps the problem as the item's error.
Status call_fail_item(const Call *call, Item *item, const Problem *problem);

#endif
