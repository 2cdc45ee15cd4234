#include "call/request_reader.h"

#include "call/history.h"
#include "call/scalars.h"

typedef struct {
    ObjectReader *object;
    Question *question;
    Tally *tally;
    Argument moves;
    Argument max_moves;
    JsonScanner before_history;
} RequestReader;

static void read_member(RequestReader *reader, int slot) {
    ObjectReader *object = reader->object;
    MemberType type = object->form->members[slot]->type;
    if (slot == SLOT_HISTORY) {
        json_peek(object->json); // passes the white space
        reader->before_history = *object->json;
        history_read(object, &reader->question->history);
        return;
    }
    Argument *shared = slot == SLOT_MOVES ? &reader->moves : &reader->max_moves;
    Argument *argument = slot < MAX_GAME_MEMBERS ? &reader->question->arguments[slot] : shared;
    if (type == MEMBER_LIST || type == MEMBER_LISTS) {
        list_read(object, slot, argument, reader->tally);
    } else {
        scalar_read(object, slot, argument);
    }
    argument->is_given = true;
}

static void read_members(RequestReader *reader) {
    for (int slot = 0; object_next(reader->object, &slot);) {
        read_member(reader, slot);
    }
}

static void read_defaults(RequestReader *reader, Text defaults) {
    JsonScanner *body = reader->object->json;
    JsonScanner json = json_open(defaults, body->host);
    object_continue_with(reader->object, &json);
    read_members(reader);
    object_continue_with(reader->object, body);
    if (json.status != STATUS_OK) {
        json_give_up(body, json.status);
    }
}

static void choose_goal(RequestReader *reader) {
    static const Goal goals[OPERATION_COUNT] = {[OPERATION_ANALYZE] = GOAL_OPTIONS,
                                                [OPERATION_REVIEW] = GOAL_REVIEW,
                                                [OPERATION_TABLE] = GOAL_TABLE};
    bool wants_line = reader->moves.number != 0 || reader->max_moves.is_given;
    reader->question->goal = wants_line ? GOAL_LINE : goals[reader->object->form->operation];
    reader->question->max_moves = reader->max_moves.number;
    if (reader->max_moves.is_given && reader->moves.is_given && reader->moves.number == 0) {
        object_fault(reader->object, place_of_member(SLOT_MAX_MOVES), ERROR_OUT_OF_RANGE,
                     "max_moves asks for the moves, but moves is false. Leave one of them out.");
    }
}

// A fault in the history may still lie behind an illegal move, but any other comes before both.
static Status check_position(RequestReader *reader, Answer *answer) {
    ObjectReader *object = reader->object;
    const Question *question = reader->question;
    RuleError rule_error;
    if (question->game->check != NULL &&
        question->game->check(question->arguments, &rule_error) != STATUS_OK) {
        object_pass_on(object, &rule_error);
        return STATUS_REFUSED;
    }
    Status status = answer_begin(answer, question, object->json->host, &rule_error);
    if (status == STATUS_REFUSED && rule_error.kind == RULE_ILLEGAL_MOVE) {
        history_refuse_move(object, reader->before_history, &rule_error);
    } else if (status == STATUS_REFUSED && !object->is_faulty) {
        object_pass_on(object, &rule_error);
    }
    return status == STATUS_OK && object->is_faulty ? STATUS_REFUSED : status;
}

Status request_read(Request *request, ObjectReader *object, Text defaults, Tally *tally) {
    JsonScanner *json = object->json;
    RequestReader reader = {.object = object, .question = &request->question, .tally = tally};
    JsonKind shape = json_peek(json);
    if (shape == JSON_OBJECT) {
        read_members(&reader);
    } else if (shape == JSON_ARRAY && object->form->takes_bare_values) {
        object->given = SLOT_BIT(VALUES);
        read_member(&reader, VALUES);
    } else {
        object_refuse_shape(object);
    }
    if (defaults.length > 0) {
        read_defaults(&reader, defaults);
    }
    object_check_required(object);
    choose_goal(&reader);
    if (json->status != STATUS_OK) {
        return json->status;
    }
    bool is_whole = (object->form->required & ~object->given) == 0 && !tally->is_incomplete;
    return is_whole && json_is_sound(json) ? check_position(&reader, &request->answer)
                                           : STATUS_REFUSED;
}
