// A game in progress, and the family that says how it goes on. A family knows which moves are
// legal and what they do, and nothing of which are good.
#ifndef TAKEAWAY_PLAY_H
#define TAKEAWAY_PLAY_H

#include "member.h"
#include "move.h"
#include "rule_error.h"

typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player;

static inline Player other_player(Player player) {
    return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

typedef struct {
    const int64_t *values; // what remains of a row, front first; or the heaps
    int64_t count;         // of the values still in play
    int64_t max_take;
} Position;

typedef struct Family Family;

typedef struct {
    const Family *family;
    const void *rules; // what the family leaves to each game; its header has the type
    const Argument *arguments;
    void *state; // the family's, where a Position is not enough; copies of a play share it

    Position position;
    int64_t carry;      // the family's
    int64_t first_open; // no value, pile or heap before this one has a move
    bool is_over;
    Player to_move;
    int64_t points[2]; // by player
} Play;

// A legal move and the points that it scores.
typedef struct {
    Move move;
    int64_t gain;
} Option;

struct Family {
    const char *name;
    const char *picture; // how a page draws it
    MoveShape move;

    // The rest is for games of two players.
    size_t state_bytes_a_value;
    size_t state_bytes_a_list;
    bool keeps_trail;      // a review's solver wants every Position on the way
    bool reports_max_take; // it changes as the game goes on
    int crowding_member;   // blamed for too many options, or if it is empty the next

    // Given the values and `max_take` as the position, and state that holds leftovers.
    void (*start)(Play *play);
    // The next three are asked only while the game is not over. `check` accepts any parts at all.
    Status (*check)(const Play *play, Move move, RuleError *error);
    int64_t (*play)(Play *play, Move move); // returns the gain
    Option (*first_option)(const Play *play);
    // A game that is played to win may have 2^53 options, so only the others need these.
    int64_t (*count_options)(const Play *play);
    Option (*next_option)(const Play *play, Option before);
};

size_t play_state_bytes(const Family *family, const Argument *arguments);

// Puts a play whose first four members are set at the start of its game.
void play_start(Play *play);

// The refusal gives the legal moves, or the rule that was broken.
static inline Status play_check(const Play *play, Move move, RuleError *error) {
    return play->is_over ? refuse(error, "the game is over by then, so there are no legal moves")
                         : play->family->check(play, move, error);
}

// Plays a legal move and returns its gain.
static inline int64_t play_move(Play *play, Move move) {
    int64_t gain = play->family->play(play, move);
    play->points[play->to_move] += gain;
    play->to_move = other_player(play->to_move);
    return gain;
}

static inline int64_t play_count_options(const Play *play) {
    return play->is_over ? 0 : play->family->count_options(play);
}

// For a family whose moves are the counts from `least` to `most`.
Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error);

#endif
