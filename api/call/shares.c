#include "call/shares.h"

#include "arithmetic.h"

// Finds the first request with each memo key, by open addressing.
typedef struct {
    Request **firsts;
    size_t size;
} KeyTable;

static bool has_memo(const Request *request) {
    return request->error.bytes == NULL && request->answer.plan.table_cost.bytes > 0;
}

static Status open_key_table(KeyTable *table, const Request *requests, const Host *host) {
    for (const Request *request = requests; request != NULL; request = request->next) {
        table->size += has_memo(request) ? 2 : 0;
    }
    if (table->size == 0) {
        return STATUS_OK;
    }
    table->firsts = host_allocate(host, table->size * sizeof(Request *));
    if (table->firsts == NULL) {
        return STATUS_NO_MEMORY;
    }
    memset(table->firsts, 0, table->size * sizeof(Request *));
    return STATUS_OK;
}

// Returns whether the request joined an earlier one's share.
static bool join_share(const KeyTable *table, Request *request) {
    uint64_t key = request->answer.plan.memo_key;
    size_t at = key % table->size;
    while (table->firsts[at] != NULL && table->firsts[at]->answer.plan.memo_key != key) {
        at = (at + 1) % table->size;
    }
    Request *first = table->firsts[at];
    if (first == NULL) {
        table->firsts[at] = request;
        return false;
    }
    request->next_in_share = first->next_in_share;
    first->next_in_share = request;
    return true;
}

static size_t larger_size(size_t a, size_t b) {
    return a > b ? a : b;
}

static Cost table_cost_of(const Request *share) {
    Cost most = {0};
    for (; share != NULL; share = share->next_in_share) {
        most.nanoseconds = greater(most.nanoseconds, share->answer.plan.table_cost.nanoseconds);
        most.bytes = larger_size(most.bytes, share->answer.plan.table_cost.bytes);
    }
    return most;
}

static void add_needs(Needs *needs, const Request *share) {
    enum { BLOCK_OVERHEAD = 128 }; // the caller allows for one block a share
    Cost memo = table_cost_of(share);
    needs->share_count++;
    needs->nanoseconds += memo.nanoseconds;
    for (; share != NULL; share = share->next_in_share) {
        const Answer *answer = &share->answer;
        needs->nanoseconds += answer->plan.cost.nanoseconds;
        needs->kept_bytes +=
            answer->list_bytes + (share->next_in_share == NULL ? 0 : BLOCK_OVERHEAD);
        needs->workspace_bytes =
            larger_size(needs->workspace_bytes, memo.bytes + answer->plan.cost.bytes);
    }
}

Status shares_divide(Shares *shares, Request *requests, const Host *host, Needs *needs) {
    KeyTable table = {0};
    if (open_key_table(&table, requests, host) != STATUS_OK) {
        return STATUS_NO_MEMORY;
    }
    Request *first = NULL;
    Request **tail = &first;
    for (Request *request = requests; request != NULL; request = request->next) {
        request->next_share = request->next_in_share = NULL;
        bool has_joined = table.size > 0 && has_memo(request) && join_share(&table, request);
        if (request->error.bytes == NULL && !has_joined) {
            *tail = request;
            tail = &request->next_share;
        }
    }
    for (const Request *share = first; share != NULL; share = share->next_share) {
        add_needs(needs, share);
    }
    shares->unclaimed = first;
    return STATUS_OK;
}

static Status solve_in_share(Request *request, SharedTable *memo, const Host *host, Error *error) {
    if (host_should_stop(host)) {
        return STATUS_STOPPED;
    }
    if (request->index == NO_INDEX) {
        return request_solve(request, memo, host, error);
    }
    Error own;
    Status status = request_solve(request, memo, host, &own);
    return status == STATUS_REFUSED ? request_fail(request, &own, host) : status;
}

Status shares_solve_next(Shares *shares, const Host *host, Error *error) {
    Request *share = shares->unclaimed;
    while (share != NULL &&
           !atomic_compare_exchange_weak(&shares->unclaimed, &share, share->next_share)) {
    }
    SharedTable memo = {.bytes = table_cost_of(share).bytes};
    if (memo.bytes > 0) {
        memo.memory = host_allocate(host, memo.bytes);
        if (memo.memory == NULL) {
            return STATUS_NO_MEMORY;
        }
    }
    Status status = STATUS_OK;
    for (; share != NULL && status == STATUS_OK; share = share->next_in_share) {
        status = solve_in_share(share, &memo, host, error);
    }
    if (memo.bytes > 0) {
        host_release(host, memo.memory);
    }
    return status;
}
