#include "problems/posing.h"

#include "text/printer.h"

static Argument list_of(const int64_t *items, int64_t count) {
    return (Argument){.items = items, .count = count, .is_given = true};
}

static Argument number_of(int64_t number) {
    return (Argument){.number = number, .is_given = true};
}

static Argument *argument_for(Bench *bench, const char *member) {
    return &bench->question.arguments[member_index(bench->question.members, member)];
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

static Status pose_gapped_row(Bench *bench, const Case *row, RuleError *error) {
    int64_t first_gap = 0;
    int64_t last_gap = row->count - 1;
    while (first_gap < row->count && row->values[first_gap] != 0) {
        first_gap++;
    }
    if (first_gap == row->count) {
        return refuse(out_of_range(error, "rows"),
                      "The line needs a 0, since only a pile beside a gap can be taken.");
    }
    while (row->values[last_gap] != 0) {
        last_gap--;
    }
    // The two stacks' ends, and then those of the rows, each of which takes a value and a gap.
    size_t end_count = 2 + (size_t)row->count / 2;
    int64_t *items = host_allocate(bench->scratch, (size_t)row->count * sizeof *items +
                                                       end_count * sizeof(int32_t));
    if (items == NULL) {
        return STATUS_NO_MEMORY;
    }
    int32_t *ends = (int32_t *)(items + row->count);
    Argument *rows = argument_for(bench, "rows");
    Argument *stacks = argument_for(bench, "stacks");
    copy_runs(rows, items, ends + 2, row->values + first_gap, last_gap - first_gap, 1);
    items += rows->count;
    copy_runs(stacks, items, ends, row->values + first_gap, first_gap + 1, -1);
    copy_runs(stacks, items, ends, row->values + last_gap, row->count - last_gap, 1);
    return STATUS_OK;
}

static Status pose_two_stacks(Bench *bench, const Case *posed) {
    int32_t *ends = host_allocate(bench->scratch, 2 * sizeof *ends);
    if (ends == NULL) {
        return STATUS_NO_MEMORY;
    }
    ends[0] = (int32_t)posed->other;
    ends[1] = (int32_t)posed->count;
    *argument_for(bench, "stacks") = (Argument){.items = posed->values,
                                                .ends = ends,
                                                .count = posed->count,
                                                .list_count = 2,
                                                .is_given = true};
    return STATUS_OK;
}

// The takes are sorted in a copy, since a drawn case must keep its order.
static Status pose_heap_and_takes(Bench *bench, const Case *posed, RuleError *error) {
    const Member *const *members = bench->question.members;
    const char *heap = bench->question.goal == GOAL_TABLE ? "up_to" : "values";
    if (check_number(members[member_index(members, heap)], posed->other, error) != STATUS_OK) {
        error->member = "the heap";
        return STATUS_REFUSED;
    }
    int64_t *numbers = host_allocate(bench->scratch, (size_t)(posed->count + 1) * sizeof *numbers);
    if (numbers == NULL) {
        return STATUS_NO_MEMORY;
    }
    numbers[0] = posed->other;
    memcpy(numbers + 1, posed->values, (size_t)posed->count * sizeof *numbers);
    *argument_for(bench, heap) =
        bench->question.goal == GOAL_TABLE ? number_of(posed->other) : list_of(numbers, 1);
    *argument_for(bench, "takes") = list_of(numbers + 1, tidy_set(numbers + 1, posed->count));
    return STATUS_OK;
}

static Status pose_input(Bench *bench, const Problem *problem, const Case *posed,
                         RuleError *error) {
    Argument *first = &bench->question.arguments[0];
    switch (problem->input) {
    case INPUT_TWO_ROWS:
        *first = list_of(posed->values, posed->count / 2);
        *argument_for(bench, "second_values") =
            list_of(posed->values + posed->count / 2, posed->count / 2);
        return STATUS_OK;
    case INPUT_TWO_STACKS:
        return pose_two_stacks(bench, posed);
    case INPUT_GAPPED_ROW:
        return pose_gapped_row(bench, posed, error);
    case INPUT_HEAP_TAKES:
    case INPUT_TAKES_HEAP:
        return pose_heap_and_takes(bench, posed, error);
    default:
        *first = member_is_list(problem->game->members[0]) ? list_of(posed->values, posed->count)
                                                           : number_of(posed->values[0]);
        return STATUS_OK;
    }
}

static void pose_fixed_members(Bench *bench, const Problem *problem, const Case *posed) {
    if (problem->max_take > 0 || problem->output == OUTPUT_LEAST_TAKE) {
        *argument_for(bench, "max_take") =
            number_of(problem->max_take > 0 ? problem->max_take : posed->values[0]);
    }
    if (problem->is_misere) {
        *argument_for(bench, "misere") = number_of(true);
    }
    for (int64_t count = 1; problem->takes[count - 1] != 0; count++) {
        *argument_for(bench, "takes") = list_of(problem->takes, count);
    }
}

// All but the lists' items, which the reader has checked, since it knows their lines.
static Status check_sizes(const Question *question, bool is_unlimited, RuleError *error) {
    const Game *game = question->game;
    Tally tally = {.owner = game->id, .max_values = is_unlimited ? INT32_MAX : game->max_values};
    Status status = STATUS_OK;
    for (int i = 0; game->members[i] != NULL && status == STATUS_OK; i++) {
        const Argument *argument = &question->arguments[i];
        if (argument->is_given) {
            status = member_is_list(game->members[i])
                         ? check_list_size(game->members[i], argument->count, argument->list_count,
                                           &tally, error)
                         : check_number(game->members[i], argument->number, error);
        }
    }
    return status;
}

Status case_pose(Bench *bench, const Problem *problem, const Case *posed, Posing posing,
                 RuleError *error) {
    Question *question = &bench->question;
    Goal goal = problem->output == OUTPUT_EACH_HEAP ? GOAL_TABLE : GOAL_SCORE;
    int64_t max_moves = greater(posing.max_moves, problem->output == OUTPUT_LEAST_TAKE);
    question_start(question, problem->game, max_moves > 0 ? GOAL_LINE : goal);
    question->max_moves = max_moves;
    question->skips_period = true;
    pose_fixed_members(bench, problem, posed);
    Status status = pose_input(bench, problem, posed, error);
    status = status == STATUS_OK ? check_sizes(question, posing.is_unlimited, error) : status;
    return status == STATUS_OK ? answer_begin(&bench->answer, question, bench->scratch, error)
                               : status;
}

static Status open_bench(void *own, int64_t *place, Bench *unused, Answer **answer,
                         RuleError *error) {
    (void)unused;
    (void)error;
    ++*place;
    *answer = &((Bench *)own)->answer;
    return STATUS_OK;
}

Status case_solve(Bench *bench, const Problem *problem, const Case *posed, int64_t max_moves) {
    Pipeline pipeline = {
        .source = {.own = bench, .count = 1, .keeps_lists = true, .open = open_bench}};
    Status status =
        case_pose(bench, problem, posed, (Posing){.max_moves = max_moves}, &pipeline.error);
    return status == STATUS_OK ? pipeline_run(&pipeline, bench->scratch) : status;
}

Result result_of_outcome(const Problem *problem, Outcome outcome) {
    bool is_total = problem->output == OUTPUT_SCORE || problem->output == OUTPUT_TOTALS;
    return (Result){
        .numbers = {is_total ? outcome.score : outcome.margin, outcome.second_player_score}};
}

Result result_of_answer(const Problem *problem, const Answer *answer) {
    const Solution *solution = &answer->solution;
    if (problem->output == OUTPUT_LEAST_TAKE) {
        return (Result){.numbers = {move_at(&solution->moves, 0).parts[0]}};
    }
    return problem->output == OUTPUT_EACH_HEAP
               ? (Result){.nim_values = solution->table.nim_values + 1,
                          .heap_count = solution->table.count - 1}
               : result_of_outcome(problem, report_outcome(answer));
}

char *result_put(char *out, const Problem *problem, Result result, int64_t *offset) {
    if (problem->output == OUTPUT_EACH_HEAP) {
        for (int64_t end = lesser(result.heap_count, *offset + LONGEST_CASE_PIECE - 1);
             *offset < end; ++*offset) {
            *out++ = result.nim_values[*offset] != 0 ? 'W' : 'L';
        }
        if (*offset < result.heap_count) {
            return out;
        }
    } else if (problem->output == OUTPUT_WINNER) {
        out = put(out, problem->words[result.numbers[0] == 0 ? 2 : result.numbers[0] < 0]);
    } else {
        out = put_integer(out, result.numbers[0]);
        out = problem->output == OUTPUT_TOTALS ? put_member(out, " ", result.numbers[1]) : out;
    }
    *offset = 0;
    return put(out, "\n");
}
