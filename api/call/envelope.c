#include "call/envelope.h"

#include <stdio.h>
#include <strings.h>

enum { RANK_UNEXPECTED, RANK_MISSING, RANK_FIRST_SLOT };

static bool comes_first(Envelope *envelope, int rank, int64_t index) {
    bool is_first = !envelope->is_faulty || rank < envelope->fault_rank ||
                    (rank == envelope->fault_rank && index < envelope->fault_index);
    if (is_first) {
        envelope->is_faulty = true;
        envelope->fault_rank = rank;
        envelope->fault_index = index;
    }
    return is_first;
}

static const char *name_of(const Envelope *envelope, int slot) {
    return envelope->form->members[slot]->name;
}

static void point_at_request(const Envelope *envelope) {
    envelope->problem->has_pointer = true;
    if (envelope->batch_index != NO_INDEX) {
        problem_point_at_member(envelope->problem, text_of("requests"));
        problem_point_at_index(envelope->problem, envelope->batch_index);
    }
}

static void point_at(const Envelope *envelope, Place place) {
    point_at_request(envelope);
    problem_point_at_member(envelope->problem, text_of(name_of(envelope, place.slot)));
    if (place.index != NO_INDEX) {
        problem_point_at_index(envelope->problem, place.index);
    }
    if (place.inner_index != NO_INDEX) {
        problem_point_at_index(envelope->problem, place.inner_index);
    }
    if (place.part.bytes != NULL) {
        problem_point_at_member(envelope->problem, place.part);
    }
}

bool envelope_fault(Envelope *envelope, Place place, ProblemCode code, const char *format, ...) {
    if (!comes_first(envelope, RANK_FIRST_SLOT + place.slot, place.index)) {
        return false;
    }
    va_list values;
    va_start(values, format);
    problem_set_from_list(envelope->problem, code, format, values);
    va_end(values);
    point_at(envelope, place);
    return true;
}

// A move that is refused as a whole is short, and worth showing.
static Quote describe(JsonValue value, ProblemCode code) {
    if ((value.kind == JSON_ARRAY || value.kind == JSON_OBJECT) && code != PROBLEM_ILLEGAL_MOVE) {
        return quote(text_of(value.kind == JSON_ARRAY ? "an array" : "an object"));
    }
    return quote(value.source);
}

bool envelope_refuse(Envelope *envelope, Place place, ProblemCode code, JsonValue value,
                     const char *rule, ...) {
    Problem *problem = envelope->problem;
    if (!envelope_fault(envelope, place, code, "%s", name_of(envelope, place.slot))) {
        return false;
    }
    if (place.index != NO_INDEX) {
        problem_append(problem, "[%" PRId64 "]", place.index);
    }
    if (place.inner_index != NO_INDEX) {
        problem_append(problem, "[%" PRId64 "]", place.inner_index);
    }
    if (place.part.bytes != NULL) {
        problem_append(problem, ".%s", quote(place.part).text);
    }
    problem_append(problem, " is %s, but ", describe(value, code).text);
    va_list values;
    va_start(values, rule);
    problem_append_from_list(problem, rule, values);
    va_end(values);
    problem_append(problem, ".");
    return true;
}

void envelope_refuse_array(Envelope *envelope, Place place, JsonValue value, const char *elements) {
    if (envelope_refuse(envelope, place, PROBLEM_WRONG_TYPE, value,
                        "it must be an array of %s, as in %s", elements,
                        form_example(envelope->form).json)) {
        envelope_advise_on_quotes(envelope, value, envelope->form->members[place.slot]);
    }
}

void envelope_refuse_shape(Envelope *envelope) {
    JsonValue value = json_take(envelope->json);
    comes_first(envelope, RANK_UNEXPECTED, NO_INDEX);
    problem_set(envelope->problem, PROBLEM_WRONG_TYPE,
                "The request is %s, but it must be an object such as %s.",
                describe(value, PROBLEM_WRONG_TYPE).text, form_example(envelope->form).json);
    if (value.kind == JSON_NUMBER && envelope->batch_index == NO_INDEX &&
        envelope->form->game->has_judge && envelope->form->game->members[0]->type != MEMBER_LIST) {
        problem_append(envelope->problem, " An online judge's input goes to the /judge route.");
    }
    point_at_request(envelope);
}

void envelope_pass_on(Envelope *envelope, const Refusal *refusal) {
    Place place = place_of_element(refusal->member, refusal->index);
    if (refusal->kind == REFUSAL_MISSING) {
        if (comes_first(envelope, RANK_MISSING, NO_INDEX)) {
            problem_set(envelope->problem, PROBLEM_MISSING_MEMBER, "%s, as in %s.", refusal->reason,
                        form_example(envelope->form).json);
            point_at(envelope, place);
        }
        return;
    }
    bool is_too_many = refusal->kind == REFUSAL_TOO_MANY;
    if (envelope_fault(envelope, place,
                       is_too_many ? PROBLEM_TOO_MANY_VALUES : PROBLEM_OUT_OF_RANGE, "%s",
                       refusal->reason)) {
        envelope->problem->limit = is_too_many ? refusal->limit : 0;
    }
}

static bool suits_as_integer(JsonValue value, const Member *member) {
    return value.kind == JSON_NUMBER && value.number.kind == NUMBER_INTEGER &&
           magnitude_of(value.number.value) <= MAX_MARGIN_SUM &&
           bounds_hold(member->bounds, value.number.value) &&
           (!member->is_even || value.number.value % 2 == 0);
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

void envelope_advise_on_quotes(Envelope *envelope, JsonValue value, const Member *member) {
    if (value.kind != JSON_STRING) {
        return;
    }
    JsonScanner content =
        json_open((Text){value.source.bytes + 1, value.source.length - 2}, envelope->json->host);
    bool holds = suits(&content, member);
    json_close(&content);
    if (holds && json_is_sound(&content)) {
        problem_append(envelope->problem, " Write it without quotes.");
    }
}

static bool could_be(JsonKind kind, MemberType type) {
    switch (type) {
    case MEMBER_BOOLEAN:
        return kind == JSON_TRUE || kind == JSON_FALSE;
    case MEMBER_INTEGER:
        return kind == JSON_NUMBER;
    case MEMBER_LONG_INTEGER:
        return kind == JSON_NUMBER || kind == JSON_STRING;
    default:
        return kind == JSON_ARRAY;
    }
}

static bool is_mistaken_for(const char *name, const Member *member) {
    bool matches = strcasecmp(name, member->name) == 0;
    for (const char *const *other = member->mistaken_names; *other != NULL; other++) {
        matches = matches || strcasecmp(name, *other) == 0;
    }
    return matches;
}

static void refuse_unknown(Envelope *envelope, Text name) {
    const Member *const *members = envelope->form->members;
    Problem *problem = envelope->problem;
    Quote typed = quote(name);
    problem_set(problem, PROBLEM_UNKNOWN_MEMBER, "\"%s\" is not a member of this request.",
                typed.text);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (members[slot] != NULL && (envelope->seen & SLOT_BIT(slot)) == 0 &&
            is_mistaken_for(typed.text, members[slot]) &&
            could_be(json_peek(envelope->json), members[slot]->type)) {
            problem_append(problem, " Did you mean \"%s\"?", members[slot]->name);
        }
    }
    const char *separator = " It takes ";
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (members[slot] != NULL) {
            problem_append(problem, "%s\"%s\"", separator, members[slot]->name);
            separator = ", ";
        }
    }
    problem_append(problem, ".");
}

// Returns SLOT_COUNT, having reported why, unless the member is in the form and new.
static int admit(Envelope *envelope, Text name) {
    const Member *const *members = envelope->form->members;
    int slot = 0;
    while (slot < SLOT_COUNT && (members[slot] == NULL || !text_is(name, members[slot]->name))) {
        slot++;
    }
    if (slot < SLOT_COUNT && (envelope->seen & SLOT_BIT(slot)) == 0) {
        envelope->seen |= SLOT_BIT(slot);
        return slot;
    }
    if (comes_first(envelope, RANK_UNEXPECTED, NO_INDEX)) {
        if (slot < SLOT_COUNT) {
            problem_set(envelope->problem, PROBLEM_DUPLICATE_MEMBER,
                        "\"%s\" is given twice. Keep one.", members[slot]->name);
        } else {
            refuse_unknown(envelope, name);
        }
        point_at_request(envelope);
        problem_point_at_member(envelope->problem, name);
    }
    return SLOT_COUNT;
}

void envelope_check_required(Envelope *envelope) {
    SlotSet missing = envelope->form->required & ~envelope->given;
    if (missing != 0) {
        Refusal refusal = {REFUSAL_MISSING, __builtin_ctz(missing), NO_INDEX, 0, ""};
        refuse(&refusal, "\"%s\" is missing. Add it", name_of(envelope, refusal.member));
        envelope_pass_on(envelope, &refusal);
    }
}

bool envelope_next(Envelope *envelope, int *slot) {
    JsonScanner *json = envelope->json;
    JsonValue name;
    while (json_next_member(json, envelope->member_count++, &name)) {
        char buffer[JSON_MAX_DECODED];
        *slot = admit(envelope, json_decode(json, name, buffer));
        bool is_wanted = *slot != SLOT_COUNT && (envelope->given & SLOT_BIT(*slot)) == 0;
        bool is_required = (envelope->form->required & SLOT_BIT(*slot)) != 0;
        if (is_wanted && (is_required || json_peek(json) != JSON_NULL)) {
            envelope->given |= SLOT_BIT(*slot);
            return true;
        }
        json_take(json);
    }
    return false;
}

void envelope_continue_with(Envelope *envelope, JsonScanner *json) {
    envelope->json = json;
    envelope->seen = 0;
    envelope->member_count = 0;
}
