// Explains why a user's command cannot be started, and what to type instead.
#ifndef TAKEAWAY_START_ERRORS_H
#define TAKEAWAY_START_ERRORS_H

#include <stdbool.h>

// A script that begins "#!/usr/bin/env python3" and a CR does start, and it is env that then fails.
bool is_stopped_by_crlf(const char *program, int exit_status);

// `error` is an errno. Returns an exit status.
int say_why_not_started(const char *program, int error);

#endif
