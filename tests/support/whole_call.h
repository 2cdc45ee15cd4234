// Takes a body through reading, solving and writing, as the server does, but with no socket.
#ifndef TAKEAWAY_TESTS_WHOLE_CALL_H
#define TAKEAWAY_TESTS_WHOLE_CALL_H

#include "operations/call.h"

typedef struct {
    Status status;
    Error error;
    char *reply; // NULL unless the call succeeded; the caller frees it
} WholeCall;

// With the parameters that judging the game requires.
Call call_about(Target target);

// Takes a call whose target and parameters are set up to the start of a stage.
Status call_until(Call *call, CallStage stage, Text body, const Host *host);

// Reads from a copy of exactly the body's size, so that sanitizers see any read beyond it.
WholeCall whole_call(const Host *host, const Game *game, Operation operation, Text body);

// The same, for a call whose target and parameters are set.
WholeCall whole_call_of(const Host *host, Call call, Text body);

#endif
