#include "report.h"

static Player player_after(int64_t move_count) {
    return (Player)(move_count & 1);
}

static int64_t from_first_side(Player player, int64_t margin) {
    return player == PLAYER_FIRST ? margin : -margin;
}

// Two totals have a known sum and a known difference.
static Outcome outcome_of(const Answer *answer, int64_t margin) {
    const Question *question = answer->question;
    if (question->game->scoring != SCORING_TOTALS) {
        return (Outcome){.margin = margin, .score = margin};
    }
    const int64_t *points = answer->points;
    int64_t sum = answer->solution.sum;
    sum += question->goal == GOAL_REVIEW ? 0 : points[PLAYER_FIRST] + points[PLAYER_SECOND];
    return (Outcome){margin, (sum + margin) / 2, (sum - margin) / 2};
}

static Outcome outcome_after_history(const Answer *answer, int64_t movers_margin) {
    int64_t lead = lead_of(answer->points);
    Player mover = player_after(answer->question->history.count);
    return outcome_of(answer, lead + from_first_side(mover, movers_margin));
}

// A point that changes hands moves the margin by two.
static int64_t loss_of(const Answer *answer, int64_t margin_lost) {
    return answer->question->game->scoring == SCORING_TOTALS ? margin_lost / 2 : margin_lost;
}

Outcome report_outcome(const Answer *answer) {
    const Question *question = answer->question;
    int64_t last = question->goal == GOAL_REVIEW ? question->history.count : 0;
    return outcome_after_history(answer, answer->solution.margins[last]);
}

Outcome report_start_outcome(const Answer *answer) {
    return outcome_of(answer, answer->solution.margins[0]);
}

int64_t report_length(const Answer *answer) {
    const Question *question = answer->question;
    const Solution *solution = &answer->solution;
    switch (question->goal) {
    case GOAL_LINE:
        return question->max_moves > 0 ? lesser(solution->moves.count, question->max_moves)
                                       : solution->moves.count;

    case GOAL_REVIEW:
        return question->history.count;
    case GOAL_TABLE:
        return solution->table.count;
    default:
        return solution->moves.count;
    }
}

bool report_is_truncated(const Answer *answer) {
    return answer->solution.is_cut || report_length(answer) < answer->solution.moves.count;
}

EntryCursor report_entries(Answer *answer) {
    if (answer->question->goal == GOAL_LINE && game_has_points(answer->question->game)) {
        answer_rewind(answer);
    }
    return (EntryCursor){.answer = answer};
}

static void read_reviewed_move(const Answer *answer, int64_t index, Entry *entry) {
    const MoveList *history = &answer->question->history;
    const int64_t *margins = answer->solution.margins + index;
    entry->player = player_after(index);
    entry->option.gain = answer->gains[index];
    entry->loss = loss_of(answer, margins[0] - (entry->option.gain - margins[1]));
    move_list_get(history, index, &entry->option.move);
    move_list_get(entry->loss == 0 ? history : &answer->solution.moves, index, &entry->best_move);
}

const Entry *report_next_entry(EntryCursor *cursor) {
    Answer *answer = cursor->answer;
    const Question *question = answer->question;
    const Solution *solution = &answer->solution;
    const int64_t index = cursor->index++;
    Entry *entry = &cursor->entry;
    if (question->goal == GOAL_REVIEW) {
        read_reviewed_move(answer, index, entry);
        return entry;
    }
    const int64_t *move = move_list_get(&solution->moves, index, &entry->option.move);
    if (question->goal == GOAL_LINE) {
        entry->player = player_after(question->history.count + index);
        entry->option.gain = game_has_points(question->game) ? play_move(&answer->play, move) : 0;
    } else if (question->goal != GOAL_WINNING_MOVES) {
        entry->option.gain = solution->gains[index];
    }
    if (question->goal == GOAL_OPTIONS) {
        entry->outcome = outcome_after_history(answer, solution->option_margins[index]);
        entry->loss = loss_of(answer, answer->margin - solution->option_margins[index]);
    }
    return entry;
}
