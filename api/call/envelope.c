#include "call/envelope.h"

#include "arithmetic.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { RANK_UNEXPECTED, RANK_MISSING, RANK_FIRST_MEMBER };

static const struct {
    const char *name;
    const char *example;
    const char *mistaken_names[8];
} members[MEMBER_COUNT] = {
    [MEMBER_REQUESTS] = {"requests", "[[1,2,3],[4,5]]", {"request", "games", "batch", "items"}},
    [MEMBER_LENGTH] = {"length", "10", {"n", "size", "blocks", "values", "value"}},
    [MEMBER_VALUES] = {"values",
                       "[1,2,3]",
                       {"piles", "coins", "cards", "stones", "nums", "value", "stoneValue"}},
    [MEMBER_MAX_TAKE] = {"max_take", "2", {"maxTake", "max-take", "max", "k"}},
    [MEMBER_MOVES] = {"moves", "true", {"move", "line"}},
    [MEMBER_HISTORY] = {"history", "[]", {"played", "moves"}},
};

static bool comes_first(Envelope *envelope, int rank, int64_t index) {
    bool is_first = envelope->problem->code == PROBLEM_NONE || rank < envelope->fault_rank ||
                    (rank == envelope->fault_rank && index < envelope->fault_index);
    if (is_first) {
        envelope->fault_rank = rank;
        envelope->fault_index = index;
    }
    return is_first;
}

static void point_at_request(const Envelope *envelope) {
    envelope->problem->has_pointer = true;
    if (envelope->batch_index != NO_INDEX) {
        problem_point_at_member(envelope->problem, text_of(members[MEMBER_REQUESTS].name));
        problem_point_at_index(envelope->problem, envelope->batch_index);
    }
}

static void point_at(const Envelope *envelope, Text name, int64_t index) {
    point_at_request(envelope);
    problem_point_at_member(envelope->problem, name);
    if (index != NO_INDEX) {
        problem_point_at_index(envelope->problem, index);
    }
}

bool envelope_fault(Envelope *envelope, Place place, ProblemCode code, const char *format, ...) {
    if (!comes_first(envelope, RANK_FIRST_MEMBER + (int)place.member, place.index)) {
        return false;
    }
    va_list values;
    va_start(values, format);
    problem_set_from_list(envelope->problem, code, format, values);
    va_end(values);
    point_at(envelope, text_of(members[place.member].name), place.index);
    return true;
}

static Quote describe(JsonValue value) {
    if (value.kind == JSON_ARRAY || value.kind == JSON_OBJECT) {
        return quote(text_of(value.kind == JSON_ARRAY ? "an array" : "an object"));
    }
    return quote(value.source);
}

// Whether a string holds what would have been a number, a boolean or an array.
static bool is_needlessly_quoted(JsonValue value) {
    if (value.kind != JSON_STRING) {
        return false;
    }
    Text content = {value.source.bytes + 1, value.source.length - 2};
    JsonNumber number = json_number_read(content);
    return (number.kind != NUMBER_MALFORMED && number.length == content.length) ||
           text_is(content, "true") || text_is(content, "false") || content.bytes[0] == '[';
}

void envelope_refuse(Envelope *envelope, Place place, ProblemCode code, JsonValue value,
                     const char *rule) {
    if (!envelope_fault(envelope, place, code, "%s", members[place.member].name)) {
        return;
    }
    if (place.index != NO_INDEX) {
        problem_append(envelope->problem, "[%" PRId64 "]", place.index);
    }
    problem_append(envelope->problem, " is %s, but %s.", describe(value).text, rule);
    if (place.member != MEMBER_LENGTH && is_needlessly_quoted(value)) {
        problem_append(envelope->problem, " Write it without quotes.");
    }
}

void envelope_refuse_shape(Envelope *envelope, const char *example) {
    JsonValue value = json_take(envelope->json);
    comes_first(envelope, RANK_UNEXPECTED, NO_INDEX);
    problem_set(envelope->problem, PROBLEM_WRONG_TYPE,
                "The request is %s, but it must be an object such as %s.", describe(value).text,
                example);
    if (value.kind == JSON_NUMBER && envelope->batch_index == NO_INDEX) {
        problem_append(envelope->problem, " An online judge's input goes to the /judge route.");
    }
    point_at_request(envelope);
}

static bool is_mistaken_for(const char *name, Member member) {
    bool matches = strcasecmp(name, members[member].name) == 0;
    for (const char *const *other = members[member].mistaken_names; *other != NULL; other++) {
        matches = matches || strcasecmp(name, *other) == 0;
    }
    return matches;
}

static void refuse_unknown(Envelope *envelope, Text name) {
    Problem *problem = envelope->problem;
    Quote typed = quote(name);
    problem_set(problem, PROBLEM_UNKNOWN_MEMBER, "\"%s\" is not a member of this request.",
                typed.text);
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        if ((envelope->allowed & MEMBER_BIT(member)) != 0 && is_mistaken_for(typed.text, member)) {
            problem_append(problem, " Did you mean \"%s\"?", members[member].name);
        }
    }
    const char *separator = " It takes ";
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        if ((envelope->allowed & MEMBER_BIT(member)) != 0) {
            problem_append(problem, "%s\"%s\"", separator, members[member].name);
            separator = ", ";
        }
    }
    problem_append(problem, ".");
}

// Returns MEMBER_COUNT, having reported why, unless the member is allowed and new.
static Member admit(Envelope *envelope, Text name) {
    Member member = 0;
    while (member < MEMBER_COUNT && !text_is(name, members[member].name)) {
        member++;
    }
    bool is_known = (envelope->allowed & MEMBER_BIT(member)) != 0;
    if (is_known && (envelope->seen & MEMBER_BIT(member)) == 0) {
        envelope->seen |= MEMBER_BIT(member);
        return member;
    }
    if (comes_first(envelope, RANK_UNEXPECTED, NO_INDEX)) {
        if (is_known) {
            problem_set(envelope->problem, PROBLEM_DUPLICATE_MEMBER,
                        "\"%s\" is given twice. Keep one.", members[member].name);
        } else {
            refuse_unknown(envelope, name);
        }
        point_at(envelope, name, NO_INDEX);
    }
    return MEMBER_COUNT;
}

void envelope_check_required(Envelope *envelope) {
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        if ((envelope->required & ~envelope->seen & MEMBER_BIT(member)) != 0 &&
            comes_first(envelope, RANK_MISSING, NO_INDEX)) {
            const char *name = members[member].name;
            problem_set(envelope->problem, PROBLEM_MISSING_MEMBER,
                        "\"%s\" is missing. Add it, as in {\"%s\":%s}.", name, name,
                        members[member].example);
            point_at(envelope, text_of(name), NO_INDEX);
        }
    }
}

bool envelope_next(Envelope *envelope, Member *member) {
    JsonScanner *json = envelope->json;
    JsonValue name;
    while (json_next_member(json, envelope->member_count++, &name)) {
        char buffer[JSON_MAX_DECODED];
        *member = admit(envelope, json_decode(json, name, buffer));
        bool is_required = (envelope->required & MEMBER_BIT(*member)) != 0;
        if (*member != MEMBER_COUNT && (is_required || json_peek(json) != JSON_NULL)) {
            return true;
        }
        json_take(json);
    }
    envelope_check_required(envelope);
    return false;
}
