#include "call/request_reader.h"

#include "call/history.h"
#include "call/scalars.h"

typedef struct {
    Envelope *envelope;
    Question *question;
    Tally *tally;
    Argument moves;
    Argument max_moves;
    JsonScanner before_history;
} RequestReader;

static void read_member(RequestReader *reader, int slot) {
    Envelope *envelope = reader->envelope;
    MemberType type = envelope->form->members[slot]->type;
    if (slot == SLOT_HISTORY) {
        json_peek(envelope->json); // passes the white space
        reader->before_history = *envelope->json;
        history_read(envelope, &reader->question->history);
        return;
    }
    Argument *shared = slot == SLOT_MOVES ? &reader->moves : &reader->max_moves;
    Argument *argument = slot < MAX_GAME_MEMBERS ? &reader->question->arguments[slot] : shared;
    if (type == MEMBER_LIST || type == MEMBER_LISTS) {
        list_read(envelope, slot, argument, reader->tally);
    } else {
        scalar_read(envelope, slot, argument);
    }
    argument->is_given = true;
}

static void read_members(RequestReader *reader) {
    for (int slot = 0; envelope_next(reader->envelope, &slot);) {
        read_member(reader, slot);
    }
}

static void read_defaults(RequestReader *reader, Text defaults) {
    JsonScanner *body = reader->envelope->json;
    JsonScanner json = json_open(defaults, body->host);
    envelope_continue_with(reader->envelope, &json);
    read_members(reader);
    envelope_continue_with(reader->envelope, body);
    if (json.status != STATUS_OK) {
        json_give_up(body, json.status);
    }
}

static void choose_goal(RequestReader *reader) {
    static const Goal goals[OPERATION_COUNT] = {[OPERATION_ANALYZE] = GOAL_OPTIONS,
                                                [OPERATION_REVIEW] = GOAL_REVIEW,
                                                [OPERATION_TABLE] = GOAL_TABLE};
    bool wants_line = reader->moves.number != 0 || reader->max_moves.is_given;
    reader->question->goal = wants_line ? GOAL_LINE : goals[reader->envelope->form->operation];
    reader->question->max_moves = reader->max_moves.number;
    if (reader->max_moves.is_given && reader->moves.is_given && reader->moves.number == 0) {
        envelope_fault(reader->envelope, place_of_member(SLOT_MAX_MOVES), PROBLEM_OUT_OF_RANGE,
                       "max_moves asks for the moves, but moves is false. Leave one of them out.");
    }
}

// A fault in the history may still lie behind an illegal move, but any other comes before both.
static Status check_position(RequestReader *reader, Answer *answer) {
    Envelope *envelope = reader->envelope;
    const Question *question = reader->question;
    Refusal refusal;
    if (question->game->check != NULL &&
        question->game->check(question->arguments, &refusal) != STATUS_OK) {
        envelope_pass_on(envelope, &refusal);
        return STATUS_REFUSED;
    }
    Status status = answer_begin(answer, question, envelope->json->host, &refusal);
    if (status == STATUS_REFUSED && refusal.kind == REFUSAL_ILLEGAL_MOVE) {
        history_refuse_move(envelope, reader->before_history, &refusal);
    } else if (status == STATUS_REFUSED && !envelope->is_faulty) {
        envelope_pass_on(envelope, &refusal);
    }
    return status == STATUS_OK && envelope->is_faulty ? STATUS_REFUSED : status;
}

Status request_read(Request *request, Envelope *envelope, Text defaults, Tally *tally) {
    JsonScanner *json = envelope->json;
    RequestReader reader = {.envelope = envelope, .question = &request->question, .tally = tally};
    JsonKind shape = json_peek(json);
    if (shape == JSON_OBJECT) {
        read_members(&reader);
    } else if (shape == JSON_ARRAY && envelope->form->takes_bare_values) {
        envelope->given = SLOT_BIT(VALUES);
        read_member(&reader, VALUES);
    } else {
        envelope_refuse_shape(envelope);
    }
    if (defaults.length > 0) {
        read_defaults(&reader, defaults);
    }
    envelope_check_required(envelope);
    choose_goal(&reader);
    if (json->status != STATUS_OK) {
        return json->status;
    }
    bool is_whole = (envelope->form->required & ~envelope->given) == 0 && !tally->is_incomplete;
    return is_whole && json_is_sound(json) ? check_position(&reader, &request->answer)
                                           : STATUS_REFUSED;
}
