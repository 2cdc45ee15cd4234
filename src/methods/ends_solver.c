#include "methods/ends_solver.h"

#include "families/ends.h"
#include "methods/growing_valley.h"

static int64_t sign_of(const Sweep *sweep) {
    return ((const EndsRules *)sweep->play->rules)->scores_the_rest ? -1 : 1;
}

static int64_t margin_in_game(int64_t sign, int64_t sum, int64_t valley_margin) {
    return sign > 0 ? valley_margin : (sum + valley_margin) / 2;
}

// Plays the valley greedily and returns the mover's margin. Fills `line` if the valley has gaps.
static int64_t take_larger_ends(const Valley *valley, int32_t *line) {
    int64_t margin = 0;
    Span rest = {0, valley->count - 1};
    for (int64_t sign = 1; rest.left < rest.right; sign = -sign) {
        int32_t end = valley_larger_end(valley, rest);
        int64_t card = span_take(&rest, end);
        margin += sign * valley_card(valley, card);
        if (valley->gaps != NULL && line != NULL) {
            for (int32_t i = valley->gaps[card]; i < valley->gaps[card + 1]; i++) {
                *line++ = end;
            }
        }
    }
    return margin;
}

static Status solve(const Sweep *sweep) {
    Position row = sweep->positions[0];
    Solution *solution = sweep->solution;
    Valley valley = valley_in(sweep->workspace, row.count, sweep->goal == GOAL_LINE);
    if (valley_fuse(&valley, row, sign_of(sweep), sweep->host) != STATUS_OK) {
        return STATUS_STOPPED;
    }
    int64_t margin = take_larger_ends(&valley, solution->moves.narrow);
    solution->evaluations->margin = margin_in_game(sign_of(sweep), valley.sum, margin);
    solution->sum = valley.sum;
    if (sweep->goal == GOAL_LINE) {
        solution->moves.narrow[row.count - 1] = END_LEFT;
        solution->moves.count = row.count;
    }
    return STATUS_OK;
}

static Status score_options(const Sweep *sweep) {
    Position row = sweep->positions[0];
    Solution *solution = sweep->solution;
    int64_t sign = sign_of(sweep);
    Valley valley = valley_in(sweep->workspace, row.count, false);
    solution->evaluations->margin = INT64_MIN;
    for (int64_t end = END_LEFT; end < lesser(END_COUNT, row.count); end++) {
        if (valley_fuse(&valley, row_without(row, end), sign, sweep->host) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        solution->sum = valley.sum + row_end(row, end);
        int64_t margin = margin_in_game(sign, solution->sum,
                                        sign * row_end(row, end) - take_larger_ends(&valley, NULL));
        solution->option_margins[end] = margin;
        solution->evaluations->margin = greater(solution->evaluations->margin, margin);
    }
    return STATUS_OK;
}

// Walks the history backwards, so that the row grows. The valley of what is left is fused where
// those values lie in the row, which leaves room at each end for the values that were taken there.
static Status review(const Sweep *sweep) {
    Position rest = sweep->play->position;
    Evaluation *evaluations = sweep->solution->evaluations;
    const int64_t sign = sign_of(sweep);
    int64_t *memory = (int64_t *)sweep->workspace + (rest.values - sweep->positions[0].values);
    Valley valley = valley_in(memory, rest.count, false);
    if (valley_fuse(&valley, rest, sign, sweep->host) != STATUS_OK) {
        return STATUS_STOPPED;
    }
    GrowingValley growing = growing_valley_from(&valley, take_larger_ends(&valley, NULL));
    int64_t sum = valley.sum;
    evaluations[sweep->question->history.count].margin = margin_in_game(sign, sum, growing.margin);
    for (int64_t i = sweep->question->history.count - 1; i >= 0; i--) {
        int64_t end = sweep->question->history.narrow[i];
        rest = (Position){.values = rest.values - (1 - end), .count = rest.count + 1};
        sum += row_end(rest, end);
        growing_valley_add(&growing, end, sign * row_end(rest, end));
        evaluations[i] = (Evaluation){margin_in_game(sign, sum, growing.margin), {{1 - end}}};
        if (host_should_stop_at(sweep->host, i)) {
            return STATUS_STOPPED;
        }
    }
    sweep->solution->sum = sum;
    return STATUS_OK;
}

Plan ends_plan(const Sweep *sweep) {
    int64_t count = sweep->positions[0].count;
    int64_t passes = sweep->goal == GOAL_SCORE ? 1 : 2;
    return (Plan){.cost = {.nanoseconds = 8 * passes * count + 60 * (sweep->position_count - 1),
                           .bytes = valley_bytes(count, sweep->goal == GOAL_LINE)}};
}

Status ends_run(const Sweep *sweep, const Plan *plan) {
    (void)plan;
    if (sweep->goal == GOAL_REVIEW) {
        return review(sweep);
    }
    return sweep->goal == GOAL_OPTIONS ? score_options(sweep) : solve(sweep);
}
