#include "call/cases.h"

#include "judge/layout.h"
#include "memory/account.h"
#include "problems/posing.h"
#include "text/printer.h"

// A plan is larger than a case of fewer numbers, so such a case does not keep its own.
enum { TINY = 32 };

static bool can_print(const Game *game, Output output) {
    return output == OUTPUT_SCORE ? game->scoring == SCORING_TOTALS || game->scoring == SCORING_SOLO
           : output == OUTPUT_MARGIN ? game_has_points(game)
                                     : game->scoring != SCORING_SOLO;
}

void cases_open(Cases *cases, const Game *game, const Problem *problem) {
    if (cases->problem.game != NULL) {
        return;
    }
    cases->problem =
        problem != NULL
            ? *problem
            : (Problem){.game = game,
                        .input = game->members[0]->type == MEMBER_LIST ? INPUT_ROW : INPUT_NUMBER,
                        .words = {"first", "second", "tie"}};
    while (problem == NULL && !can_print(game, cases->problem.output)) {
        cases->problem.output++;
    }
}

// Finds the value among the choices that are not NULL.
static Status choose(const char *const *choices, int count, const char *value, int *chosen,
                     Error *error) {
    const char *separator = " ";
    for (int i = 0; i < count; i++) {
        if (choices[i] != NULL && strcmp(value, choices[i]) == 0) {
            *chosen = i;
            error->code = ERROR_NONE;
            return STATUS_OK;
        }
        if (choices[i] != NULL) {
            error_append(error, "%s%s", separator, choices[i]);
            separator = ", ";
        }
    }
    error_append(error, ".");
    return STATUS_REFUSED;
}

Status cases_take_option(Cases *cases, const char *name, const char *value, Error *error) {
    Problem *problem = &cases->problem;
    bool is_layout = strcmp(name, "layout") == 0;
    bool *is_given = is_layout ? &cases->has_layout : &cases->has_output;
    if (!is_layout && strcmp(name, "print") != 0) {
        error_set(error, ERROR_BAD_REQUEST, "\"%s\" is not a parameter of this route. It takes %s.",
                  quote(text_of(name)).text, problem->id == NULL ? "layout and print" : "none");
        return STATUS_REFUSED;
    }
    if (problem->id != NULL) {
        error_set(error, ERROR_BAD_REQUEST,
                  "%s has its own layout and output. To choose them, judge its game, %s.",
                  problem->id, problem->game->id);
        return STATUS_REFUSED;
    }
    if (*is_given) {
        error_set(error, ERROR_BAD_REQUEST, "%s is given twice. Keep one.", name);
        return STATUS_REFUSED;
    }
    *is_given = true;
    const char *choices[LAYOUT_LISTS + 1] = {0};
    for (Layout layout = LAYOUT_COUNTED; is_layout && layout <= LAYOUT_LISTS; layout++) {
        choices[layout] = layout_suits(layout, problem_shape(problem)) ? layout_name(layout) : NULL;
    }
    for (Output output = OUTPUT_SCORE; !is_layout && output <= OUTPUT_WINNER; output++) {
        choices[output] = can_print(problem->game, output) ? output_name(output) : NULL;
    }
    value = value == NULL ? "" : value;
    error_set(error, ERROR_BAD_REQUEST, "%s is \"%s\", but for %s it must be one of:", name,
              quote(text_of(value)).text, problem->game->id);
    int chosen = 0;
    Status status = choose(choices, LENGTH_OF(choices), value, &chosen, error);
    problem->layout = is_layout ? (Layout)chosen : problem->layout;
    problem->output = is_layout ? problem->output : (Output)chosen;
    return status;
}

static Status pass_on(Status status, const RuleError *rule_error, Error *error) {
    if (status == STATUS_REFUSED) {
        error_set(error, ERROR_INVALID_TEXT, "%s", rule_error->reason);
    }
    return status;
}

static Status check_size(const Cases *cases, int64_t count, int64_t number, Error *error) {
    const Game *game = cases->problem.game;
    int64_t most = cases->is_unlimited || game->max_values == 0 ? INT32_MAX : game->max_values;
    count /= cases->problem.input == INPUT_TWO_ROWS ? 2 : 1;
    if (count <= most) {
        return STATUS_OK;
    }
    error_set(error, ERROR_TOO_MANY_VALUES,
              "Case %" PRId64 " has %" PRId64 " values, but %s takes at most %" PRId64 ".%s",
              number, count, game->id, most,
              cases->is_unlimited ? "" : " The command \"takeaway judge\" has no such limit.");
    error->limit = most;
    return STATUS_REFUSED;
}

// The bytes are all that solving the case borrows, in whole blocks.
static Status plan_case(const Cases *cases, JudgeCase read, const Host *host, Cost *cost,
                        Plan *plan, Error *error) {
    Posing posing;
    RuleError rule_error;
    Status status = posing_begin(&posing, &cases->problem, problem_case(&cases->problem, read), 0,
                                 host, &rule_error);
    if (status == STATUS_OK) {
        const Answer *answer = &posing.answer;
        *plan = answer->plan;
        *cost = (Cost){answer->plan.cost.nanoseconds + answer->plan.table_cost.nanoseconds,
                       answer->plan.cost.bytes + answer->plan.table_cost.bytes +
                           answer->list_bytes + answer->play_bytes + posing.pile_bytes};
        posing_end(&posing, host);
    }
    return pass_on(status, &rule_error, error);
}

static Status add_stretch(Cases *cases, Stretch **last, int64_t start, const Plan *plans,
                          const Host *host) {
    Stretch *stretch = host_allocate(host, sizeof *stretch);
    if (stretch == NULL) {
        return STATUS_NO_MEMORY;
    }
    *stretch = (Stretch){.start = start, .plans = plans};
    if (*last == NULL) {
        cases->unclaimed = stretch;
    } else {
        (*last)->next = stretch;
    }
    *last = stretch;
    return STATUS_OK;
}

// With one to spare, for the plan of a tiny case.
static Plan *make_room_for_plans(const JudgeFile *file, const Host *host) {
    int64_t count = 1 + lesser(file->case_count, file->sheet.count / TINY);
    return host_allocate(host, (size_t)count * sizeof(Plan));
}

Status cases_plan(Cases *cases, size_t memory_limit, const Host *host, Needs *needs, Error *error) {
    enum { STRETCH_NANOSECONDS = 1000000 };
    const JudgeFile *file = &cases->file;
    // Tiny rows of one length cost alike. A number's cost depends on how large it is.
    Cost tiny_row_costs[TINY] = {0};
    Plan *plans = make_room_for_plans(file, host);
    if (plans == NULL) {
        return STATUS_NO_MEMORY;
    }
    Stretch *last = NULL;
    int64_t full_at = 0;
    for (int64_t at = file->first, i = 0; i < file->case_count; at = last->end, i++) {
        JudgeCase read = judge_case_at(file, at);
        Cost own = {0};
        bool is_tiny_row = read.count < TINY && cases->problem.input == INPUT_ROW;
        Cost *cost = is_tiny_row ? &tiny_row_costs[read.count] : &own;
        Status status = host_should_stop_at(host, is_tiny_row ? i : 0)
                            ? STATUS_STOPPED
                            : check_size(cases, read.count, i + 1, error);
        if (status == STATUS_OK && cost->nanoseconds == 0) {
            status = plan_case(cases, read, host, cost, plans, error);
        }
        if (status == STATUS_OK && (last == NULL || needs->nanoseconds >= full_at)) {
            status = add_stretch(cases, &last, at, plans, host);
            full_at = needs->nanoseconds + STRETCH_NANOSECONDS;
            needs->share_count++;
        }
        if (status != STATUS_OK) {
            return status;
        }
        plans += read.count >= TINY;
        last->end = read.next;
        needs->nanoseconds += cost->nanoseconds;
        needs->workspace_bytes =
            (size_t)greater((int64_t)needs->workspace_bytes, (int64_t)cost->bytes);
    }
    size_t needed =
        account_limit_for((size_t[]){sheet_bytes(file->sheet.capacity), needs->workspace_bytes}, 2);
    if (needed > memory_limit) {
        error_set_memory_limit(error, needed, memory_limit);
        return STATUS_REFUSED;
    }
    return STATUS_OK;
}

// Only a problem of one case can be refused here, or have a word or two numbers for its answer.
Status cases_solve_next(Cases *cases, const Host *host, Error *error) {
    const Problem *problem = &cases->problem;
    Stretch *stretch = cases->unclaimed;
    while (stretch != NULL &&
           !atomic_compare_exchange_weak(&cases->unclaimed, &stretch, stretch->next)) {
    }
    if (host_should_stop(host)) {
        return STATUS_STOPPED;
    }
    int64_t solved_count = 0;
    const Plan *plans = stretch == NULL ? NULL : stretch->plans;
    for (int64_t at = stretch == NULL ? 0 : stretch->start; stretch != NULL && at < stretch->end;
         solved_count++) {
        JudgeCase read = judge_case_at(&cases->file, at);
        Result result;
        RuleError rule_error;
        Case posed = problem_case(problem, read);
        posed.plan = read.count < TINY ? NULL : plans++;
        Status status = problem_solve(problem, posed, host, &result, &rule_error);
        if (status != STATUS_OK) {
            return pass_on(status, &rule_error, error);
        }
        memcpy(read.head, result.numbers,
               problem->output == OUTPUT_TOTALS ? sizeof result.numbers : sizeof(int64_t));
        if (problem->output == OUTPUT_EACH_HEAP) {
            cases->word = result.word;
        }
        at = read.next;
    }
    cases->solved_count += solved_count;
    return STATUS_OK;
}

char *cases_put_step(char *out, const Cases *cases, TextCursor *cursor) {
    if (cursor->rest.length > 0) {
        Text piece = text_take(&cursor->rest, LONGEST_TEXT_STEP);
        return put_bytes(out, piece.bytes, piece.length);
    }
    JudgeCase read = judge_case_at(&cases->file, cursor->at);
    cursor->at = read.next;
    return problem_put_result(out, &cases->problem, read.head);
}
