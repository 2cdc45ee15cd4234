#ifndef TAKEAWAY_ALL_CORES_H
#define TAKEAWAY_ALL_CORES_H

#include "call/call.h"
#include "memory/account_host.h"

// Does what call_solve does, on as many threads as there are CPUs and as the budget has room for.
// The results end up in the lender's account. Its watch is asked on the calling thread only.
Status solve_on_all_cores(Call *call, AccountHost *lender);

#endif
