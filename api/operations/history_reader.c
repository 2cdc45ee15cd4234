// Reads moves, by the shape that their family gives them. Each function that returns a bool says
// whether what it has read has that shape.

#include "operations/request.h"

enum { IMPOSSIBLE = -1 };

static const MoveShape *shape_of(const ObjectReader *object) {
    return &object->form->target.game->family->move;
}

static bool refuse_shape(ObjectReader *object, Place place, ErrorCode code, const char *fault) {
    const MoveShape *shape = shape_of(object);
    if (object_report(object, place, code, "history[%" PRId64 "] %s", place.index, fault)) {
        Move least;
        for (int p = 0; p < MOVE_CELLS; p++) {
            least.parts[p] = p < shape->part_count ? shape->parts[p].least : UNUSED_CELL;
        }
        Words example;
        *result_put_move(example.text, object->form->target.game, &least) = '\0';
        error_append(object->error, place.part.bytes == NULL ? "%s" : " \"%s\"",
                     quote(place.part).text);
        error_append(object->error, ". A move of this game is written like %s.", example.text);
    }
    return false;
}

static bool read_cell(ObjectReader *object, const MovePart *part, const Place *place,
                      int64_t *cell) {
    const int64_t most = shape_of(object)->is_wide ? MAX_EXACT : INT32_MAX;
    const JsonValue value = json_take(object->json);
    if (part->type == PART_END && value.kind == JSON_STRING) {
        char buffer[JSON_MAX_DECODED];
        const Text word = json_decode(value, buffer);
        const int64_t end = text_is(word, end_name(END_LEFT)) ? END_LEFT : END_RIGHT;
        *cell = end == END_LEFT || text_is(word, end_name(END_RIGHT)) ? end : IMPOSSIBLE;
        return true;
    }
    if (part->type != PART_END && json_is_integer(value)) {
        const int64_t number = value.number.kind == NUMBER_HUGE ? IMPOSSIBLE : value.number.value;
        *cell = number >= 0 && number <= most ? number : IMPOSSIBLE;
        return true;
    }
    if (part->type == PART_INTEGER) {
        object_refuse_type(object, *place, value,
                           &(Member){.type = MEMBER_INTEGER, .bounds = {part->least, most}});
    } else {
        object_refuse(object, *place, ERROR_WRONG_TYPE, value, "it must be %s",
                      part->type == PART_END ? "\"left\" or \"right\""
                                             : "an integer, like all in its list");
    }
    return false;
}

// No list of a legal move is too long, or has a number that does not fit. So such a list is kept as
// one that starts with a number beyond any heap.
static bool read_list(ObjectReader *object, const MovePart *part, Place place, int64_t *cells) {
    if (json_peek(object->json) != JSON_ARRAY) {
        object_refuse_type(object, place, json_take(object->json), &(Member){.type = MEMBER_LIST});
        return false;
    }
    for (int i = 0; i < INTEGERS_WIDTH; i++) {
        cells[i] = UNUSED_CELL;
    }
    bool fits = true;
    bool is_shapely = true;
    for (int64_t i = 0; json_next_element(object->json, i); i++) {
        int64_t *cell = cells + lesser(i, INTEGERS_WIDTH - 1);
        is_shapely &= read_cell(object, part, &place, cell);
        fits &= i < INTEGERS_WIDTH && *cell != IMPOSSIBLE;
    }
    cells[0] = fits ? cells[0] : MAX_EXACT + 1;
    return is_shapely;
}

// Only a move's last part may be a list, so a part's number is also its first cell.
static bool read_object(ObjectReader *object, Place place, Move *move) {
    const MoveShape *shape = shape_of(object);
    bool is_shapely = true;
    unsigned seen = 0;
    JsonValue name;
    char buffer[JSON_MAX_DECODED];
    for (int64_t i = 0; json_next_member(object->json, i, &name); i++) {
        place.part = json_decode(name, buffer);
        int p = 0;
        while (p < shape->part_count && !text_is(place.part, shape->parts[p].name)) {
            p++;
        }
        if (p == shape->part_count || (seen & 1U << p) != 0) {
            json_take(object->json);
            is_shapely =
                p == shape->part_count
                    ? refuse_shape(object, place, ERROR_UNKNOWN_MEMBER, "has the unknown member")
                    : refuse_shape(object, place, ERROR_DUPLICATE_MEMBER, "repeats");
        } else if (shape->parts[p].type == PART_INTEGERS) {
            is_shapely &= read_list(object, &shape->parts[p], place, &move->parts[p]);
        } else {
            is_shapely &= read_cell(object, &shape->parts[p], &place, &move->parts[p]);
        }
        seen |= 1U << p;
    }
    for (int p = 0; p < shape->part_count; p++) {
        if ((seen & 1U << p) == 0) {
            place.part = text_of(shape->parts[p].name);
            return refuse_shape(object, place, ERROR_MISSING_MEMBER, "lacks");
        }
    }
    return is_shapely;
}

static bool read_array(ObjectReader *object, Place place, Move *move) {
    const MoveShape *shape = shape_of(object);
    bool is_shapely = true;
    int64_t p = 0;
    for (; json_next_element(object->json, p); p++) {
        const Place inside = {place.slot, place.index, .inner_index = p};
        if (p < shape->part_count) {
            is_shapely &= read_cell(object, &shape->parts[p], &inside, &move->parts[p]);
        } else {
            json_take(object->json);
        }
    }
    return p == shape->part_count
               ? is_shapely
               : refuse_shape(object, place, ERROR_WRONG_TYPE, "has the wrong length");
}

bool move_read(ObjectReader *object, int64_t index, Move *move) {
    const MoveShape *shape = shape_of(object);
    const Place place = place_of_element(SLOT_HISTORY, index);
    if (shape->notation == NOTATION_BARE) {
        return read_cell(object, shape->parts, &place, move->parts);
    }
    const bool is_object = shape->notation == NOTATION_OBJECT;
    if (json_peek(object->json) == (is_object ? JSON_OBJECT : JSON_ARRAY)) {
        return is_object ? read_object(object, place, move) : read_array(object, place, move);
    }
    json_take(object->json);
    return refuse_shape(object, place, ERROR_WRONG_TYPE, "has the wrong type");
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

void history_read(ObjectReader *object, MoveList *history) {
    JsonScanner *json = object->json;
    if (json_peek(json) != JSON_ARRAY) {
        object_refuse_type(object, place_of_member(SLOT_HISTORY), json_take(json),
                           object->form->members[SLOT_HISTORY]);
        return;
    }
    history->room = most_moves(object, history->shape);
    history->wide = host_allocate(json->host, (size_t)history->room * move_bytes(history->shape));
    Move move = {{0}};
    for (int64_t i = 0; json_next_element(json, i); i++) {
        if (history->count < i || move_list_is_full(history)) {
            json_take(json);
        } else if (move_read(object, i, &move)) {
            move_list_add(history, move.parts);
        }
    }
}
