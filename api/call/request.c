#include "call/request.h"

#include "arithmetic.h"
#include "call/bounds.h"
#include "call/history.h"

typedef struct {
    Envelope envelope;
    RequestKind kind;
    Request *request;
    bool has_values; // all of them are valid and kept
    Text impossible_move;
} Reader;

// The values of an array, as far as they are valid.
typedef struct {
    int64_t *values;
    int64_t capacity; // 0 if the values are only counted
    int64_t count;
    uint64_t magnitude;
    JsonValue misfit; // the first element that is no integer
    int64_t misfit_index;
} Row;

// Reads a run of plain integers, if there is one, and then one element of any kind.
static void read_some_values(JsonScanner *json, Row *row) {
    if (row->count < row->capacity && row->magnitude <= MAX_JSON_MAGNITUDE) {
        IntegerRun run =
            json_take_integers(json, row->values + row->count, row->capacity - row->count);
        row->count += run.count;
        row->magnitude += run.magnitude;
    }
    JsonValue value = json_take(json);
    bool is_sound = row->magnitude <= MAX_JSON_MAGNITUDE && row->misfit_index == NO_INDEX;
    if (is_sound && !json_is_integer(value)) {
        row->misfit = value;
        row->misfit_index = row->count;
        row->capacity = 0;
    } else if (is_sound && row->count < row->capacity) {
        bool is_huge = value.number.kind == NUMBER_HUGE;
        row->values[row->count] = value.number.value;
        row->magnitude += is_huge ? INT64_MAX : magnitude_of(value.number.value);
    }
    row->count++;
}

static void check_values(Reader *reader, const Row *row, int64_t most) {
    Envelope *envelope = &reader->envelope;
    Place whole = {MEMBER_VALUES, NO_INDEX};
    if (row->count > most) {
        const char *what =
            reader->kind.operation == OPERATION_REVIEW ? "review" : reader->kind.game->id;
        if (envelope_fault(envelope, whole, PROBLEM_TOO_MANY_VALUES,
                           "There are %" PRId64 " values, but %s takes at most %" PRId64 ".",
                           row->count, what, most)) {
            envelope->problem->limit = most;
        }
    } else if (row->misfit_index != NO_INDEX) {
        envelope_refuse(&reader->envelope, (Place){MEMBER_VALUES, row->misfit_index},
                        PROBLEM_WRONG_TYPE, row->misfit, "every value must be an integer");
    } else if (row->magnitude > MAX_JSON_MAGNITUDE) {
        envelope_fault(envelope, whole, PROBLEM_OUT_OF_RANGE,
                       "The absolute values sum to more than %" PRId64 " (2^53-1), the most that "
                       "any JSON client reads exactly. The /judge route takes sums up to 2^61.",
                       MAX_JSON_MAGNITUDE);
    } else {
        reader->has_values = row->count <= row->capacity;
    }
}

static void read_values(Reader *reader) {
    JsonScanner *json = reader->envelope.json;
    Question *question = &reader->request->question;
    if (json_peek(json) != JSON_ARRAY) {
        envelope_refuse(&reader->envelope, (Place){MEMBER_VALUES, NO_INDEX}, PROBLEM_WRONG_TYPE,
                        json_take(json), "it must be an array of integers such as [1,2,3]");
        return;
    }
    int64_t most = question->rules->max_values;
    most = question->goal == GOAL_REVIEW ? lesser(most, MAX_REVIEW_VALUES) : most;
    Row row = {.capacity = json_count_elements(json), .misfit_index = NO_INDEX};
    row.capacity = row.capacity > lesser(most, reader->kind.value_room) ? 0 : row.capacity;
    row.values = host_allocate(json->host, (size_t)row.capacity * sizeof *row.values);
    if (row.values == NULL) {
        json_give_up(json, STATUS_NO_MEMORY);
        return;
    }
    while (json_next_element(json, row.count)) {
        read_some_values(json, &row);
    }
    question->start.values = row.values;
    question->start.count = row.count;
    check_values(reader, &row, most);
}

static void read_max_take(Reader *reader) {
    Question *question = &reader->request->question;
    Place place = {MEMBER_MAX_TAKE, NO_INDEX};
    JsonValue value = json_take(reader->envelope.json);
    int64_t max_take = value.number.value;
    if (!json_is_integer(value)) {
        envelope_refuse(&reader->envelope, place, PROBLEM_WRONG_TYPE, value,
                        "it must be an integer");
    } else if (value.number.kind == NUMBER_HUGE || max_take < 1 || max_take > MAX_MAX_TAKE) {
        envelope_refuse(&reader->envelope, place, PROBLEM_OUT_OF_RANGE, value,
                        "it must be from 1 to 1000000000");
    } else if (question->rules->max_take_is_even && max_take % 2 != 0) {
        envelope_refuse(&reader->envelope, place, PROBLEM_OUT_OF_RANGE, value,
                        "in this game it is LeetCode's 2M, so it must be even");
    } else {
        question->start.max_take = max_take;
    }
}

static void read_moves(Reader *reader) {
    JsonValue value = json_take(reader->envelope.json);
    if (value.kind == JSON_TRUE) {
        reader->request->question.goal = GOAL_LINE;
    } else if (value.kind != JSON_FALSE) {
        bool suggests_history = value.kind == JSON_ARRAY && reader->kind.game->row != NULL;
        envelope_refuse(
            &reader->envelope, (Place){MEMBER_MOVES, NO_INDEX}, PROBLEM_WRONG_TYPE, value,
            suggests_history ? "it must be true or false; played moves go in \"history\""
                             : "it must be true or false");
    }
}

static bool is_all_digits(Text text) {
    size_t digits = 0;
    while (digits < text.length && is_digit(text.bytes[digits])) {
        digits++;
    }
    return digits > 0 && digits == text.length;
}

static void read_length(Reader *reader) {
    Place place = {MEMBER_LENGTH, NO_INDEX};
    JsonValue value = json_take(reader->envelope.json);
    int64_t length = value.number.value;
    bool is_whole = json_is_integer(value);
    bool fits = value.number.kind == NUMBER_INTEGER && length >= 0;
    if (value.kind == JSON_STRING) {
        char buffer[JSON_MAX_DECODED];
        Text digits = json_decode(reader->envelope.json, value, buffer);
        is_whole = is_all_digits(digits);
        fits = text_to_integer(digits, &length);
    }
    if (!is_whole) {
        envelope_refuse(&reader->envelope, place, PROBLEM_WRONG_TYPE, value,
                        "it must be an integer, or a string of decimal digits");
    } else if (!fits) {
        envelope_refuse(&reader->envelope, place, PROBLEM_OUT_OF_RANGE, value,
                        "it must be from 0 to 9223372036854775807");
    }
    reader->request->chain_length = length;
}

static void read_member(Reader *reader, Member member) {
    switch (member) {
    case MEMBER_VALUES:
        read_values(reader);
        break;
    case MEMBER_MAX_TAKE:
        read_max_take(reader);
        break;
    case MEMBER_HISTORY:
        reader->impossible_move = history_read(&reader->envelope, &reader->request->question);
        break;
    case MEMBER_MOVES:
        read_moves(reader);
        break;
    default:
        read_length(reader);
    }
}

static void check_position(Reader *reader) {
    Envelope *envelope = &reader->envelope;
    const Question *question = &reader->request->question;
    Play play = history_check(envelope, question, reader->impossible_move);
    if (question->goal == GOAL_OPTIONS && envelope->problem->code == PROBLEM_NONE &&
        play_option_count(&play) > MAX_OPTIONS) {
        envelope_fault(envelope, (Place){MEMBER_MAX_TAKE, NO_INDEX}, PROBLEM_TOO_MANY_VALUES,
                       "The position has %d legal moves, but analyze lists at most %d. Use solve.",
                       play_option_count(&play), MAX_OPTIONS);
        envelope->problem->limit = MAX_OPTIONS;
    }
}

static void expect_members(Reader *reader) {
    const RowRules *rules = reader->kind.game->row;
    Envelope *envelope = &reader->envelope;
    Question *question = &reader->request->question;
    envelope->required = MEMBER_BIT(rules == NULL ? MEMBER_LENGTH : MEMBER_VALUES);
    if (rules != NULL) {
        question->start.max_take = rules->default_max_take;
        envelope->allowed |= MEMBER_BIT(MEMBER_HISTORY);
        envelope->allowed |= rules_take_from_ends(rules) ? 0 : MEMBER_BIT(MEMBER_MAX_TAKE);
    }
    if (reader->kind.operation == OPERATION_REVIEW) {
        question->goal = GOAL_REVIEW;
        envelope->required |= MEMBER_BIT(MEMBER_HISTORY);
    } else if (reader->kind.operation == OPERATION_ANALYZE) {
        question->goal = GOAL_OPTIONS;
    } else {
        envelope->allowed |= MEMBER_BIT(MEMBER_MOVES);
    }
    envelope->allowed |= envelope->required;
}

void request_read(JsonScanner *json, RequestKind kind, Request *request, Problem *problem) {
    *request = (Request){.question = {.rules = kind.game->row, .goal = GOAL_SCORE}};
    problem->code = PROBLEM_NONE;
    Reader reader = {
        .envelope = {.json = json, .problem = problem, .batch_index = kind.batch_index},
        .kind = kind,
        .request = request};
    expect_members(&reader);

    JsonKind shape = json_peek(json);
    if (shape == JSON_OBJECT) {
        for (Member member = 0; envelope_next(&reader.envelope, &member);) {
            read_member(&reader, member);
        }
    } else if (shape == JSON_ARRAY && kind.game->row != NULL) {
        reader.envelope.seen = MEMBER_BIT(MEMBER_VALUES);
        read_values(&reader);
        envelope_check_required(&reader.envelope);
    } else {
        envelope_refuse_shape(&reader.envelope,
                              kind.game->row == NULL ? "{\"length\":10}" : "{\"values\":[1,2,3]}");
    }
    if (reader.has_values && json_is_sound(json)) {
        check_position(&reader);
    }
}
