// Every goal from a few questions about one position: first for points, and then to win.

#include "methods/methods.h"

typedef struct {
    const Play *play;
    MarginAfter *margin_after;
    const void *table;
    int64_t *option_margins; // where the next one goes; NULL if they are not wanted
    int64_t margin;
    Move best_move;
} Lookup;

static void try_move(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    Lookup *lookup = visitor->own;
    int64_t margin = gain - lookup->margin_after(lookup->table, lookup->play, move);
    if (margin > lookup->margin) {
        lookup->margin = margin;
        move_copy(&lookup->play->family->move, lookup->best_move.parts, move);
    }
    if (lookup->option_margins != NULL) {
        *lookup->option_margins++ = margin;
    }
}

void lookup_answer(const Sweep *sweep, MarginAfter *margin_after, const void *table) {
    Play *play = sweep_rewind(sweep);
    Lookup lookup = {play, margin_after, table, .option_margins = sweep->solution->option_margins};
    for (int64_t i = 0; sweep->goal == GOAL_LINE ? !play->is_over : i < sweep->position_count;
         i++) {
        lookup.margin = INT64_MIN;
        play_visit(play, &(MoveVisitor){try_move, &lookup, INT64_MAX});
        if (i < sweep->position_count) {
            sweep_judge(sweep, i, lookup.margin, lookup.best_move.parts);
        }
        if (sweep->goal == GOAL_LINE) {
            move_list_add(&sweep->solution->moves, lookup.best_move.parts);
            play_move(play, lookup.best_move.parts);
        } else if (play->move_count < sweep->question->history.count) {
            play_move(play, move_at(&sweep->question->history, play->move_count).parts);
        }
        stop_if_asked(sweep->host);
    }
}

void reason_add_xor(char *reason, const char *heap, const char *measure, const int64_t *firsts,
                    int64_t count, int64_t total) {
    if (count == 1) {
        reason_add(reason, "The %s's %s is %" PRId64 ".", heap, measure, total);
    } else if (count > REASON_MOST_LISTED) {
        reason_add(reason, "The XOR of the %" PRId64 " %ss' %ss is %" PRId64 ".", count, heap,
                   measure, total);
    } else {
        reason_add(reason, "The %ss' %ss are %" PRId64, heap, measure, firsts[0]);
        for (int64_t i = 1; i < count; i++) {
            reason_add(reason, "%s %" PRId64, i < count - 1 ? "," : " and", firsts[i]);
        }
        reason_add(reason, ", and their XOR is %" PRId64 ".", total);
    }
}

void reason_add_xor_rule(char *reason, const Play *play, int64_t total) {
    reason_add(reason,
               total != 0 ? " That is not 0, so the %s player wins, by always moving to make it 0."
                          : " Every move changes it, and the opponent can always make it 0 again, "
                            "so the %s player loses.",
               mover_of(play));
}

void reason_add_one_heap(char *reason, const Play *play, int64_t take) {
    const int64_t heap = play->position.values[0];
    if (take == 0) {
        reason_add(reason, "That is so of %" PRId64 ", so the %s player loses.", heap,
                   mover_of(play));
    } else {
        reason_add(reason,
                   "Taking %" PRId64 " leaves %" PRId64 ", which is lost, so the %s player wins.",
                   take, heap - take, mover_of(play));
    }
}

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
static void judge(const Walk *walk, int64_t position) {
    Solution *solution = walk->sweep->solution;
    solution->nim_value = walk->method->value(walk->own, walk->play);
    solution->margins[position] = solution->nim_value != 0 ? 1 : -1;
}

static void list_winning_moves(const Walk *walk, MoveList *moves) {
    stop_if_asked(walk->sweep->host);
    if (!walk->play->is_over && walk->method->value(walk->own, walk->play) != 0) {
        walk->method->list(walk->own, walk->play, moves);
    }
}

// Plays a line, or a review's history. In each position on the way it adds the first winning move
// or, with none, the first legal one.
static void walk_on(const Walk *walk, Solution *solution) {
    const bool is_review = walk->sweep->goal == GOAL_REVIEW;
    const MoveList *played = is_review ? &walk->sweep->question->history : &solution->moves;
    const int64_t most = is_review ? played->count : solution->moves.room;
    for (int64_t i = 0; i < most && !walk->play->is_over; i++) {
        MoveList one_more = solution->moves;
        one_more.room = ++solution->moves.count;
        list_winning_moves(walk, &one_more);
        if (!move_list_is_full(&one_more)) {
            play_list(walk->play, &one_more, NULL);
        }
        Move move;
        play_move(walk->play, move_list_get(played, i, &move));
        play_settle(walk->play);
        if (walk->method->follow != NULL) {
            walk->method->follow(walk->own, walk->play, move.parts);
        }
        if (is_review) {
            judge(walk, i + 1);
        }
    }
    solution->is_cut = !is_review && !walk->play->is_over;
}

static void explain(const Walk *walk, char *reason) {
    *reason = '\0';
    if (!walk->play->is_over) {
        walk->method->explain(walk->own, walk->play, reason);
    } else if (walk->method->explain_end != NULL) {
        walk->method->explain_end(walk->own, walk->play, reason);
    } else {
        reason_add(reason, "The %s player has no move, and %s.", mover_of(walk->play),
                   walk->play->mover_has_won ? "in misere play that wins" : "so has lost");
    }
}

void win_sweep(const Sweep *sweep, const WinMethod *method, void *own) {
    const Walk walk = {sweep, method, own, sweep->play};
    Solution *solution = sweep->solution;
    judge(&walk, 0);
    if (sweep->goal == GOAL_WINNING_MOVES) {
        explain(&walk, solution_reason(solution));
        list_winning_moves(&walk, &solution->moves);
        if (solution->moves.count > MAX_OPTIONS) {
            give_up(refuse(too_many(sweep->error, "values", MAX_OPTIONS),
                           "The position has more than %d winning moves, the most that analyze "
                           "lists. Use solve.",
                           MAX_OPTIONS));
        }
    } else if (sweep->goal != GOAL_SCORE) {
        walk_on(&walk, solution);
    }
}
