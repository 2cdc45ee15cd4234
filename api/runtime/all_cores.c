#include "runtime/all_cores.h"

#include "arithmetic.h"
#include "runtime/crew.h"
#include "runtime/machine.h"
#include "runtime/thread.h"

// A thread costs about a tenth of a millisecond to start, and to warm its memory.
#define LEAST_WORK_FOR_A_THREAD (2 * MILLISECOND)

static bool has_failed(void *context) {
    return ((Crew *)context)->status != STATUS_OK;
}

static void *help(void *helper) {
    while (crew_help(helper)) {
    }
    return NULL;
}

static void lead_with_helpers(Crew *crew, int64_t count) {
    Helper *helper = count > 0 ? crew_hire(crew) : NULL;
    pthread_t thread;
    if (helper != NULL && thread_start(&thread, help, helper)) {
        lead_with_helpers(crew, count - 1);
        pthread_join(thread, NULL);
    } else {
        crew_lead(crew);
    }
}

Status solve_on_all_cores(Call *call, AccountHost *lender) {
    Account *account = &lender->account;
    Crew crew = {.call = call, .owner = lender, .watch = {has_failed, &crew}};
    int64_t threads =
        lesser(call->needs.share_count, call->needs.nanoseconds / LEAST_WORK_FOR_A_THREAD);
    // The owner's memory comes first, lest the helpers take it.
    bool has_helpers = threads > 1 && account_promise(account, crew_bytes_for(call, account));
    lead_with_helpers(&crew, has_helpers ? lesser(threads, machine_measure().cpus) - 1 : 0);
    budget_promise(account->budget, &account->holding, 0);
    return crew_finish(&crew);
}
