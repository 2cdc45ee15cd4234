#include "operations/request_reader.h"

#include "operations/history_reader.h"
#include "operations/member_reader.h"

static void read_member(ObjectReader *object, int slot, Question *question, Extras *extras) {
    if (object->form->members[slot]->type == MEMBER_MOVES) {
        json_peek(object->json); // passes the white space
        extras->before_history = *object->json;
        history_read(object, &question->history);
    } else {
        member_read(object, slot,
                    slot < MAX_GAME_MEMBERS ? &question->arguments[slot] : extra_at(extras, slot));
    }
}

static void read_parameters(ObjectReader *object, const Parameters *parameters, Question *question,
                            Extras *extras) {
    JsonScanner *body = object->json;
    for (int slot = 0; slot < SLOT_COUNT && json_is_sound(body); slot++) {
        if (parameters->values[slot] == NULL || (object->given & SLOT_BIT(slot)) != 0) {
            continue;
        }
        Text text = member_text_as_json(object->form->members[slot],
                                        text_of(parameters->values[slot]), body->host);
        if (text.bytes == NULL) {
            json_give_up(body, STATUS_NO_MEMORY);
            return;
        }
        JsonScanner json = json_open(text, body->host);
        object->json = &json;
        if (object_wants(object, slot)) {
            read_member(object, slot, question, extras);
        }
        object->json = body;
        if (json.status != STATUS_OK) {
            json_give_up(body, json.status);
        }
    }
}

bool request_read_members(ObjectReader *object, const Parameters *parameters, Question *question,
                          Extras *extras) {
    const Form *form = object->form;
    int64_t most = game_max_values(form->game, form->operation);
    object->tally = (Tally){.owner = most < form->game->max_values ? "review" : form->game->id,
                            .max_values = most,
                            .max_sum = form->game->max_sum};
    question_start(question, form->game, GOAL_SCORE);
    for (int slot = MAX_GAME_MEMBERS; slot < SLOT_COUNT; slot++) {
        const Member *member = form->members[slot];
        *extra_at(extras, slot) = (Argument){.number = member == NULL ? 0 : member->default_value};
    }
    JsonKind shape = json_peek(object->json);
    if (shape == JSON_OBJECT) {
        for (int slot = 0; object_next(object, &slot);) {
            read_member(object, slot, question, extras);
        }
    } else if (shape == JSON_ARRAY && form->takes_bare_values) {
        object->given = SLOT_BIT(0);
        read_member(object, 0, question, extras);
    } else {
        object_refuse_shape(object);
    }
    if (parameters != NULL) {
        read_parameters(object, parameters, question, extras);
    }
    object_check_required(object);
    return (form->required & ~object->given) == 0 && !object->is_incomplete &&
           json_is_sound(object->json);
}

static void choose_goal(ObjectReader *object, Question *question, Extras *extras) {
    const Goal goals[OPERATION_COUNT] = {
        [OPERATION_ANALYZE] = game_has_points(question->game) ? GOAL_OPTIONS : GOAL_WINNING_MOVES,
        [OPERATION_REVIEW] = GOAL_REVIEW,
        [OPERATION_TABLE] = GOAL_TABLE};
    const Argument *moves = extra_at(extras, SLOT_MOVES);
    const Argument *max_moves = extra_at(extras, SLOT_MAX_MOVES);
    bool wants_line = moves->number != 0 || max_moves->is_given;
    question->goal = wants_line ? GOAL_LINE : goals[object->form->operation];
    question->max_moves = max_moves->number;
    if (max_moves->is_given && moves->is_given && moves->number == 0) {
        object_report(object, place_of_member(SLOT_MAX_MOVES), ERROR_OUT_OF_RANGE,
                      "max_moves asks for the moves, but moves is false. Leave one of them out.");
    }
}

// A list that is too long is refused as it is read, before the rules that follow it are known.
static void reword_length_error(ObjectReader *object, const Question *question) {
    const Game *game = question->game;
    RuleError rule_error;
    if (game->refuse_length != NULL && object->tally.value_count > game->max_values &&
        json_is_sound(object->json) && object->error->code == ERROR_TOO_MANY_VALUES &&
        game->refuse_length(question, object->tally.value_count, &rule_error) == STATUS_REFUSED) {
        object->has_error = false;
        object_pass_on(object, &rule_error, (JsonValue){0});
    }
}

// The position is tried even after an error, since one that ranks before it may yet show.
Status request_read(ObjectReader *object, const Parameters *parameters, Question *question,
                    Answer *answer) {
    JsonScanner *json = object->json;
    Extras extras;
    bool is_whole = request_read_members(object, parameters, question, &extras);
    choose_goal(object, question, &extras);
    if (!is_whole) {
        reword_length_error(object, question);
        return json->status != STATUS_OK ? json->status : STATUS_REFUSED;
    }
    RuleError rule_error;
    Status status = answer_begin(answer, question, json->host, &rule_error);
    if (status == STATUS_REFUSED && rule_error.kind == RULE_ILLEGAL_MOVE) {
        object_pass_on(object, &rule_error,
                       json_element_at(extras.before_history, rule_error.index));
    } else if (status == STATUS_REFUSED &&
               !(object->has_error && rule_error.kind == RULE_TOO_MANY)) {
        object_pass_on(object, &rule_error, (JsonValue){0});
    }
    return status == STATUS_OK && object->has_error ? STATUS_REFUSED : status;
}
