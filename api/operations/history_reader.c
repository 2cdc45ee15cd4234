#include "operations/reader.h"

#include "operations/request.h"

enum { IMPOSSIBLE = -1 };

typedef struct {
    ObjectReader *object;
    const MoveShape *shape;
    int64_t index;
    Move move;
    bool is_misshapen;
} MoveReader;

// As in `an object with "heap" and "take"`.
static void describe_shape(const MoveShape *shape, Error *error) {
    if (shape->notation == NOTATION_ARRAY) {
        error_append(error, " A move of this game is an array of %d integers.", shape->part_count);
        return;
    }
    error_append(error, " A move of this game is an object with");
    for (int p = 0; p < shape->part_count; p++) {
        error_append(error, "%s \"%s\"",
                     p == 0                      ? ""
                     : p + 1 < shape->part_count ? ","
                                                 : " and",
                     shape->parts[p].name);
    }
    error_append(error, ".");
}

static void refuse_shape(MoveReader *reader, Place place, ErrorCode code, const char *error) {
    reader->is_misshapen = true;
    if (object_report(reader->object, place, code, "history[%" PRId64 "] %s", reader->index,
                      error)) {
        if (place.part.bytes != NULL) {
            error_append(reader->object->error, " \"%s\"", quote(place.part).text);
        }
        error_append(reader->object->error, ".");
        describe_shape(reader->shape, reader->object->error);
    }
}

static int64_t end_of(JsonValue value) {
    char buffer[JSON_MAX_DECODED];
    Text word = json_decode(value, buffer);
    for (int64_t end = 0; end < END_COUNT; end++) {
        if (text_is(word, end_name(end))) {
            return end;
        }
    }
    return IMPOSSIBLE;
}

static void read_cell(MoveReader *reader, const MovePart *part, Place place, int64_t *cell) {
    const Member as_member = {
        .type = MEMBER_INTEGER,
        .bounds = {part->least, reader->shape->is_wide ? MAX_EXACT : INT32_MAX}};
    JsonValue value = json_take(reader->object->json);
    bool is_end = part->type == PART_END;
    if (is_end && value.kind == JSON_STRING) {
        *cell = end_of(value);
    } else if (!is_end && json_is_integer(value)) {
        bool fits = value.number.kind == NUMBER_INTEGER && value.number.value >= 0 &&
                    value.number.value <= as_member.bounds.most;
        *cell = fits ? value.number.value : IMPOSSIBLE;
    } else {
        reader->is_misshapen = true;
        if (object_refuse(reader->object, place, ERROR_WRONG_TYPE, value, "%s %s",
                          reader->shape->notation == NOTATION_BARE ? "a move of this game is"
                          : part->type == PART_INTEGERS            ? "each of its numbers must be"
                                                                   : "it must be",
                          is_end ? "\"left\" or \"right\"" : "an integer") &&
            !is_end && part->type != PART_INTEGERS) {
            object_advise_on_quotes(reader->object, value, &as_member);
        }
    }
}

// No list of a legal move is too long, or has a number that does not fit. So such a list is kept as
// one that starts with a number beyond any heap.
static void read_list(MoveReader *reader, const MovePart *part, Place place, int64_t *cells) {
    JsonScanner *json = reader->object->json;
    bool fits = true;
    for (int i = 0; i < INTEGERS_WIDTH; i++) {
        cells[i] = UNUSED_CELL;
    }
    for (int64_t i = 0; json_next_element(json, i); i++) {
        int64_t *cell = cells + lesser(i, INTEGERS_WIDTH - 1);
        if (reader->is_misshapen) {
            json_take(json);
        } else {
            read_cell(reader, part, place, cell);
        }
        fits &= i < INTEGERS_WIDTH && *cell != IMPOSSIBLE;
    }
    cells[0] = fits ? cells[0] : MAX_EXACT + 1;
}

// Only a move's last part may be a list, so a part's number is also its first cell.
static void read_part(MoveReader *reader, int p, Place place) {
    const MovePart *part = &reader->shape->parts[p];
    if (part->type != PART_INTEGERS) {
        read_cell(reader, part, place, reader->move.parts + p);
    } else if (json_peek(reader->object->json) == JSON_ARRAY) {
        read_list(reader, part, place, reader->move.parts + p);
    } else {
        reader->is_misshapen = true;
        object_refuse(reader->object, place, ERROR_WRONG_TYPE, json_take(reader->object->json),
                      "it must be an array of integers");
    }
}

static void read_object(MoveReader *reader, Place place) {
    JsonScanner *json = reader->object->json;
    const MoveShape *shape = reader->shape;
    unsigned seen = 0;
    JsonValue name;
    for (int64_t i = 0; json_next_member(json, i, &name); i++) {
        char buffer[JSON_MAX_DECODED];
        Place inside = place;
        inside.part = json_decode(name, buffer);
        int p = 0;
        while (p < shape->part_count && !text_is(inside.part, shape->parts[p].name)) {
            p++;
        }
        if (p < shape->part_count && (seen & 1U << p) == 0) {
            seen |= 1U << p;
            read_part(reader, p, inside);
            continue;
        }
        bool is_known = p < shape->part_count;
        refuse_shape(reader, inside, is_known ? ERROR_DUPLICATE_MEMBER : ERROR_UNKNOWN_MEMBER,
                     is_known ? "repeats" : "has the unknown member");
        json_take(json);
    }
    for (int p = 0; p < shape->part_count; p++) {
        if ((seen & 1U << p) == 0) {
            place.part = text_of(shape->parts[p].name);
            refuse_shape(reader, place, ERROR_MISSING_MEMBER, "lacks");
        }
    }
}

static void read_array(MoveReader *reader, Place place) {
    JsonScanner *json = reader->object->json;
    Place inside = place;
    for (inside.inner_index = 0; json_next_element(json, inside.inner_index);
         inside.inner_index++) {
        if (inside.inner_index < reader->shape->part_count) {
            read_part(reader, (int)inside.inner_index, inside);
        } else {
            json_take(json);
        }
    }
    if (inside.inner_index != reader->shape->part_count) {
        refuse_shape(reader, place, ERROR_WRONG_TYPE, "has the wrong length");
    }
}

static void read_move(MoveReader *reader) {
    JsonScanner *json = reader->object->json;
    Place place = place_of_element(SLOT_HISTORY, reader->index);
    MoveNotation notation = reader->shape->notation;
    if (notation == NOTATION_BARE) {
        read_part(reader, 0, place);
    } else if (json_peek(json) == (notation == NOTATION_OBJECT ? JSON_OBJECT : JSON_ARRAY)) {
        (notation == NOTATION_OBJECT ? read_object : read_array)(reader, place);
    } else {
        json_take(json);
        refuse_shape(reader, place, ERROR_WRONG_TYPE, "has the wrong type");
    }
}

// Each move of a right shape is one element for each of its parts. One more is left for a move
// that comes after the end of the game.
static int64_t most_moves(const ObjectReader *object, const MoveShape *shape) {
    const Game *game = object->form->target.game;
    int64_t elements = shape->notation == NOTATION_BARE ? json_count_elements(object->json)
                                                        : json_count_nested(object->json).elements;
    int64_t moves = elements / shape->part_count + 1;
    return game_has_points(game) ? lesser(moves, game->max_values + 1) : moves;
}

bool move_read(JsonScanner *json, const Form *form, int64_t *cells) {
    Error ignored;
    ObjectReader object = object_open(json, form, &ignored);
    MoveReader reader;
    reader.object = &object;
    reader.shape = &form->target.game->family->move;
    reader.index = 0;
    reader.is_misshapen = false;
    read_move(&reader);
    if (!reader.is_misshapen && json_is_sound(json)) {
        move_copy(reader.shape, cells, reader.move.parts);
    }
    return !reader.is_misshapen && json_is_sound(json);
}

void history_read(ObjectReader *object, MoveList *history) {
    JsonScanner *json = object->json;
    if (json_peek(json) != JSON_ARRAY) {
        object_refuse(object, place_of_member(SLOT_HISTORY), ERROR_WRONG_TYPE, json_take(json),
                      "it must be an array of moves");
        return;
    }
    history->room = most_moves(object, history->shape);
    history->wide = json_allocate(json, (size_t)history->room * move_bytes(history->shape));
    if (history->wide == NULL) {
        return;
    }
    MoveReader reader = {.object = object, .shape = history->shape};
    for (; json_next_element(json, reader.index); reader.index++) {
        if (reader.is_misshapen || move_list_is_full(history)) {
            json_take(json);
            continue;
        }
        read_move(&reader);
        if (!reader.is_misshapen) {
            move_list_add(history, reader.move.parts);
        }
    }
}
