// One case: its fields, its bounds, and the request that it stands for.

#include "contest/problems/cases.h"

CaseView case_view(const Problem *problem, Case viewed) {
    CaseView view; // to zero it all would cost more than the rest
    view.problem = problem;
    view.numbers = viewed.numbers;
    view.starts[0] = 0;
    for (int w = 0; w < problem->input.count; w++) {
        const Word *word = &problem->input.words[w];
        int64_t size =
            word->size_word == NO_INDEX ? word->size : viewed.numbers[view.starts[word->size_word]];
        view.starts[w + 1] = size == ALL_THAT_IS_LEFT ? viewed.length : view.starts[w] + size;
    }
    return view;
}

int64_t field_count(const CaseView *view, int field) {
    int64_t count = 0;
    for (int w = 0; w < view->problem->input.count; w++) {
        count += view->problem->input.words[w].field == field
                     ? view->starts[w + 1] - view->starts[w]
                     : 0;
    }
    return count;
}

int64_t *field_at(const CaseView *view, int field, int64_t index) {
    for (int w = 0;; w++) {
        int64_t size = view->problem->input.words[w].field == field
                           ? view->starts[w + 1] - view->starts[w]
                           : 0;
        if (index < size) {
            return view->numbers + view->starts[w] + index;
        }
        index -= size;
    }
}

static int64_t bound_in(const CaseView *view, Bound bound) {
    return bound.field == NO_INDEX ? bound.number : *field_at(view, bound.field, 0);
}

// What the numbers of a field come to so far.
typedef struct {
    const int64_t *last;
    uint64_t sum;
    uint64_t magnitude;
    bool has_included;
} Seen;

static Status check_next(const Field *field, Bounds bounds, const int64_t *number, Seen *seen,
                         Error *error) {
    bool is_odd = field->is_even && *number % 2 != 0;
    bool falls = field->is_ascending && seen->last != NULL && *seen->last >= *number;
    if (is_odd || falls || *number < bounds.least || *number > bounds.most) {
        error_set(error, ERROR_INVALID_TEXT, "%s %s %" PRId64 ", but %s must be ", field->name,
                  field->is_one ? "is" : "has", *number, field->is_one ? "it" : "each");
        if (is_odd || falls) {
            error_append(error, "%s.", is_odd ? "even" : "greater than the one before");
        } else {
            error_append(error, "from %" PRId64 " to %" PRId64 ".", bounds.least, bounds.most);
        }
        return STATUS_REFUSED;
    }
    *seen = (Seen){number, seen->sum + (uint64_t)*number, seen->magnitude + magnitude_of(*number),
                   seen->has_included || *number == field->included};
    if (field->max_sum > 0 && seen->magnitude > (uint64_t)field->max_sum) {
        return error_set(error, ERROR_INVALID_TEXT,
                         "the absolute values of %s must sum to at most %" PRId64 ".", field->name,
                         field->max_sum);
    }
    return STATUS_OK;
}

static Status check_numbers(const CaseView *view, int index, Audit *audit, const Host *host,
                            Error *error) {
    const Shape *input = &view->problem->input;
    const Field *field = &view->problem->fields[index];
    const Bounds bounds = {bound_in(view, field->least), bound_in(view, field->most)};
    Seen seen = {0};
    for (int w = 0; w < input->count; w++) {
        int64_t end = input->words[w].field == index ? view->starts[w + 1] : 0;
        for (int64_t at = view->starts[w]; at < end; at++) {
            audit->blamed = at;
            if (check_next(field, bounds, &view->numbers[at], &seen, error) != STATUS_OK) {
                return STATUS_REFUSED;
            }
            stop_if_asked_at(host, at + 1, STOP_CHECK_INTERVAL);
        }
    }
    if (field->total > 0 && (audit->totals[index] += *field_at(view, index, 0)) > field->total) {
        return error_set(error, ERROR_INVALID_TEXT,
                         "%s sums to %" PRId64 " by here, but its total must be at most %" PRId64
                         ".",
                         field->name, audit->totals[index], field->total);
    }
    if (field->has_included && !seen.has_included) {
        return error_set(error, ERROR_INVALID_TEXT, "%s must include %" PRId64 ".", field->name,
                         field->included);
    }
    if (field->has_odd_sum && seen.sum % 2 == 0) {
        return error_set(error, ERROR_INVALID_TEXT, "the sum of %s must be odd.", field->name);
    }
    return STATUS_OK;
}

static Status check_distinct(const CaseView *view, int index, const Host *host, Error *error) {
    int64_t count = field_count(view, index);
    int64_t *copy = host_allocate(host, (size_t)count * sizeof *copy);
    for (int64_t i = 0; i < count; i++) {
        copy[i] = *field_at(view, index, i);
    }
    bool is_distinct = tidy_set(copy, count) == count;
    host_release(host, copy);
    return is_distinct ? STATUS_OK
                       : error_set(error, ERROR_INVALID_TEXT,
                                   "%s has a number twice, but they must be distinct.",
                                   view->problem->fields[index].name);
}

Status case_check_bounds(const Problem *problem, Case checked, Audit *audit, const Host *host,
                         Error *error) {
    const CaseView view = case_view(problem, checked);
    Status status = STATUS_OK;
    audit->blamed = 0;
    for (int i = 0; i < problem->field_count && status == STATUS_OK; i++) {
        status = check_numbers(&view, i, audit, host, error);
        status = status == STATUS_OK && problem->fields[i].is_distinct
                     ? check_distinct(&view, i, host, error)
                     : status;
    }
    if (status == STATUS_OK && problem->input.closing_zeros > 0 &&
        are_zeros(checked.numbers, problem->input.closing_zeros)) {
        return error_set(error, ERROR_INVALID_TEXT, "a first line of zeros ends the input.");
    }
    return status;
}

bool case_is_within_bounds(const Problem *problem, Case checked, const Host *host) {
    Error ignored;
    return case_check_bounds(problem, checked, &(Audit){0}, host, &ignored) == STATUS_OK;
}

uint64_t case_hash(Case hashed, uint64_t hash) {
    hash = hash * 31 + (uint64_t)hashed.length;
    for (int64_t i = 0; i < hashed.length; i += 1 + hashed.length / STOP_CHECK_INTERVAL) {
        hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)hashed.numbers[i];
    }
    return hash;
}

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
static Status cut_at_gaps(Question *question, Argument *rows, const Host *host, RuleError *error) {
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
        host_allocate(host, (size_t)line.count * sizeof *items + end_count * sizeof(int32_t));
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
static void gather_list(const CaseView *view, int field, Argument *list, const Host *host) {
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
        return;
    }
    int64_t *items = host_allocate(host, case_list_bytes(list->count));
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

Status case_ask(Question *question, const Problem *problem, Case asked, bool is_unlimited,
                const Host *host, RuleError *error) {
    bool has_move = (problem->figures & FIGURE_BIT(FIGURE_MOVE)) != 0;
    Goal goal = has_move || problem->lists_moves ? GOAL_LINE : GOAL_SCORE;
    question_start(question, problem->game, problem_has_letters(problem) ? GOAL_TABLE : goal);
    question->max_moves = has_move;
    question->skips_period = true;
    for (int slot = 0; question->members[slot] != NULL; slot++) {
        question->arguments[slot] = problem->members[slot];
    }
    const CaseView view = case_view(problem, asked);
    Status status = STATUS_OK;
    for (int i = 0; i < problem->field_count && status == STATUS_OK; i++) {
        int slot = problem->fields[i].slot;
        if (slot == NO_INDEX) {
            continue;
        }
        Argument *argument = &question->arguments[slot];
        *argument = (Argument){.is_given = true};
        if (member_is_list(question->members[slot])) {
            gather_list(&view, i, argument, host);
        } else {
            argument->number = *field_at(&view, i, 0);
        }
        if (problem->fields[i].is_gapped) {
            status = cut_at_gaps(question, argument, host, error);
        }
    }
    return status == STATUS_OK ? check_sizes(question, is_unlimited, error) : status;
}

Result result_of_outcome(Outcome outcome) {
    return (Result){.figures = {outcome.margin, outcome.score, outcome.second_player_score,
                                NO_FIGURE, NO_FIGURE}};
}

Result result_of_answer(const Answer *answer) {
    const Solution *solution = &answer->solution;
    if (answer->question->goal == GOAL_TABLE) {
        return (Result){.table = solution->table};
    }
    Result result = result_of_outcome(report_outcome(answer));
    result.figures[FIGURE_NIM_VALUE] = solution->has_nim_value ? solution->nim_value : NO_FIGURE;
    if (answer->question->goal == GOAL_LINE && solution->moves.count > 0) {
        result.figures[FIGURE_MOVE] = move_at(&solution->moves, 0).parts[0];
    }
    return result;
}

// Only a game that is played to win has a table.
static size_t table_bytes(const Problem *problem) {
    return problem->game->scoring == SCORING_WIN ? 2 << 20 : 0;
}

// The scratch has room for a copy of any case, and for a few of one that is worth searching.
size_t solver_bytes(const Problem *problem) {
    enum { LEAST_BYTES = 256 * 1024, COPIES = 4 };
    int64_t longest = problem_longest_case(problem);
    return table_bytes(problem) + LEAST_BYTES +
           case_list_bytes(greater(longest, COPIES * lesser(longest, LONGEST_SEARCHED)));
}

void solver_open(CaseSolver *solver, const Problem *problem, const Host *host) {
    const size_t bytes = solver_bytes(problem);
    const size_t table = table_bytes(problem);
    char *block = host_allocate(host, bytes);
    *solver = (CaseSolver){problem, INT64_MAX, .source = *host};
    arena_open(&solver->table_memory, &solver->source, block, table);
    arena_open(&solver->scratch, &solver->source, block + table, bytes - table);
}

void solver_forget_table(CaseSolver *solver) {
    arena_clear(&solver->table_memory);
    solver->table = (SharedTable){0};
}

// A table that is as large as the plan wants has been paid for.
static Status afford(CaseSolver *solver, const Plan *plan) {
    enum { NANOSECONDS_A_CASE = 500 };
    const Cost table = plan->table_cost.bytes > solver->table.bytes ? plan->table_cost : (Cost){0};
    const Nanoseconds cost = NANOSECONDS_A_CASE + plan->cost.nanoseconds + table.nanoseconds;
    const bool is_too_slow = cost > solver->time_left / 2;
    solver->time_left -= is_too_slow ? NANOSECONDS_A_CASE : cost;
    if (is_too_slow || table.bytes == 0) {
        return is_too_slow ? STATUS_OUTGROWN : STATUS_OK;
    }
    solver_forget_table(solver);
    const Host *host = &solver->table_memory.host;
    void *memory = host_try_allocate(host, table.bytes);
    solver->table = (SharedTable){memory, memory == NULL ? 0 : table.bytes, false, host};
    return memory == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

Status solver_answer(CaseSolver *solver) {
    Answer *answer = &solver->request.answer;
    const Host *scratch = &solver->scratch.host;
    Status status = answer_begin(answer, &solver->request.question, scratch, &solver->error);
    for (int attempt = 0; status == (attempt == 0 ? STATUS_OK : STATUS_OUTGROWN); attempt++) {
        answer_plan(answer, attempt);
        stop_if_asked(scratch);
        status = afford(solver, &answer->plan);
        if (status != STATUS_OK) {
            break;
        }
        status = answer_solve(answer, &solver->table, scratch, &solver->error);
        give_up_if(status == STATUS_STOPPED, status);
        // A table that is only too short is sound, but a search may have been cut off anywhere.
        if (status != STATUS_OK &&
            (status != STATUS_OUTGROWN || family_runs_rules(answer->play.family))) {
            solver_forget_table(solver);
        }
    }
    return status;
}

static Status ask_solver(CaseSolver *solver, Case asked) {
    enum { NANOSECONDS_A_NUMBER = 10 };
    const Problem *problem = solver->problem;
    for (const Word *word = problem->input.words;
         word < problem->input.words + problem->input.count; word++) {
        if (word->member != NULL && word->member->shapes_table) {
            solver_forget_table(solver);
        }
    }
    solver->time_left -= NANOSECONDS_A_NUMBER * asked.length;
    return case_ask(&solver->request.question, problem, asked, false, &solver->scratch.host,
                    &solver->error);
}

Status case_solve(CaseSolver *solver, Case solved, Goal goal, int64_t max_moves) {
    arena_clear(&solver->scratch);
    Status status = ask_solver(solver, solved);
    solver->request.question.goal = goal;
    solver->request.question.max_moves = max_moves;
    return status == STATUS_OK ? solver_answer(solver) : status;
}

Status sample_solve(CaseSolver *solver, const Sample *sample) {
    Status status = STATUS_OK;
    solver->time_left = INT64_MAX;
    for (int64_t i = 0; i < sample->count && status == STATUS_OK; i++) {
        if (i == 0 || !problem_keeps_lists(sample->problem)) {
            arena_clear(&solver->scratch);
        }
        status = ask_solver(solver, sample->cases[i]);
        status = status == STATUS_OK ? solver_answer(solver) : status;
        if (status == STATUS_OK) {
            sample->results[i] = sample->problem->is_json
                                     ? (Result){.request = &solver->request}
                                     : result_of_answer(&solver->request.answer);
        }
    }
    return status;
}
