// solve, analyze, review and table: one position, which differ only in what they ask about it.

#include "operations/request.h"

typedef struct {
    Request request;
    ResultCursor cursor;
} Solving;

static void read_position(Call *call) {
    Solving *solving = call->state = host_allocate(call->host, sizeof *solving);
    call->request = &solving->request;
    solving->cursor = (ResultCursor){&solving->request.answer, .ending = "}\n"};
    Body body;
    body_open(&body, call, call->body);
    request_read(&body.object, call->parameters, &solving->request);
    body_close(&body);
}

static char *write_position(Call *call, char *out) {
    return result_put(out, &((Solving *)call->state)->cursor);
}

static void write_words(Call *call, FILE *out) {
    text_print_answer(out, &call->request->answer);
}

#define ON_ONE_POSITION                                                                            \
    .read = read_position, .plan = request_plan, .run = request_run, .write = write_position,      \
    .write_words = write_words

static void add_solve_members(Form *form) {
    static const Member moves = {"moves", "Whether the reply should list the moves of best play.",
                                 MEMBER_BOOLEAN, .mistaken_names = {"move", "line"}};
    static const Member max_moves = {
        "max_moves", "Asks for the moves, and cuts them after this many.", MEMBER_INTEGER,
        .bounds = {1, MOST_LISTED_MOVES}, .mistaken_names = {"maxMoves", "max-moves", "limit"}};
    form_add_position(form);
    form->members[SLOT_MOVES] = &moves;
    form->members[SLOT_MAX_MOVES] = is_game_for_two(&form->target) ? &max_moves : NULL;
}

const Operation solve_operation = {"solve", "find the outcome of best play", is_game,
                                   add_solve_members, ON_ONE_POSITION};

static void add_analyze_members(Form *form) {
    form->goal = game_has_points(form->target.game) ? GOAL_OPTIONS : GOAL_WINNING_MOVES;
    form_add_position(form);
}

const Operation analyze_operation = {"analyze", "score the moves of a position", is_game_for_two,
                                     add_analyze_members, ON_ONE_POSITION};

static void add_review_members(Form *form) {
    const Game *game = form->target.game;
    form->goal = GOAL_REVIEW;
    form->max_values = game->max_review_values > 0 ? game->max_review_values
                                                   : lesser(game->max_values, MAX_REVIEW_VALUES);
    form_add_position(form);
    form->required |= SLOT_BIT(SLOT_HISTORY);
}

static Words review_example(const Form *form) {
    const char *solve = form->target.game->example;
    return words_of("%.*s,\"history\":[]}", (int)strlen(solve) - 1, solve);
}

const Operation review_operation = {"review",        "find the mistakes of a played game",
                                    is_game_for_two, add_review_members,
                                    review_example,  ON_ONE_POSITION};

static bool has_table(const Target *target) {
    return is_game(target) && target->game->table_example != NULL;
}

static void add_table_members(Form *form) {
    form->goal = GOAL_TABLE;
    form->max_values = 0;
    form_add_position(form);
}

static Words table_example(const Form *form) {
    return words_of("%s", form->target.game->table_example);
}

const Operation table_operation = {"table",       "list the nim values of heaps, and their period",
                                   has_table,     add_table_members,
                                   table_example, ON_ONE_POSITION};
