#include "call/request.h"

#include "memory/account.h"
#include "requests/object_reader.h"

Request *request_new(int64_t index, const Host *host) {
    Request *request = host_allocate(host, sizeof *request);
    if (request != NULL) {
        request->next = NULL;
        request->index = index;
        request->error = (Text){0};
    }
    return request;
}

Status request_fail(Request *request, const Error *error, const Host *host) {
    char json[ERROR_MAX_BYTES];
    size_t length = error_print(error, json);
    char *copy = length == 0 ? NULL : host_allocate(host, length);
    if (copy == NULL) {
        return STATUS_NO_MEMORY;
    }
    request->error = (Text){memcpy(copy, json, length), length - strlen("\n")};
    return STATUS_OK;
}

static size_t argument_bytes(const Member *member, const Argument *argument) {
    bool is_list = member->type == MEMBER_LIST || member->type == MEMBER_LISTS;
    return (is_list ? (size_t)argument->count * sizeof *argument->items : 0) +
           (size_t)argument->list_count * sizeof *argument->ends;
}

Status request_plan(Request *request, size_t memory_limit, Error *error) {
    enum { OTHER_BLOCKS = 5 };
    const Question *question = &request->question;
    const Answer *answer = &request->answer;
    answer_plan(&request->answer, LAST_ATTEMPT);
    const size_t sizes[OTHER_BLOCKS] = {
        (size_t)question->history.room * move_bytes(question->history.shape), answer->play_bytes,
        answer->list_bytes, answer->plan.cost.bytes, answer->plan.table_cost.bytes};
    size_t blocks[MAX_GAME_MEMBERS + OTHER_BLOCKS];
    size_t count = 0;
    for (int i = 0; question->game->members[i] != NULL; i++) {
        blocks[count] = argument_bytes(question->game->members[i], &question->arguments[i]);
        count += blocks[count] > 0;
    }
    for (int i = 0; i < OTHER_BLOCKS; i++) {
        blocks[count] = sizes[i];
        count += blocks[count] > 0;
    }
    size_t needed = account_limit_for(blocks, count);
    if (needed <= memory_limit) {
        return STATUS_OK;
    }
    error_set_memory_limit(error, needed, memory_limit);
    if (request->index != NO_INDEX) {
        error_append(error, " This is a lower bound: the rest of the body needs memory too.");
    }
    return STATUS_REFUSED;
}

Status request_solve(Request *request, SharedTable *memo, const Host *host, Error *error) {
    RuleError rule_error;
    Status status = answer_solve(&request->answer, memo, host, &rule_error);
    if (status == STATUS_REFUSED) {
        Form form = form_of(request->question.game, OPERATION_SOLVE);
        ObjectReader object = {.form = &form, .error = error, .batch_index = request->index};
        object_pass_on(&object, &rule_error, (JsonValue){0});
    }
    return status;
}
