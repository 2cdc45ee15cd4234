#include "operations/request.h"

#include <strings.h>

enum { RANK_UNEXPECTED, RANK_MISSING, RANK_FIRST_SLOT };

static Text name_of(const ObjectReader *object, int slot) {
    return slot == NO_INDEX ? (Text){0} : text_of(object->form->members[slot]->name);
}

// Adds whichever of the two there is to the pointer.
static void point_into(Error *error, Text member, int64_t index) {
    if (member.bytes != NULL) {
        error_point_at_member(error, member);
    }
    if (index != NO_INDEX) {
        error_point_at_index(error, index);
    }
}

bool object_report(ObjectReader *object, Place place, ErrorCode code, const char *format, ...) {
    const bool is_missing = code == ERROR_MISSING_MEMBER && place.index == NO_INDEX;
    const int rank = place.slot == NO_INDEX ? RANK_UNEXPECTED
                     : is_missing           ? RANK_MISSING
                                            : RANK_FIRST_SLOT + place.slot;
    if (object->has_error && (rank == object->error_rank ? place.index >= object->error_index
                                                         : rank > object->error_rank)) {
        return false;
    }
    object->has_error = true;
    object->error_rank = rank;
    object->error_index = place.index;
    Error *error = object->error;
    *error = (Error){.code = code, .has_pointer = true};
    MESSAGE_ADD_ARGUMENTS(error->detail, sizeof error->detail, format);
    point_into(error, object->outer == NULL ? (Text){0} : text_of(object->outer),
               object->outer_index);
    point_into(error, name_of(object, place.slot), place.index);
    point_into(error, place.part, place.inner_index);
    return true;
}

// A move that is refused as a whole is short, and worth showing.
static Text describe(JsonValue value, ErrorCode code) {
    if ((value.kind == JSON_ARRAY || value.kind == JSON_OBJECT) && code != ERROR_ILLEGAL_MOVE) {
        return text_of(value.kind == JSON_ARRAY ? "an array" : "an object");
    }
    return value.source;
}

bool object_refuse(ObjectReader *object, Place place, ErrorCode code, JsonValue value,
                   const char *rule, ...) {
    Error *error = object->error;
    if (!object_report(object, place, code, "%s",
                       place.slot == NO_INDEX ? "The request"
                                              : name_of(object, place.slot).bytes)) {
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
    error_append(error, " is %s, but ", quote(describe(value, code)).text);
    MESSAGE_ADD_ARGUMENTS(error->detail, sizeof error->detail, rule);
    error_append(error, ".");
    return true;
}

static bool suits(JsonScanner *json, MemberType type, const Member *member) {
    if (type == MEMBER_LIST) {
        bool holds = json_peek(json) == JSON_ARRAY;
        int64_t count = 0;
        for (; holds && json_next_element(json, count); count++) {
            holds = suits(json, MEMBER_INTEGER, member);
        }
        return holds && bounds_hold(member->length, count);
    }
    const JsonValue value = json_take(json);
    if (type == MEMBER_INTEGER && value.number.kind == NUMBER_INTEGER) {
        return magnitude_of(value.number.value) <= MAX_MARGIN_SUM &&
               check_number(member, value.number.value, &(RuleError){0}) == STATUS_OK;
    }
    return type == MEMBER_BOOLEAN && (value.kind == JSON_TRUE || value.kind == JSON_FALSE);
}

static bool would_suit_without_quotes(Text string, const Member *member, const Host *host) {
    JsonScanner content = json_open((Text){string.bytes + 1, string.length - 2}, host);
    bool holds = suits(&content, member->type, member);
    json_close(&content);
    return holds && json_is_sound(&content);
}

void object_refuse_type(ObjectReader *object, Place place, JsonValue value, const Member *wanted) {
    static const char *const types[] = {[MEMBER_BOOLEAN] = "true or false",
                                        [MEMBER_INTEGER] = "an integer",
                                        [MEMBER_LONG_INTEGER] =
                                            "an integer, or a string of decimal digits",
                                        [MEMBER_STRING] = "a string",
                                        [MEMBER_LIST] = "an array of integers",
                                        [MEMBER_LISTS] = "an array of arrays of integers",
                                        [MEMBER_MOVES] = "an array of moves"};
    const Form *form = object->form;
    const bool is_in_list = member_is_list(form->members[place.slot]);
    if (!object_refuse(object, place, ERROR_WRONG_TYPE, value, "%s must be %s",
                       is_in_list && !member_is_list(wanted) ? "every value" : "it",
                       types[wanted->type])) {
        return;
    }
    if (value.kind == JSON_STRING &&
        would_suit_without_quotes(value.source, wanted, object->json->host)) {
        error_append(object->error, " Write it without quotes.");
    } else if (value.kind == JSON_NUMBER && wanted->type == MEMBER_STRING) {
        error_append(object->error, " Write it in quotes: \"%s\".", quote(value.source).text);
    } else if (is_in_list && member_is_list(wanted)) {
        error_append(object->error, " Write it as in %s.", form_example(form).text);
    } else if (value.kind == JSON_ARRAY && place.slot == form_slot(form, "moves") &&
               form_slot(form, "history") != NO_INDEX) {
        error_append(object->error, " Played moves go in \"history\".");
    }
}

static void report_missing(ObjectReader *object, int slot, const char *reason) {
    const bool is_parameter = object->form->target.operation->has_text_body;
    object_report(object, place_of_member(slot), ERROR_MISSING_MEMBER,
                  is_parameter ? "%s as --%s, or in the query string." : "%s, as in %s.", reason,
                  is_parameter ? name_of(object, slot).bytes : form_example(object->form).text);
}

void object_pass_on(ObjectReader *object, const RuleError *rule_error, JsonValue value) {
    const Game *game = object->form->target.game;
    const RuleErrorKind kind = rule_error->kind;
    const ErrorCode code = kind == RULE_ILLEGAL_MOVE    ? ERROR_ILLEGAL_MOVE
                           : kind == RULE_INVALID_RULES ? ERROR_INVALID_RULES
                           : kind == RULE_TOO_MANY      ? ERROR_TOO_MANY_VALUES
                                                        : ERROR_OUT_OF_RANGE;
    Place place = place_of_element(form_slot(object->form, rule_error->member), rule_error->index);
    if (kind == RULE_MISSING) {
        report_missing(object, place.slot, rule_error->reason);
    } else if (kind == RULE_ILLEGAL_MOVE && value.source.bytes == NULL) {
        // A user's rules refuse a move when its text is gone.
        object_report(object, place, code, "history[%" PRId64 "] is refused: %s.", place.index,
                      rule_error->reason);
    } else if (kind == RULE_BAD_VALUE || kind == RULE_ILLEGAL_MOVE) {
        object_refuse(object, place, code, value, "%s", rule_error->reason);
    } else if (kind == RULE_SUM_TOO_LARGE) {
        const bool judges_more = game_has_judge(game) && game->scoring != SCORING_WIN;
        object_report(object, place_of_member(place.slot), code,
                      "%s Beyond 2^%d-1, not every JSON client would read the reply exactly.%s",
                      rule_error->reason, __builtin_popcountll((uint64_t)game->max_sum),
                      judges_more ? " Use judge for sums up to 2^61." : "");
    } else if (object_report(object, place, code, "%s", rule_error->reason) &&
               kind != RULE_INVALID_RULES) {
        object->error->limit = rule_error->limit;
    }
}

// Going by its name, and by the kind of its value.
static bool is_mistaken_for(const char *name, JsonKind kind, const Member *member) {
    bool matches = strcasecmp(name, member->name) == 0;
    for (const char *const *other = member->mistaken_names; *other != NULL; other++) {
        matches = matches || strcasecmp(name, *other) == 0;
    }
    if (member->type == MEMBER_BOOLEAN) {
        return matches && (kind == JSON_TRUE || kind == JSON_FALSE);
    }
    const bool is_scalar =
        kind == JSON_NUMBER || (kind == JSON_STRING && member->type != MEMBER_INTEGER);
    return matches && (member->type < MEMBER_LIST ? is_scalar : kind == JSON_ARRAY);
}

static void explain_unknown(ObjectReader *object, const char *name) {
    Error names = {0};
    error_append(object->error, "\"%s\" is not a member of this %s.", name,
                 object->is_in_file ? "object" : "request");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Member *member = object->form->members[slot];
        if (member == NULL) {
            continue;
        }
        error_append(&names, "%s \"%s\"", *names.detail == '\0' ? "" : ",", member->name);
        if ((object->seen & SLOT_BIT(slot)) == 0 &&
            is_mistaken_for(name, json_peek(object->json), member)) {
            error_append(object->error, " Did you mean \"%s\"?", member->name);
        }
    }
    error_append(object->error, " It takes%s.%s", names.detail,
                 game_hint(object->form->target.game, name));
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
    const Place place = {NO_INDEX, NO_INDEX, NO_INDEX, name};
    if (slot < SLOT_COUNT) {
        object_report(object, place, ERROR_DUPLICATE_MEMBER, "\"%s\" is given twice. Keep one.",
                      members[slot]->name);
    } else if (object_report(object, place, ERROR_UNKNOWN_MEMBER, "%s", "")) {
        explain_unknown(object, quote(name).text);
    }
    return SLOT_COUNT;
}

void object_check_required(ObjectReader *object) {
    SlotSet missing = object->form->required & ~object->given;
    if (missing != 0) {
        const int slot = __builtin_ctz(missing);
        report_missing(object, slot,
                       words_of("\"%s\" is missing. Add it", name_of(object, slot).bytes).text);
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
        const Game *game = object->form->target.game;
        const JsonValue value = json_take(json);
        const bool is_a_case = value.kind == JSON_NUMBER && object->outer == NULL &&
                               game_has_judge(game) && game->members[0]->type != MEMBER_LIST;
        object_refuse(object, place_of_member(NO_INDEX), ERROR_WRONG_TYPE, value,
                      "it must be an object such as %s%s", form_example(object->form).text,
                      is_a_case ? ". For an online judge's input, use judge" : "");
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
