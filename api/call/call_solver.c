#include "call/call.h"

#include "arithmetic.h"
#include "runtime/account.h"

#include <string.h>

static void *copy_of(const Host *host, const void *bytes, size_t size) {
    void *copy = host_allocate(host, size);
    return copy == NULL ? NULL : memcpy(copy, bytes, size);
}

Status call_fail_item(Item *item, const Problem *problem, const Host *host) {
    char json[PROBLEM_MAX_BYTES];
    size_t length = problem_print(problem, json);
    if (length == 0) {
        return STATUS_NO_MEMORY;
    }
    length -= strlen("\n");
    item->error = (Text){copy_of(host, json, length), length};
    return item->error.bytes == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

static Status solve_chain(const Host *host, Item *item) {
    BlockSolution solution;
    block_game_solve(item->request.chain_length, &solution);
    item->answer.score = solution.score;
    if (item->request.question.goal != GOAL_LINE) {
        return STATUS_OK;
    }
    item->answer.length = solution.split_count;
    item->splits =
        copy_of(host, solution.splits, (size_t)solution.split_count * sizeof(BlockSplit));
    return item->splits == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

static Status check_fit(const Call *call, const size_t *blocks, size_t count, Problem *problem) {
    size_t needed = account_limit_for(blocks, count);
    if (needed <= call->memory_limit) {
        return STATUS_OK;
    }
    problem_set_memory_limit(problem, needed, call->memory_limit);
    return STATUS_REFUSED;
}

// Judges each item by what it needs alone, since a batch's item gets the problem it would alone.
static Status plan_item(Call *call, Item *item, const Host *host) {
    call->needs.share_count++;
    if (call->target.game->row == NULL) {
        call->needs.nanoseconds += BLOCK_NANOSECONDS;
        return STATUS_OK;
    }
    const Question *question = &item->request.question;
    AnswerNeeds needs = answer_needs(question);
    const size_t blocks[] = {(size_t)question->start.count * sizeof(int64_t),
                             (size_t)question->history_length * sizeof(Move), needs.list_bytes,
                             needs.solver.bytes};
    if (check_fit(call, blocks, LENGTH_OF(blocks), &call->problem) != STATUS_OK) {
        return call->target.operation == OPERATION_BATCH
                   ? call_fail_item(item, &call->problem, host)
                   : STATUS_REFUSED;
    }
    call->needs.nanoseconds += needs.solver.nanoseconds;
    call->needs.kept_bytes += needs.list_bytes;
    call->needs.workspace_bytes =
        (size_t)greater((int64_t)call->needs.workspace_bytes, (int64_t)needs.solver.bytes);
    return STATUS_OK;
}

Status call_plan(Call *call, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        Cost cost = judge_cost(&call->judge_file);
        call->needs = (Needs){cost.nanoseconds, 1, 0, cost.bytes};
        return check_fit(call, &cost.bytes, 1, &call->problem);
    }
    for (Item *item = call->items; item != NULL; item = item->next) {
        Status status = host_should_stop(host)      ? STATUS_STOPPED
                        : item->error.bytes == NULL ? plan_item(call, item, host)
                                                    : STATUS_OK;
        if (status != STATUS_OK) {
            return status;
        }
    }
    call->problem.code = PROBLEM_NONE;
    call->unclaimed = call->items;
    return STATUS_OK;
}

bool call_has_unclaimed_share(const Call *call) {
    return call->unclaimed != NULL || call->judge_file.scored_count < call->judge_file.case_count;
}

Status call_solve_share(Call *call, const Host *host) {
    if (call->target.operation == OPERATION_JUDGE) {
        return judge_score(&call->judge_file, host);
    }
    Item *item = call->unclaimed;
    while (item != NULL && !atomic_compare_exchange_weak(&call->unclaimed, &item, item->next)) {
    }
    if (host_should_stop(host)) {
        return STATUS_STOPPED;
    }
    if (item == NULL || item->error.bytes != NULL) {
        return STATUS_OK;
    }
    return call->target.game->row == NULL
               ? solve_chain(host, item)
               : answer_question(&item->request.question, host, &item->answer);
}

Status call_solve(Call *call, const Host *host) {
    Status status = STATUS_OK;
    while (status == STATUS_OK && call_has_unclaimed_share(call)) {
        status = call_solve_share(call, host);
    }
    return status;
}
