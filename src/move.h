// A move is up to three integers, and its family's shape says what they mean and how they are
// written. The reader, the writer, the catalogue and the specification all come from that.
#ifndef TAKEAWAY_MOVE_H
#define TAKEAWAY_MOVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOVE_PARTS = 3 };

typedef struct {
    int64_t parts[MOVE_PARTS];
} Move;

typedef enum {
    PART_INTEGER,
    PART_END,      // END_LEFT or END_RIGHT, written as a word
    PART_DECIMAL,  // written as a string, since it may pass what a double holds
    PART_DECIMALS, // a list of them, in DECIMALS_WIDTH cells, of which those that are 0 are unused
} PartType;

enum { END_LEFT, END_RIGHT, END_COUNT };
enum { DECIMALS_WIDTH = 3 };

static inline const char *end_name(int64_t end) {
    return end == END_LEFT ? "left" : "right";
}

typedef struct {
    const char *name;
    const char *description;
    PartType type;
    int64_t least;
} MovePart;

typedef enum { NOTATION_BARE, NOTATION_OBJECT, NOTATION_ARRAY } MoveNotation;

// Only a game of one player may have more parts than a Move holds: nobody sends its moves.
typedef struct {
    MoveNotation notation;
    const char *description;
    bool is_wide; // a cell is an int64_t, not an int32_t
    int cell_count;
    int part_count;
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

static inline int64_t move_part_at(const MoveList *list, int64_t index, int part) {
    const MoveShape *shape = list->shape;
    int64_t cell = index * shape->cell_count + part;
    return part >= shape->cell_count ? 0 : shape->is_wide ? list->wide[cell] : list->narrow[cell];
}

// A loop would store the parts one by one, and the wider load that copies the move would stall.
static inline Move move_at(const MoveList *list, int64_t index) {
    _Static_assert(MOVE_PARTS == 3, "each part is named here");
    return (Move){
        {move_part_at(list, index, 0), move_part_at(list, index, 1), move_part_at(list, index, 2)}};
}

static inline bool move_list_is_full(const MoveList *list) {
    return list->count == list->room;
}

// A full list ignores the move.
static inline void move_list_add(MoveList *list, Move move) {
    if (move_list_is_full(list)) {
        return;
    }
    const int cell_count = list->shape->cell_count;
    int64_t cell = list->count++ * cell_count;
    for (int i = 0; i < MOVE_PARTS && i < cell_count; i++) {
        if (list->shape->is_wide) {
            list->wide[cell + i] = move.parts[i];
        } else {
            list->narrow[cell + i] = (int32_t)move.parts[i];
        }
    }
}

#endif
