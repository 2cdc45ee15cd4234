#include "play.h"

#include <inttypes.h>

size_t play_state_bytes(const Family *family, const Argument *arguments) {
    size_t bytes = family->state_bytes_a_value * (size_t)arguments[VALUES].count;
    for (int i = 0; i < MAX_GAME_MEMBERS; i++) {
        bytes += family->state_bytes_a_list * (size_t)arguments[i].list_count;
    }
    return bytes;
}

void play_start(Play *play) {
    const Argument *arguments = play->arguments;
    *play = (Play){
        .family = play->family,
        .rules = play->rules,
        .arguments = arguments,
        .state = play->state,
        .position = {arguments[VALUES].items, arguments[VALUES].count, arguments[MAX_TAKE].number},
        .is_over = arguments[VALUES].count == 0};
    play->family->start(play);
}

Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error) {
    if (count >= least && count <= most) {
        return STATUS_OK;
    }
    return least == most
               ? refuse(error, "the only legal move there is %" PRId64, least)
               : refuse(error, "the legal moves there are %" PRId64 " to %" PRId64, least, most);
}
