#include "runtime/solving.h"

#include "arithmetic.h"
#include "call/bounds.h"
#include "call/reply.h"

enum {
    NANOSECONDS_A_BYTE = 4,
    NANOSECONDS_AN_ITEM = 900, // every two bytes of a batch may need an error worded
};

static Step reading_step(const Solving *solving, size_t bytes) {
    int64_t length = (int64_t)solving->body.length;
    bool is_batch = solving->crew.call->target.operation == OPERATION_BATCH;
    int64_t items = is_batch ? lesser(length / 2, MAX_BATCH_REQUESTS) : 0;
    return (Step){length * NANOSECONDS_A_BYTE + items * NANOSECONDS_AN_ITEM, bytes, NULL};
}

Step solving_start(Solving *solving, Call *call, AccountHost *lender, Text body) {
    *solving =
        (Solving){body, STATUS_STOPPED, {.call = call, .owner = lender, .watch = lender->watch}};
    // A batch's items fail one by one. Any other call is judged below, with all that it holds.
    bool is_batch = call->target.operation == OPERATION_BATCH;
    call->memory_limit = is_batch ? lender->account.budget->limit : SIZE_MAX;
    return reading_step(solving, lender->account.holding.promised);
}

// A reply of more than a page needs one to be written in.
static size_t with_reply_page(size_t bytes) {
    return bytes + account_size_of(REPLY_PAGE_BYTES, 1);
}

// What reading takes is known only by trying. If the budget has no room just now, the attempt is
// undone, so that the call waits holding only its body, for somewhat more than it had reached.
static bool read_and_plan(Solving *solving, Step *step) {
    Call *call = solving->crew.call;
    AccountHost *lender = solving->crew.owner;
    Account *account = &lender->account;
    const Budget *budget = account->budget;
    const Call unread = *call;
    Status status = call_read(call, solving->body, &lender->host);
    status = status == STATUS_OK ? call_plan(call, &lender->host) : status;
    if (status == STATUS_NO_MEMORY && account->wanted > 0) {
        size_t bytes = account->wanted + account->wanted / 4;
        *step = reading_step(solving, bytes < budget->ceiling ? bytes : budget->ceiling);
        *call = unread;
        account_keep_oldest(account);
        return true;
    }
    if (status != STATUS_OK) {
        solving->status = status;
        return false;
    }
    account_release(account, (void *)solving->body.bytes);
    *step = (Step){call->needs.nanoseconds, with_reply_page(crew_bytes_for(call, account)),
                   &solving->crew};
    if (step->bytes > budget->ceiling) {
        error_set_memory_limit(&call->error, budget_limit_for(step->bytes), budget->limit);
        solving->status = STATUS_REFUSED;
    }
    return step->bytes <= budget->ceiling;
}

bool solving_advance(Solving *solving, Step *step) {
    if (step->crew == NULL) {
        return read_and_plan(solving, step);
    }
    crew_lead(step->crew);
    solving->status = STATUS_OK;
    return false;
}

Status solving_finish(Solving *solving) {
    Status status = solving->status == STATUS_OK ? crew_finish(&solving->crew) : solving->status;
    Account *account = &solving->crew.owner->account;
    size_t bytes = with_reply_page(account->holding.used);
    if (status == STATUS_OK && bytes < account->holding.promised) {
        account_promise(account, bytes);
    }
    return status;
}
