// Takes a question through its three steps, and reports what they find.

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
static void make_room_to_play(Answer *answer, const Host *host) {
    const Question *question = answer->question;
    const Family *family = question->game->family;
    size_t state_bytes = play_state_bytes(family, question);
    size_t gains = question->goal == GOAL_REVIEW ? (size_t)question->history.count : 0;
    size_t trail = question->goal == GOAL_REVIEW ? 1 + (family->keeps_trail ? gains : 0) : 0;
    answer->play_bytes = trail * sizeof(Position) + gains * sizeof(int64_t) + state_bytes;
    if (answer->play_bytes > 0) {
        answer->trail = host_allocate(host, answer->play_bytes);
        answer->gains = (int64_t *)(answer->trail + trail);
        answer->play.state = answer->gains + gains;
    }
}

static inline Status play_history(Answer *answer, const Host *host, RuleError *error) {
    enum { MOVES_A_STOP_CHECK = 256 }; // to check a greedy player's move takes all the others
    const MoveList history = answer->question->history;
    const bool is_review = answer->question->goal == GOAL_REVIEW;
    Play *play = &answer->play;
    play_settle(play);
    for (int64_t i = 0; i < history.count; i++) {
        Move move;
        error->kind = RULE_ILLEGAL_MOVE;
        error->member = "history";
        error->index = i;
        if (play_check(play, move_list_get(&history, i, &move), error) != STATUS_OK) {
            return STATUS_REFUSED;
        }
        int64_t gain = play_move(play, move.parts);
        if (is_review) {
            answer->gains[i] = gain;
        }
        if (is_review && play->family->keeps_trail) {
            answer->trail[i + 1] = play->position;
        }
        stop_if_asked_at(host, i, MOVES_A_STOP_CHECK);
        play_settle(play);
    }
    memcpy(answer->points, play->points, sizeof answer->points);
    answer->is_finished = play->is_over;
    answer->is_checked = true;
    return STATUS_OK;
}

// The blame goes to the limit on a take from the front, or else to the first list with any values.
static Status count_options(Answer *answer, RuleError *error) {
    const Question *question = answer->question;
    answer->option_count = play_count_moves(&answer->play, INT64_MAX);
    if (answer->option_count <= MAX_OPTIONS) {
        return STATUS_OK;
    }
    int slot = play_reports_max_take(&answer->play) || values_of(question)->count == 0;
    return refuse(too_many(error, question->members[slot]->name, MAX_OPTIONS),
                  "The position has %" PRId64 " legal moves, but analyze lists at most %d. Use "
                  "solve.",
                  answer->option_count, MAX_OPTIONS);
}

static bool has_play(const Question *question) {
    return question->game->scoring != SCORING_SOLO && question->goal != GOAL_TABLE;
}

Status answer_begin(Answer *answer, const Question *question, const Host *host, RuleError *error) {
    const Game *game = question->game;
    answer->question = question;
    answer->play = (Play){.family = game->family, .rules = &game->rules, .question = question};
    answer->points[PLAYER_FIRST] = answer->points[PLAYER_SECOND] = 0;
    answer->is_finished = answer->is_checked = false;
    answer->play_bytes = 0;
    answer->list = NULL;
    Status status = game->check == NULL ? STATUS_OK : game->check(question, error);
    if (status != STATUS_OK || !has_play(question)) {
        return status;
    }
    make_room_to_play(answer, host);
    play_start(&answer->play);
    if (question->goal == GOAL_REVIEW) {
        answer->trail[0] = answer->play.position;
    }
    if (family_runs_rules(game->family)) {
        return STATUS_OK;
    }
    status = play_history(answer, host, error);
    return status == STATUS_OK && question->goal == GOAL_OPTIONS ? count_options(answer, error)
                                                                 : status;
}

void answer_rewind(Answer *answer) {
    const int64_t end = answer->is_checked ? answer->question->history.count : 0;
    if (answer->play.move_count > end) {
        play_start(&answer->play);
    }
    for (Move move; answer->play.move_count < end;) {
        play_move(&answer->play,
                  move_list_get(&answer->question->history, answer->play.move_count, &move));
    }
    answer->play.is_over = answer->is_checked && answer->is_finished;
}

// One too many shows that there are more.
static int64_t room_for_legal_moves(const Play *play) {
    const int64_t most = question_most_moves(play->question) + 1;
    return game_has_points(play->question->game) ? lesser(most, END_COUNT * play->position.count)
                                                 : most;
}

// The numbers that the solution has beside each of its moves.
static size_t numbers_per_move(Goal goal) {
    return goal == GOAL_OPTIONS ? 2 : goal == GOAL_REVIEW || goal == GOAL_POSITION;
}

// Sets the room of a list whose length the solver need not say, and returns the list's bytes.
static size_t plan_list(Answer *answer) {
    enum { LISTING_NANOSECONDS = 10 };
    const Question *question = answer->question;
    const Goal goal = question->goal;
    Plan *plan = &answer->plan;
    if (goal == GOAL_TABLE) {
        return (size_t)plan->list_room * sizeof(NimValue);
    }
    if (goal == GOAL_OPTIONS || goal == GOAL_POSITION) {
        plan->list_room =
            goal == GOAL_OPTIONS ? answer->option_count : room_for_legal_moves(&answer->play);
        plan->cost.nanoseconds +=
            LISTING_NANOSECONDS * plan->list_room + values_of(question)->count;
    } else if (goal == GOAL_REVIEW) {
        plan->list_room = question->history.count + 1;
    } else if (game_has_points(question->game)) {
        plan->list_room = answer->play.position.count; // every move takes a value
    }
    size_t each = numbers_per_move(goal) * sizeof(int64_t) + move_bytes(question->history.shape);
    return (size_t)plan->list_room * each + (goal == GOAL_WINNING_MOVES ? REASON_BYTES : 0);
}

void answer_plan(Answer *answer, int attempt) {
    enum { OVERHEAD_NANOSECONDS = 200 };
    const Question *question = answer->question;
    const bool runs_rules = family_runs_rules(question->game->family);
    answer->is_checked &= !runs_rules; // each attempt plays the history again
    answer_rewind(answer);
    answer->list = NULL; // this attempt may need a longer one
    const bool is_review = question->goal == GOAL_REVIEW;
    const bool skips_last = game_has_points(question->game) && answer->is_finished;
    Sweep *sweep = &answer->sweep;
    *sweep = (Sweep){question,
                     question->goal,
                     attempt,
                     &answer->play,
                     is_review ? answer->trail : &answer->play.position,
                     (is_review ? question->history.count : 0) + 1 - skips_last,
                     &answer->plan,
                     .solution = &answer->solution};
    bool has_work = sweep->position_count > 0 && (question->goal != GOAL_POSITION || runs_rules);
    answer->plan = has_work ? question->game->plan(sweep) : (Plan){0};
    answer->plan.cost.nanoseconds += OVERHEAD_NANOSECONDS;
    answer->list_bytes = question->goal == GOAL_SCORE ? 0 : plan_list(answer);
}

// The list holds the numbers, and then the moves.
static void clear_solution(Answer *answer) {
    const Question *question = answer->question;
    const int64_t room = answer->plan.list_room;
    int64_t *numbers = answer->list;
    Solution *solution = &answer->solution;
    *solution = (Solution){.margins = &answer->margin, .moves.shape = question->history.shape};
    answer->margin = 0;
    if (question->goal == GOAL_TABLE) {
        solution->table = (NimTable){.nim_values = answer->list, .count = room};
    } else if (question->goal != GOAL_SCORE) {
        solution->moves.room = room;
        solution->moves.wide = numbers + numbers_per_move(question->goal) * (size_t)room;
    }
    if (question->goal == GOAL_REVIEW) {
        solution->margins = numbers;
        solution->margins[room - 1] = 0;
    } else if (question->goal == GOAL_OPTIONS || question->goal == GOAL_POSITION) {
        solution->gains = numbers;
        solution->option_margins = question->goal == GOAL_OPTIONS ? numbers + room : NULL;
    }
}

static Status run_sweep(void *context) {
    Answer *answer = context;
    const Question *question = answer->question;
    const Play *play = &answer->play;
    Sweep *sweep = &answer->sweep;
    Solution *solution = &answer->solution;
    if (answer->list == NULL && question->goal != GOAL_SCORE) {
        answer->list = host_allocate(sweep->host, answer->list_bytes);
    }
    clear_solution(answer);
    if (sweep->position_count == 0) {
        return STATUS_OK;
    }
    sweep->workspace = host_allocate(sweep->host, answer->plan.cost.bytes);
    if (family_runs_rules(play->family) && has_play(question)) {
        play->family->prepare(sweep);
        require_ok(play_history(answer, sweep->host, sweep->error));
    }
    if (sweep->goal == GOAL_OPTIONS || sweep->goal == GOAL_POSITION) {
        play_list(play, &solution->moves, solution->gains);
    }
    if (sweep->goal != GOAL_POSITION) {
        question->game->run(sweep);
        return STATUS_OK;
    }
    solution->is_cut = solution->moves.count > question_most_moves(question);
    solution->moves.count -= solution->is_cut;
    if (play->is_over && !game_has_points(question->game)) {
        answer->margin = play->mover_has_won ? 1 : -1;
    }
    return STATUS_OK;
}

Status answer_solve(Answer *answer, SharedTable *table, const Host *host, RuleError *error) {
    Sweep *sweep = &answer->sweep;
    sweep->table = table;
    sweep->host = host;
    sweep->error = error;
    const Status status = run_guarded(run_sweep, answer);
    host_release(host, sweep->workspace);
    if (status == STATUS_OUTGROWN && sweep->attempt >= LAST_ATTEMPT) {
        return refuse(out_of_range(error, answer->question->members[0]->name),
                      "This position needs more work than the most that can be planned for it.");
    }
    return status;
}

static Player player_after(int64_t move_count) {
    return (Player)(move_count & 1);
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
    const bool is_first = player_after(answer->question->history.count) == PLAYER_FIRST;
    return outcome_of(answer,
                      lead_of(answer->points) + (is_first ? movers_margin : -movers_margin));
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
    return answer->solution.is_cut || (answer->question->goal == GOAL_LINE &&
                                       report_length(answer) < answer->solution.moves.count);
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
