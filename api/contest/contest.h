// The contest tools, as the table of operations and the commands see them.
#ifndef TAKEAWAY_CONTEST_H
#define TAKEAWAY_CONTEST_H

#include "contest/generate/generate.h"
#include "operations/catalogue.h"

// The last is `generate` as the command check uses it, which writes no files and sends no reply.
extern const Operation judge_operation, generate_operation, read_operation, check_operation;

// The state of their calls.
typedef struct {
    Problem problem;
    CaseSource cases;
    Suite suite;
    Groups groups;     // the call's, once there are cases
    bool prints_reply; // whole, in a step of its own
    bool is_solved;
} ContestCall;

// For the catalogue.
Status find_game_or_problem(Text id, NameKinds wanted, Target *target, Error *error);
char *catalogue_print_problems(const struct Problem *only);

#endif
