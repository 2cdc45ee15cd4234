#include "call/scalars.h"

static void read_boolean(ObjectReader *object, int slot, Argument *argument) {
    JsonValue value = json_take(object->json);
    argument->number = value.kind == JSON_TRUE;
    bool suggests_history = slot == SLOT_MOVES && value.kind == JSON_ARRAY &&
                            object->form->members[SLOT_HISTORY] != NULL;
    if (value.kind != JSON_TRUE && value.kind != JSON_FALSE &&
        object_refuse(object, place_of_member(slot), ERROR_WRONG_TYPE, value,
                      "it must be true or false%s",
                      suggests_history ? "; played moves go in \"history\"" : "")) {
        object_advise_on_quotes(object, value, object->form->members[slot]);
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

static void read_integer(ObjectReader *object, int slot, Argument *argument) {
    const Member *member = object->form->members[slot];
    Place place = place_of_member(slot);
    JsonValue value = json_take(object->json);
    bool is_long = member->type == MEMBER_LONG_INTEGER;
    JsonNumber number =
        value.kind == JSON_STRING && is_long ? number_in_string(object->json, value) : value.number;
    if (number.kind != NUMBER_INTEGER && number.kind != NUMBER_HUGE) {
        if (object_refuse(object, place, ERROR_WRONG_TYPE, value, "it must be an integer%s",
                          is_long ? ", or a string of decimal digits" : "")) {
            object_advise_on_quotes(object, value, member);
        }
    } else if (number.kind == NUMBER_HUGE || !bounds_hold(member->bounds, number.value)) {
        object_refuse(object, place, ERROR_OUT_OF_RANGE, value,
                      "it must be from %" PRId64 " to %" PRId64,
                      member->bounds.least + (member->is_even ? member->bounds.least % 2 : 0),
                      member->bounds.most);
    } else if (member->is_even && number.value % 2 != 0) {
        object_refuse(object, place, ERROR_OUT_OF_RANGE, value, "in this game it must be even");
    } else {
        argument->number = number.value;
    }
}

void scalar_read(ObjectReader *object, int slot, Argument *argument) {
    if (object->form->members[slot]->type == MEMBER_BOOLEAN) {
        read_boolean(object, slot, argument);
    } else {
        read_integer(object, slot, argument);
    }
}
