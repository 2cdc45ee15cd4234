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

// No figure has these values.
#define UNCLAIMED INT64_MIN
#define NONSENSE INT64_MAX

typedef struct {
    Verification verification;
    Request solve;
    Request review; // of the history and then the claimed moves, up to the first that has a flaw
    unsigned claimed;
    int64_t figures[CLAIM_COUNT]; // a winner is the sign of the margin
    Quote written[CLAIM_COUNT];
    int64_t *gains; // that the moves claim; NULL unless the moves are an array
    Error flaw;     // only its detail, which is empty if no move follows those of the review
    ResultCursor expected;
} Verifying;

// Reading

static bool is_word(JsonValue value, const char *word) {
    char buffer[JSON_MAX_DECODED];
    return value.kind == JSON_STRING && text_is(json_decode(value, buffer), word);
}

static int64_t number_of(JsonValue value, bool may_be_string) {
    char buffer[JSON_MAX_DECODED];
    int64_t number = value.number.value;
    bool is_exact = value.kind == JSON_STRING
                        ? may_be_string && text_to_integer(json_decode(value, buffer), &number)
                        : value.number.kind == NUMBER_INTEGER;
    return is_exact ? number : NONSENSE;
}

static int64_t sign_of_winner(JsonValue value) {
    return is_word(value, "first")    ? 1
           : is_word(value, "second") ? -1
           : is_word(value, "tie")    ? 0
                                      : NONSENSE;
}

// Returns the moves, which can be read only once the request is known.
static JsonValue read_reply(Verifying *own, JsonScanner *json, const Game *game) {
    JsonValue moves = {0};
    JsonValue name;
    if (json_peek(json) != JSON_OBJECT) {
        json_take(json);
        return moves;
    }
    for (int64_t i = 0; json_next_member(json, i, &name); i++) {
        int claim = 0;
        while (claim < CLAIM_COUNT && !is_word(name, claim_names[claim])) {
            claim++;
        }
        JsonValue value = json_take(json);
        // Many libraries write a list that is absent as null.
        if (claim == CLAIM_COUNT || (claim == MOVES && value.kind == JSON_NULL)) {
            continue;
        }
        value = (own->claimed >> claim & 1) == 0 ? value
                                                 : (JsonValue){.source = text_of("given twice")};
        moves = claim == MOVES ? value : moves;
        own->claimed |= 1U << claim;
        own->written[claim] = quote(value.source);
        own->figures[claim] =
            claim == WINNER ? sign_of_winner(value) : number_of(value, game->has_long_score);
    }
    return moves;
}

// Adds a bare move, or the one in an object, to the review. Returns false if it has a flaw.
static bool read_turn(Verifying *own, ObjectReader *reader, int64_t *gain) {
    JsonScanner *json = reader->json;
    MoveList *line = &own->review.question.history;
    const char *player = player_name((Player)(line->count % 2));
    const bool is_object = json_peek(json) == JSON_OBJECT;
    JsonScanner start = *json;
    Move move;
    JsonValue name;
    int64_t move_count = 0;
    bool is_shapely = false;
    bool has_wrong_player = false;
    *gain = UNCLAIMED;
    for (int64_t i = 0; is_object && json_next_member(json, i, &name); i++) {
        if (is_word(name, "move")) {
            is_shapely = move_read(reader, 0, &move) && move_count == 0;
            move_count++;
        } else if (is_word(name, "gain")) {
            int64_t claimed = number_of(json_take(json), false);
            *gain = *gain == UNCLAIMED || *gain == claimed ? claimed : NONSENSE;
        } else {
            has_wrong_player |= !is_word(json_take(json), player) && is_word(name, "player");
        }
    }
    if (move_count == 0 && json_is_sound(json)) {
        *json = start;
        is_shapely = move_read(reader, 0, &move);
    }
    if (!is_shapely) {
        error_append(&own->flaw,
                     "%s is not a move of this game, nor an object with one in \"move\".",
                     quote(json_take(&start).source).text);
    } else if (has_wrong_player) {
        error_append(&own->flaw, "The player should be \"%s\".", player);
    } else {
        move_list_add(line, move.parts);
    }
    return is_shapely && !has_wrong_player;
}

static Status read_moves(Verifying *own, Text moves, const Form *form, const Host *host) {
    const MoveList *history = &own->solve.question.history;
    MoveList *line = &own->review.question.history;
    const int64_t most = count_commas(moves) + 1;
    line->room = history->count + most;
    line->wide = host_allocate(host, (size_t)line->room * move_bytes(line->shape));
    own->gains = line->wide == NULL ? NULL : host_allocate(host, (size_t)most * sizeof *own->gains);
    if (own->gains == NULL) {
        return STATUS_NO_MEMORY;
    }
    if (history->count > 0) {
        memcpy(line->wide, history->wide, (size_t)history->count * move_bytes(line->shape));
    }
    JsonScanner json = json_open(moves, host);
    ObjectReader reader = object_open(&json, form, &(Error){0});
    for (int64_t i = 0; json_next_element(&json, i) && read_turn(own, &reader, &own->gains[i]);) {
        i++;
    }
    return json.status;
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

static Status begin_review(Verifying *own, Text moves, const ObjectReader *request,
                           RuleError *error) {
    const Host *host = request->json->host;
    Form form;
    form_open(&form, &(Target){own->solve.question.game, &review_operation, NULL});
    if (request->tally.value_count > form.max_values) {
        return refuse(too_many(error, form.members[0]->name, form.max_values),
                      "There are %" PRId64 " values, but moves are verified for at most %" PRId64
                      ". Leave the moves out of the reply.",
                      request->tally.value_count, form.max_values);
    }
    Request *review = &own->review;
    review->question = own->solve.question;
    review->question.goal = GOAL_REVIEW;
    Status status = read_moves(own, moves, &form, host);
    status = status == STATUS_OK ? answer_begin(&review->answer, &review->question, host, error)
                                 : status;
    return drops_illegal_move(own, status, error)
               ? answer_begin(&review->answer, &review->question, host, error)
               : status;
}

// Whether a position has a nim value may show only when it is solved.
static Status choose_claims(Verifying *own, bool has_nim_value, Error *error) {
    static const unsigned by_scoring[] = {[SCORING_TOTALS] = 1 << SCORE | 1 << SECOND_SCORE |
                                                             1 << MARGIN | 1 << WINNER | 1 << MOVES,
                                          [SCORING_MARGIN] = 1 << MARGIN | 1 << WINNER | 1 << MOVES,
                                          [SCORING_WIN] = 1 << WINNER | 1 << MOVES,
                                          [SCORING_SOLO] = 1 << SCORE};
    const unsigned applying =
        by_scoring[own->solve.question.game->scoring] | (has_nim_value ? 1U << NIM_VALUE : 0);
    own->verification.checked = own->claimed & applying;
    if (own->verification.checked != 0) {
        return STATUS_OK;
    }
    error_set(error, ERROR_MISSING_MEMBER,
              "The reply has nothing to check. It must be an object with any of %s.",
              claims_list(applying, false).text);
    error_point_at_member(error, text_of("reply"));
    return STATUS_REFUSED;
}

static Status read_verify(Call *call) {
    Verifying *own = call->state = host_allocate(call->host, sizeof *own);
    if (own == NULL) {
        return STATUS_NO_MEMORY;
    }
    *own = (Verifying){.expected = {&own->solve.answer, "}}\n"}};
    call->request = &own->solve;
    Form form;
    form_open(&form, &(Target){call->target.game, &solve_operation, NULL});
    Body body;
    body_open(&body, call, call->body);
    Error error;
    ObjectReader request = object_open(&body.json, &form, &error);
    request.outer = "request";
    bool is_sound = false;
    JsonValue moves = {0};
    for (int slot = 0; object_next(&body.object, &slot);) {
        if (slot == SLOT_REQUEST) {
            is_sound = request_read(&request, NULL, &own->solve, &(Extras){0});
        } else {
            moves = read_reply(own, &body.json, call->target.game);
        }
    }
    object_check_required(&body.object);
    if (is_sound && moves.kind == JSON_ARRAY && is_game_for_two(&call->target) &&
        json_is_sound(&body.json)) {
        RuleError rule_error;
        object_take_status(&request, begin_review(own, moves.source, &request, &rule_error),
                           &rule_error);
    }
    if (request.has_error && !body.object.has_error) {
        body.object.has_error = true;
        *call->error = error;
    }
    Status status = body_close(&body);
    return status == STATUS_OK ? choose_claims(own, call->target.game->has_nim_value, call->error)
                               : status;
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
    if (own->gains == NULL && is_game_for_two(&call->target) &&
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
        const int64_t gain = entry->option.gain;
        if (has_points && own->gains[index] != UNCLAIMED && own->gains[index] != gain) {
            error_append(blame(call, MOVES, index), "The gain should be %" PRId64 ".", gain);
            return;
        }
        if (entry->loss != 0) {
            explain_loss(blame(call, MOVES, index), &own->solve.answer, entry);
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
    if (status == STATUS_OK && !is_review) {
        status = choose_claims(own, own->solve.answer.solution.has_nim_value, call->error);
    }
    if (status != STATUS_OK) {
        return status;
    }
    (is_review ? judge_moves : judge_figures)(call, own);
    call->request = &own->review;
    return is_review || call->finds_fault || own->gains == NULL ? STATUS_OK : STATUS_UNFINISHED;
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

static Example example(const Form *form) {
    return example_of("{\"request\":%s,\"reply\":{%s}}", form->target.game->example,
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
