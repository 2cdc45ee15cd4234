#include "methods/lookup.h"

// Also notes each option's margin, unless `margins` is NULL.
static Evaluation evaluate(const Play *play, MarginAfter *margin_after, const void *table,
                           int64_t *margins) {
    Evaluation best = {.margin = INT64_MIN};
    Option option = play->family->first_option(play);
    for (int64_t i = 0, count = play_count_options(play); i < count; i++) {
        option = i == 0 ? option : play->family->next_option(play, option);
        int64_t margin = option.gain - margin_after(table, play, option.move);
        if (margin > best.margin) {
            best = (Evaluation){margin, option.move};
        }
        if (margins != NULL) {
            margins[i] = margin;
        }
    }
    return best;
}

Status lookup_answer(const Sweep *sweep, MarginAfter *margin_after, const void *table) {
    const MoveList *history = &sweep->question->history;
    Solution *solution = sweep->solution;
    Play *play = sweep_rewind(sweep);
    for (int64_t i = 0; i < sweep->position_count; i++) {
        int64_t *margins = sweep->goal == GOAL_OPTIONS ? solution->option_margins : NULL;
        solution->evaluations[i] = evaluate(play, margin_after, table, margins);
        if (play->move_count < history->count) {
            play_move(play, move_at(history, play->move_count));
        }
        if (host_should_stop(sweep->host)) {
            return STATUS_STOPPED;
        }
    }
    while (sweep->goal == GOAL_LINE && !play->is_over) {
        Move move = evaluate(play, margin_after, table, NULL).best_move;
        move_list_add(&solution->moves, move);
        play_move(play, move);
        if (host_should_stop(sweep->host)) {
            return STATUS_STOPPED;
        }
    }
    return STATUS_OK;
}
