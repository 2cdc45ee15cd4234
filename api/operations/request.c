#include "operations/request.h"

static const Member history_member = {
    "history", "The moves already played from the start, the first player opening.", MEMBER_MOVES,
    .mistaken_names = {"played", "moves"}};

void form_add_position(Form *form) {
    const Game *game = form->target.game;
    MemberUse other_use = form->goal == GOAL_TABLE ? FOR_POSITIONS : FOR_TABLES;
    for (int slot = 0; game->members[slot] != NULL; slot++) {
        if (game->members[slot]->use != other_use) {
            form_add(form, slot, game->members[slot]);
        }
    }
    form->takes_bare_values = form->members[0] != NULL && form->members[0]->type == MEMBER_LIST;
    if (game->scoring != SCORING_SOLO && form->goal != GOAL_TABLE) {
        form_add(form, SLOT_HISTORY, &history_member);
    }
}

void body_open(Body *body, const Call *call, Text text) {
    const Text utf8 = text_to_utf8(text, call->host);
    body->converted = utf8.bytes == text.bytes ? (Text){0} : utf8;
    body->json = json_open(without_byte_order_mark(utf8), call->host);
    body->object = object_open(&body->json, &body->form, call->error);
    body->form = form_of(call->target);
}

void body_close(Body *body) {
    JsonScanner *json = &body->json;
    json_close(json);
    if (json->expected != NULL) {
        json_explain_error(json, form_example(&body->form).text,
                           game_has_judge(body->form.target.game), body->object.error);
    }
    host_release(json->host, (void *)body->converted.bytes);
    give_up_if(json->expected != NULL || body->object.has_error, STATUS_REFUSED);
}

static void read_member(ObjectReader *object, int slot, Question *question) {
    if (object->form->members[slot]->type == MEMBER_MOVES) {
        json_peek(object->json); // passes the white space
        object->before_history = *object->json;
        history_read(object, &question->history);
    } else {
        member_read(object, slot,
                    slot < FIRST_OWN_SLOT ? &question->arguments[slot] : extra_at(object, slot));
    }
}

static void read_parameters(ObjectReader *object, const Parameters *parameters,
                            Question *question) {
    JsonScanner *body = object->json;
    for (int slot = 0; slot < SLOT_COUNT && json_is_sound(body); slot++) {
        if (parameters->values[slot] == NULL || (object->given & SLOT_BIT(slot)) != 0) {
            continue;
        }
        Text text = member_text_as_json(object->form->members[slot],
                                        text_of(parameters->values[slot]), body->host);
        JsonScanner json = json_open(text, body->host);
        object->json = &json;
        if (object_wants(object, slot)) {
            read_member(object, slot, question);
        }
        object->json = body;
        if (json.expected != NULL) {
            object_report(object, place_of_member(slot), ERROR_WRONG_TYPE,
                          "%s is not UTF-8, or is nested too deeply.",
                          object->form->members[slot]->name);
        }
    }
}

bool request_read_members(ObjectReader *object, const Parameters *parameters, Question *question) {
    const Form *form = object->form;
    const Game *game = form->target.game;
    object->tally = (Tally){.owner = form->max_values < game->max_values ? "review" : game->id,
                            .max_values = form->max_values,
                            .max_sum = game->max_sum};
    question_start(question, game, form->goal);
    for (int slot = FIRST_OWN_SLOT; slot < SLOT_COUNT; slot++) {
        extra_at(object, slot)->number =
            form->members[slot] == NULL ? 0 : form->members[slot]->default_value;
    }
    if (json_peek(object->json) == JSON_ARRAY && form->takes_bare_values) {
        object->given = SLOT_BIT(0);
        read_member(object, 0, question);
    } else {
        for (int slot = 0; object_next(object, &slot);) {
            read_member(object, slot, question);
        }
    }
    if (parameters != NULL) {
        read_parameters(object, parameters, question);
    }
    object_check_required(object);
    return (form->required & ~object->given) == 0 && !object->is_incomplete &&
           json_is_sound(object->json);
}

static void choose_goal(ObjectReader *object, Question *question) {
    const Argument *moves = extra_at(object, SLOT_MOVES);
    const Argument *max_moves = extra_at(object, SLOT_MAX_MOVES);
    bool wants_line = question->goal == GOAL_SCORE && (moves->number != 0 || max_moves->is_given);
    question->goal = wants_line ? GOAL_LINE : question->goal;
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
bool request_read(ObjectReader *object, const Parameters *parameters, Request *request) {
    bool is_whole = request_read_members(object, parameters, &request->question);
    choose_goal(object, &request->question);
    if (!is_whole) {
        reword_length_error(object, &request->question);
        return false;
    }
    return request_begin(object, request);
}

bool request_begin(ObjectReader *object, Request *request) {
    JsonScanner *json = object->json;
    RuleError rule_error;
    request->attempt = 0;
    Status status = answer_begin(&request->answer, &request->question, json->host, &rule_error);
    if (status == STATUS_REFUSED && rule_error.kind == RULE_ILLEGAL_MOVE) {
        object_pass_on(object, &rule_error,
                       json_element_at(object->before_history, rule_error.index));
    } else if (status == STATUS_REFUSED &&
               (!object->has_error || rule_error.kind != RULE_TOO_MANY)) {
        object_pass_on(object, &rule_error, (JsonValue){0});
    }
    return status == STATUS_OK && !object->has_error;
}

// A workspace up to this size is the thread's own, which is in hand and in the cache.
enum { SMALL_WORKSPACE_BYTES = 40 * 1024 };

static size_t workspace_bytes(const Plan *plan) {
    size_t bytes = arena_size_of(plan->table_cost.bytes) + arena_size_of(plan->cost.bytes);
    return bytes <= SMALL_WORKSPACE_BYTES ? 0 : bytes;
}

Needs request_plan(Call *call) {
    Answer *answer = &call->request->answer;
    answer_plan(answer, call->request->attempt);
    const Plan *plan = &answer->plan;
    return (Needs){plan->table_cost.nanoseconds + plan->cost.nanoseconds, answer->list_bytes,
                   .workspace_bytes = workspace_bytes(plan)};
}

Status request_solve(Request *request, const Host *host, RuleError *error) {
    Answer *answer = &request->answer;
    static _Thread_local _Alignas(CACHE_LINE) char small[SMALL_WORKSPACE_BYTES];
    const Plan *plan = &answer->plan;
    const size_t bytes = workspace_bytes(plan);
    answer->list = host_allocate(host, answer->list_bytes);
    char *block = bytes == 0 ? small : host_try_allocate(host, bytes);
    Status status = STATUS_NO_MEMORY;
    if (block != NULL) {
        Arena scratch;
        arena_open(&scratch, host, block + arena_size_of(plan->table_cost.bytes),
                   arena_size_of(plan->cost.bytes));
        SharedTable table = {block, plan->table_cost.bytes, false, &scratch.host};
        status = answer_solve(answer, &table, &scratch.host, error);
        arena_clear(&scratch);
    }
    host_release(host, block == small ? NULL : block);
    host_release(host, status == STATUS_OK ? NULL : answer->list);
    request->attempt += status == STATUS_OUTGROWN;
    return status == STATUS_OUTGROWN ? STATUS_UNFINISHED : status;
}

Status request_run(Call *call) {
    RuleError rule_error;
    Status status = request_solve(call->request, call->host, &rule_error);
    if (status == STATUS_REFUSED) {
        request_explain(&call->target, NULL, NO_INDEX, &rule_error, call->error);
    }
    return status;
}

void request_explain(const Target *target, const char *outer, int64_t index,
                     const RuleError *rule_error, Error *error) {
    Form form = form_of(*target);
    ObjectReader object = {NULL, &form, error, outer, .outer_index = index};
    object_pass_on(&object, rule_error, (JsonValue){0});
}
