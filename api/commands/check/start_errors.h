// Explains why a user's command cannot be started, and what to type instead.
#ifndef TAKEAWAY_START_ERRORS_H
#define TAKEAWAY_START_ERRORS_H

// `error` is an errno. Returns an exit status.
int say_why_not_started(const char *program, int error);

#endif
