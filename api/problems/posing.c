#include "problems/posing.h"

#include "text/printer.h"

#include <inttypes.h>

static Argument list_of(const int64_t *items, int64_t count) {
    return (Argument){.items = items, .count = count, .is_given = true};
}

static Argument number_of(int64_t number) {
    return (Argument){.number = number, .is_given = true};
}

static Argument *argument_for(Posing *posing, const char *member) {
    return &posing->question.arguments[problem_slot(posing->problem, member)];
}

// Copies the runs between the zeros, walking from `at` by `step`, as lists.
static void copy_runs(Argument *lists, int64_t *items, int32_t *ends, const int64_t *at,
                      int64_t count, int step) {
    *lists = (Argument){.items = lists->is_given ? lists->items : items,
                        .ends = ends,
                        .count = lists->count,
                        .list_count = lists->list_count,
                        .is_given = true};
    for (int64_t i = 0; i < count; i++) {
        if (at[i * step] != 0) {
            items[lists->count++] = at[i * step];
            if (i + 1 == count || at[(i + 1) * step] == 0) {
                ends[lists->list_count++] = (int32_t)lists->count;
            }
        }
    }
}

static Status pose_gapped_row(Posing *posing, Case row, const Host *host, RuleError *rule_error) {
    int64_t first_gap = 0;
    int64_t last_gap = row.count - 1;
    while (first_gap < row.count && row.values[first_gap] != 0) {
        first_gap++;
    }
    if (first_gap == row.count) {
        return refuse(rule_error,
                      "The line needs a 0, since only a pile beside a gap can be taken.");
    }
    while (row.values[last_gap] != 0) {
        last_gap--;
    }
    posing->pile_bytes =
        (size_t)row.count * sizeof(int64_t) + (size_t)(row.count / 2) * sizeof(int32_t);
    int64_t *items = posing->piles = host_allocate(host, posing->pile_bytes);
    if (items == NULL) {
        return STATUS_NO_MEMORY;
    }
    Argument *rows = argument_for(posing, "rows");
    Argument *stacks = argument_for(posing, "stacks");
    copy_runs(rows, items, (int32_t *)(items + row.count), row.values + first_gap,
              last_gap - first_gap, 1);
    items += rows->count;
    copy_runs(stacks, items, posing->stack_ends, row.values + first_gap, first_gap + 1, -1);
    copy_runs(stacks, items, posing->stack_ends, row.values + last_gap, row.count - last_gap, 1);
    return STATUS_OK;
}

static Status pose_input(Posing *posing, Case posed, const Host *host, RuleError *rule_error) {
    Argument *values = &posing->question.arguments[0];
    switch (posing->problem->input) {
    case INPUT_TWO_ROWS:
        *values = list_of(posed.values, posed.count / 2);
        *argument_for(posing, "second_values") =
            list_of(posed.values + posed.count / 2, posed.count / 2);
        return STATUS_OK;
    case INPUT_TWO_STACKS:
        posing->stack_ends[0] = (int32_t)posed.other;
        posing->stack_ends[1] = (int32_t)posed.count;
        *argument_for(posing, "stacks") = (Argument){.items = posed.values,
                                                     .ends = posing->stack_ends,
                                                     .count = posed.count,
                                                     .list_count = 2,
                                                     .is_given = true};
        return STATUS_OK;
    case INPUT_GAPPED_ROW:
        return pose_gapped_row(posing, posed, host, rule_error);
    case INPUT_HEAP_TAKES:
    case INPUT_TAKES_HEAP:
        *argument_for(posing, "takes") = list_of(posing->takes, posed.count);
        if (posed.count <= (int64_t)LENGTH_OF(posing->takes)) {
            memcpy(posing->takes, posed.values, (size_t)posed.count * sizeof(int64_t));
            argument_for(posing, "takes")->count = tidy_set(posing->takes, posed.count);
        }
        *values = list_of(&posing->heap, 1);
        if (posing->question.goal == GOAL_TABLE) {
            *argument_for(posing, "up_to") = number_of(posed.other);
        }
        return STATUS_OK;
    default:
        *values = posing->problem->game->members[0]->type == MEMBER_LIST
                      ? list_of(posed.values, posed.count)
                      : number_of(posed.values[0]);
        return STATUS_OK;
    }
}

static void pose_fixed_members(Posing *posing, Case posed) {
    const Problem *problem = posing->problem;
    if (problem->max_take > 0 || problem->output == OUTPUT_LEAST_TAKE) {
        *argument_for(posing, "max_take") =
            number_of(problem->max_take > 0 ? problem->max_take : posed.values[0]);
    }
    if (problem->is_misere) {
        *argument_for(posing, "misere") = number_of(true);
    }
    for (int64_t count = 1; problem->takes[count - 1] != 0; count++) {
        *argument_for(posing, "takes") = list_of(problem->takes, count);
    }
}

// All but the bounds of the case's own values, which its reader has seen to.
static Status check(const Posing *posing, RuleError *rule_error) {
    const Game *game = posing->problem->game;
    for (int slot = 0; game->members[slot] != NULL; slot++) {
        const Member *member = game->members[slot];
        const Argument *argument = &posing->question.arguments[slot];
        bool is_list = member->type == MEMBER_LIST || member->type == MEMBER_LISTS;
        bool is_heap = argument->items == &posing->heap;
        Bounds bounds = is_list && !is_heap ? member->length : member->bounds;
        int64_t number = is_heap ? posing->heap : argument->number;
        if (argument->is_given && !bounds_hold(bounds, number)) {
            return refuse(
                rule_error, "%s %s must be from %" PRId64 " to %" PRId64 ", but is %" PRId64 ".",
                is_list && !is_heap ? "The number of" : "The",
                is_list && !is_heap ? member->name : "heap", bounds.least, bounds.most, number);
        }
    }
    return STATUS_OK;
}

Status posing_begin(Posing *posing, const Problem *problem, Case posed, int64_t max_moves,
                    const Host *host, RuleError *rule_error) {
    Goal goal = problem->output == OUTPUT_EACH_HEAP ? GOAL_TABLE : GOAL_SCORE;
    max_moves = greater(max_moves, problem->output == OUTPUT_LEAST_TAKE);
    posing->problem = problem;
    question_start(&posing->question, problem->game, max_moves > 0 ? GOAL_LINE : goal);
    posing->question.max_moves = max_moves;
    posing->question.skips_period = true;
    posing->heap = posed.other;
    posing->pile_bytes = 0;
    pose_fixed_members(posing, posed);
    Status status = pose_input(posing, posed, host, rule_error);
    status = status == STATUS_OK ? check(posing, rule_error) : status;
    status = status == STATUS_OK
                 ? answer_begin(&posing->answer, &posing->question, host, rule_error)
                 : status;
    if (status == STATUS_OK && posed.plan != NULL) {
        answer_plan(&posing->answer, LAST_ATTEMPT);
    } else if (status == STATUS_OK) {
        answer_plan(&posing->answer, LAST_ATTEMPT);
    }
    return status;
}

Status posing_solve(Posing *posing, const Host *host, RuleError *rule_error) {
    SharedTable memo = {.bytes = posing->answer.plan.table_cost.bytes};
    memo.memory = memo.bytes == 0 ? NULL : host_allocate(host, memo.bytes);
    if (memo.bytes > 0 && memo.memory == NULL) {
        return STATUS_NO_MEMORY;
    }
    Status status = answer_solve(&posing->answer, &memo, host, rule_error);
    if (memo.bytes > 0) {
        host_release(host, memo.memory);
    }
    return status;
}

void posing_end(Posing *posing, const Host *host) {
    if (posing->question.goal == GOAL_LINE && posing->answer.list != NULL) {
        host_release(host, posing->answer.list);
    }
    if (posing->answer.play_bytes > 0) {
        host_release(host, posing->answer.trail);
    }
    if (posing->pile_bytes > 0) {
        host_release(host, posing->piles);
    }
}

Result problem_result_of(const Problem *problem, Outcome outcome) {
    bool is_total = problem->output == OUTPUT_SCORE || problem->output == OUTPUT_TOTALS;
    return (Result){
        .numbers = {is_total ? outcome.score : outcome.margin, outcome.second_player_score}};
}

static Result result_of(Posing *posing) {
    const Solution *solution = &posing->answer.solution;
    if (posing->problem->output == OUTPUT_LEAST_TAKE) {
        return (Result){.numbers = {move_at(&solution->moves, 0).parts[0]}};
    }
    if (posing->problem->output != OUTPUT_EACH_HEAP) {
        return problem_result_of(posing->problem, report_outcome(&posing->answer));
    }
    char *letters = (char *)solution->table.nim_values;
    for (int64_t heap = 1; heap < solution->table.count; heap++) {
        letters[heap - 1] = solution->table.nim_values[heap] != 0 ? 'W' : 'L';
    }
    return (Result){.word = {letters, (size_t)solution->table.count - 1}};
}

Status problem_solve(const Problem *problem, Case posed, const Host *host, Result *result,
                     RuleError *rule_error) {
    Posing posing;
    Status status = posing_begin(&posing, problem, posed, 0, host, rule_error);
    status = status == STATUS_OK ? posing_solve(&posing, host, rule_error) : status;
    if (status == STATUS_OK) {
        *result = result_of(&posing);
        posing_end(&posing, host);
    }
    return status;
}

char *problem_put_result(char *out, const Problem *problem, const int64_t *numbers) {
    if (problem->output == OUTPUT_WINNER) {
        out = put(out, problem->words[numbers[0] == 0 ? 2 : numbers[0] < 0]);
    } else if (problem->output != OUTPUT_EACH_HEAP) {
        out = put_integer(out, numbers[0]);
        out = problem->output == OUTPUT_TOTALS ? put_member(out, " ", numbers[1]) : out;
    }
    return put(out, "\n");
}
