// A user's own problem file, named on the command line.
#ifndef TAKEAWAY_PROBLEM_FILE_H
#define TAKEAWAY_PROBLEM_FILE_H

#include "call/call.h"

bool is_problem_path(const char *argument);

// Makes the file's problem the target. Returns an exit status, having said what is wrong.
int problem_file_load(const char *path, Target *target, const Host *host);

#endif
