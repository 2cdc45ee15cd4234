#include "wire/call.h"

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

static Status solve_item(const Call *call, Item *item) {
    Status status = call->game->row == NULL
                        ? solve_chain(call->host, item)
                        : answer_question(&item->request.question, call->host, &item->answer);
    if (status != STATUS_NO_MEMORY || call->operation != OPERATION_BATCH) {
        return status;
    }
    Problem problem;
    call->explain_no_memory(call->host->context, &problem);
    return problem.code == PROBLEM_MEMORY_LIMIT ? call_fail_item(call, item, &problem) : status;
}

Status call_solve(Call *call) {
    if (call->operation == OPERATION_JUDGE) {
        return judge_score(&call->judge_file, call->host);
    }
    Status status = STATUS_OK;
    for (Item *item = call->items; item != NULL && status == STATUS_OK; item = item->next) {
        if (host_should_stop(call->host)) {
            return STATUS_STOPPED;
        }
        status = item->error.bytes == NULL ? solve_item(call, item) : STATUS_OK;
    }
    return status;
}

int64_t call_nanoseconds(const Call *call) {
    if (call->operation == OPERATION_JUDGE) {
        return judge_nanoseconds(&call->judge_file);
    }
    int64_t total = 0;
    for (const Item *item = call->items; item != NULL; item = item->next) {
        if (item->error.bytes == NULL) {
            total += call->game->row == NULL ? BLOCK_NANOSECONDS
                                             : answer_nanoseconds(&item->request.question);
        }
    }
    return total;
}
