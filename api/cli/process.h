// What every command needs of the process around it.
#ifndef TAKEAWAY_PROCESS_H
#define TAKEAWAY_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

// Call it before anything is opened. A standard descriptor that is closed gets a placeholder on
// which reads and writes fail as they would have, so that no file or socket takes its number. As
// PID 1, where the kernel ignores them, SIGINT, SIGTERM and SIGHUP are made to end the process.
void process_begin(void);

// Flushes standard output. Returns `status`, but in place of 0 returns 1, having said why, if any
// of the output was lost.
int process_end(int status);

// As read and write, but they wait even where the parent has made the descriptor non-blocking.
ssize_t read_some(int fd, char *buffer, size_t capacity);
bool write_all(int fd, Text text);

#endif
