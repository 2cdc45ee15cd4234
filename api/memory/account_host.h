// The Host that the server, the commands and the benchmark lend: its memory is an account's.
#ifndef TAKEAWAY_ACCOUNT_HOST_H
#define TAKEAWAY_ACCOUNT_HOST_H

#include "host.h"
#include "memory/account.h"

// Who is asked whether to stop. With a NULL function the work runs to its end.
typedef struct {
    bool (*should_stop)(void *context);
    void *context;
} Watch;

typedef struct {
    Host host;
    Account account; // the owner clears it
    Watch watch;
} AccountHost;

// The host points at `lender`, which must therefore stay where it is.
void account_host_open(AccountHost *lender, Budget *budget, Watch watch);

#endif
