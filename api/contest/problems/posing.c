#include "contest/problems/posing.h"

#include "base/arena.h"

// Adds the runs between the zeros to the lists, walking from `at` by `step`.
static void add_runs(Argument *lists, const int64_t *at, int64_t count, int step) {
    for (int64_t i = 0; i < count; i++) {
        if (at[i * step] != 0) {
            ((int64_t *)lists->items)[lists->count++] = at[i * step];
            if (i + 1 == count || at[(i + 1) * step] == 0) {
                ((int32_t *)lists->ends)[lists->list_count++] = (int32_t)lists->count;
            }
        }
    }
}

// `rows` holds the whole line, and is left with the runs that have a gap on both sides.
static Status cut_at_gaps(Question *question, Argument *rows, const Host *scratch,
                          RuleError *error) {
    const Argument line = *rows;
    int64_t first = 0;
    int64_t last = line.count - 1;
    while (first < line.count && line.items[first] != 0) {
        first++;
    }
    if (first == line.count) {
        return refuse(out_of_range(error, "rows"),
                      "The line needs a 0, since only a pile beside a gap can be taken.");
    }
    while (line.items[last] != 0) {
        last--;
    }
    // The two stacks' ends, and then those of the rows, each of which takes a value and a gap.
    size_t end_count = 2 + (size_t)line.count / 2;
    int64_t *items =
        host_allocate(scratch, (size_t)line.count * sizeof *items + end_count * sizeof(int32_t));
    if (items == NULL) {
        return STATUS_NO_MEMORY;
    }
    const int32_t *ends = (int32_t *)(items + line.count);
    *rows = (Argument){.items = items, .ends = ends + 2, .is_given = true};
    add_runs(rows, line.items + first, last - first, 1);
    Argument *stacks = &question->arguments[member_index(question->members, "stacks")];
    *stacks = (Argument){.items = items + rows->count, .ends = ends, .is_given = true};
    add_runs(stacks, line.items + first, first + 1, -1);
    add_runs(stacks, line.items + last, line.count - last, 1);
    return STATUS_OK;
}

// A list that is one word is used where it lies. A set is sorted in a copy, since a drawn case must
// keep its order.
static Status pose_list(const CaseView *view, int field, Argument *list, const Host *scratch) {
    const Shape *input = &view->problem->input;
    const Member *member = view->problem->game->members[view->problem->fields[field].slot];
    int words = 0;
    for (int w = 0; w < input->count; w++) {
        if (input->words[w].field == field) {
            list->items = view->numbers + view->starts[w];
            list->count += view->starts[w + 1] - view->starts[w];
            words++;
        }
    }
    if (words == 1 && member->role != ROLE_SET &&
        (member->type == MEMBER_LIST || view->problem->fields[field].is_gapped)) {
        return STATUS_OK;
    }
    int64_t *items =
        host_allocate(scratch, (size_t)list->count * sizeof *items + MAX_WORDS * sizeof(int32_t));
    if (items == NULL) {
        return STATUS_NO_MEMORY;
    }
    int32_t *ends = (int32_t *)(items + list->count);
    *list = (Argument){.items = items, .ends = ends, .is_given = true};
    for (int w = 0; w < input->count; w++) {
        if (input->words[w].field == field) {
            int64_t size = view->starts[w + 1] - view->starts[w];
            memcpy(items + list->count, view->numbers + view->starts[w],
                   (size_t)size * sizeof *items);
            ends[list->list_count] = (int32_t)(list->count += size);
            list->list_count += member->type == MEMBER_LISTS;
        }
    }
    list->count = member->role == ROLE_SET ? tidy_set(items, list->count) : list->count;
    return STATUS_OK;
}

size_t case_arguments_bytes(int64_t length) {
    return (size_t)length * (sizeof(int64_t) + sizeof(int32_t) / 2) +
           MAX_FIELDS * arena_size_of(2 * MAX_WORDS * sizeof(int32_t));
}

Status case_arguments(Question *question, const Problem *problem, Case posed, const Host *scratch,
                      RuleError *error) {
    question_start(question, problem->game, GOAL_SCORE);
    for (int slot = 0; question->members[slot] != NULL; slot++) {
        question->arguments[slot] = problem->members[slot];
    }
    CaseView view;
    case_view(&view, problem, posed);
    Status status = STATUS_OK;
    for (int i = 0; i < problem->field_count && status == STATUS_OK; i++) {
        int slot = problem->fields[i].slot;
        if (slot == NO_INDEX) {
            continue;
        }
        Argument *argument = &question->arguments[slot];
        *argument = (Argument){.is_given = true};
        if (member_is_list(question->members[slot])) {
            status = pose_list(&view, i, argument, scratch);
        } else {
            argument->number = *field_at(&view, i, 0);
        }
        status = status == STATUS_OK && problem->fields[i].is_gapped
                     ? cut_at_gaps(question, argument, scratch, error)
                     : status;
    }
    return status;
}

// All but the lists' items, which the reader has checked, since it knows their lines.
static Status check_sizes(const Question *question, bool is_unlimited, RuleError *error) {
    const Game *game = question->game;
    Tally tally = {.owner = game->id, .max_values = is_unlimited ? INT32_MAX : game->max_values};
    Status status = STATUS_OK;
    for (int i = 0; game->members[i] != NULL && status == STATUS_OK; i++) {
        const Member *member = game->members[i];
        const Argument *argument = &question->arguments[i];
        if (argument->is_given && member_is_list(member)) {
            status = check_list_size(member, argument->count, argument->list_count, &tally, error);
        } else if (argument->is_given && member->type != MEMBER_STRING) {
            status = check_number(member, argument->number, error);
        }
    }
    return status;
}

Status case_begin(Question *question, Answer *answer, const Host *scratch, const Problem *problem,
                  Case posed, Posing posing, RuleError *error) {
    Status status = case_arguments(question, problem, posed, scratch, error);
    question->max_moves =
        greater(posing.max_moves, (problem->figures & FIGURE_BIT(FIGURE_MOVE)) != 0);
    question->goal = question->max_moves > 0 ? GOAL_LINE : GOAL_SCORE;
    question->goal =
        (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0 ? GOAL_TABLE : question->goal;
    if (posing.lists_options) {
        question->goal = game_has_points(question->game) ? GOAL_OPTIONS : GOAL_WINNING_MOVES;
    }
    question->skips_period = true;
    status = status == STATUS_OK ? check_sizes(question, posing.is_unlimited, error) : status;
    return status == STATUS_OK ? answer_begin(answer, question, scratch, error) : status;
}

Status case_pose(Bench *bench, const Problem *problem, Case posed, Posing posing,
                 RuleError *error) {
    return case_begin(&bench->question, &bench->answer, bench->scratch, problem, posed, posing,
                      error);
}

static Status solve_at_once(Bench *bench, const Problem *problem, Case posed, Posing posing) {
    RuleError error;
    Status status = case_pose(bench, problem, posed, posing, &error);
    status = status == STATUS_OK ? STATUS_OUTGROWN : status;
    for (int attempt = 0;
         status == STATUS_OUTGROWN && attempt <= LAST_ATTEMPT &&
         answer_needs(&bench->answer, attempt).nanoseconds <= 3 * MILLISECOND + 200 * posed.length;
         attempt++) {
        status = answer_run(&bench->answer, bench->scratch, &error);
    }
    return status;
}

Status case_solve(Bench *bench, const Problem *problem, Case posed, int64_t max_moves) {
    return solve_at_once(bench, problem, posed, (Posing){.max_moves = max_moves});
}

Status case_analyze(Bench *bench, const Problem *problem, Case posed) {
    return solve_at_once(bench, problem, posed, (Posing){.lists_options = true});
}

Result result_of_outcome(Outcome outcome) {
    return (Result){.figures = {outcome.margin, outcome.score, outcome.second_player_score,
                                NO_FIGURE, NO_FIGURE}};
}

Result result_of_answer(const Answer *answer) {
    const Solution *solution = &answer->solution;
    if (answer->question->goal == GOAL_TABLE) {
        return (Result){.nim_values = solution->table.nim_values + 1,
                        .heap_count = solution->table.count - 1};
    }
    Result result = result_of_outcome(report_outcome(answer));
    result.figures[FIGURE_NIM_VALUE] = solution->has_nim_value ? solution->nim_value : NO_FIGURE;
    if (answer->question->goal == GOAL_LINE && solution->moves.count > 0) {
        result.figures[FIGURE_MOVE] = move_at(&solution->moves, 0).parts[0];
    }
    return result;
}
