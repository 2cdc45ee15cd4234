// Ways of solving that several games share.
#ifndef TAKEAWAY_METHODS_H
#define TAKEAWAY_METHODS_H

#include "families/families.h"
#include "game.h"

// Gives every operation to a game for points that can look up the margin after any move. It tries
// each legal move of each position that is asked about, and plays the first of the best. A
// MarginAfter is that of the player who moves next, and is 0 if the move ends the game.
typedef int64_t MarginAfter(const void *table, const Play *play, const int64_t *move);

void lookup_answer(const Sweep *sweep, MarginAfter *margin_after, const void *table);

// Sorts by a key, the largest first, in linear time. Equal keys keep their order.
typedef struct {
    int64_t key; // at most 2^62 from any other
    int64_t tag;
} Keyed;

// `spare` is as long as `items`, and is left holding anything.
void radix_sort(Keyed *items, Keyed *spare, int64_t count, const Host *host);

// Tomasz Idziaszek's fusion, from "Termites", for cards that are taken from the ends of a row.
//
// Three neighbours x <= y >= z are worth the same as one card x - y + z: whoever takes an outer
// one is answered with y and takes the other. With all such peaks fused the row falls, then rises,
// so its largest card is always at an end and taking it is optimal.
//
// The row is held as posts, one in each gap, such that every card is the sum of the two beside it.
// Neighbouring cards then compare as their outer posts do, and to fuse a peak is to drop its posts.
typedef struct {
    int64_t *posts;
    int32_t *gaps; // where each post stood in the original row; NULL unless the moves are wanted
    int64_t count; // of the posts
    int64_t sum;   // of the original values, before any change of sign
} Valley;

// The memory of a valley for a row of `count`, a multiple of eight bytes.
size_t valley_bytes(int64_t count, bool with_gaps);
Valley valley_in(void *memory, int64_t count, bool with_gaps);

// Replaces the valley by that of the row's values, each times `sign`, which is 1 or -1.
void valley_fuse(Valley *valley, Position row, int64_t sign, const Host *host);

// Fused cards, from the one after post `left` to the one before post `right`.
typedef struct {
    int64_t left;
    int64_t right;
} Span;

static inline int64_t valley_card(const Valley *valley, int64_t index) {
    return valley->posts[index] + valley->posts[index + 1];
}

static inline int32_t valley_larger_end(const Valley *valley, Span span) {
    return valley_card(valley, span.left) >= valley_card(valley, span.right - 1) ? END_LEFT
                                                                                 : END_RIGHT;
}

// Returns the card's index.
static inline int64_t span_take(Span *span, int32_t end) {
    return end == END_LEFT ? span->left++ : --span->right;
}

// The few sentences that tell a person why a position is won or lost. Each function adds to the
// text of `reason`, which has REASON_BYTES. It is ASCII, with nothing that JSON would escape.
enum { REASON_MOST_LISTED = 8 }; // a list that is longer is summed up instead

#define reason_add(reason, ...) message_add(reason, REASON_BYTES, __VA_ARGS__)

// "The heaps' nim values are 1, 2 and 4, and their XOR is 7.", where `heap` is "heap" and `measure`
// is "nim value". There are `count` of them, at least 1; `firsts` is read only if they are listed.
void reason_add_xor(char *reason, const char *heap, const char *measure, const int64_t *firsts,
                    int64_t count, int64_t total);

// The sentence that follows it in normal play: who wins with that XOR, and how.
void reason_add_xor_rule(char *reason, const Play *play, int64_t total);

// The sentence after one that says when the only heap is lost. `take` wins, or is 0 if none does.
void reason_add_one_heap(char *reason, const Play *play, int64_t take);

static inline const char *mover_of(const Play *play) {
    return player_name(play_to_move(play));
}

// Every goal of a game that is played to win, from a few questions about one position.
// `own` is the solver's, and stands for the same position as the play.
typedef struct {
    // Not 0 if the player to move wins, even of a game that is over; the nim value, if it has one.
    int64_t (*value)(const void *own, const Play *play);
    // Adds the winning moves in order, after any that the list has, until it is full. It is asked
    // only if there is one.
    void (*list)(void *own, const Play *play, MoveList *moves);
    // Hears of each move once it is played. NULL if `own` does not change.
    void (*follow)(void *own, const Play *play, const int64_t *move);
    // Says in one to three sentences why the player to move wins or loses a game that is not over.
    void (*explain)(const void *own, const Play *play, char *reason);
    // The same once it is over. NULL if a game ends only because the player has no move.
    void (*explain_end)(const void *own, const Play *play, char *reason);
} WinMethod;

// What bounds the work of a position and of all that follow from it.
typedef struct {
    int64_t most_winning_moves;
    int64_t longest_game;
    int64_t move_nanoseconds; // to find a first winning move, play it and follow it
} WinLimits;

// With no workspace, and no time for setting up.
Plan win_plan(const Sweep *sweep, WinLimits limits);

// The sweep's play must have been rewound.
void win_sweep(const Sweep *sweep, const WinMethod *method, void *own);

// Games of many heaps, where the player to move wins unless the heaps' nim values XOR to 0.
//
// A move changes the XOR in O(1). To find the first heap with a winning move without visiting
// each, every heap sets some marks, and a tree holds the OR of the marks of each run of heaps. A
// run is passed over when its marks rule a win out.
enum { MARK_WORDS = 4 };

typedef struct {
    uint64_t words[MARK_WORDS];
} Marks;

static inline void marks_add(Marks *marks, const Marks *more) {
    for (int i = 0; i < MARK_WORDS; i++) {
        marks->words[i] |= more->words[i];
    }
}

static inline bool marks_have(const Marks *marks, int64_t bit) {
    return (marks->words[bit / 64] >> bit % 64 & 1) != 0;
}

typedef struct NimSum NimSum;

typedef struct {
    int64_t (*value)(const NimSum *sum, int64_t heap, int64_t size);
    // Adds the heap's, which may depend on the heap before too. NULL where that costs as much as a
    // search: a run then has every mark until `list` has added those of all its heaps to `learned`.
    void (*mark)(const NimSum *sum, int64_t heap, Marks *marks);
    // Whether a run with these marks may hold a winning move. It must not miss one.
    bool (*may_win)(const NimSum *sum, const Marks *marks);
    // Adds the heap's winning moves in order, until the list is full.
    void (*list)(NimSum *sum, int64_t heap, MoveList *moves);
    void (*explain)(const NimSum *sum, const Play *play, char *reason); // as in WinMethod
} NimSumMethod;

struct NimSum {
    // The game sets these.
    const NimSumMethod *method;
    void *own;
    bool is_misere_nim; // once no value is above 1, the XOR to leave is 1 and not 0

    Position heaps;
    int64_t total;       // the XOR of the values
    int64_t large_count; // of the values above 1
    Marks learned;
    Marks *tree;
    int64_t leaf_count;       // 0 where too few moves are wanted to pay for a tree
    int64_t nanoseconds_left; // before the searches outgrow their plan
    int64_t heap_nanoseconds;
    const Host *host;
};

// By what a winning move must change the XOR; 0 if the position is lost.
static inline int64_t nim_sum_change(const NimSum *sum) {
    return sum->total ^ (sum->is_misere_nim && sum->large_count == 0);
}

// XORing a value with a change makes it smaller exactly if it has this bit.
static inline uint64_t top_bit(int64_t change) {
    return UINT64_C(1) << floor_log2((uint64_t)change);
}

typedef struct {
    int64_t heap_moves;        // the most winning moves in one heap
    int64_t value_nanoseconds; // to find its value
    int64_t heap_nanoseconds;  // to mark or search it, as a rule
    // At worst, where marks that are not exact may let a search through to every heap. They seldom
    // do, so that plan is hopeful. 0 for exact marks.
    int64_t worst_nanoseconds;
    int64_t up_to; // of GOAL_TABLE
} NimSumLimits;

// The workspace begins with the tree, and the game may add to its end.
Plan nim_sum_plan(const Sweep *sweep, NimSumLimits limits);

// Gives the heaps' nim values and their XOR and, in normal play, who wins with that.
void nim_sum_explain(const NimSum *sum, const Play *play, char *reason);

// The part of nim_sum_run that follows the first XOR.
void nim_sum_sweep(const Sweep *sweep, NimSum sum);

// Inline, so that each game's own `value` is compiled into the loop over all the heaps.
ALWAYS_INLINE void nim_sum_run(const Sweep *sweep, NimSum sum) {
    const NimSum opening = {
        .method = sum.method, .own = sum.own, .heaps = sweep_rewind(sweep)->position};
    if (sweep->goal == GOAL_TABLE) {
        const NimTable table = sweep->solution->table;
        for (int64_t size = 0; size < table.count; size++) {
            table.nim_values[size] = (NimValue)sum.method->value(&opening, 0, size);
        }
        return;
    }
    for (int64_t first = 0; first < opening.heaps.count; first += STOP_CHECK_INTERVAL) {
        stop_if_asked(sweep->host);
        int64_t end = lesser(opening.heaps.count, first + STOP_CHECK_INTERVAL);
        for (int64_t heap = first; heap < end; heap++) {
            int64_t value = sum.method->value(&opening, heap, opening.heaps.values[heap]);
            sum.total ^= value;
            sum.large_count += (int64_t)((uint64_t)(1 - value) >> 63); // SSE2 has no value > 1
        }
    }
    sum.heaps = opening.heaps;
    nim_sum_sweep(sweep, sum);
}

// Where a heap's value comes from a table, which grows until it reaches the heap or repeats.
typedef struct {
    int64_t count; // of the values that are known
    int64_t preperiod;
    int64_t period; // 0 until it is proven
} Extent;

// The heap that the table should reach. It goes by the heaps before the history, so that every
// operation answers the same requests. GOAL_TABLE looks for the period however short it is itself.
int64_t largest_heap_wanted(const Sweep *sweep, int64_t up_to);

// The caller knows that the table repeats for ever if its cells from `tail` to the end also stand
// at an earlier place, from `from` on. Sets the least period and preperiod if they do.
void find_period(Extent *known, const void *cells, int64_t cell_bytes, int64_t from, int64_t tail);

// Refuses a heap that is beyond the table with these `rules`, or gives GOAL_TABLE its period.
void check_extent(const Sweep *sweep, Extent known, const char *rules, const char *advice);

#endif
