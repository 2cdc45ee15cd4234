// A move is a few integers, its cells, and its family's shape says what they mean and how they are
// written. The reader, the writer, the catalogue and the specification all come from that.
//
// A function takes a move as a pointer to its cells, so a move of one number costs no more than it.
#ifndef TAKEAWAY_MOVE_H
#define TAKEAWAY_MOVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DECIMALS_WIDTH = 3, INTEGERS_WIDTH = 12, MOVE_CELLS = 1 + INTEGERS_WIDTH };

// Room for any move. The cells beyond those of its shape hold anything.
typedef struct {
    int64_t parts[MOVE_CELLS];
} Move;

// A move of up to three cells, which lasts until the end of the block.
#define MOVE(...) ((const int64_t[3]){__VA_ARGS__})

// A list has all the cells of its width, and ends at the first that is below the part's least.
typedef enum {
    PART_INTEGER,
    PART_END,      // END_LEFT or END_RIGHT, written as a word
    PART_DECIMAL,  // written as a string, since it may pass what a double holds
    PART_DECIMALS, // a list of them
    PART_INTEGERS, // a list, of numbers from 0, and so filled up with UNUSED_CELL
} PartType;

enum { END_LEFT, END_RIGHT, END_COUNT };
enum { UNUSED_CELL = -1 };

static inline const char *end_name(int64_t end) {
    return end == END_LEFT ? "left" : "right";
}

typedef struct {
    const char *name;
    const char *description;
    PartType type;
    int64_t least;
} MovePart;

static inline int part_width(const MovePart *part) {
    return part->type == PART_INTEGERS   ? INTEGERS_WIDTH
           : part->type == PART_DECIMALS ? DECIMALS_WIDTH
                                         : 1;
}

typedef enum { NOTATION_BARE, NOTATION_OBJECT, NOTATION_ARRAY } MoveNotation;

typedef struct {
    MoveNotation notation;
    bool is_wide; // a list keeps each cell as an int64_t; if not, its one or two as int32_t
    int cell_count;
    int part_count;
    const char *description;
    MovePart parts[4];
} MoveShape;

// Moves in as few bytes as their shape allows, since there may be ten million.
typedef struct {
    const MoveShape *shape;
    union {
        int32_t *narrow;
        int64_t *wide;
    };
    int64_t count;
    int64_t room;
} MoveList;

static inline size_t move_bytes(const MoveShape *shape) {
    return (size_t)shape->cell_count * (shape->is_wide ? sizeof(int64_t) : sizeof(int32_t));
}

// The first cell and the last go outside the loop, which most moves then never enter.
static inline void move_copy(const MoveShape *shape, int64_t *to, const int64_t *from) {
    const int last = shape->cell_count - 1;
    to[0] = from[0];
    to[last] = from[last];
    for (int i = 1; i < last; i++) {
        to[i] = from[i];
    }
}

// Returns the cells of `move`.
static inline const int64_t *move_list_get(const MoveList *list, int64_t index, Move *move) {
    const int cells = list->shape->cell_count;
    if (list->shape->is_wide) {
        move_copy(list->shape, move->parts, list->wide + index * cells);
    } else {
        move->parts[0] = list->narrow[index * cells];
        move->parts[1] = list->narrow[index * cells + cells - 1];
    }
    return move->parts;
}

static inline void move_list_set(const MoveList *list, int64_t index, const int64_t *move) {
    const int cells = list->shape->cell_count;
    if (list->shape->is_wide) {
        move_copy(list->shape, list->wide + index * cells, move);
    } else {
        list->narrow[index * cells] = (int32_t)move[0];
        list->narrow[index * cells + cells - 1] = (int32_t)move[cells - 1];
    }
}

// For where speed does not matter.
static inline Move move_at(const MoveList *list, int64_t index) {
    Move move = {{0}};
    move_list_get(list, index, &move);
    return move;
}

static inline bool move_list_is_full(const MoveList *list) {
    return list->count == list->room;
}

// A full list ignores the move.
static inline void move_list_add(MoveList *list, const int64_t *move) {
    if (!move_list_is_full(list)) {
        move_list_set(list, list->count++, move);
    }
}

#endif
