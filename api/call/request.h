// One solve, analyze or review request, from JSON to a checked question for the core.
#ifndef TAKEAWAY_REQUEST_H
#define TAKEAWAY_REQUEST_H

#include "answer.h"
#include "call/envelope.h"
#include "call/operation.h"

typedef struct {
    Question question;    // block-game uses only its goal
    int64_t chain_length; // block-game
} Request;

typedef struct {
    const Game *game;
    Operation operation;
    int64_t batch_index; // NO_INDEX outside a batch
    int64_t value_room;  // values beyond this are counted but not kept; the caller must refuse
} RequestKind;

// Reads the value that comes next. The request is valid if afterwards the scanner is sound and
// the problem's code is PROBLEM_NONE. Even if not, `question.start.count` counts its values.
void request_read(JsonScanner *json, RequestKind kind, Request *request, Problem *problem);

#endif
