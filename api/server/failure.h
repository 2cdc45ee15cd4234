// What to tell a client whose request was sound, but could not be served.
#ifndef TAKEAWAY_FAILURE_H
#define TAKEAWAY_FAILURE_H

#include "base/error.h"
#include "server/pool.h"

// With no account, it was an allocation outside the budget that failed.
void failure_explain_no_memory(const Account *account, Error *error);
void failure_explain_stop(const Job *job, Nanoseconds timeout, Error *error);
void failure_explain_late_upload(Nanoseconds timeout, Error *error);

#endif
