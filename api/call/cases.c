#include "call/cases.h"

#include "report.h"

enum { MOST_NANOSECONDS_AT_ONCE = 10000 };

// The case that starts at `*cursor`, which moves on to the next.
static Argument next_case(const Game *game, const int64_t **cursor) {
    bool is_row = game->members[0]->type == MEMBER_LIST;
    Argument argument = {.items = *cursor + 1, .number = **cursor, .is_given = true};
    *cursor += 1 + (is_row ? argument.count : 0);
    return argument;
}

Status cases_check_sizes(const Cases *cases, Problem *problem) {
    const Game *game = cases->file.game;
    const int64_t *cursor = cases->file.numbers;
    for (int64_t i = 0; game->max_values > 0 && i < cases->file.case_count; i++) {
        int64_t count = next_case(game, &cursor).count;
        if (count > game->max_values) {
            problem_set(problem, PROBLEM_TOO_MANY_VALUES,
                        "Case %" PRId64 " has %" PRId64 " values, but %s takes at most %" PRId64
                        ". The command \"takeaway judge\" has no such limit.",
                        i + 1, count, game->id, game->max_values);
            problem->limit = game->max_values;
            return STATUS_REFUSED;
        }
    }
    return STATUS_OK;
}

Status cases_plan(Cases *cases, size_t memory_limit, const Host *host, Request **requests,
                  Problem *problem) {
    const Game *game = cases->file.game;
    const int64_t *cursor = cases->file.numbers;
    cases->scores = host_allocate(host, (size_t)cases->file.case_count * sizeof *cases->scores);
    Status status = cases->scores == NULL ? STATUS_NO_MEMORY : STATUS_OK;
    Request *request = NULL;
    for (int64_t i = 0; i < cases->file.case_count && status == STATUS_OK; i++) {
        request = request != NULL ? request : request_new(game, i, host);
        if (request == NULL) {
            return STATUS_NO_MEMORY;
        }
        request->index = i;
        request->question.arguments[0] = next_case(game, &cursor);
        Refusal refusal;
        status = host_should_stop(host)
                     ? STATUS_STOPPED
                     : answer_begin(&request->answer, &request->question, host, &refusal);
        status = status == STATUS_OK ? request_plan(request, memory_limit, problem) : status;
        if (status == STATUS_OK &&
            request->answer.plan.cost.nanoseconds > MOST_NANOSECONDS_AT_ONCE) {
            *requests = request;
            requests = &request->next;
            request = NULL;
        } else if (status == STATUS_OK) {
            status = request_solve(request, NULL, host, problem);
            cases->scores[i] = status == STATUS_OK ? report_outcome(&request->answer).score : 0;
            answer_release(&request->answer, host);
        }
    }
    return status;
}

int64_t cases_score(const Cases *cases, int64_t index, const Request **next) {
    const Request *request = *next;
    if (request == NULL || request->index != index) {
        return cases->scores[index];
    }
    *next = request->next;
    return report_outcome(&request->answer).score;
}
