#include "operations/request.h"

typedef struct {
    ObjectReader *object;
    int slot;
    const Member *member;
    JsonScanner start; // before the member's value, to find an element's text again

    // The integers are kept up to the first error, or not at all if there are too many.
    int64_t *items;
    int64_t capacity;
    int64_t count;
    uint64_t magnitude;
    uint64_t max_magnitude;
    int32_t *ends;
    int64_t end_capacity;
    int64_t list_count;
    bool has_stray; // an element of the wrong type
} ListReader;

static bool is_sound(const ListReader *reader) {
    return reader->magnitude <= reader->max_magnitude && !reader->has_stray;
}

// An error in what is kept lies before the stray, so it will take this one's place.
static void refuse_stray(ListReader *reader, JsonValue value, MemberType wanted, int64_t index,
                         int64_t inner_index) {
    reader->has_stray = true;
    reader->capacity = lesser(reader->capacity, reader->count);
    object_refuse_type(reader->object, (Place){reader->slot, index, .inner_index = inner_index},
                       value, &(Member){.type = wanted, .bounds = reader->member->bounds});
}

// Reads a run of plain integers, if there is one, and then one element of any kind.
static void read_some_integers(ListReader *reader, int64_t first) {
    JsonScanner *json = reader->object->json;
    if (reader->count < reader->capacity && is_sound(reader)) {
        IntegerRun run = json_take_integers(json, reader->items + reader->count,
                                            reader->capacity - reader->count);
        reader->count += run.count;
        reader->magnitude += run.magnitude;
    }
    JsonValue value = json_take(json);
    if (!is_sound(reader)) {
        reader->capacity = lesser(reader->capacity, reader->count);
    } else if (!json_is_integer(value)) {
        bool is_nested = reader->member->type == MEMBER_LISTS;
        refuse_stray(reader, value, MEMBER_INTEGER, is_nested ? reader->list_count : reader->count,
                     is_nested ? reader->count - first : NO_INDEX);
    } else if (reader->count < reader->capacity) {
        int64_t item = value.number.kind == NUMBER_HUGE ? INT64_MAX : value.number.value;
        reader->items[reader->count] = item;
        reader->magnitude += magnitude_of(item);
    }
    reader->count++;
}

static void read_integers(ListReader *reader) {
    const int64_t first = reader->count;
    while (json_next_element(reader->object->json, reader->count - first)) {
        read_some_integers(reader, first);
    }
}

static void read_lists(ListReader *reader) {
    JsonScanner *json = reader->object->json;
    for (; json_next_element(json, reader->list_count); reader->list_count++) {
        if (json_peek(json) == JSON_ARRAY) {
            read_integers(reader);
        } else if (is_sound(reader)) {
            refuse_stray(reader, json_take(json), MEMBER_LIST, reader->list_count, NO_INDEX);
        } else {
            json_take(json);
        }
        if (reader->list_count < reader->end_capacity) {
            reader->ends[reader->list_count] = (int32_t)reader->count;
        }
    }
}

// The counts are of commas and brackets, so they may be too high by one for each list.
static void make_room(ListReader *reader, int64_t room, int64_t most) {
    JsonScanner *json = reader->object->json;
    if (reader->member->type == MEMBER_LISTS) {
        JsonCensus census = json_count_nested(json);
        reader->end_capacity = lesser(census.arrays, most);
        reader->capacity = lesser(census.elements, room);
    } else {
        reader->capacity = json_count_elements(json);
        reader->capacity = reader->capacity > room ? 0 : reader->capacity;
    }
    reader->items = host_allocate(json->host, (size_t)reader->capacity * sizeof *reader->items +
                                                  (size_t)reader->end_capacity * sizeof(int32_t));
    reader->ends = (int32_t *)(reader->items + reader->capacity);
}

static bool check_list(const ListReader *reader) {
    Tally *tally = &reader->object->tally;
    RuleError rule_error;
    Status status =
        check_list_size(reader->member, reader->count, reader->list_count, tally, &rule_error);
    if (status == STATUS_OK) {
        status =
            check_list_items(reader->member, reader->items, lesser(reader->count, reader->capacity),
                             reader->magnitude, tally, &rule_error);
    }
    if (status != STATUS_OK) {
        object_pass_on(reader->object, &rule_error,
                       json_element_at(reader->start, rule_error.index));
    }
    return status == STATUS_OK && !reader->has_stray && reader->count <= reader->capacity;
}

static bool read_list(ObjectReader *object, int slot, Argument *argument) {
    const Member *member = object->form->members[slot];
    const Tally *tally = &object->tally;
    bool is_summed = member->role != ROLE_SET && tally->max_sum > 0;
    ListReader reader = {.object = object,
                         .slot = slot,
                         .member = member,
                         .start = *object->json,
                         .max_magnitude = is_summed ? (uint64_t)tally->max_sum : UINT64_MAX};
    const int64_t rooms[] = {
        [ROLE_VALUES] =
            greater(0, lesser(tally->max_values, object->value_room) - tally->value_count),
        [ROLE_MORE_VALUES] = tally->max_values,
        [ROLE_SET] = member->length.most};
    make_room(&reader, rooms[member->role], tally->max_values);
    (member->type == MEMBER_LISTS ? read_lists : read_integers)(&reader);
    if (!json_is_sound(object->json) || !check_list(&reader)) {
        return false;
    }
    argument->items = reader.items;
    argument->ends = reader.ends;
    argument->count =
        member->role == ROLE_SET ? tidy_set(reader.items, reader.count) : reader.count;
    argument->list_count = (int32_t)reader.list_count;
    return true;
}

// A string of decimal digits, as the number that it would be without quotes.
static JsonNumber number_in_string(JsonValue string) {
    char buffer[JSON_MAX_DECODED];
    Text digits = json_decode(string, buffer);
    // A quote or a NUL follows the content, so this stops there at the latest.
    if (digits.length == 0 || strspn(digits.bytes, "0123456789") != digits.length) {
        return (JsonNumber){.kind = NUMBER_FRACTION};
    }
    JsonNumber number = {0};
    number.kind = text_to_integer(digits, &number.value) ? NUMBER_INTEGER : NUMBER_HUGE;
    return number;
}

// The game's own check says which strings it takes.
static void read_string(JsonValue value, const Member *member, const Host *host,
                        Argument *argument) {
    char *text = host_allocate(host, value.source.length + sizeof(Quote));
    size_t length = json_unescape(value, text);
    if (!member->is_whole_text) {
        length = (size_t)(stpcpy(text, quote((Text){text, length}).text) - text);
    }
    argument->text = text;
    argument->count = (int64_t)length;
}

void member_read(ObjectReader *object, int slot, Argument *argument) {
    const Member *member = object->form->members[slot];
    const MemberType type = member->type;
    argument->is_given = true;
    if (member_is_list(member) && json_peek(object->json) == JSON_ARRAY) {
        object->is_incomplete |= !read_list(object, slot, argument);
        return;
    }
    const JsonValue value = json_take(object->json);
    const JsonNumber number = value.kind == JSON_STRING && type == MEMBER_LONG_INTEGER
                                  ? number_in_string(value)
                                  : value.number;
    const bool is_integer = (type == MEMBER_INTEGER || type == MEMBER_LONG_INTEGER) &&
                            (number.kind == NUMBER_INTEGER || number.kind == NUMBER_HUGE);
    RuleError rule_error;
    if (type == MEMBER_STRING && value.kind == JSON_STRING) {
        read_string(value, member, object->json->host, argument);
    } else if (type == MEMBER_BOOLEAN && (value.kind == JSON_TRUE || value.kind == JSON_FALSE)) {
        argument->number = value.kind == JSON_TRUE;
    } else if (!is_integer) {
        object->is_incomplete |= type >= MEMBER_STRING; // a number or a switch has its default
        object_refuse_type(object, place_of_member(slot), value, member);
    } else if (check_number(member, number.kind == NUMBER_HUGE ? INT64_MIN : number.value,
                            &rule_error) != STATUS_OK) {
        object_pass_on(object, &rule_error, value);
    } else {
        argument->number = number.value;
    }
}

static char *put_string(char *out, Text text) {
    return put(put_escaped(put(out, "\""), text_of(quote(text).text)), "\"");
}

// What is not JSON is a word such as left, or a mistake for the reader to name.
static char *put_value(char *out, Text typed, const Host *host) {
    Text plain = without_padding(typed);
    JsonScanner json = json_open(plain, host);
    json_take(&json);
    json_close(&json);
    return json_is_sound(&json) ? put_bytes(out, plain.bytes, plain.length)
                                : put_string(out, typed);
}

Text member_text_as_json(const Member *member, Text typed, const Host *host) {
    enum { MOST_GROWTH = sizeof "\"\\\\xff\"," }; // of one byte
    char *json = host_allocate(host, (typed.length + 1) * MOST_GROWTH);
    char *out = json;
    if (member->type == MEMBER_STRING) {
        out = member->is_whole_text ? put(put_escaped(put(out, "\""), typed), "\"")
                                    : put_string(out, typed);
    } else if (member->type < MEMBER_LIST || (typed.length > 0 && typed.bytes[0] == '[')) {
        out = put_value(out, typed, host);
    } else {
        *out++ = '[';
        for (bool has_more = typed.length > 0; has_more;) {
            const char *comma = memchr(typed.bytes, ',', typed.length);
            has_more = comma != NULL;
            out = put_value(
                out, text_take(&typed, has_more ? (size_t)(comma - typed.bytes) : SIZE_MAX), host);
            out = put_bytes(out, ",", text_take(&typed, 1).length);
        }
        *out++ = ']';
    }
    return (Text){json, (size_t)(out - json)};
}
