#include "operations/reader.h"

#include <strings.h>

enum { RANK_UNEXPECTED, RANK_MISSING, RANK_FIRST_SLOT };

static bool comes_first(ObjectReader *object, int rank, int64_t index) {
    bool is_first = !object->has_error || rank < object->error_rank ||
                    (rank == object->error_rank && index < object->error_index);
    if (is_first) {
        object->has_error = true;
        object->error_rank = rank;
        object->error_index = index;
    }
    return is_first;
}

static const char *name_of(const ObjectReader *object, int slot) {
    return object->form->members[slot]->name;
}

static void point_at_request(const ObjectReader *object) {
    object->error->has_pointer = true;
    if (object->outer != NULL) {
        error_point_at_member(object->error, text_of(object->outer));
    }
    if (object->outer_index != NO_INDEX) {
        error_point_at_index(object->error, object->outer_index);
    }
}

static void point_at(const ObjectReader *object, Place place) {
    point_at_request(object);
    error_point_at_member(object->error, text_of(name_of(object, place.slot)));
    if (place.index != NO_INDEX) {
        error_point_at_index(object->error, place.index);
    }
    if (place.inner_index != NO_INDEX) {
        error_point_at_index(object->error, place.inner_index);
    }
    if (place.part.bytes != NULL) {
        error_point_at_member(object->error, place.part);
    }
}

bool object_report(ObjectReader *object, Place place, ErrorCode code, const char *format, ...) {
    if (!comes_first(object, RANK_FIRST_SLOT + place.slot, place.index)) {
        return false;
    }
    va_list values;
    va_start(values, format);
    *object->error = (Error){.code = code};
    error_append_from_list(object->error, format, values);
    va_end(values);
    point_at(object, place);
    return true;
}

// A move that is refused as a whole is short, and worth showing.
static Quote describe(JsonValue value, ErrorCode code) {
    if ((value.kind == JSON_ARRAY || value.kind == JSON_OBJECT) && code != ERROR_ILLEGAL_MOVE) {
        return quote(text_of(value.kind == JSON_ARRAY ? "an array" : "an object"));
    }
    return quote(value.source);
}

bool object_refuse(ObjectReader *object, Place place, ErrorCode code, JsonValue value,
                   const char *rule, ...) {
    Error *error = object->error;
    if (!object_report(object, place, code, "%s", name_of(object, place.slot))) {
        return false;
    }
    if (place.index != NO_INDEX) {
        error_append(error, "[%" PRId64 "]", place.index);
    }
    if (place.inner_index != NO_INDEX) {
        error_append(error, "[%" PRId64 "]", place.inner_index);
    }
    if (place.part.bytes != NULL) {
        error_append(error, ".%s", quote(place.part).text);
    }
    // A move under a user's rules is refused when its text is gone.
    error_append(error, " is %s, but ",
                 value.source.bytes == NULL ? "a well-formed move" : describe(value, code).text);
    va_list values;
    va_start(values, rule);
    error_append_from_list(error, rule, values);
    va_end(values);
    error_append(error, ".");
    return true;
}

void object_refuse_array(ObjectReader *object, Place place, JsonValue value, const char *elements) {
    if (object_refuse(object, place, ERROR_WRONG_TYPE, value, "it must be an array of %s, as in %s",
                      elements, form_example(object->form).json)) {
        object_advise_on_quotes(object, value, object->form->members[place.slot]);
    }
}

static void refuse_shape(ObjectReader *object) {
    JsonValue value = json_take(object->json);
    comes_first(object, RANK_UNEXPECTED, NO_INDEX);
    error_set(object->error, ERROR_WRONG_TYPE,
              "The request is %s, but it must be an object such as %s.",
              describe(value, ERROR_WRONG_TYPE).text, form_example(object->form).json);
    if (value.kind == JSON_NUMBER && object->outer == NULL &&
        game_has_judge(object->form->target.game) &&
        object->form->target.game->members[0]->type != MEMBER_LIST) {
        error_append(object->error, " For an online judge's input, use judge.");
    }
    point_at_request(object);
}

static void report_missing(ObjectReader *object, int slot, const char *reason) {
    if (comes_first(object, RANK_MISSING, NO_INDEX)) {
        if (object->form->target.operation->has_text_body) {
            error_set(object->error, ERROR_MISSING_MEMBER, "%s as --%s, or in the query string.",
                      reason, name_of(object, slot));
        } else {
            error_set(object->error, ERROR_MISSING_MEMBER, "%s, as in %s.", reason,
                      form_example(object->form).json);
        }
        point_at(object, place_of_member(slot));
    }
}

void object_pass_on(ObjectReader *object, const RuleError *rule_error, JsonValue value) {
    const Game *game = object->form->target.game;
    Place place = place_of_element(form_slot(object->form, rule_error->member), rule_error->index);
    switch (rule_error->kind) {
    case RULE_MISSING:
        report_missing(object, place.slot, rule_error->reason);
        break;
    case RULE_BAD_VALUE:
    case RULE_ILLEGAL_MOVE:
        object_refuse(object, place,
                      rule_error->kind == RULE_BAD_VALUE ? ERROR_OUT_OF_RANGE : ERROR_ILLEGAL_MOVE,
                      value, "%s", rule_error->reason);
        break;
    case RULE_INVALID_RULES:
        object_report(object, place, ERROR_INVALID_RULES, "%s", rule_error->reason);
        break;
    case RULE_SUM_TOO_LARGE:
        object_report(object, place_of_member(place.slot), ERROR_OUT_OF_RANGE,
                      "%s Beyond 2^%d-1, not every JSON client would read the reply exactly.%s",
                      rule_error->reason, __builtin_popcountll((uint64_t)game->max_sum),
                      game_has_judge(game) && game->scoring != SCORING_WIN
                          ? " Use judge for sums up to 2^61."
                          : "");
        break;
    default:
        if (object_report(object, place,
                          rule_error->kind == RULE_TOO_MANY ? ERROR_TOO_MANY_VALUES
                                                            : ERROR_OUT_OF_RANGE,
                          "%s", rule_error->reason)) {
            object->error->limit = rule_error->limit;
        }
    }
}

static bool suits_as_integer(JsonValue value, const Member *member) {
    RuleError ignored;
    return value.kind == JSON_NUMBER && value.number.kind == NUMBER_INTEGER &&
           magnitude_of(value.number.value) <= MAX_MARGIN_SUM &&
           check_number(member, value.number.value, &ignored) == STATUS_OK;
}

static bool suits(JsonScanner *json, const Member *member) {
    if (member->type != MEMBER_LIST) {
        JsonValue value = json_take(json);
        return member->type == MEMBER_BOOLEAN
                   ? value.kind == JSON_TRUE || value.kind == JSON_FALSE
                   : member->type == MEMBER_INTEGER && suits_as_integer(value, member);
    }
    bool holds = json_peek(json) == JSON_ARRAY;
    int64_t count = 0;
    for (; holds && json_next_element(json, count); count++) {
        holds = suits_as_integer(json_take(json), member);
    }
    return holds && bounds_hold(member->length, count);
}

void object_advise_on_quotes(ObjectReader *object, JsonValue value, const Member *member) {
    if (value.kind != JSON_STRING) {
        return;
    }
    JsonScanner content =
        json_open((Text){value.source.bytes + 1, value.source.length - 2}, object->json->host);
    bool holds = suits(&content, member);
    json_close(&content);
    if (holds && json_is_sound(&content)) {
        error_append(object->error, " Write it without quotes.");
    }
}

static bool could_be(JsonKind kind, MemberType type) {
    const bool is_number = type == MEMBER_INTEGER || type == MEMBER_LONG_INTEGER;
    if (is_number || type == MEMBER_STRING) {
        return kind == JSON_NUMBER || (kind == JSON_STRING && type != MEMBER_INTEGER);
    }
    return type == MEMBER_BOOLEAN ? kind == JSON_TRUE || kind == JSON_FALSE : kind == JSON_ARRAY;
}

static bool is_mistaken_for(const char *name, const Member *member) {
    bool matches = strcasecmp(name, member->name) == 0;
    for (const char *const *other = member->mistaken_names; *other != NULL; other++) {
        matches = matches || strcasecmp(name, *other) == 0;
    }
    return matches;
}

static void refuse_unknown(ObjectReader *object, Text name) {
    const Member *const *members = object->form->members;
    Error *error = object->error;
    Quote typed = quote(name);
    error_set(error, ERROR_UNKNOWN_MEMBER, "\"%s\" is not a member of this %s.", typed.text,
              object->is_in_file ? "object" : "request");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (members[slot] != NULL && (object->seen & SLOT_BIT(slot)) == 0 &&
            is_mistaken_for(typed.text, members[slot]) &&
            could_be(json_peek(object->json), members[slot]->type)) {
            error_append(error, " Did you mean \"%s\"?", members[slot]->name);
        }
    }
    const char *separator = " It takes ";
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (members[slot] != NULL) {
            error_append(error, "%s\"%s\"", separator, members[slot]->name);
            separator = ", ";
        }
    }
    error_append(error, ".%s", game_hint(object->form->target.game, typed.text));
}

// Returns SLOT_COUNT, having reported why, unless the member is in the form and new.
static int admit(ObjectReader *object, Text name) {
    const Member *const *members = object->form->members;
    int slot = 0;
    while (slot < SLOT_COUNT && (members[slot] == NULL || !text_is(name, members[slot]->name))) {
        slot++;
    }
    if (slot < SLOT_COUNT && (object->seen & SLOT_BIT(slot)) == 0) {
        object->seen |= SLOT_BIT(slot);
        return slot;
    }
    if (comes_first(object, RANK_UNEXPECTED, NO_INDEX)) {
        if (slot < SLOT_COUNT) {
            error_set(object->error, ERROR_DUPLICATE_MEMBER, "\"%s\" is given twice. Keep one.",
                      members[slot]->name);
        } else {
            refuse_unknown(object, name);
        }
        point_at_request(object);
        error_point_at_member(object->error, name);
    }
    return SLOT_COUNT;
}

void object_check_required(ObjectReader *object) {
    SlotSet missing = object->form->required & ~object->given;
    if (missing != 0) {
        char reason[sizeof(Quote)];
        snprintf(reason, sizeof reason, "\"%s\" is missing. Add it",
                 name_of(object, __builtin_ctz(missing)));
        report_missing(object, __builtin_ctz(missing), reason);
    }
}

bool object_wants(ObjectReader *object, int slot) {
    bool is_wanted =
        (object->form->required & SLOT_BIT(slot)) != 0 || json_peek(object->json) != JSON_NULL;
    object->given |= is_wanted ? SLOT_BIT(slot) : 0;
    return is_wanted;
}

bool object_next(ObjectReader *object, int *slot) {
    JsonScanner *json = object->json;
    JsonValue name;
    if (object->member_count == 0 && json_peek(json) != JSON_OBJECT) {
        refuse_shape(object);
        return false;
    }
    while (json_next_member(json, object->member_count++, &name)) {
        char buffer[JSON_MAX_DECODED];
        *slot = admit(object, json_decode(name, buffer));
        if (*slot != SLOT_COUNT && object_wants(object, *slot)) {
            return true;
        }
        json_take(json);
    }
    return false;
}
