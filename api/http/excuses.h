// The errors of a request that is not at fault: it lacked memory, a place or time.
#ifndef TAKEAWAY_EXCUSES_H
#define TAKEAWAY_EXCUSES_H

#include "runtime/pool.h"

// Why the account, or the system, last refused memory.
void excuse_no_memory(const Account *account, Error *error);

// Why the job was stopped.
void excuse_stop(const Job *job, Nanoseconds timeout, Error *error);

void excuse_late_upload(Nanoseconds timeout, Error *error);

#endif
