#include "server/solving.h"

#include "base/machine.h"
#include "base/thread.h"

// What the account must be promised in all for the call's stage, and for a page of its reply.
static size_t bytes_for(const Call *call, const Account *account) {
    const Needs *needs = &call->needs;
    return account_size_with(account, account_size_of(needs->kept_bytes, needs->kept_blocks) +
                                          account_size_of(needs->workspace_bytes, 1)) +
           account_size_of(REPLY_PAGE_BYTES, 1);
}

static bool has_known_memory(const Call *call) {
    return call->stage != CALL_READING && call->stage != CALL_PLANNING;
}

static Step step_of(Call *call, const Account *account) {
    return (Step){call->needs.nanoseconds,
                  has_known_memory(call) ? bytes_for(call, account) : account->holding.promised,
                  call->stage == CALL_SOLVING && call->pipeline.group_count > 1 ? &call->pipeline
                                                                                : NULL};
}

Step solving_start(Solving *solving, Call *call, Account *account, Text body) {
    *solving = (Solving){call, account, body, STATUS_STOPPED};
    call->memory_limit = account->budget->limit;
    call_start(call, body);
    return step_of(call, account);
}

// If the budget has no room just now, the stage is tried again later. Reading is undone first, so
// that the call waits holding only its body.
static bool may_try_again(const Solving *solving) {
    return solving->status == STATUS_NO_MEMORY && solving->account->wanted > 0 &&
           !has_known_memory(solving->call);
}

void solving_run(Solving *solving) {
    bool is_reading = solving->call->stage == CALL_READING;
    solving->status = call_work(solving->call, &solving->account->host);
    if (is_reading && may_try_again(solving)) {
        account_keep_oldest(solving->account);
    } else if (is_reading && solving->status == STATUS_OK) {
        account_release(solving->account, (void *)solving->body.bytes);
    }
}

bool solving_next(Solving *solving, Step *step) {
    Call *call = solving->call;
    Account *account = solving->account;
    const Budget *budget = account->budget;
    if (may_try_again(solving)) {
        size_t bytes = account->wanted + account->wanted / 4;
        step->bytes = bytes < budget->ceiling ? bytes : budget->ceiling;
        solving->status = STATUS_STOPPED;
        return true;
    }
    solving->status = solving->status == STATUS_OK ? call_advance(call) : solving->status;
    if (solving->status != STATUS_OK) {
        return false;
    }
    if (call->stage == CALL_DONE) {
        size_t bytes = account->holding.used + account_size_of(REPLY_PAGE_BYTES, 1);
        account_promise(account,
                        bytes < account->holding.promised ? bytes : account->holding.promised);
        return false;
    }
    // What was promised for the lists and the workspace together still covers the workspace.
    size_t promised = step->bytes;
    *step = step_of(call, account);
    step->bytes = call->stage == CALL_SOLVING ? promised : step->bytes;
    if (step->bytes > budget->ceiling) {
        error_set_memory_limit(&call->error, budget_limit_for(step->bytes), budget->limit);
    }
    solving->status = step->bytes > budget->ceiling ? STATUS_REFUSED : STATUS_STOPPED;
    return solving->status == STATUS_STOPPED;
}

static bool has_failed(void *pipeline) {
    return ((Pipeline *)pipeline)->status != STATUS_OK;
}

typedef struct {
    Pipeline *pipeline;
    Account account;
} Helper;

static void *help(void *context) {
    Helper *helper = context;
    pipeline_work(helper->pipeline, &helper->account.host, (Watch){0});
    return NULL;
}

static Status work_with_helpers(Call *call, Account *account, int64_t count) {
    Helper helper = {.pipeline = &call->pipeline};
    account_open(&helper.account, account->budget, (Watch){has_failed, &call->pipeline});
    pthread_t thread;
    bool has_helper = count > 0 && pool_promise_helper(&helper.account, &call->pipeline) &&
                      thread_start(&thread, help, &helper);
    Status status =
        has_helper ? work_with_helpers(call, account, count - 1) : call_work(call, &account->host);
    if (has_helper) {
        pthread_join(thread, NULL);
    }
    account_clear(&helper.account);
    return status;
}

Status solve_at_once(Call *call, Account *account, Text body) {
    // A thread costs about a tenth of a millisecond to start, and to warm its memory.
    const Nanoseconds least_work = 2 * MILLISECOND;
    call->memory_limit = SIZE_MAX;
    call_start(call, body);
    Status status = STATUS_OK;
    while (status == STATUS_OK && call->stage != CALL_DONE) {
        int64_t threads = lesser(call->pipeline.group_count, call->needs.nanoseconds / least_work);
        // The caller's memory comes first, lest the helpers take it.
        bool has_helpers = call->stage == CALL_SOLVING && threads > 1 &&
                           account_promise(account, bytes_for(call, account));
        status = has_helpers
                     ? work_with_helpers(call, account, lesser(threads, machine_measure().cpus) - 1)
                     : call_work(call, &account->host);
        status = status == STATUS_OK ? call_advance(call) : status;
    }
    return status;
}
