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
    return outcome_after_history(answer, answer->solution.evaluations[last].margin);
}

Outcome report_start_outcome(const Answer *answer) {
    return outcome_of(answer, answer->solution.evaluations[0].margin);
}

int64_t report_length(const Answer *answer) {
    const Question *question = answer->question;
    const Solution *solution = &answer->solution;
    switch (question->goal) {
    case GOAL_LINE:
        return question->max_moves > 0 ? lesser(solution->moves.count, question->max_moves)
                                       : solution->moves.count;
    case GOAL_OPTIONS:
        return play_count_options(&answer->play);
    case GOAL_WINNING_MOVES:
        return solution->moves.count;
    case GOAL_REVIEW:
        return question->history.count;
    case GOAL_TABLE:
        return solution->table.count;
    default:
        return 0;
    }
}

bool report_is_truncated(const Answer *answer) {
    return answer->question->goal == GOAL_LINE &&
           (answer->solution.is_line_cut || report_length(answer) < answer->solution.moves.count);
}

EntryCursor report_entries(Answer *answer) {
    if (answer->question->goal == GOAL_LINE && game_has_points(answer->question->game)) {
        answer_rewind(answer);
    }
    return (EntryCursor){.answer = answer};
}

static void read_line_move(EntryCursor *cursor) {
    Entry *entry = &cursor->entry;
    entry->player = player_after(cursor->answer->question->history.count + cursor->index);
    entry->option.move = move_at(&cursor->answer->solution.moves, cursor->index);
    if (game_has_points(cursor->answer->question->game)) {
        entry->option.gain = play_move(&cursor->answer->play, entry->option.move);
    }
}

static void read_option(EntryCursor *cursor) {
    const Answer *answer = cursor->answer;
    const Play *play = &answer->play;
    Entry *entry = &cursor->entry;
    int64_t margin = answer->solution.option_margins[cursor->index];
    entry->option = cursor->index == 0 ? play->family->first_option(play)
                                       : play->family->next_option(play, entry->option);
    entry->outcome = outcome_after_history(answer, margin);
    entry->loss = loss_of(answer, answer->evaluation.margin - margin);
}

static void read_reviewed_move(EntryCursor *cursor) {
    const Answer *answer = cursor->answer;
    const Evaluation *evaluation = &answer->solution.evaluations[cursor->index];
    Entry *entry = &cursor->entry;
    entry->player = player_after(cursor->index);
    entry->option =
        (Option){move_at(&answer->question->history, cursor->index), answer->gains[cursor->index]};
    entry->loss =
        loss_of(answer, evaluation[0].margin - (entry->option.gain - evaluation[1].margin));
    entry->best_move = entry->loss == 0 ? entry->option.move : evaluation->best_move;
}

const Entry *report_next_entry(EntryCursor *cursor) {
    const Question *question = cursor->answer->question;
    if (question->goal == GOAL_REVIEW) {
        read_reviewed_move(cursor);
    } else if (question->goal == GOAL_OPTIONS) {
        read_option(cursor);
    } else {
        read_line_move(cursor);
    }
    cursor->index++;
    return &cursor->entry;
}
