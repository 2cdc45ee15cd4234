#include "call/history.h"

#include "arithmetic.h"

static bool has_move_type(const RowRules *rules, JsonValue value) {
    if (rules_take_from_ends(rules)) {
        return value.kind == JSON_STRING;
    }
    return json_is_integer(value);
}

static Move move_of(JsonScanner *json, JsonValue value) {
    if (value.kind == JSON_NUMBER) {
        bool fits = value.number.kind == NUMBER_INTEGER && value.number.value > 0 &&
                    value.number.value <= INT32_MAX;
        return fits ? (Move)value.number.value : MOVE_NONE;
    }
    char buffer[JSON_MAX_DECODED];
    Text end = json_decode(json, value, buffer);
    if (text_is(end, "left")) {
        return MOVE_LEFT;
    }
    return text_is(end, "right") ? MOVE_RIGHT : MOVE_NONE;
}

Text history_read(Envelope *envelope, Question *question) {
    JsonScanner *json = envelope->json;
    Text impossible_move = {"", 0};
    if (json_peek(json) != JSON_ARRAY) {
        envelope_refuse(envelope, (Place){MEMBER_HISTORY, NO_INDEX}, PROBLEM_WRONG_TYPE,
                        json_take(json), "it must be an array of moves");
        return impossible_move;
    }
    // A longer history is illegal by then, whatever the values are.
    int64_t capacity = lesser(json_count_elements(json), question->rules->max_values + 1);
    Move *moves = host_allocate(json->host, (size_t)capacity * sizeof *moves);
    if (moves == NULL) {
        json_give_up(json, STATUS_NO_MEMORY);
        return impossible_move;
    }
    question->history = moves;
    for (int64_t i = 0; json_next_element(json, i); i++) {
        JsonValue value = json_take(json);
        if (i >= capacity) {
            continue;
        }
        if (!has_move_type(question->rules, value)) {
            envelope_refuse(envelope, (Place){MEMBER_HISTORY, i}, PROBLEM_WRONG_TYPE, value,
                            rules_take_from_ends(question->rules)
                                ? "a move of this game is \"left\" or \"right\""
                                : "a move of this game is a count, which is an integer");
            capacity = 0;
            continue;
        }
        moves[question->history_length++] = move_of(json, value);
        if (moves[i] == MOVE_NONE) {
            impossible_move = value.source;
            capacity = 0;
        }
    }
    return impossible_move;
}

static void name_legal_moves(const Play *play, Problem *problem) {
    if (play->position.count == 0) {
        problem_append(problem, "the game is over by then, so there are no legal moves.");
    } else if (rules_take_from_ends(play->rules)) {
        problem_append(problem, "the legal moves are \"left\" and \"right\".");
    } else if (play_option_count(play) == 1) {
        problem_append(problem, "the only legal move there is 1.");
    } else {
        problem_append(problem, "the legal moves there are 1 to %d.", play_option_count(play));
    }
}

Play history_check(Envelope *envelope, const Question *question, Text impossible_move) {
    Play play = play_start(question->rules, question->start);
    int64_t index = play_moves(&play, question->history, question->history_length);
    if (index < question->history_length &&
        envelope_fault(envelope, (Place){MEMBER_HISTORY, index}, PROBLEM_ILLEGAL_MOVE,
                       "history[%" PRId64 "] is ", index)) {
        Move move = question->history[index];
        if (move == MOVE_NONE) {
            problem_append(envelope->problem, "%s, but ", quote(impossible_move).text);
        } else if (rules_take_from_ends(question->rules)) {
            problem_append(envelope->problem, "\"%s\", but ", move == MOVE_LEFT ? "left" : "right");
        } else {
            problem_append(envelope->problem, "%d, but ", move);
        }
        name_legal_moves(&play, envelope->problem);
    }
    return play;
}
