#include "call/scalars.h"

static void read_boolean(Envelope *envelope, int slot, Argument *argument) {
    JsonValue value = json_take(envelope->json);
    argument->number = value.kind == JSON_TRUE;
    bool suggests_history = slot == SLOT_MOVES && value.kind == JSON_ARRAY &&
                            envelope->form->members[SLOT_HISTORY] != NULL;
    if (value.kind != JSON_TRUE && value.kind != JSON_FALSE &&
        envelope_refuse(envelope, place_of_member(slot), PROBLEM_WRONG_TYPE, value,
                        "it must be true or false%s",
                        suggests_history ? "; played moves go in \"history\"" : "")) {
        envelope_advise_on_quotes(envelope, value, envelope->form->members[slot]);
    }
}

// A string of decimal digits, as the number that it would be without quotes or leading zeros.
static JsonNumber number_in_string(JsonScanner *json, JsonValue string) {
    char buffer[JSON_MAX_DECODED];
    Text digits = json_decode(json, string, buffer);
    // A quote or a NUL follows the content, so these stop there at the latest.
    if (digits.length == 0 || strspn(digits.bytes, "0123456789") != digits.length) {
        return (JsonNumber){.kind = NUMBER_FRACTION};
    }
    size_t zeros = (size_t)lesser((int64_t)strspn(digits.bytes, "0"), (int64_t)digits.length - 1);
    JsonNumber number = {0};
    bool fits = text_to_integer((Text){digits.bytes + zeros, digits.length - zeros}, &number.value);
    number.kind = fits ? NUMBER_INTEGER : NUMBER_HUGE;
    return number;
}

static void read_integer(Envelope *envelope, int slot, Argument *argument) {
    const Member *member = envelope->form->members[slot];
    Place place = place_of_member(slot);
    JsonValue value = json_take(envelope->json);
    bool is_long = member->type == MEMBER_LONG_INTEGER;
    JsonNumber number = value.kind == JSON_STRING && is_long
                            ? number_in_string(envelope->json, value)
                            : value.number;
    if (number.kind != NUMBER_INTEGER && number.kind != NUMBER_HUGE) {
        if (envelope_refuse(envelope, place, PROBLEM_WRONG_TYPE, value, "it must be an integer%s",
                            is_long ? ", or a string of decimal digits" : "")) {
            envelope_advise_on_quotes(envelope, value, member);
        }
    } else if (number.kind == NUMBER_HUGE || !bounds_hold(member->bounds, number.value)) {
        envelope_refuse(envelope, place, PROBLEM_OUT_OF_RANGE, value,
                        "it must be from %" PRId64 " to %" PRId64,
                        member->bounds.least + (member->is_even ? member->bounds.least % 2 : 0),
                        member->bounds.most);
    } else if (member->is_even && number.value % 2 != 0) {
        envelope_refuse(envelope, place, PROBLEM_OUT_OF_RANGE, value,
                        "in this game it must be even");
    } else {
        argument->number = number.value;
    }
}

void scalar_read(Envelope *envelope, int slot, Argument *argument) {
    if (envelope->form->members[slot]->type == MEMBER_BOOLEAN) {
        read_boolean(envelope, slot, argument);
    } else {
        read_integer(envelope, slot, argument);
    }
}
