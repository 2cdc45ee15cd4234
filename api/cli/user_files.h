// A user's own problem file or source file, named on the command line. Each function that returns
// an int returns an exit status, having said what is wrong.
#ifndef TAKEAWAY_USER_FILES_H
#define TAKEAWAY_USER_FILES_H

#include "operations/call.h"

// The text is UTF-8 if the file is UTF-8 or UTF-16, and ends with a NUL.
int user_file_read(const char *path, char **text, size_t *length, const Host *host);

bool is_problem_path(const char *argument);

// Makes the file's problem the target.
int problem_file_load(const char *path, Target *target, const Host *host);

#endif
