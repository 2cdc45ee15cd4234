// A game in progress, and the family that says how it goes on. A family knows which moves are
// legal, what they do and what is then left, and nothing of which are good.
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

enum { NO_LIMIT = 0 };

typedef struct {
    const int64_t *values; // what remains of a row, front first; or the heaps
    int64_t count;         // of the values still in play
    int64_t max_take;      // or NO_LIMIT
} Position;

typedef struct Family Family;
typedef struct Sweep Sweep;
typedef struct Play Play;

// What a family leaves to each of its games. Any of it may be left out.
typedef struct {
    // On heaps or runs. It may set `max_take`, `mover_has_won` and the state.
    void (*start)(Play *play);
    int64_t (*next_max_take)(const Play *play, int64_t taken); // from the front, or on one heap
    // On heaps, where by default any take is legal. The first is asked of a take from 1 to the
    // heap's size, unless the limit changes.
    Status (*check_take)(const Play *play, int64_t take, RuleError *error);
    int64_t (*next_take)(const Play *play, int64_t take); // the least legal one above it
    int64_t (*gain)(const Play *play, int64_t stone);     // of a pick
    // Unless it is 0, the play's `sum` is that of the picked stones modulo this, and whoever makes
    // it 0 loses. If the stones run out first, the second player wins.
    int64_t modulus;
    bool scores_the_rest; // a take from an end scores the values that remain: the play's `sum`
} GameRules;

// It owns its state, so pass it by pointer.
struct Play {
    const Family *family;
    const GameRules *rules;
    const Question *question;
    void *state; // what the family keeps beyond these members

    Position position;
    int64_t first_open; // no heap, pile or stone before this one has a move
    int64_t sum;        // of some of the values; the family says which
    int width;          // under a user's rules, once solved: how many values make one heap
    bool limit_changes; // `max_take` follows the takes
    bool is_over;
    bool mover_has_won; // if a game that is played to win is over: as in misere play
    int64_t move_count;
    int64_t points[2]; // by player; in a margin game they may wrap round, so use lead_of
};

// A legal move and the points that it scores.
typedef struct {
    Move move;
    int64_t gain;
} Option;

// In a game that is played to win, the gain that GOAL_POSITION gives a move which ends the game
// with the mover's own loss. Any other move gains 0.
enum { LOSES_AT_ONCE = -1 };

// What a family offers its legal moves to, in their order, until it has no more room.
typedef struct MoveVisitor {
    void (*visit)(struct MoveVisitor *visitor, const int64_t *move, int64_t gain); // may be NULL
    void *own;
    int64_t room; // how many more it wants; `visit` may make it 0
} MoveVisitor;

static inline void offer(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    if (visitor->room > 0) {
        visitor->room--;
        if (visitor->visit != NULL) {
            visitor->visit(visitor, move, gain);
        }
    }
}

// What is left of one list of the request: of `values`, or of one of its rows or stacks.
typedef struct {
    int slot; // of the member that it belongs to
    const int64_t *values;
    int64_t count;
    const bool *is_taken; // NULL unless a move names a value by its index, so that all stay
    int64_t first;        // where a person would start to read, going on round the end
    int64_t merged;       // what the first value has gained
} Remains;

static inline bool remains_lack(const Remains *remains, int64_t index) {
    return remains->is_taken != NULL && remains->is_taken[index];
}

static inline int64_t remains_value(const Remains *remains, int64_t index) {
    return remains->values[index] + (index == 0 ? remains->merged : 0);
}

struct Family {
    // Enough for the history and a line after it. NULL if there is no state.
    size_t (*state_bytes)(const Question *question);
    // The position is the first member's values with no limit, and the state holds leftovers.
    void (*start)(Play *play);
    // The next three are asked only while the game is not over. `check` accepts any cells at all,
    // and refuses an illegal move with only a reason. `list` takes time linear in the position and
    // in what it offers. `apply` returns the gain.
    Status (*check)(const Play *play, const int64_t *move, RuleError *error);
    void (*list)(const Play *play, MoveVisitor *visitor);
    int64_t (*apply)(Play *play, const int64_t *move);
    // Amends `remains`, which is the position, or returns false if there are not so many lists.
    // NULL if the position is all that is left.
    bool (*remains)(const Play *play, int64_t number, Remains *remains);

    // Only a family that runs a user's rules has these two, and only these, `check` and `list` may
    // run them. All four are then called only within answer_solve, and may give up as a solver
    // does.
    void (*prepare)(const Sweep *sweep); // before the others, in each attempt
    void (*settle)(Play *play);          // sets `is_over`, after `start` or `apply`

    bool keeps_trail;      // a review's solver wants every Position on the way
    bool reports_max_take; // analyze gives it

    // A game of one player needs only these.
    MoveShape move;
    const char *name;
    const char *picture; // how a page draws it
};

static inline bool family_runs_rules(const Family *family) {
    return family->prepare != NULL;
}

static inline size_t play_state_bytes(const Family *family, const Question *question) {
    return family->state_bytes == NULL ? 0 : family->state_bytes(question);
}

// Puts a play whose first four members are set at the start of its game.
void play_start(Play *play);

static inline Player play_to_move(const Play *play) {
    return (Player)(play->move_count & 1);
}

// The error gives the legal moves, or the rule that was broken.
static inline Status play_check(const Play *play, const int64_t *move, RuleError *error) {
    return play->is_over ? refuse(error, "the game is over by then, so there are no legal moves")
                         : play->family->check(play, move, error);
}

// Plays a legal move and returns its gain. It runs no user's rules, so a printer may call it.
static inline int64_t play_move(Play *play, const int64_t *move) {
    int64_t gain = play->family->apply(play, move);
    int64_t *points = &play->points[play_to_move(play)];
    *points = (int64_t)((uint64_t)*points + (uint64_t)gain);
    play->move_count++;
    return gain;
}

// Must follow a move before anything asks whether the game is over.
static inline void play_settle(Play *play) {
    if (play->family->settle != NULL) {
        play->family->settle(play);
    }
}

static inline void play_visit(const Play *play, MoveVisitor *visitor) {
    if (!play->is_over) {
        play->family->list(play, visitor);
    }
}

// Adds the legal moves until the list is full, and puts their gains in `gains` unless it is NULL.
void play_list(const Play *play, MoveList *moves, int64_t *gains);

// How many legal moves there are, up to `most`. Not for a family that runs a user's rules.
int64_t play_count_moves(const Play *play, int64_t most);

// Gives the lists that are left, numbered from 0, or returns false after the last.
bool play_remains(const Play *play, int64_t number, Remains *remains);

// The first player's. It is exact even where the points have wrapped round.
static inline int64_t lead_of(const int64_t *points) {
    return (int64_t)((uint64_t)points[PLAYER_FIRST] - (uint64_t)points[PLAYER_SECOND]);
}

static inline bool play_reports_max_take(const Play *play) {
    return play->family->reports_max_take && play->position.max_take != NO_LIMIT;
}

// For a family whose moves are the counts from `least` to `most`.
Status play_check_count(int64_t count, int64_t least, int64_t most, RuleError *error);

#endif
