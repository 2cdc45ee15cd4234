#include "answer.h"

void question_start(Question *question, const Game *game, Goal goal) {
    question->game = game;
    question->members = game->members;
    question->goal = goal;
    question->skips_period = false;
    question->history = (MoveList){.shape = &game->family->move};
    question->max_moves = 0;
    for (int i = 0; game->members[i] != NULL; i++) {
        question->arguments[i] = (Argument){.number = game->members[i]->default_value};
    }
}

// The play's state and a review's notes are one block.
static Status make_room_to_play(Answer *answer, const Host *host) {
    const Question *question = answer->question;
    const Family *family = question->game->family;
    size_t state_bytes = play_state_bytes(family, question);
    size_t gains = question->goal == GOAL_REVIEW ? (size_t)question->history.count : 0;
    size_t trail = question->goal == GOAL_REVIEW ? 1 + (family->keeps_trail ? gains : 0) : 0;
    answer->play_bytes = trail * sizeof(Position) + gains * sizeof(int64_t) + state_bytes;
    if (answer->play_bytes == 0) {
        return STATUS_OK;
    }
    answer->trail = host_allocate(host, answer->play_bytes);
    if (answer->trail == NULL) {
        return STATUS_NO_MEMORY;
    }
    answer->gains = (int64_t *)(answer->trail + trail);
    answer->play.state = answer->gains + gains;
    return STATUS_OK;
}

static Status play_history(Answer *answer, const Host *host, RuleError *error) {
    const MoveList history = answer->question->history;
    const bool is_review = answer->question->goal == GOAL_REVIEW;
    Play *play = &answer->play;
    if (is_review) {
        answer->trail[0] = play->position;
    }
    for (int64_t i = 0; i < history.count; i++) {
        Move move = move_at(&history, i);
        if (play_check(play, move, error) != STATUS_OK) {
            error->kind = RULE_ILLEGAL_MOVE;
            error->member = "history";
            error->index = i;
            return STATUS_REFUSED;
        }
        Player mover = play_to_move(play);
        int64_t gain = play_move(play, move);
        answer->points[mover] = play->points[mover];
        if (is_review) {
            answer->gains[i] = gain;
        }
        if (is_review && play->family->keeps_trail) {
            answer->trail[i + 1] = play->position;
        }
        if (host_should_stop_at(host, i)) {
            return STATUS_STOPPED;
        }
    }
    return STATUS_OK;
}

static Status check_option_count(const Play *play, RuleError *error) {
    int64_t count = play_count_options(play);
    if (count <= MAX_OPTIONS) {
        return STATUS_OK;
    }
    const Family *family = play->family;
    const char *member = family->crowded_member == NULL ? "values" : family->crowded_member(play);
    return refuse(too_many(error, member, MAX_OPTIONS),
                  "The position has %" PRId64 " legal moves, but analyze lists at most %d. Use "
                  "solve.",
                  count, MAX_OPTIONS);
}

Status answer_begin(Answer *answer, const Question *question, const Host *host, RuleError *error) {
    const Game *game = question->game;
    answer->question = question;
    answer->play = (Play){.family = game->family, .rules = game->rules, .question = question};
    answer->points[PLAYER_FIRST] = answer->points[PLAYER_SECOND] = 0;
    answer->play_bytes = 0;
    answer->list = NULL;
    Status status = game->check == NULL ? STATUS_OK : game->check(question, error);
    if (status != STATUS_OK || game->scoring == SCORING_SOLO || question->goal == GOAL_TABLE) {
        return status;
    }
    if (make_room_to_play(answer, host) != STATUS_OK) {
        return STATUS_NO_MEMORY;
    }
    play_start(&answer->play);
    status = play_history(answer, host, error);
    return status == STATUS_OK && question->goal == GOAL_OPTIONS
               ? check_option_count(&answer->play, error)
               : status;
}

void answer_rewind(Answer *answer) {
    const MoveList *history = &answer->question->history;
    if (answer->play.move_count > history->count) {
        play_start(&answer->play);
    }
    while (answer->play.move_count < history->count) {
        play_move(&answer->play, move_at(history, answer->play.move_count));
    }
}

static Sweep outline_sweep(Answer *answer) {
    const Question *question = answer->question;
    bool is_review = question->goal == GOAL_REVIEW;
    bool skips_last = game_has_points(question->game) && answer->play.is_over;
    return (Sweep){.question = question,
                   .goal = question->goal,
                   .play = &answer->play,
                   .positions = is_review ? answer->trail : &answer->play.position,
                   .position_count = (is_review ? question->history.count : 0) + 1 - skips_last};
}

static size_t list_bytes(const Answer *answer) {
    const Question *question = answer->question;
    switch (question->goal) {
    case GOAL_SCORE:
        return 0;
    case GOAL_OPTIONS:
        return (size_t)play_count_options(&answer->play) * sizeof(int64_t);
    case GOAL_REVIEW:
        return (size_t)(question->history.count + 1) * sizeof(Evaluation);
    case GOAL_TABLE:
        return (size_t)answer->plan.list_room * sizeof(NimValue);
    default:
        return (size_t)answer->plan.list_room * move_bytes(question->history.shape) +
               (question->goal == GOAL_WINNING_MOVES ? REASON_BYTES : 0);
    }
}

void answer_plan(Answer *answer, int attempt) {
    enum { OVERHEAD_NANOSECONDS = 200 };
    const Game *game = answer->question->game;
    answer_rewind(answer);
    Sweep sweep = outline_sweep(answer);
    sweep.attempt = attempt;
    answer->plan = sweep.position_count > 0 ? game->plan(&sweep) : (Plan){0};
    if (game_has_points(game)) {
        answer->plan.list_room = answer->play.position.count; // every move takes a value
    }
    answer->plan.cost.nanoseconds += OVERHEAD_NANOSECONDS;
    answer->list_bytes = list_bytes(answer);
}

static void clear_solution(Answer *answer) {
    const Question *question = answer->question;
    Solution *solution = &answer->solution;
    *solution = (Solution){.evaluations = &answer->evaluation};
    answer->evaluation = (Evaluation){0};
    if (question->goal == GOAL_REVIEW) {
        solution->evaluations = answer->list;
        solution->evaluations[question->history.count] = (Evaluation){0};
    } else if (question->goal == GOAL_TABLE) {
        solution->table = (NimTable){.nim_values = answer->list, .count = answer->plan.list_room};
    } else if (question->goal == GOAL_OPTIONS) {
        solution->option_margins = answer->list;
    } else {
        solution->moves = (MoveList){
            .shape = question->history.shape, .wide = answer->list, .room = answer->plan.list_room};
    }
}

Status answer_solve(Answer *answer, SharedTable *table, const Host *host, RuleError *error) {
    if (answer->list == NULL && answer->question->goal != GOAL_SCORE) {
        answer->list = host_allocate(host, answer->list_bytes);
        if (answer->list == NULL) {
            return STATUS_NO_MEMORY;
        }
    }
    clear_solution(answer);
    Sweep sweep = outline_sweep(answer);
    if (sweep.position_count == 0) {
        return STATUS_OK;
    }
    sweep.solution = &answer->solution;
    sweep.table = table;
    sweep.host = host;
    sweep.error = error;
    sweep.workspace = host_allocate(host, answer->plan.cost.bytes);
    if (sweep.workspace == NULL) {
        return STATUS_NO_MEMORY;
    }
    Status status = answer->question->game->run(&sweep, &answer->plan);
    host_release(host, sweep.workspace);
    return status;
}
