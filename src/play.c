#include "play.h"

void play_start(Play *play) {
    const Argument *values = values_of(play->question);
    play->position = (Position){values->items, values->count, NO_LIMIT};
    play->is_over = values->count == 0;
    play->first_open = play->sum = play->move_count = 0;
    play->points[PLAYER_FIRST] = play->points[PLAYER_SECOND] = 0;
    play->limit_changes = play->rules->next_max_take != NULL;
    play->family->start(play);
}

typedef struct {
    MoveList *moves;
    int64_t *gains;
} Collection;

static void collect(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    const Collection *collection = visitor->own;
    if (collection->gains != NULL) {
        collection->gains[collection->moves->count] = gain;
    }
    move_list_add(collection->moves, move);
}

void play_list(const Play *play, MoveList *moves, int64_t *gains) {
    Collection collection = {.moves = moves};
    collection.gains = gains;
    play_visit(play, &(MoveVisitor){collect, &collection, moves->room - moves->count});
}

int64_t play_count_moves(const Play *play, int64_t most) {
    MoveVisitor counter = {.room = most};
    play_visit(play, &counter);
    return most - counter.room;
}

bool play_remains(const Play *play, int64_t number, Remains *remains) {
    *remains = (Remains){.values = play->position.values, .count = play->position.count};
    return play->family->remains == NULL ? number == 0
                                         : play->family->remains(play, number, remains);
}

Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error) {
    if (count >= least && count <= most) {
        return STATUS_OK;
    }
    return least == most
               ? refuse(error, "the only legal move there is %" PRId64, least)
               : refuse(error, "the legal moves there are %" PRId64 " to %" PRId64, least, most);
}
