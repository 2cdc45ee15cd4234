// verify: whether another service's reply is right. Two right replies may list different moves, so
// the figures are compared with solve's, and the moves are reviewed.

#include "operations/request.h"

enum { SLOT_REQUEST, SLOT_REPLY };

// What a reply may claim, in the order in which it is checked.
enum { SCORE, SECOND_SCORE, MARGIN, WINNER, NIM_VALUE, MOVES, CLAIM_COUNT };

static const char *const claim_names[] = {"score",  "second_player_score", "margin",
                                          "winner", "nim_value",           "moves"};

Quote claims_list(unsigned claims, bool is_json) {
    Quote list = {""};
    const char *separator = "";
    for (int claim = 0; claim < CLAIM_COUNT; claim++) {
        if ((claims >> claim & 1) != 0) {
            message_add(list.text, sizeof list, is_json ? "%s\"%s\"" : "%s%s", separator,
                        claim_names[claim]);
            separator = is_json ? "," : ", ";
        }
    }
    return list;
}

// No figure has these values. A winner is claimed as the sign of the margin, and so is a player.
#define UNCLAIMED INT64_MIN
#define NONSENSE INT64_MAX

// What a move claims beside itself.
typedef struct {
    int64_t player;
    int64_t gain;
} Turn;

typedef struct {
    Verification verification;
    Request solve;
    Request review; // of the history and then the claimed moves, up to the first that has a flaw
    unsigned claimed;
    int64_t figures[CLAIM_COUNT];
    Quote written[CLAIM_COUNT];
    MoveList moves; // before any that is misshapen
    Turn *turns;    // NULL unless the moves are an array
    Error flaw;     // only its detail, which is empty if no move follows those of the review
    ResultCursor expected;
} Verifying;

// Reading

static int64_t figure_of(JsonValue value, bool is_player, bool may_be_string) {
    char buffer[JSON_MAX_DECODED];
    Text word = value.kind == JSON_STRING ? json_decode(value, buffer) : text_of("");
    int64_t number = value.number.value;
    if (is_player) {
        return text_is(word, "first")    ? 1
               : text_is(word, "second") ? -1
               : text_is(word, "tie")    ? 0
                                         : NONSENSE;
    }
    bool is_exact =
        value.number.kind == NUMBER_INTEGER || (may_be_string && text_to_integer(word, &number));
    return is_exact ? number : NONSENSE;
}

// A bare move, or an object that has one. Returns whether it has a move's shape.
static bool read_turn(ObjectReader *reader, Move *move, Turn *turn) {
    JsonScanner *json = reader->json;
    const bool is_object = json_peek(json) == JSON_OBJECT;
    const JsonScanner start = *json;
    JsonValue name;
    bool has_move = false;
    bool is_shapely = false;
    *turn = (Turn){UNCLAIMED, UNCLAIMED};
    for (int64_t i = 0; is_object && json_next_member(json, i, &name); i++) {
        char buffer[JSON_MAX_DECODED];
        const Text word = json_decode(name, buffer);
        if (text_is(word, "move")) {
            is_shapely = move_read(reader, 0, move) && !has_move;
            has_move = true;
        } else if (text_is(word, "player") || text_is(word, "gain")) {
            int64_t *figure = text_is(word, "player") ? &turn->player : &turn->gain;
            const int64_t claimed = figure_of(json_take(json), figure == &turn->player, false);
            *figure = *figure == UNCLAIMED || *figure == claimed ? claimed : NONSENSE;
        } else {
            json_take(json);
        }
    }
    if (has_move || !json_is_sound(json)) {
        return is_shapely;
    }
    *json = start;
    return move_read(reader, 0, move);
}

static void read_moves(Verifying *own, JsonScanner *json, const Form *form) {
    MoveList *moves = &own->moves;
    moves->shape = &form->target.game->family->move;
    // Another service's members may hold brackets, so where the array ends is not known yet.
    moves->room = count_commas((Text){json->at, (size_t)(json->end - json->at)}) + 1;
    own->turns =
        host_allocate(json->host, (size_t)moves->room * (sizeof(Turn) + move_bytes(moves->shape)));
    moves->wide = (int64_t *)(own->turns + moves->room);
    ObjectReader reader = object_open(json, form, &(Error){0});
    for (int64_t i = 0; json_next_element(json, i); i++) {
        json_peek(json); // passes the white space
        const char *start = json->at;
        Move move;
        if (moves->count < i) {
            json_take(json);
        } else if (read_turn(&reader, &move, &own->turns[i])) {
            move_list_add(moves, move.parts);
        } else {
            error_append(&own->flaw,
                         "%s is not a move of this game, nor an object with one in \"move\".",
                         quote((Text){start, (size_t)(json->at - start)}).text);
        }
    }
}

static void read_reply(Verifying *own, JsonScanner *json, const Form *form) {
    JsonValue name;
    if (json_peek(json) != JSON_OBJECT) {
        json_take(json);
        return;
    }
    for (int64_t i = 0; json_next_member(json, i, &name); i++) {
        char buffer[JSON_MAX_DECODED];
        const Text word = json_decode(name, buffer);
        int claim = 0;
        while (claim < CLAIM_COUNT && !text_is(word, claim_names[claim])) {
            claim++;
        }
        const JsonKind kind = json_peek(json);
        const bool is_new = (own->claimed >> claim & 1) == 0;
        // Many libraries write a list that is absent as null.
        if (claim == CLAIM_COUNT || (claim == MOVES && kind == JSON_NULL)) {
            json_take(json);
            continue;
        }
        own->claimed |= 1U << claim;
        if (claim == MOVES && kind == JSON_ARRAY && is_new && is_game_for_two(&form->target)) {
            read_moves(own, json, form);
            continue;
        }
        const JsonValue value = json_take(json);
        own->turns = claim == MOVES ? NULL : own->turns;
        own->written[claim] = quote(is_new ? value.source : text_of("given twice"));
        own->figures[claim] =
            is_new ? figure_of(value, claim == WINNER, form->target.game->has_long_score)
                   : NONSENSE;
    }
}

// The review ends before an illegal move, since an earlier one may be at fault.
static bool drops_illegal_move(Verifying *own, Status status, const RuleError *error) {
    if (status != STATUS_REFUSED || error->kind != RULE_ILLEGAL_MOVE) {
        return false;
    }
    error_set(&own->flaw, ERROR_ILLEGAL_MOVE, "The move is illegal: %s.", error->reason);
    own->review.question.history.count = error->index;
    return true;
}

static Status begin_review(Verifying *own, const ObjectReader *request, RuleError *error) {
    const Host *host = request->json->host;
    Form form = form_of((Target){own->solve.question.game, &review_operation, NULL});
    if (request->tally.value_count > form.max_values) {
        return refuse(too_many(error, form.members[0]->name, form.max_values),
                      "There are %" PRId64 " values, but moves are verified for at most %" PRId64
                      ". Leave the moves out of the reply.",
                      request->tally.value_count, form.max_values);
    }
    Request *review = &own->review;
    review->question = own->solve.question;
    review->question.goal = GOAL_REVIEW;
    MoveList *line = &review->question.history;
    const size_t each = move_bytes(line->shape);
    char *cells = host_allocate(host, (size_t)(line->count + own->moves.count) * each);
    if (line->count > 0) {
        memcpy(cells, line->wide, (size_t)line->count * each);
    }
    memcpy(cells + (size_t)line->count * each, own->moves.wide, (size_t)own->moves.count * each);
    line->wide = (void *)cells;
    line->room = line->count += own->moves.count;
    Status status = answer_begin(&review->answer, &review->question, host, error);
    return drops_illegal_move(own, status, error)
               ? answer_begin(&review->answer, &review->question, host, error)
               : status;
}

// Whether a position has a nim value may show only when it is solved.
static void choose_claims(Verifying *own, bool has_nim_value, Error *error) {
    static const unsigned by_scoring[] = {[SCORING_TOTALS] = 1 << SCORE | 1 << SECOND_SCORE |
                                                             1 << MARGIN | 1 << WINNER | 1 << MOVES,
                                          [SCORING_MARGIN] = 1 << MARGIN | 1 << WINNER | 1 << MOVES,
                                          [SCORING_WIN] = 1 << WINNER | 1 << MOVES,
                                          [SCORING_SOLO] = 1 << SCORE};
    const unsigned applying =
        by_scoring[own->solve.question.game->scoring] | (has_nim_value ? 1U << NIM_VALUE : 0);
    own->verification.checked = own->claimed & applying;
    if (own->verification.checked == 0) {
        error_set(error, ERROR_MISSING_MEMBER,
                  "The reply has nothing to check. It must be an object with any of %s.",
                  claims_list(applying, false).text);
        error_point_at_member(error, text_of("reply"));
        give_up(STATUS_REFUSED);
    }
}

static void read_verify(Call *call) {
    Verifying *own = call->state = host_allocate(call->host, sizeof *own);
    *own = (Verifying){.expected = {&own->solve.answer, .ending = "}}\n"}};
    call->request = &own->solve;
    Form form = form_of((Target){call->target.game, &solve_operation, NULL});
    Body body;
    body_open(&body, call, call->body);
    Error error;
    ObjectReader request = object_open(&body.json, &form, &error);
    request.outer = "request";
    bool is_sound = false;
    for (int slot = 0; object_next(&body.object, &slot);) {
        if (slot == SLOT_REQUEST) {
            is_sound = request_read(&request, NULL, &own->solve);
        } else {
            read_reply(own, &body.json, &form);
        }
    }
    object_check_required(&body.object);
    RuleError rule_error;
    if (is_sound && own->turns != NULL && json_is_sound(&body.json) &&
        begin_review(own, &request, &rule_error) != STATUS_OK) {
        object_pass_on(&request, &rule_error, (JsonValue){0});
    }
    if (request.has_error && !body.object.has_error) {
        body.object.has_error = true;
        *call->error = error;
    }
    body_close(&body);
    choose_claims(own, call->target.game->has_nim_value, call->error);
}

// Judging

// Points at a claim and, unless the index is NO_INDEX, at one of its moves. The caller says why.
static Error *blame(Call *call, int claim, int64_t index) {
    Error *fault = &((Verification *)call->state)->fault;
    call->finds_fault = true;
    error_point_at_member(fault, text_of("reply"));
    error_point_at_member(fault, text_of(claim_names[claim]));
    if (index != NO_INDEX) {
        error_point_at_index(fault, index);
    }
    return fault;
}

static void judge_figures(Call *call, Verifying *own) {
    const Answer *answer = &own->solve.answer;
    choose_claims(own, answer->solution.has_nim_value, call->error);
    const Outcome best = report_outcome(answer);
    const int64_t figures[] = {best.score, best.second_player_score, best.margin,
                               (best.margin > 0) - (best.margin < 0), answer->solution.nim_value};
    for (int claim = 0; claim < MOVES; claim++) {
        if ((own->verification.checked >> claim & 1) != 0 &&
            own->figures[claim] != figures[claim]) {
            char right[48];
            *(claim == WINNER ? result_put_winner : put_integer)(right, figures[claim]) = '\0';
            error_append(blame(call, claim, NO_INDEX), "%s is %s, but it should be %s.",
                         claim_names[claim], own->written[claim].text, right);
            return;
        }
    }
    const bool has_moves = (own->claimed >> MOVES & 1) != 0;
    if (own->turns == NULL && is_game_for_two(&call->target) &&
        (has_moves || answer->question->goal == GOAL_LINE)) {
        error_append(blame(call, MOVES, NO_INDEX),
                     has_moves ? "moves is %s, but it should be an array of moves."
                               : "The request asks for the moves, but the reply has none.%s",
                     own->written[MOVES].text);
    }
}

// All the moves before it were as good as any, so the best outcome is still solve's.
static void explain_loss(Error *fault, const Answer *solved, const Entry *entry) {
    const Game *game = solved->question->game;
    const Words played = text_of_move(game, &entry->option.move);
    const Words better = text_of_move(game, &entry->best_move);
    const MoveShape *shape = &game->family->move;
    const bool is_end = shape->notation == NOTATION_BARE && shape->parts[0].type == PART_END;
    error_append(fault, "%s %s %s and ", player_name(entry->player), is_end ? "takes" : "plays",
                 played.text);
    if (game->scoring == SCORING_WIN) {
        error_append(fault, "loses. Playing %s wins.", better.text);
        return;
    }
    const Outcome outcome = report_outcome(solved);
    const bool is_first = entry->player == PLAYER_FIRST;
    const int64_t total = is_first ? outcome.score : outcome.second_player_score;
    const int64_t lead = is_first ? outcome.margin : -outcome.margin;
    const int64_t best = game->scoring == SCORING_TOTALS ? total : lead;
    error_append(fault, "ends with %s%" PRId64 ". %s %s gives %" PRId64 ".",
                 game->scoring == SCORING_TOTALS ? "" : "a lead of ", best - entry->loss,
                 is_end ? "Taking" : "Playing", better.text, best);
}

static void judge_moves(Call *call, Verifying *own) {
    const Question *asked = &own->solve.question;
    const bool has_points = game_has_points(asked->game);
    Answer *review = &own->review.answer;
    EntryCursor cursor = report_entries(review);
    cursor.index = asked->history.count;
    int64_t index = 0;
    for (; cursor.index < report_length(review); index++) {
        const Entry *entry = report_next_entry(&cursor);
        const Turn *turn = &own->turns[index];
        const int64_t gain = entry->option.gain;
        if (turn->player != UNCLAIMED && turn->player != (entry->player == PLAYER_FIRST ? 1 : -1)) {
            error_append(blame(call, MOVES, index), "The player should be \"%s\".",
                         player_name(entry->player));
        } else if (has_points && turn->gain != UNCLAIMED && turn->gain != gain) {
            error_append(blame(call, MOVES, index), "The gain should be %" PRId64 ".", gain);
        } else if (entry->loss != 0) {
            explain_loss(blame(call, MOVES, index), &own->solve.answer, entry);
        }
        if (call->finds_fault) {
            return;
        }
    }
    const bool is_whole_line = has_points && asked->max_moves == 0;
    if (*own->flaw.detail != '\0') {
        error_append(blame(call, MOVES, index), "%s", own->flaw.detail);
    } else if (!review->is_finished && (is_whole_line || index < question_most_moves(asked))) {
        error_append(blame(call, MOVES, NO_INDEX),
                     "The moves end after %" PRId64 ", but the game goes on.", index);
    }
}

static Needs plan_verify(Call *call) {
    enum { NANOSECONDS_TO_JUDGE_A_MOVE = 20 };
    Needs needs = request_plan(call);
    needs.nanoseconds += NANOSECONDS_TO_JUDGE_A_MOVE * call->request->question.history.count;
    return needs;
}

static Status run_verify(Call *call) {
    Verifying *own = call->state;
    const bool is_review = call->request == &own->review;
    RuleError error;
    Status status = request_solve(call->request, call->host, &error);
    // Under a user's rules, it is solving that finds an illegal move.
    if (is_review && drops_illegal_move(own, status, &error)) {
        return STATUS_UNFINISHED;
    }
    if (status == STATUS_REFUSED) {
        request_explain(&(Target){call->target.game, &solve_operation, NULL}, "request", NO_INDEX,
                        &error, call->error);
    }
    if (status != STATUS_OK) {
        return status;
    }
    (is_review ? judge_moves : judge_figures)(call, own);
    call->request = &own->review;
    return is_review || call->finds_fault || own->turns == NULL ? STATUS_OK : STATUS_UNFINISHED;
}

// Writing

static char *write_verify(Call *call, char *out) {
    Verifying *own = call->state;
    const Verification *verification = &own->verification;
    if (call->piece > 0) {
        return call->finds_fault ? result_put(out, &own->expected) : NULL;
    }
    out = put(result_put_game(out, call->target.game),
              call->finds_fault ? ",\"correct\":false" : ",\"correct\":true");
    out = put(put(out, ",\"checked\":["), claims_list(verification->checked, true).text);
    if (!call->finds_fault) {
        return put(out, "]}\n");
    }
    out = put(put(out, "],\"pointer\":\""), verification->fault.pointer);
    out = put_escaped(put(out, "\",\"detail\":\""), text_of(verification->fault.detail));
    return put(out, "\",\"expected\":");
}

static void write_words(Call *call, FILE *out) {
    Verifying *own = call->state;
    const Error *fault = &own->verification.fault;
    if (call->finds_fault) {
        fprintf(out, "Wrong at %s: %s\n\n", fault->pointer, fault->detail);
        text_print_answer(out, &own->solve.answer);
    } else {
        fprintf(out, "Right: %s.\n", claims_list(own->verification.checked, false).text);
    }
}

static void add_members(Form *form) {
    // They are objects, so they are read here.
    static const Member request = {.name = "request", .type = MEMBER_LISTS, .is_required = true};
    static const Member reply = {.name = "reply", .type = MEMBER_LISTS, .is_required = true};
    form_add(form, SLOT_REQUEST, &request);
    form_add(form, SLOT_REPLY, &reply);
}

static Words example(const Form *form) {
    return words_of("{\"request\":%s,\"reply\":{%s}}", form->target.game->example,
                    is_game_for_two(&form->target) ? "\"winner\":\"first\"" : "\"score\":1");
}

const Operation verify_operation = {
    .name = "verify",
    .summary = "tell whether another program's answer is right",
    .suits = is_game,
    .add_members = add_members,
    .example = example,
    .item_nanoseconds = 40, // a bare move
    .most_items = MAX_REVIEW_VALUES,
    .read = read_verify,
    .plan = plan_verify,
    .run = run_verify,
    .write = write_verify,
    .write_words = write_words,
};
