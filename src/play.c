#include "play.h"

#include "arithmetic.h"

Play play_start(const RowRules *rules, Position start) {
    return (Play){.rules = rules, .position = start, .to_move = PLAYER_FIRST};
}

Move play_option_count(const Play *play) {
    int64_t most = rules_take_from_ends(play->rules) ? MOVE_RIGHT : play->position.max_take;
    return (Move)lesser(most, play->position.count);
}

bool play_allows(const Play *play, Move move) {
    if (rules_take_from_ends(play->rules)) {
        return play->position.count > 0 && (move == MOVE_LEFT || move == MOVE_RIGHT);
    }
    return move >= 1 && move <= play_option_count(play);
}

int64_t play_move(Play *play, Move move) {
    Position *position = &play->position;
    int64_t gain = 0;
    if (rules_take_from_ends(play->rules)) {
        position->count--;
        gain = position->values[move == MOVE_LEFT ? 0 : position->count];
        position->values += move == MOVE_LEFT;
    } else {
        for (Move i = 0; i < move; i++) {
            gain += position->values[i];
        }
        position->values += move;
        position->count -= move;
        position->max_take = play->rules->next_max_take(position->max_take, move);
    }
    play->taken[play->to_move] += gain;
    play->to_move = play->to_move == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
    return gain;
}

int64_t play_moves(Play *play, const Move *moves, int64_t count) {
    int64_t played = 0;
    while (played < count && play_allows(play, moves[played])) {
        play_move(play, moves[played++]);
    }
    return played;
}
