#include "call/lists.h"

typedef struct {
    ObjectReader *object;
    int slot;
    const Member *member;
    JsonScanner start; // before the member's value, to find an element's text again

    // The integers are kept up to the first fault, or not at all if there are too many.
    int64_t *items;
    int64_t capacity;
    int64_t count;
    uint64_t magnitude;
    uint64_t max_magnitude;
    int32_t *ends;
    int64_t end_capacity;
    int64_t list_count;

    bool has_misfit; // an element of the wrong type
    JsonValue misfit;
    Place misfit_place;
} ListReader;

static bool is_sound(const ListReader *reader) {
    return reader->magnitude <= reader->max_magnitude && !reader->has_misfit;
}

static void note_misfit(ListReader *reader, JsonValue value, int64_t index, int64_t inner_index) {
    reader->has_misfit = true;
    reader->misfit = value;
    reader->misfit_place =
        (Place){.slot = reader->slot, .index = index, .inner_index = inner_index};
    reader->capacity = lesser(reader->capacity, reader->count);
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
        note_misfit(reader, value, is_nested ? reader->list_count : reader->count,
                    is_nested ? reader->count - first : NO_INDEX);
    } else if (reader->count < reader->capacity) {
        int64_t item = value.number.kind == NUMBER_HUGE ? INT64_MAX : value.number.value;
        reader->items[reader->count] = item;
        reader->magnitude += magnitude_of(item);
    }
    reader->count++;
}

static void read_integers(ListReader *reader) {
    for (int64_t first = reader->count;
         json_next_element(reader->object->json, reader->count - first);) {
        read_some_integers(reader, first);
    }
}

static void read_lists(ListReader *reader) {
    JsonScanner *json = reader->object->json;
    for (; json_next_element(json, reader->list_count); reader->list_count++) {
        if (json_peek(json) == JSON_ARRAY) {
            read_integers(reader);
        } else {
            JsonValue value = json_take(json);
            if (is_sound(reader)) {
                note_misfit(reader, value, reader->list_count, NO_INDEX);
            }
        }
        if (reader->list_count < reader->end_capacity) {
            reader->ends[reader->list_count] = (int32_t)reader->count;
        }
    }
}

// The counts are of commas and brackets, so they may be too high by one for each list.
static bool make_room(ListReader *reader, int64_t room, int64_t most) {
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
    if (reader->items == NULL) {
        json_give_up(json, STATUS_NO_MEMORY);
        return false;
    }
    reader->ends = (int32_t *)(reader->items + reader->capacity);
    return true;
}

static bool check_length(const ListReader *reader) {
    Bounds length = reader->member->length;
    if (bounds_hold(length, reader->count)) {
        return true;
    }
    if (object_fault(reader->object, place_of_member(reader->slot), ERROR_OUT_OF_RANGE,
                     "%s has %" PRId64 " number%s, but it must have ", reader->member->name,
                     reader->count, plural(reader->count))) {
        Error *error = reader->object->error;
        if (length.least < length.most) {
            error_append(error, "%" PRId64 " to ", length.least);
        }
        error_append(error, "%" PRId64 ", as in %s.", length.most,
                     form_example(reader->object->form).json);
    }
    return false;
}

static bool check_count(const ListReader *reader, int64_t count, const char *what) {
    const Form *form = reader->object->form;
    int64_t most = game_max_values(form->game, form->operation);
    if (count <= most || reader->member->role == ROLE_RULE) {
        return true;
    }
    if (object_fault(reader->object, place_of_member(reader->slot), ERROR_TOO_MANY_VALUES,
                     "There are %" PRId64 " %s, but %s takes at most %" PRId64 ".", count, what,
                     most < form->game->max_values ? "review" : form->game->id, most)) {
        reader->object->error->limit = most;
    }
    return false;
}

// Only a flat list has bounds on its elements. How many are kept beyond a sum that is too large
// depends on the fast path, so those are not looked at.
static bool check_elements(const ListReader *reader) {
    const Member *member = reader->member;
    int64_t kept = bounds_are_set(member->bounds) ? lesser(reader->count, reader->capacity) : 0;
    uint64_t magnitude = 0;
    for (int64_t i = 0; i < kept && magnitude <= reader->max_magnitude; i++) {
        if (!bounds_hold(member->bounds, reader->items[i])) {
            object_refuse(reader->object, place_of_element(reader->slot, i), ERROR_OUT_OF_RANGE,
                          json_element_at(reader->start, i),
                          "it must be from %" PRId64 " to %" PRId64, member->bounds.least,
                          member->bounds.most);
            return false;
        }
        magnitude += (uint64_t)reader->items[i];
    }
    return true;
}

static bool check_types(const ListReader *reader) {
    if (!reader->has_misfit) {
        return true;
    }
    Member element = {.type = MEMBER_INTEGER, .bounds = reader->member->bounds};
    if (reader->member->type == MEMBER_LISTS && reader->misfit_place.inner_index == NO_INDEX) {
        object_refuse_array(reader->object, reader->misfit_place, reader->misfit, "integers");
    } else if (object_refuse(reader->object, reader->misfit_place, ERROR_WRONG_TYPE, reader->misfit,
                             "every value must be an integer")) {
        object_advise_on_quotes(reader->object, reader->misfit, &element);
    }
    return false;
}

static bool check_sum(const ListReader *reader) {
    const Game *game = reader->object->form->game;
    if (reader->magnitude <= reader->max_magnitude) {
        return true;
    }
    bool judge_takes_more = game->has_judge && !bounds_are_set(reader->member->bounds);
    object_fault(reader->object, place_of_member(reader->slot), ERROR_OUT_OF_RANGE,
                 "The absolute values sum to more than %" PRId64 " (2^%d-1), beyond which not "
                 "every JSON client would read the reply exactly.%s",
                 game->max_sum, __builtin_popcountll((uint64_t)game->max_sum),
                 judge_takes_more ? " The /judge route takes sums up to 2^61." : "");
    return false;
}

void list_read(ObjectReader *object, int slot, Argument *argument, Tally *tally) {
    const Form *form = object->form;
    const Member *member = form->members[slot];
    bool is_nested = member->type == MEMBER_LISTS;
    if (json_peek(object->json) != JSON_ARRAY) {
        object_refuse_array(object, place_of_member(slot), json_take(object->json),
                            is_nested ? "arrays of integers" : "integers");
        tally->is_incomplete = true;
        return;
    }
    bool is_summed = member->role != ROLE_RULE && form->game->max_sum > 0;
    bool is_too_large = tally->magnitude > (uint64_t)form->game->max_sum; // and refused already
    ListReader reader = {.object = object,
                         .slot = slot,
                         .member = member,
                         .start = *object->json,
                         .magnitude = is_summed && !is_too_large ? tally->magnitude : 0,
                         .max_magnitude = is_summed ? (uint64_t)form->game->max_sum : UINT64_MAX};
    int64_t most = game_max_values(form->game, form->operation);
    int64_t earlier = member->role == ROLE_VALUES ? tally->value_count : 0;
    int64_t room =
        member->role == ROLE_VALUES ? greater(0, lesser(most, tally->room) - earlier) : most;
    room = member->role == ROLE_RULE ? member->length.most : room;
    if (!make_room(&reader, room, most)) {
        return;
    }
    (is_nested ? read_lists : read_integers)(&reader);

    *argument = (Argument){.items = reader.items,
                           .ends = reader.ends,
                           .count = reader.count,
                           .list_count = (int32_t)lesser(reader.list_count, reader.end_capacity)};
    tally->value_count += member->role == ROLE_VALUES ? reader.count : 0;
    tally->list_count += reader.list_count;
    tally->magnitude = is_summed ? reader.magnitude : tally->magnitude;
    bool is_valid = json_is_sound(object->json) && check_length(&reader) &&
                    check_count(&reader, earlier + reader.count, "values") &&
                    check_count(&reader, tally->list_count, "lists") && check_elements(&reader) &&
                    check_types(&reader) && check_sum(&reader);
    tally->is_incomplete |= !is_valid || reader.count > reader.capacity;
}
