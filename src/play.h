// The rules that all row games share: which moves are legal and what they do.
#ifndef TAKEAWAY_PLAY_H
#define TAKEAWAY_PLAY_H

#include "game.h"

typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player;

// A game in progress.
typedef struct {
    const RowRules *rules;
    Position position;
    Player to_move;
    int64_t taken[2]; // by player
} Play;

Play play_start(const RowRules *rules, Position start);

// The distinct moves are 1 to this; a lone card counts as MOVE_LEFT.
Move play_option_count(const Play *play);

bool play_allows(const Play *play, Move move);

// Plays a legal move and returns the sum that it takes.
int64_t play_move(Play *play, Move move);

// Plays the moves up to the first illegal one, and returns how many that was.
int64_t play_moves(Play *play, const Move *moves, int64_t count);

#endif
