#include "play.h"

void play_start(Play *play) {
    const Argument *values = argument_named(play->question, "values");
    play->position = (Position){values->items, values->count,
                                argument_named(play->question, "max_take")->number};
    play->is_over = values->count == 0;
    play->move_count = play->points[PLAYER_FIRST] = play->points[PLAYER_SECOND] = 0;
    if (play->family->start != NULL) {
        play->family->start(play);
    }
}

Play play_copy(const Play *play, void *memory) {
    size_t bytes = play_state_bytes(play->family, play->question);
    Play copy = *play;
    copy.state = bytes == 0 ? NULL : memcpy(memory, play->state, bytes);
    // The position is the only thing that may point into the state.
    size_t offset = (uintptr_t)play->position.values - (uintptr_t)play->state;
    if (offset < bytes) {
        copy.position.values = (const int64_t *)((char *)memory + offset);
    }
    return copy;
}

int play_list_values(const Play *play, int64_t *values) {
    const Position *position = &play->position;
    if (position->count == 0 || position->count > MOST_VALUES_SHOWN) {
        return position->count == 0 ? 0 : TOO_MANY_TO_LIST;
    }
    if (play->family->list_values != NULL) {
        return play->family->list_values(play, values);
    }
    memcpy(values, position->values, (size_t)position->count * sizeof *values);
    return (int)position->count;
}

Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error) {
    if (count >= least && count <= most) {
        return STATUS_OK;
    }
    return least == most
               ? refuse(error, "the only legal move there is %" PRId64, least)
               : refuse(error, "the legal moves there are %" PRId64 " to %" PRId64, least, most);
}
