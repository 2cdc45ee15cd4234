#include "runtime/crew.h"

#include "arithmetic.h"

#include <stdlib.h>

// A dismissed helper keeps its results, and is hired again before a new one is.
struct Helper {
    Helper *next;
    Crew *crew;
    bool is_hired;
    AccountHost lender;
};

size_t crew_bytes_for(const Call *call, const Account *account) {
    const Needs *needs = &call->needs;
    size_t lists = (size_t)lesser(needs->share_count, (int64_t)needs->kept_bytes);
    return account_size_with(account, account_size_of(needs->kept_bytes, lists) +
                                          account_size_of(needs->workspace_bytes, 1));
}

static bool has_share(const Crew *crew) {
    return crew->status == STATUS_OK && call_has_unclaimed_share(crew->call);
}

static bool solve_share(Crew *crew, const Host *host) {
    Status status = has_share(crew) ? call_solve_share(crew->call, host) : STATUS_OK;
    if (status != STATUS_OK) {
        atomic_compare_exchange_strong(&crew->status, &(Status){STATUS_OK}, status);
    }
    return has_share(crew);
}

void crew_lead(Crew *crew) {
    while (solve_share(crew, &crew->owner->host)) {
    }
}

static Helper *find_helper(Crew *crew) {
    Helper *helper = crew->helpers;
    while (helper != NULL && helper->is_hired) {
        helper = helper->next;
    }
    if (helper == NULL && (helper = malloc(sizeof *helper)) != NULL) {
        *helper = (Helper){.next = crew->helpers, .crew = crew};
        account_host_open(&helper->lender, crew->owner->account.budget, crew->watch);
        crew->helpers = helper;
    }
    return helper;
}

// A share that is claimed cannot be handed back, so a helper is promised enough for them all.
Helper *crew_hire(Crew *crew) {
    Helper *helper =
        crew->call->needs.share_count > 1 && has_share(crew) ? find_helper(crew) : NULL;
    if (helper == NULL) {
        return NULL;
    }
    Account *account = &helper->lender.account;
    helper->is_hired = account_promise(account, crew_bytes_for(crew->call, account));
    return helper->is_hired ? helper : NULL;
}

void crew_dismiss(Helper *helper) {
    account_promise(&helper->lender.account, 0);
    helper->is_hired = false;
}

bool crew_help(Helper *helper) {
    return solve_share(helper->crew, &helper->lender.host);
}

Status crew_finish(Crew *crew) {
    while (crew->helpers != NULL) {
        Helper *helper = crew->helpers;
        crew->helpers = helper->next;
        account_absorb(&crew->owner->account, &helper->lender.account);
        free(helper);
    }
    return crew->status;
}
