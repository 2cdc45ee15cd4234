#include "methods/oracle.h"

#include "arithmetic.h"

typedef struct {
    const Sweep *sweep;
    const Oracle *oracle;
    void *own;
    Play *play;
} Walk;

Plan oracle_plan(const Sweep *sweep, OracleLimits limits) {
    Plan plan = {0};
    int64_t moves = sweep->position_count;
    if (sweep->goal == GOAL_LINE) {
        moves = plan.list_room = lesser(sweep->max_moves, limits.longest_game);
    } else if (sweep->goal == GOAL_OPTIONS) {
        // One too many shows that there are too many.
        plan.list_room = lesser(limits.most_winning_moves, MAX_OPTIONS + 1);
    }
    plan.cost.nanoseconds = moves * limits.move_nanoseconds;
    return plan;
}

// Also keeps the nim value, so that the last position to be judged leaves its own.
static void judge(const Walk *walk, Verdict *verdict) {
    int64_t value = walk->oracle->value(walk->own, walk->play);
    walk->sweep->findings->nim_value = value;
    verdict->margin = value != 0 ? 1 : -1;
}

static Status list_winning_moves(const Walk *walk, MoveList *moves) {
    if (host_should_stop(walk->sweep->host)) {
        return STATUS_STOPPED;
    }
    bool has_any = !walk->play->is_over && walk->oracle->value(walk->own, walk->play) != 0;
    return has_any ? walk->oracle->list(walk->own, walk->play, moves) : STATUS_OK;
}

// The first winning move or, with none, the first legal one.
static Status choose(const Walk *walk, Move *move) {
    const Family *family = walk->play->family;
    union {
        int32_t narrow[2];
        int64_t wide[2];
    } cells;
    MoveList first = {.shape = &family->move, .wide = cells.wide, .room = 1};
    Status status = list_winning_moves(walk, &first);
    *move = first.count > 0 ? move_at(&first, 0) : family->first_option(walk->play).move;
    return status;
}

static void advance(const Walk *walk, Move move) {
    play_move(walk->play, move);
    if (walk->oracle->follow != NULL) {
        walk->oracle->follow(walk->own, walk->play, move);
    }
}

static Status find_line(const Walk *walk, Findings *findings) {
    while (!walk->play->is_over && !move_list_is_full(&findings->moves)) {
        Move move;
        if (choose(walk, &move) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        move_list_add(&findings->moves, move);
        advance(walk, move);
    }
    findings->is_line_cut = !walk->play->is_over;
    return STATUS_OK;
}

static Status find_winning_moves(const Walk *walk, Findings *findings) {
    Status status = list_winning_moves(walk, &findings->moves);
    if (status != STATUS_OK || findings->moves.count <= MAX_OPTIONS) {
        return status;
    }
    *walk->sweep->refusal = (Refusal){REFUSAL_TOO_MANY, VALUES, NO_INDEX, MAX_OPTIONS, ""};
    return refuse(walk->sweep->refusal,
                  "The position has more than %d winning moves, the most that analyze lists. Use "
                  "solve.",
                  MAX_OPTIONS);
}

static Status review(const Walk *walk, Findings *findings) {
    const MoveList *history = walk->sweep->history;
    for (int64_t i = 0; i < history->count; i++) {
        if (choose(walk, &findings->verdicts[i].best_move) != STATUS_OK) {
            return STATUS_STOPPED;
        }
        advance(walk, move_at(history, i));
        judge(walk, &findings->verdicts[i + 1]);
    }
    return STATUS_OK;
}

Status oracle_sweep(const Sweep *sweep, const Oracle *oracle, void *own, Play *play) {
    Walk walk = {sweep, oracle, own, play};
    judge(&walk, &sweep->findings->verdicts[0]);
    switch (sweep->goal) {
    case GOAL_LINE:
        return find_line(&walk, sweep->findings);
    case GOAL_OPTIONS:
        return find_winning_moves(&walk, sweep->findings);
    case GOAL_REVIEW:
        return review(&walk, sweep->findings);
    default:
        return STATUS_OK;
    }
}
