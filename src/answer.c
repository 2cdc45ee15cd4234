#include "answer.h"

#include "arithmetic.h"

#include <inttypes.h>

// A game that is played to win can last 2^53 moves.
enum { DEFAULT_MAX_MOVES = 1000 };

Question question_about(const Game *game, Goal goal) {
    Question question = {.game = game, .goal = goal, .history.shape = &game->family->move};
    for (int i = 0; game->members[i] != NULL; i++) {
        question.arguments[i].number = game->members[i]->fallback;
    }
    return question;
}

// The play's state and a review's notes are one block.
static Status make_room_to_play(Answer *answer, const Host *host) {
    const Question *question = answer->question;
    const Family *family = question->game->family;
    size_t state_bytes = play_state_bytes(family, question->arguments);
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
            error->index = i;
            return STATUS_REFUSED;
        }
        int64_t gain = play_move(play, move);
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
    int member = play->family->crowding_member;
    while (play->arguments[member].count == 0 && member + 1 < MAX_GAME_MEMBERS) {
        member++;
    }
    *error = (RuleError){RULE_TOO_MANY, member, NO_INDEX, MAX_OPTIONS, ""};
    return refuse(error,
                  "The position has %" PRId64 " legal moves, but analyze lists at most %d. Use "
                  "solve.",
                  count, MAX_OPTIONS);
}

Status answer_begin(Answer *answer, const Question *question, const Host *host, RuleError *error) {
    const Game *game = question->game;
    *answer = (Answer){
        .question = question,
        .play = {.family = game->family, .rules = game->rules, .arguments = question->arguments}};
    if (game->scoring == SCORING_SOLO || question->goal == GOAL_TABLE) {
        return STATUS_OK;
    }
    Status status = make_room_to_play(answer, host);
    if (status != STATUS_OK) {
        return status;
    }
    play_start(&answer->play);
    status = play_history(answer, host, error);
    if (status == STATUS_OK && question->goal == GOAL_OPTIONS && game_has_points(game)) {
        status = check_option_count(&answer->play, error);
    }
    return status;
}

static Sweep outline_sweep(const Answer *answer) {
    const Question *question = answer->question;
    bool is_review = question->goal == GOAL_REVIEW;
    bool skips_last = game_has_points(question->game) && answer->play.is_over;
    return (Sweep){.goal = question->goal,
                   .play = &answer->play,
                   .history = &question->history,
                   .max_moves = question->max_moves > 0 ? question->max_moves : DEFAULT_MAX_MOVES,
                   .positions = is_review ? answer->trail : &answer->play.position,
                   .position_count = (is_review ? question->history.count : 0) + 1 - skips_last};
}

static size_t list_bytes(const Answer *answer) {
    const Question *question = answer->question;
    switch (question->goal) {
    case GOAL_SCORE:
        return 0;
    case GOAL_REVIEW:
        return (size_t)(question->history.count + 1) * sizeof(Evaluation);
    case GOAL_TABLE:
        return (size_t)answer->plan.list_room;
    default:
        if (question->goal == GOAL_OPTIONS && game_has_points(question->game)) {
            return (size_t)play_count_options(&answer->play) * sizeof(int64_t);
        }
        return (size_t)answer->plan.list_room * move_bytes(&question->game->family->move);
    }
}

void answer_adopt_plan(Answer *answer, const Plan *plan) {
    answer->plan = *plan;
    answer->list_bytes = list_bytes(answer);
}

void answer_plan(Answer *answer) {
    enum { OVERHEAD_NANOSECONDS = 200 };
    const Game *game = answer->question->game;
    Sweep sweep = outline_sweep(answer);
    Plan plan = sweep.position_count > 0 ? game->plan(&sweep) : (Plan){0};
    if (game_has_points(game)) {
        plan.list_room = answer->play.position.count; // every move takes a value
    }
    plan.cost.nanoseconds += OVERHEAD_NANOSECONDS;
    answer_adopt_plan(answer, &plan);
}

static Solution blank_solution(Answer *answer, void *list) {
    const Question *question = answer->question;
    Solution solution = {.evaluations = &answer->evaluation};
    if (question->goal == GOAL_REVIEW) {
        solution.evaluations = list;
        solution.evaluations[question->history.count] = (Evaluation){0};
    } else if (question->goal == GOAL_TABLE) {
        solution.table = (NimTable){.nim_values = list, .count = answer->plan.list_room};
    } else if (question->goal == GOAL_OPTIONS && game_has_points(question->game)) {
        solution.option_margins = list;
    } else {
        solution.moves = (MoveList){
            .shape = question->history.shape, .wide = list, .room = answer->plan.list_room};
    }
    return solution;
}

Status answer_solve(Answer *answer, Memo *memo, const Host *host, RuleError *error) {
    void *list = NULL;
    if (answer->question->goal != GOAL_SCORE) {
        list = host_allocate(host, answer->list_bytes);
        if (list == NULL) {
            return STATUS_NO_MEMORY;
        }
    }
    answer->solution = blank_solution(answer, list);
    Sweep sweep = outline_sweep(answer);
    if (sweep.position_count == 0) {
        return STATUS_OK;
    }
    sweep.solution = &answer->solution;
    sweep.memo = memo;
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

void answer_release(Answer *answer, const Host *host) {
    if (answer->play_bytes > 0) {
        host_release(host, answer->trail);
    }
}
