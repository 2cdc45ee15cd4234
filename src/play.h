// A game in progress, and the family that says how it goes on. A family knows which moves are
// legal and what they do, and nothing of which are good.
#ifndef TAKEAWAY_PLAY_H
#define TAKEAWAY_PLAY_H

#include "question.h"

typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player;

static inline const char *player_name(Player player) {
    return player == PLAYER_FIRST ? "first" : "second";
}

static inline Player other_player(Player player) {
    return player == PLAYER_FIRST ? PLAYER_SECOND : PLAYER_FIRST;
}

typedef struct {
    const int64_t *values; // what remains of a row, front first; or the heaps
    int64_t count;         // of the values still in play
    int64_t max_take;
} Position;

typedef struct Family Family;

// It owns its state, so pass it by pointer, and copy it only with play_copy.
typedef struct {
    const Family *family;
    const void *rules; // what the family leaves to each game; its header has the type
    const Question *question;
    void *state; // what the family keeps beyond the position; its header has the type

    Position position;
    bool is_over;
    int64_t move_count;
    int64_t points[2]; // by player; in a margin game they may wrap round, so use lead_of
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
    bool keeps_trail;      // a review's solver wants every Position on the way
    bool reports_max_take; // it changes as the game goes on

    // Enough for the history and a line after it. NULL where the position says everything.
    size_t (*state_bytes)(const Question *question);
    // The position has the members "values" and "max_take", and the state holds leftovers.
    void (*start)(Play *play);
    // The next three are asked only while the game is not over. `check` accepts any parts at all.
    Status (*check)(const Play *play, Move move, RuleError *error);
    int64_t (*play)(Play *play, Move move); // returns the gain
    Option (*first_option)(const Play *play);
    // A game that is played to win may have 2^53 options, so only the others need these.
    int64_t (*count_options)(const Play *play);
    Option (*next_option)(const Play *play, Option before);
    // The member to blame for too many options. NULL for "values".
    const char *(*crowded_member)(const Play *play);
    // For play_list_values. NULL where they are the position's values.
    int (*list_values)(const Play *play, int64_t *values);
};

static inline size_t play_state_bytes(const Family *family, const Question *question) {
    return family->state_bytes == NULL ? 0 : family->state_bytes(question);
}

// Puts a play whose first four members are set at the start of its game.
void play_start(Play *play);

// The copy keeps its state in `memory`, which has play_state_bytes.
Play play_copy(const Play *play, void *memory);

static inline Player play_to_move(const Play *play) {
    return (Player)(play->move_count & 1);
}

// The error gives the legal moves, or the rule that was broken.
static inline Status play_check(const Play *play, Move move, RuleError *error) {
    return play->is_over ? refuse(error, "the game is over by then, so there are no legal moves")
                         : play->family->check(play, move, error);
}

// Plays a legal move and returns its gain.
static inline int64_t play_move(Play *play, Move move) {
    int64_t gain = play->family->play(play, move);
    int64_t *points = &play->points[play_to_move(play)];
    *points = (int64_t)((uint64_t)*points + (uint64_t)gain);
    play->move_count++;
    return gain;
}

// The first player's. It is exact even where the points have wrapped round.
static inline int64_t lead_of(const int64_t *points) {
    return (int64_t)((uint64_t)points[PLAYER_FIRST] - (uint64_t)points[PLAYER_SECOND]);
}

static inline bool play_reports_max_take(const Play *play) {
    return play->family->reports_max_take && play->position.max_take > 0;
}

static inline int64_t play_count_options(const Play *play) {
    return play->is_over ? 0 : play->family->count_options(play);
}

enum { MOST_VALUES_SHOWN = 16, MOST_VALUES_LISTED = 2 * MOST_VALUES_SHOWN, TOO_MANY_TO_LIST = -1 };
#define PILE_END INT64_MIN

// Lists the values still in play for a person, with PILE_END between piles, and returns how many
// entries that took: up to MOST_VALUES_LISTED, or TOO_MANY_TO_LIST.
int play_list_values(const Play *play, int64_t *values);

// For a family whose moves are the counts from `least` to `most`.
Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error);

#endif
