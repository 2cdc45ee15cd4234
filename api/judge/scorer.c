#include "judge/judge.h"

#include "answer.h"
#include "games/block_game.h"

// The case that starts at `*cursor`, which moves on to the next.
static Question next_case(const RowRules *rules, const int64_t **cursor) {
    Position start = {*cursor + 1, **cursor, rules->default_max_take};
    *cursor += 1 + start.count;
    return (Question){.rules = rules, .start = start, .goal = GOAL_SCORE};
}

void judge_check_sizes(const JudgeFile *file, Problem *problem) {
    const RowRules *rules = file->game->row;
    const int64_t *cursor = file->numbers;
    for (int64_t i = 0; rules != NULL && i < file->case_count; i++) {
        int64_t count = next_case(rules, &cursor).start.count;
        if (count > rules->max_values) {
            problem_set(problem, PROBLEM_TOO_MANY_VALUES,
                        "Case %" PRId64 " has %" PRId64 " values, but %s takes at most %" PRId64
                        ". The command \"takeaway judge\" has no such limit.",
                        i + 1, count, file->game->id, rules->max_values);
            problem->limit = rules->max_values;
            return;
        }
    }
}

Cost judge_cost(const JudgeFile *file) {
    if (file->game->row == NULL) {
        return (Cost){.nanoseconds = file->case_count * BLOCK_NANOSECONDS};
    }
    const int64_t *cursor = file->numbers;
    Cost total = {0};
    for (int64_t i = 0; i < file->case_count; i++) {
        Question question = next_case(file->game->row, &cursor);
        Cost cost = answer_needs(&question).solver;
        total.nanoseconds += cost.nanoseconds;
        total.bytes = cost.bytes > total.bytes ? cost.bytes : total.bytes;
    }
    return total;
}

Status judge_score(JudgeFile *file, const Host *host) {
    const int64_t *cursor = file->numbers;
    for (; file->scored_count < file->case_count; file->scored_count++) {
        if (host_should_stop(host)) {
            return STATUS_STOPPED;
        }
        int64_t *score = &file->numbers[file->scored_count];
        if (file->game->row == NULL) {
            BlockSolution solution;
            block_game_solve(*score, &solution);
            *score = solution.score;
            continue;
        }
        Question question = next_case(file->game->row, &cursor);
        Answer answer;
        Status status = answer_question(&question, host, &answer);
        if (status != STATUS_OK) {
            return status;
        }
        *score = answer.score;
    }
    return STATUS_OK;
}
