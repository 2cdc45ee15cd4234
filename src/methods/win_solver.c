#include "methods/win_solver.h"

typedef struct {
    const Sweep *sweep;
    const WinMethod *method;
    void *own;
    Play *play;
} Walk;

Plan win_plan(const Sweep *sweep, WinLimits limits) {
    enum { REASON_NANOSECONDS = 2000 };
    Plan plan = {0};
    int64_t moves = sweep->position_count;
    if (sweep->goal == GOAL_LINE) {
        moves = plan.list_room = lesser(question_most_moves(sweep->question), limits.longest_game);
    } else if (sweep->goal == GOAL_WINNING_MOVES) {
        // One too many shows that there are too many.
        plan.list_room = lesser(limits.most_winning_moves, MAX_OPTIONS + 1);
    }
    plan.cost.nanoseconds = moves * limits.move_nanoseconds +
                            (sweep->goal == GOAL_WINNING_MOVES ? REASON_NANOSECONDS : 0);
    return plan;
}

// Also keeps the nim value, so that the last position to be judged leaves its own.
static void judge(const Walk *walk, Evaluation *evaluation) {
    int64_t value = walk->method->value(walk->own, walk->play);
    walk->sweep->solution->nim_value = value;
    evaluation->margin = value != 0 ? 1 : -1;
}

static Status list_winning_moves(const Walk *walk, MoveList *moves) {
    if (host_should_stop(walk->sweep->host)) {
        return STATUS_STOPPED;
    }
    bool has_any = !walk->play->is_over && walk->method->value(walk->own, walk->play) != 0;
    return has_any ? walk->method->list(walk->own, walk->play, moves) : STATUS_OK;
}

// The first winning move or, with none, the first legal one.
static Status choose(const Walk *walk, Move *move) {
    const Family *family = walk->play->family;
    union {
        int32_t narrow[MOVE_PARTS];
        int64_t wide[MOVE_PARTS];
    } cells;
    MoveList first = {.shape = &family->move, .wide = cells.wide, .room = 1};
    Status status = list_winning_moves(walk, &first);
    *move = first.count > 0 ? move_at(&first, 0) : family->first_option(walk->play).move;
    return status;
}

static void advance(const Walk *walk, Move move) {
    play_move(walk->play, move);
    if (walk->method->follow != NULL) {
        walk->method->follow(walk->own, walk->play, move);
    }
}

static Status find_line(const Walk *walk, Solution *solution) {
    while (!walk->play->is_over && !move_list_is_full(&solution->moves)) {
        Move move;
        Status status = choose(walk, &move);
        if (status != STATUS_OK) {
            return status;
        }
        move_list_add(&solution->moves, move);
        advance(walk, move);
    }
    solution->is_line_cut = !walk->play->is_over;
    return STATUS_OK;
}

static void explain(const Walk *walk, char *reason) {
    *reason = '\0';
    if (!walk->play->is_over) {
        walk->method->explain(walk->own, walk->play, reason);
    } else if (walk->method->explain_end != NULL) {
        walk->method->explain_end(walk->own, walk->play, reason);
    } else {
        bool has_won = walk->method->value(walk->own, walk->play) != 0;
        reason_add(reason, "The %s player has no move, and %s.", mover_of(walk->play),
                   has_won ? "in misere play that wins" : "so has lost");
    }
}

static Status find_winning_moves(const Walk *walk, Solution *solution) {
    explain(walk, solution_reason(solution));
    Status status = list_winning_moves(walk, &solution->moves);
    if (status != STATUS_OK || solution->moves.count <= MAX_OPTIONS) {
        return status;
    }
    return refuse(too_many(walk->sweep->error, "values", MAX_OPTIONS),
                  "The position has more than %d winning moves, the most that analyze lists. Use "
                  "solve.",
                  MAX_OPTIONS);
}

static Status review(const Walk *walk, Solution *solution) {
    const MoveList *history = &walk->sweep->question->history;
    for (int64_t i = 0; i < history->count; i++) {
        Status status = choose(walk, &solution->evaluations[i].best_move);
        if (status != STATUS_OK) {
            return status;
        }
        advance(walk, move_at(history, i));
        judge(walk, &solution->evaluations[i + 1]);
    }
    return STATUS_OK;
}

Status win_sweep(const Sweep *sweep, const WinMethod *method, void *own) {
    Walk walk = {sweep, method, own, sweep->play};
    judge(&walk, &sweep->solution->evaluations[0]);
    switch (sweep->goal) {
    case GOAL_LINE:
        return find_line(&walk, sweep->solution);
    case GOAL_WINNING_MOVES:
        return find_winning_moves(&walk, sweep->solution);
    case GOAL_REVIEW:
        return review(&walk, sweep->solution);
    default:
        return STATUS_OK;
    }
}
