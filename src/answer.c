#include "answer.h"

// The player who is not to move gets whatever the mover leaves of `remaining`.
static int64_t first_player_score(const Play *play, int64_t mover_total, int64_t remaining) {
    int64_t share = play->to_move == PLAYER_FIRST ? mover_total : remaining - mover_total;
    return play->taken[PLAYER_FIRST] + share;
}

// A review sweeps from the start of the game; the other goals begin where the history ends.
static Play sweep_origin(const Question *question) {
    Play play = play_start(question->rules, question->start);
    if (question->goal != GOAL_REVIEW) {
        play_moves(&play, question->history, question->history_length);
    }
    return play;
}

static Sweep outline_sweep(const Question *question, const Play *origin) {
    int64_t later_positions = question->goal == GOAL_REVIEW ? question->history_length : 0;
    return (Sweep){.goal = question->goal,
                   .positions = &origin->position,
                   .position_count = 1 + later_positions};
}

// Lists are allocated together with what the sweep needs to fill them.
static size_t list_bytes(const Sweep *sweep, const Play *origin) {
    switch (sweep->goal) {
    case GOAL_LINE:
        return (size_t)origin->position.count * sizeof(Move);
    case GOAL_OPTIONS:
        return (size_t)play_option_count(origin) * (sizeof(Option) + sizeof(int64_t));
    case GOAL_REVIEW:
        return (size_t)sweep->position_count *
               (sizeof(Position) + sizeof(Verdict) + sizeof(Remark));
    default:
        return 0;
    }
}

static Status run_sweep(const RowRules *rules, Sweep *sweep, const Host *host) {
    // Solvers never see the finished game, whose total is 0.
    if (sweep->positions[sweep->position_count - 1].count == 0) {
        sweep->verdicts[--sweep->position_count] = (Verdict){0};
    }
    if (sweep->position_count == 0) {
        return STATUS_OK;
    }
    void *workspace = host_allocate(host, rules->cost(sweep).bytes);
    if (workspace == NULL) {
        return STATUS_NO_MEMORY;
    }
    Status status = rules->run(sweep, workspace, host);
    host_release(host, workspace);
    return status;
}

static Status find_line(Sweep *sweep, Move *line, const Host *host, Answer *answer) {
    sweep->line = line;
    Status status = run_sweep(answer->play.rules, sweep, host);
    answer->line = sweep->line;
    answer->length = sweep->line_length;
    return status;
}

static Status score_options(Sweep *sweep, Option *options, const Host *host, Answer *answer) {
    const Play *play = &answer->play;
    const int64_t *values = play->position.values;
    Move count = play_option_count(play);
    sweep->replies = (int64_t *)(options + count);
    Status status = run_sweep(play->rules, sweep, host);
    if (status != STATUS_OK) {
        return status;
    }

    int64_t remaining = sweep->verdicts[0].sum;
    int64_t gain = 0;
    for (Move i = 0; i < count; i++) {
        bool is_right_end = rules_take_from_ends(play->rules) && i + 1 == MOVE_RIGHT;
        gain = is_right_end ? values[play->position.count - 1] : gain + values[i];
        int64_t total = remaining - sweep->replies[i];
        options[i] = (Option){.gain = gain,
                              .score = first_player_score(play, total, remaining),
                              .loss = sweep->verdicts[0].total - total};
    }
    answer->options = options;
    answer->length = count;
    return STATUS_OK;
}

// Leaves the verdict on the position after the history in `sweep->verdicts[0]`.
static Status review_history(Sweep *sweep, Position *positions, const Move *history,
                             const Host *host, Answer *answer) {
    int64_t length = sweep->position_count - 1;
    Verdict *verdicts = (Verdict *)(positions + length + 1);
    Remark *remarks = (Remark *)(verdicts + length + 1);
    positions[0] = answer->play.position;
    for (int64_t i = 0; i < length; i++) {
        remarks[i].gain = play_move(&answer->play, history[i]);
        positions[i + 1] = answer->play.position;
    }
    sweep->positions = positions;
    sweep->verdicts = verdicts;
    Status status = run_sweep(answer->play.rules, sweep, host);
    if (status != STATUS_OK) {
        return status;
    }

    for (int64_t i = 0; i < length; i++) {
        remarks[i].loss = verdicts[i].total - (verdicts[i].sum - verdicts[i + 1].total);
        remarks[i].best_move = remarks[i].loss == 0 ? history[i] : verdicts[i].best_move;
    }
    answer->start_score = verdicts[0].total;
    answer->remarks = remarks;
    answer->length = length;
    sweep->verdicts += length;
    return STATUS_OK;
}

Status answer_question(const Question *question, const Host *host, Answer *answer) {
    *answer = (Answer){.play = sweep_origin(question)};
    const Play *play = &answer->play;
    Verdict verdict = {0};
    Sweep sweep = outline_sweep(question, play);
    sweep.verdicts = &verdict;
    void *list = NULL;
    if (question->goal != GOAL_SCORE) {
        list = host_allocate(host, list_bytes(&sweep, play));
        if (list == NULL) {
            return STATUS_NO_MEMORY;
        }
    }

    Status status = STATUS_OK;
    switch (question->goal) {
    case GOAL_SCORE:
        status = run_sweep(question->rules, &sweep, host);
        break;
    case GOAL_LINE:
        status = find_line(&sweep, list, host, answer);
        break;
    case GOAL_OPTIONS:
        status = score_options(&sweep, list, host, answer);
        break;
    case GOAL_REVIEW:
        status = review_history(&sweep, list, question->history, host, answer);
        break;
    }
    if (status == STATUS_OK) {
        int64_t remaining = sweep.verdicts[0].sum;
        int64_t everything = play->taken[PLAYER_FIRST] + play->taken[PLAYER_SECOND] + remaining;
        answer->score = first_player_score(play, sweep.verdicts[0].total, remaining);
        answer->second_player_score = everything - answer->score;
    }
    return status;
}

AnswerNeeds answer_needs(const Question *question) {
    enum { OVERHEAD_NANOSECONDS = 200 };
    Play origin = sweep_origin(question);
    Sweep sweep = outline_sweep(question, &origin);
    AnswerNeeds needs = {.list_bytes = list_bytes(&sweep, &origin)};
    if (origin.position.count > 0) {
        needs.solver = question->rules->cost(&sweep);
    }
    needs.solver.nanoseconds += OVERHEAD_NANOSECONDS;
    return needs;
}
