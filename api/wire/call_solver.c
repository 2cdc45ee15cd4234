#include "wire/call.h"

#include "arithmetic.h"

#include <string.h>

static void *copy_of(const Host *host, const void *bytes, size_t size) {
    void *copy = host_allocate(host, size);
    return copy == NULL ? NULL : memcpy(copy, bytes, size);
}

Status call_fail_item(const Call *call, Item *item, const Problem *problem) {
    char json[PROBLEM_MAX_BYTES];
    size_t length = problem_print(problem, json);
    if (length == 0) {
        return STATUS_NO_MEMORY;
    }
    length -= strlen("\n");
    item->error = (Text){copy_of(call->host, json, length), length};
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

// Judges each item by what it needs alone, since a batch's item gets the problem it would alone.
static Status plan_item(Call *call, Item *item) {
    if (call->game->row == NULL) {
        call->nanoseconds += BLOCK_NANOSECONDS;
        return STATUS_OK;
    }
    const Question *question = &item->request.question;
    Needs needs = answer_needs(question);
    const size_t blocks[] = {(size_t)question->start.count * sizeof(int64_t),
                             (size_t)question->history_length * sizeof(Move), needs.list_bytes,
                             needs.solver.bytes};
    Problem problem;
    if (call->check_fit(call->host->context, blocks, LENGTH_OF(blocks), &problem)) {
        call->nanoseconds += needs.solver.nanoseconds;
    } else if (call->operation == OPERATION_BATCH) {
        return call_fail_item(call, item, &problem);
    } else {
        call->problem = problem;
    }
    return STATUS_OK;
}

static Status solve_item(Call *call, Item *item) {
    return call->game->row == NULL
               ? solve_chain(call->host, item)
               : answer_question(&item->request.question, call->host, &item->answer);
}

static Status for_each_sound_item(Call *call, Status (*step)(Call *call, Item *item)) {
    Status status = STATUS_OK;
    for (Item *item = call->items; item != NULL && status == STATUS_OK; item = item->next) {
        if (host_should_stop(call->host)) {
            return STATUS_STOPPED;
        }
        status = item->error.bytes == NULL ? step(call, item) : STATUS_OK;
    }
    return status;
}

Status call_plan(Call *call) {
    if (call->operation != OPERATION_JUDGE) {
        return for_each_sound_item(call, plan_item);
    }
    Cost cost = judge_cost(&call->judge_file);
    call->nanoseconds = cost.nanoseconds;
    call->check_fit(call->host->context, &cost.bytes, 1, &call->problem);
    return STATUS_OK;
}

Status call_solve(Call *call) {
    return call->operation == OPERATION_JUDGE ? judge_score(&call->judge_file, call->host)
                                              : for_each_sound_item(call, solve_item);
}
