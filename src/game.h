// A game is a descriptor. Routes, the catalogue, the commands and the tests walk the table of them.
// One pass of its solver, a sweep, serves every operation.
//
// A solver speaks of the margin of the player to move: the points that this player will still
// score, less those of the other. In a game that is played to win it is 1 or -1, and in a game of
// one player it is the score.
#ifndef TAKEAWAY_GAME_H
#define TAKEAWAY_GAME_H

#include "play.h"

// The absolute values that a solver is given may sum to this.
#define MAX_MAGNITUDE (INT64_C(1) << 61)
_Static_assert(MAX_MAGNITUDE <= INT64_MAX / 3, "three margins must add up without overflow");

enum { MAX_OPTIONS = 100000 };

typedef uint16_t NimValue;

typedef struct {
    NimValue *nim_values;
    int64_t count;
    int64_t columns; // if a heap is two numbers, of the square; otherwise 0
    int64_t preperiod;
    int64_t period; // 0 unless it is proven
} NimTable;

// The lists are allocated before the solver runs.
typedef struct {
    int64_t *margins;  // one for each position
    int64_t sum;       // of the first position's values; only where the scoring is by totals
    int64_t nim_value; // where the history ends
    bool has_nim_value;
    bool is_cut; // more moves follow the last of `moves`
    // The line or the winning moves. In a review, a best move in each position, which is read only
    // if the move that was played is worse. Or the legal moves, which no solver need list.
    MoveList moves;
    union {
        struct {
            int64_t *gains;          // of the legal moves
            int64_t *option_margins; // after them, each with its own gain in it
        };
        NimTable table;
    };
} Solution;

enum { REASON_BYTES = 480 };

// Why the player to move wins or loses, in words. Only GOAL_WINNING_MOVES has it, so it lies after
// the room for those moves, and costs the other goals nothing.
static inline char *solution_reason(const Solution *solution) {
    const MoveList *moves = &solution->moves;
    return (char *)moves->wide + (size_t)moves->room * move_bytes(moves->shape);
}

// What depends only on the rules is worked out once, for all the questions that agree in the
// members marked `shapes_table`. The table is as large as the largest of their plans wants.
typedef struct {
    void *memory;
    size_t bytes;
    bool is_written;
    const Host *host; // for a table that grows: its memory lasts as long as the table does
} SharedTable;

typedef struct {
    int64_t nanoseconds; // a generous estimate, on which the scheduling rests
    size_t bytes;        // the same on every CPU
} Cost;

// What a sweep will take. It is made once, before any of the work.
typedef struct {
    Cost cost;         // the bytes are the workspace
    int64_t list_room; // the most moves or nim values; a game played for points need not say
    Cost table_cost;   // paid once for all who share it
    int64_t notes[10]; // the solver's own
} Plan;

struct Sweep {
    const Question *question;
    Goal goal;   // the question's
    int attempt; // from 0
    // Where the history ends. Only a review or a line may move it. If the family runs a user's
    // rules, it is still at the start while the sweep is planned or prepared.
    Play *play;
    // Where the history ends or, in a review, begins. A review has one for each later move too,
    // though only a family that keeps a trail fills them in. A game that is played for points
    // leaves out the position in which it is over, and has no sweep if that is the only one.
    const Position *positions;
    int64_t position_count;

    // These are of no use yet while the sweep is planned.
    const Plan *plan;
    Solution *solution;
    void *workspace;
    SharedTable *table;
    const Host *host; // a solver that cannot foresee its memory may allocate beyond its plan
    RuleError *error; // for a solver that gives up with STATUS_REFUSED
};

// Notes a position's margin and, for a review, its first best move.
static inline void sweep_judge(const Sweep *sweep, int64_t position, int64_t margin,
                               const int64_t *best_move) {
    sweep->solution->margins[position] = margin;
    if (sweep->goal == GOAL_REVIEW) {
        move_list_set(&sweep->solution->moves, position, best_move);
    }
}

// Puts the play at the first position, and returns it.
static inline Play *sweep_rewind(const Sweep *sweep) {
    if (sweep->goal == GOAL_REVIEW && sweep->play->move_count > 0) {
        play_start(sweep->play);
    }
    return sweep->play;
}

enum { LAST_ATTEMPT = 2 };

// Some work ends long before its worst case, but nobody can tell beforehand: a period may show at
// heap 20, or never. Such a solver plans for the nanoseconds that this allows, and if they are not
// enough gives up with STATUS_OUTGROWN, to be planned again with more. The last attempt allows the
// worst. So does any that is within 8 times of it, which keeps the waste under an eighth.
static inline int64_t sweep_allowance(const Sweep *sweep, int64_t least, int64_t worst) {
    enum { FIRST_HOPE = 50000, GROWTH = 20, NEAR_ENOUGH = 8 };
    int64_t hope = (least + FIRST_HOPE) * (sweep->attempt == 0 ? 1 : GROWTH);
    return sweep->attempt >= LAST_ATTEMPT || worst <= NEAR_ENOUGH * hope ? worst : hope;
}

typedef enum {
    SCORING_TOTALS, // each wants the most of a fixed sum
    SCORING_MARGIN, // each wants the greatest lead
    SCORING_WIN,
    SCORING_SOLO,
} Scoring;

// A loss can be twice the sum of the absolute values, and must still be exact for every client.
#define MAX_MARGIN_SUM (MAX_EXACT / 2)
_Static_assert(MAX_EXACT <= MAX_MAGNITUDE, "the solvers must accept every request");

// In a descriptor: a scoring with the limit that follows from it, and what games on heaps share.
#define FOR_TOTALS .scoring = SCORING_TOTALS, .max_sum = MAX_EXACT
#define FOR_A_MARGIN .scoring = SCORING_MARGIN, .max_sum = MAX_MARGIN_SUM
#define TO_WIN_ON_HEAPS .scoring = SCORING_WIN, .noun = "heap"

enum { MAX_REVIEW_VALUES = 1000000 };

// What every request reads comes first, so that it shares a few lines of the cache.
struct Game {
    const char *id;
    const Family *family;
    GameRules rules;
    Scoring scoring;
    bool has_long_score; // it may pass MAX_EXACT, so it is written as a string
    bool has_nim_value;
    // What ties the members to each other, if anything does. Each is valid by itself.
    Status (*check)(const Question *question, RuleError *error);
    // GOAL_POSITION is never run, and is planned only if the family runs a user's rules.
    Plan (*plan)(const Sweep *sweep);
    void (*run)(const Sweep *sweep);
    // Limits of the service, which the solver does not share. Each is 0 where there is none.
    int64_t max_values;
    int64_t max_review_values; // if less than MAX_REVIEW_VALUES
    int64_t max_sum;           // of the absolute values
    // Ends with NULL. The first is the one that a bare array or plain numbers stand for.
    const Member *members[MAX_GAME_MEMBERS + 1];
    // Says more than that `count` is above `max_values`. The question lacks those values.
    Status (*refuse_length)(const Question *question, int64_t count, RuleError *error);

    const char *name;
    const char *known_as[12];  // ends with NULL
    const char *description;   // the rules, in words
    const char *noun;          // what one value is called
    const char *takes;         // on heaps, a word that tells a page which takes are legal
    const char *example;       // a request to solve, as JSON
    const char *table_example; // NULL unless it has the operation `table`
};

extern const Game *const games[];
extern const size_t game_count;

// NULL when no game has this id.
const Game *game_find(const char *id, size_t length);

// Its place in `games`.
size_t game_index(const Game *game);

// Whether two players score points, so that moves have gains and losses.
static inline bool game_has_points(const Game *game) {
    return game->scoring == SCORING_TOTALS || game->scoring == SCORING_MARGIN;
}

// The end of an error for a member or an operation that the game lacks. The game may be NULL.
static inline const char *game_hint(const Game *game, const char *lacked) {
    const bool is_on_heaps = game != NULL && strcmp(game->family->picture, "heaps") == 0;
    const bool is_offered = strcmp(lacked, "misere") == 0 || strcmp(lacked, "table") == 0;
    return is_on_heaps && is_offered && !family_runs_rules(game->family) ? HEAP_GAME_HINT : "";
}

#endif
