#include "memory/account_host.h"

static void *allocate(void *context, size_t bytes) {
    return account_allocate(&((AccountHost *)context)->account, bytes);
}

static void release(void *context, void *memory) {
    account_release(&((AccountHost *)context)->account, memory);
}

static bool should_stop(void *context) {
    const Watch *watch = &((AccountHost *)context)->watch;
    return watch->should_stop != NULL && watch->should_stop(watch->context);
}

void account_host_open(AccountHost *lender, Budget *budget, Watch watch) {
    *lender = (AccountHost){{allocate, release, should_stop, lender, instructions_available()},
                            {.budget = budget},
                            watch};
}
