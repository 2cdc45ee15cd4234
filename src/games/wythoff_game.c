// wythoff-game in O(log n), in integers alone: doubles go wrong from about 10^8.
//
// The lost positions are the pairs (a, a + k), where a is k times the golden ratio, rounded down.
// A number's Zeckendorf sum is the one sum of Fibonacci numbers (1, 2, 3, 5, ...) in which no two
// are neighbours. Every number is in exactly one pair. It is the smaller if its least term has an
// even index, from 0, and the larger is then that sum with every term raised to the next Fibonacci
// number. The smaller of pair k is one more than k - 1 raised in the same way.

#include "methods/methods.h"

typedef struct {
    int64_t raised;
    bool ends_odd; // the index of its least term
} Zeckendorf;

static Zeckendorf zeckendorf_of(int64_t number) {
    int64_t term = 1;
    int64_t next = 2;
    int index = 0;
    for (; next <= number; index++) {
        next += term;
        term = next - term;
    }
    Zeckendorf sum = {0};
    for (; number > 0; index--) {
        if (term <= number) {
            number -= term;
            sum = (Zeckendorf){sum.raised + next, index % 2 == 1};
        }
        term = next - term;
        next -= term;
    }
    return sum;
}

// A Fibonacci number's two neighbours differ by itself, so a sum lowered is it raised, less itself.
static int64_t partner_of(int64_t heap) {
    Zeckendorf sum = zeckendorf_of(heap);
    return sum.raised - (sum.ends_odd ? heap : 0);
}

static int64_t smaller_of_pair(int64_t difference) {
    return difference == 0 ? 0 : zeckendorf_of(difference - 1).raised + 1;
}

static int64_t value(const void *own, const Play *play) {
    (void)own;
    return partner_of(play->position.values[0]) != play->position.values[1];
}

// Each of the three kinds of move can reach one lost position at most.
static void list(void *own, const Play *play, MoveList *moves) {
    (void)own;
    const int64_t *heaps = play->position.values;
    int64_t smaller = lesser(heaps[0], heaps[1]);
    int64_t first = heaps[0] - partner_of(heaps[1]);
    int64_t second = heaps[1] - partner_of(heaps[0]);
    int64_t both = smaller - smaller_of_pair(greater(heaps[0], heaps[1]) - smaller);
    const int64_t *from_first = MOVE(first, 0);
    const int64_t *from_both = MOVE(both, both);
    const int64_t *in_order[] = {MOVE(0, second), first <= both ? from_first : from_both,
                                 first <= both ? from_both : from_first};
    for (size_t i = 0; i < LENGTH_OF(in_order); i++) {
        if (in_order[i][0] + in_order[i][1] > 0) {
            move_list_add(moves, in_order[i]);
        }
    }
}

static void explain(const void *own, const Play *play, char *reason) {
    const int64_t *heaps = play->position.values;
    int64_t takes[2] = {0};
    list(NULL, play, &(MoveList){.shape = &play->family->move, .wide = takes, .room = 1});
    int64_t left[2] = {heaps[0] - takes[0], heaps[1] - takes[1]};
    reason_add(reason,
               "A pair of heaps is lost if the smaller is their difference times the golden ratio, "
               "rounded down. That is so of %" PRId64 " and %" PRId64 ", which differ by %" PRIu64
               ", so the %s player %s.",
               left[0], left[1], magnitude_of(left[0] - left[1]), mover_of(play),
               value(own, play) != 0 ? "wins by leaving them" : "loses");
}

static Plan plan(const Sweep *sweep) {
    return win_plan(sweep, (WinLimits){3, sum_of(sweep->play->position.values, 2), 1200});
}

static void run(const Sweep *sweep) {
    sweep_rewind(sweep);
    win_sweep(sweep, &(WinMethod){value, list, NULL, explain, NULL}, NULL);
}

const Game wythoff_game = {
    .id = "wythoff-game",
    .name = "Wythoff's Game",
    .known_as = {"POJ 1067", "Corner the Queen"},
    .description = "Two players take turns to take any number of stones from one of two heaps, or "
                   "the same number from both. A player who cannot move loses.",
    .noun = "heap",
    .example = "{\"values\":[4,9]}",
    .family = &pair_family,
    .takes = "any",
    .scoring = SCORING_WIN,
    .members = {HEAPS_MEMBER(.description = "The sizes of the two heaps.", .length = {2, 2})},
    .max_values = 2,
    .plan = plan,
    .run = run,
};
