// verify: whether another service's reply is right. Two right replies may list different moves, so
// the figures are compared with solve's, and the moves are reviewed.

#include "base/text.h"
#include "operations/request.h"

enum { SLOT_REQUEST, SLOT_REPLY };

// What a reply may claim, in the order in which it is checked.
enum { SCORE, SECOND_SCORE, MARGIN, WINNER, NIM_VALUE, MOVES, CLAIM_COUNT };

const char *const claim_names[] = {
    "score", "second_player_score", "margin", "winner", "nim_value", "moves", NULL};

// No figure has these values. A winner is claimed as the sign of the margin, and so is a player.
#define UNCLAIMED INT64_MIN
#define NONSENSE INT64_MAX

// A claimed move is a record of these, and then its cells.
enum { PLAYER, GAIN, CELLS };

typedef struct {
    Verification verification;
    Request solve;
    Request review; // of the history and then the claimed moves, as far as those are legal
    Request *next;  // the one to run
    unsigned claimed;
    int64_t figures[MOVES];
    Quote written[CLAIM_COUNT]; // for the moves: all of them if no array, or else the misshapen one
    int64_t *records;           // NULL unless the moves are an array
    int64_t record_count;       // before any that is misshapen
    RuleError illegal;          // has a reason if the move after those of the review is illegal
    bool is_begun;              // the reply's text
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
    return (value.kind == JSON_NUMBER && value.number.kind == NUMBER_INTEGER) ||
                   (may_be_string && text_to_integer(word, &number))
               ? number
               : NONSENSE;
}

// A bare move, or an object that has one. Returns whether it has a move's shape.
static bool read_turn(JsonScanner *json, const Form *form, int64_t *record) {
    const JsonScanner start = *json;
    JsonValue name;
    bool has_move = false;
    bool is_shapely = false;
    record[PLAYER] = record[GAIN] = UNCLAIMED;
    for (int64_t i = 0;
         (i > 0 || json_peek(json) == JSON_OBJECT) && json_next_member(json, i, &name); i++) {
        char buffer[JSON_MAX_DECODED];
        Text word = json_decode(name, buffer);
        if (text_is(word, "move")) {
            is_shapely = move_read(json, form, record + CELLS) && !has_move;
            has_move = true;
        } else if (text_is(word, "player") || text_is(word, "gain")) {
            bool is_player = text_is(word, "player");
            int64_t *figure = &record[is_player ? PLAYER : GAIN];
            int64_t value = figure_of(json_take(json), is_player, false);
            *figure = *figure == UNCLAIMED || *figure == value ? value : NONSENSE;
        } else {
            json_take(json);
        }
    }
    if (has_move || !json_is_sound(json)) {
        return is_shapely;
    }
    *json = start;
    return move_read(json, form, record + CELLS);
}

// Doubles the room for records. Returns false if the host refuses.
static bool make_room(Verifying *own, int64_t *room, size_t record_bytes, JsonScanner *json) {
    *room = 2 * *room + 16;
    int64_t *records = json_allocate(json, (size_t)*room * record_bytes);
    if (records == NULL) {
        return false;
    }
    if (own->records != NULL) {
        memcpy(records, own->records, (size_t)own->record_count * record_bytes);
        host_release(json->host, own->records);
    }
    own->records = records;
    return true;
}

static void read_moves(Verifying *own, JsonScanner *json, const Form *form) {
    const int64_t width = CELLS + form->target.game->family->move.cell_count;
    int64_t room = 0;
    for (int64_t i = 0; (own->record_count < room ||
                         make_room(own, &room, (size_t)width * sizeof(int64_t), json)) &&
                        json_next_element(json, i);
         i++) {
        json_peek(json); // passes the white space
        const char *start = json->at;
        if (own->record_count < i) {
            json_take(json);
        } else if (read_turn(json, form, own->records + i * width)) {
            own->record_count++;
        } else {
            own->written[MOVES] = quote((Text){start, (size_t)(json->at - start)});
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
        Text word = json_decode(name, buffer);
        int claim = 0;
        while (claim < CLAIM_COUNT && !text_is(word, claim_names[claim])) {
            claim++;
        }
        const bool is_repeated = (own->claimed >> claim & 1) != 0;
        if (claim == MOVES && json_peek(json) == JSON_ARRAY && !is_repeated &&
            is_game_for_two(&form->target)) {
            read_moves(own, json, form);
            own->claimed |= 1U << MOVES;
            continue;
        }
        JsonValue value = json_take(json);
        // Many libraries write a list that is absent as null.
        if (claim == CLAIM_COUNT || (claim == MOVES && value.kind == JSON_NULL)) {
            continue;
        }
        own->claimed |= 1U << claim;
        own->written[claim] = quote(is_repeated ? text_of("given twice") : value.source);
        if (claim == MOVES) {
            own->records = NULL;
        } else {
            own->figures[claim] =
                is_repeated ? NONSENSE
                            : figure_of(value, claim == WINNER, form->target.game->has_long_score);
        }
    }
}

static const int64_t *record_at(const Verifying *own, int64_t index) {
    return own->records + index * (CELLS + own->solve.question.history.shape->cell_count);
}

// Leaves out a move that is illegal and all that follow it, since one before it may be at fault.
static Status begin_review(Verifying *own, const Host *host, Status status, RuleError *error) {
    Request *review = &own->review;
    if (status == STATUS_REFUSED && error->kind == RULE_ILLEGAL_MOVE) {
        own->illegal = *error;
        review->question.history.count = error->index;
        return answer_begin(&review->answer, &review->question, host, error);
    }
    return status;
}

static void prepare_review(Verifying *own, ObjectReader *request) {
    const Host *host = request->json->host;
    const MoveList *history = &own->solve.question.history;
    Form form;
    form_open(&form, &(Target){own->solve.question.game, &review_operation, NULL});
    Question *question = &own->review.question;
    *question = own->solve.question;
    question->goal = GOAL_REVIEW;
    question->history.room = history->count + own->record_count;
    question->history.wide =
        host_allocate(host, (size_t)question->history.room * move_bytes(history->shape));
    RuleError error;
    Status status = question->history.wide == NULL ? STATUS_NO_MEMORY : STATUS_OK;
    if (status == STATUS_OK && request->tally.value_count > form.max_values) {
        status = refuse(too_many(&error, form.members[0]->name, form.max_values),
                        "There are %" PRId64 " values, but moves are verified for at most %" PRId64
                        ". Leave the moves out of the reply.",
                        request->tally.value_count, form.max_values);
    } else if (status == STATUS_OK) {
        question->history.count = 0;
        for (int64_t i = 0; i < question->history.room; i++) {
            Move move;
            move_list_add(&question->history, i < history->count
                                                  ? move_list_get(history, i, &move)
                                                  : record_at(own, i - history->count) + CELLS);
        }
        status = begin_review(own, host, answer_begin(&own->review.answer, question, host, &error),
                              &error);
    }
    if (status == STATUS_REFUSED) {
        object_pass_on(request, &error, (JsonValue){0});
    } else if (status != STATUS_OK) {
        json_give_up(request->json, status);
    }
}

// Whether a position has a nim value may show only when it is solved.
static Status choose_claims(Verifying *own, bool has_nim_value, Error *error) {
    const Game *game = own->solve.question.game;
    const bool is_totals = game->scoring == SCORING_TOTALS;
    const bool is_solo = game->scoring == SCORING_SOLO;
    const bool applies[] = {is_totals || is_solo, is_totals, game_has_points(game), !is_solo,
                            has_nim_value,        !is_solo};
    error_set(error, ERROR_MISSING_MEMBER,
              "The reply has nothing to check. It must be an object with any of");
    own->verification.checked = 0;
    for (int claim = 0, count = 0; claim < CLAIM_COUNT; claim++) {
        if (applies[claim]) {
            own->verification.checked |= own->claimed & 1U << claim;
            error_append(error, "%s \"%s\"", count++ == 0 ? "" : ",", claim_names[claim]);
        }
    }
    error_append(error, ".");
    error_point_at_member(error, text_of("reply"));
    return own->verification.checked == 0 ? STATUS_REFUSED : STATUS_OK;
}

static Status read_verify(Call *call) {
    Verifying *own = call->state = host_allocate(call->host, sizeof *own);
    if (own == NULL) {
        return STATUS_NO_MEMORY;
    }
    *own = (Verifying){.next = &own->solve, .expected.answer = &own->solve.answer};
    Form form;
    form_open(&form, &(Target){call->target.game, &solve_operation, NULL});
    Body body;
    body_open(&body, call, call->body);
    Error error;
    ObjectReader request = object_open(&body.json, &form, &error);
    request.outer = "request";
    bool is_sound = false;
    for (int slot = 0; object_next(&body.object, &slot);) {
        if (slot == SLOT_REQUEST) {
            is_sound = request_read(&request, NULL, &own->solve, &(Extras){0});
        } else {
            read_reply(own, &body.json, &form);
        }
    }
    object_check_required(&body.object);
    if (is_sound && own->records != NULL && json_is_sound(&body.json)) {
        prepare_review(own, &request);
    }
    if (request.has_error && !body.object.has_error) {
        body.object.has_error = true;
        *call->error = error;
    }
    Status status = body_close(&body);
    return status == STATUS_OK ? choose_claims(own, call->target.game->has_nim_value, call->error)
                               : status;
}

// Judging. Each function returns whether it has found a fault.

// The index is that of a move, or NO_INDEX.
PRINTF_LIKE(4, 5)
static bool blame(Verifying *own, int claim, int64_t index, const char *format, ...) {
    Error *fault = &own->verification.fault;
    va_list values;
    va_start(values, format);
    error_append_from_list(fault, format, values);
    va_end(values);
    error_point_at_member(fault, text_of("reply"));
    error_point_at_member(fault, text_of(claim_names[claim]));
    if (index != NO_INDEX) {
        error_point_at_index(fault, index);
    }
    return true;
}

static bool judge_figures(Verifying *own) {
    const Answer *answer = &own->solve.answer;
    const Outcome best = report_outcome(answer);
    const int64_t figures[] = {best.score, best.second_player_score, best.margin,
                               (best.margin > 0) - (best.margin < 0), answer->solution.nim_value};
    for (int claim = 0; claim < MOVES; claim++) {
        if ((own->verification.checked >> claim & 1) != 0 &&
            own->figures[claim] != figures[claim]) {
            char right[48];
            *(claim == WINNER ? result_put_winner : put_integer)(right, figures[claim]) = '\0';
            return blame(own, claim, NO_INDEX, "%s is %s, but it should be %s.", claim_names[claim],
                         own->written[claim].text, right);
        }
    }
    if (own->records != NULL || answer->question->game->scoring == SCORING_SOLO) {
        return false;
    }
    if ((own->claimed >> MOVES & 1) != 0) {
        return blame(own, MOVES, NO_INDEX, "moves is %s, but it should be an array of moves.",
                     own->written[MOVES].text);
    }
    return answer->question->goal == GOAL_LINE &&
           blame(own, MOVES, NO_INDEX, "The request asks for the moves, but the reply has none.");
}

// As JSON, but an end is a plain word.
static Quote move_text(const Game *game, const Move *move) {
    char json[RESULT_LONGEST_PIECE];
    Text text = {json, (size_t)(result_put_move(json, game, move) - json)};
    return quote(*json == '"' ? (Text){json + 1, text.length - 2} : text);
}

// All the moves before it were as good as any, so the best outcome is still solve's.
static bool blame_loss(Verifying *own, int64_t index, const Entry *entry) {
    const Game *game = own->solve.question.game;
    const Outcome outcome = report_outcome(&own->solve.answer);
    const bool is_first = entry->player == PLAYER_FIRST;
    const bool is_end = game->family->move.notation == NOTATION_BARE &&
                        game->family->move.parts[0].type == PART_END;
    blame(own, MOVES, index, "%s %s %s and ", player_name(entry->player),
          is_end ? "takes" : "plays", move_text(game, &entry->option.move).text);
    Error *fault = &own->verification.fault;
    if (game->scoring == SCORING_WIN) {
        error_append(fault, "loses. Playing %s wins.", move_text(game, &entry->best_move).text);
        return true;
    }
    const int64_t total = is_first ? outcome.score : outcome.second_player_score;
    const int64_t lead = is_first ? outcome.margin : -outcome.margin;
    const int64_t best = game->scoring == SCORING_TOTALS ? total : lead;
    error_append(fault, "ends with %s%" PRId64 ". %s %s gives %" PRId64 ".",
                 game->scoring == SCORING_TOTALS ? "" : "a lead of ", best - entry->loss,
                 is_end ? "Taking" : "Playing", move_text(game, &entry->best_move).text, best);
    return true;
}

static bool judge_move(Verifying *own, int64_t index, const Entry *entry) {
    const int64_t *record = record_at(own, index);
    if (record[PLAYER] != UNCLAIMED && record[PLAYER] != (entry->player == PLAYER_FIRST ? 1 : -1)) {
        return blame(own, MOVES, index, "The player should be \"%s\".", player_name(entry->player));
    }
    if (record[GAIN] != UNCLAIMED && record[GAIN] != entry->option.gain &&
        game_has_points(own->solve.question.game)) {
        return blame(own, MOVES, index, "The gain should be %" PRId64 ".", entry->option.gain);
    }
    return entry->loss != 0 && blame_loss(own, index, entry);
}

static bool judge_moves(Verifying *own) {
    const Question *asked = &own->solve.question;
    Answer *review = &own->review.answer;
    EntryCursor cursor = report_entries(review);
    cursor.index = asked->history.count;
    int64_t index = 0;
    for (; cursor.index < report_length(review); index++) {
        if (judge_move(own, index, report_next_entry(&cursor))) {
            return true;
        }
    }
    if (index < own->record_count) {
        return blame(own, MOVES, index, "The move is illegal: %s.", own->illegal.reason);
    }
    if (own->written[MOVES].text[0] != '\0') {
        return blame(own, MOVES, index,
                     "%s is not a move of this game, nor an object with one in \"move\".",
                     own->written[MOVES].text);
    }
    bool is_whole_line = game_has_points(asked->game) && asked->max_moves == 0;
    return !review->is_finished && (is_whole_line || index < question_most_moves(asked)) &&
           blame(own, MOVES, NO_INDEX, "The moves end after %" PRId64 ", but the game goes on.",
                 index);
}

static Needs plan_verify(Call *call) {
    Verifying *own = call->state;
    Needs needs = request_plan(own->next);
    needs.nanoseconds += own->next == &own->review ? 20 * own->record_count : 0;
    return needs;
}

static Status run_verify(Call *call) {
    Verifying *own = call->state;
    RuleError error;
    Status status = request_run(own->next, call->host, &error);
    // Under a user's rules, it is solving that finds an illegal move.
    if (status == STATUS_REFUSED && own->next == &own->review && error.kind == RULE_ILLEGAL_MOVE) {
        status = begin_review(own, call->host, status, &error);
        status = status == STATUS_OK ? STATUS_UNFINISHED : status;
    }
    if (status == STATUS_REFUSED) {
        request_explain(&(Target){call->target.game, &solve_operation, NULL}, "request", NO_INDEX,
                        &error, call->error);
    }
    if (status != STATUS_OK || own->next == &own->review) {
        call->finds_fault = status == STATUS_OK && judge_moves(own);
        return status;
    }
    status = choose_claims(own, own->solve.answer.solution.has_nim_value, call->error);
    call->finds_fault = status == STATUS_OK && judge_figures(own);
    own->next = &own->review;
    return status == STATUS_OK && !call->finds_fault && own->records != NULL ? STATUS_UNFINISHED
                                                                             : status;
}

// Writing

static char *put_verdict(char *out, const Call *call) {
    const Verification *verification = call->state;
    out = put(put(put(out, "{\"game\":\""), call->target.game->id), "\",\"correct\":");
    out = put(put(out, call->finds_fault ? "false" : "true"), ",\"checked\":");
    for (int claim = 0, count = 0; claim < CLAIM_COUNT; claim++) {
        if ((verification->checked >> claim & 1) != 0) {
            out = put(put(put(out, count++ == 0 ? "[\"" : ",\""), claim_names[claim]), "\"");
        }
    }
    if (!call->finds_fault) {
        return put(out, "]}\n");
    }
    out = put(put(out, "],\"pointer\":\""), verification->fault.pointer);
    out = put_escaped(put(out, "\",\"detail\":\""), text_of(verification->fault.detail));
    return put(out, "\",\"expected\":");
}

static char *write_verify(Call *call, char *out) {
    Verifying *own = call->state;
    if (!own->is_begun) {
        own->is_begun = true;
        own->expected.is_done = !call->finds_fault;
        return put_verdict(out, call);
    }
    if (own->expected.is_done) {
        return NULL;
    }
    out = result_put(out, &own->expected);
    return own->expected.is_done ? put(out, "}\n") : out;
}

static void write_words(Call *call, FILE *out) {
    Verifying *own = call->state;
    if (call->finds_fault) {
        fprintf(out, "Wrong at %s: %s\n\n", own->verification.fault.pointer,
                own->verification.fault.detail);
        text_print_answer(out, &own->solve.answer);
        return;
    }
    for (int claim = 0, count = 0; claim < CLAIM_COUNT; claim++) {
        if ((own->verification.checked >> claim & 1) != 0) {
            fprintf(out, "%s%s", count++ == 0 ? "Right: " : ", ", claim_names[claim]);
        }
    }
    fputs(".\n", out);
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
    .read = read_verify,
    .plan = plan_verify,
    .run = run_verify,
    .write = write_verify,
    .write_words = write_words,
};
