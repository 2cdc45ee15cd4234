// Takes a body through reading, solving and writing, as the server does, but with no socket.
#ifndef TAKEAWAY_TESTS_WHOLE_CALL_H
#define TAKEAWAY_TESTS_WHOLE_CALL_H

#include "cli/cli.h"

typedef struct {
    Status status;
    Error error;
    char *reply; // NULL unless the call succeeded; the caller frees it
} WholeCall;

// Of a game or a built-in problem.
Target target_of(const char *id, const Operation *operation);
bool game_supports(const Game *game, const Operation *operation);

// With the parameters that judging the game requires, which last until the next is made.
Call call_about(Target target);

// Takes the first step of a call whose target and parameters are set. Its error lasts until the
// next is read.
Status call_read(Call *call, Text body, const Host *host);

// Reads from a copy of exactly the body's size, so that sanitizers see any read beyond it.
WholeCall whole_call(const Host *host, const Game *game, const Operation *operation, Text body);

// The same, for a call whose target and parameters are set.
WholeCall whole_call_of(const Host *host, Call call, Text body);

// The caller frees it.
char *reply_of(Call *call);

#endif
