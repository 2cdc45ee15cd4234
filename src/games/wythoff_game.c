// wythoff-game in O(log n), in integers alone.
//
// The lost positions are the pairs (a, a + k), where a is k times the golden ratio, rounded down.
// Every number is in exactly one pair. It is the smaller if the least term of its Zeckendorf sum
// has an even index, and the larger is then that sum with every term raised to the next Fibonacci
// number. The smaller of pair k is one more than k - 1 raised in the same way.

#include "methods/methods.h"

// Every integer is one sum of Fibonacci numbers (1, 2, 3, 5, 8, ...) of which no two are
// neighbours.

// The 77th of them is above 2^53.
enum { MOST_TERMS = 39 };

typedef struct {
    int64_t value;
    int64_t next; // the Fibonacci number after it
    int index;    // 0 for 1, 1 for 2, 2 for 3, and so on
} Term;

typedef struct {
    int count;
    Term terms[MOST_TERMS]; // the largest first
} Zeckendorf;

// The number is from 0 to 2^53.
static void zeckendorf_of(int64_t number, Zeckendorf *sum) {
    Term term = {1, 2, 0};
    while (term.next <= number) {
        term = (Term){term.next, term.value + term.next, term.index + 1};
    }
    for (sum->count = 0; number > 0;
         term = (Term){term.next - term.value, term.value, term.index - 1}) {
        if (term.value <= number) {
            sum->terms[sum->count++] = term;
            number -= term.value;
        }
    }
}

static int64_t raised(const Zeckendorf *sum) {
    int64_t total = 0;
    for (int i = 0; i < sum->count; i++) {
        total += sum->terms[i].next;
    }
    return total;
}

// A Fibonacci number's two neighbours differ by itself, so a sum lowered is it raised, less itself.
static int64_t partner_of(int64_t heap) {
    Zeckendorf sum;
    zeckendorf_of(heap, &sum);
    bool is_larger = sum.count > 0 && sum.terms[sum.count - 1].index % 2 == 1;
    return raised(&sum) - (is_larger ? heap : 0);
}

static int64_t smaller_of_pair(int64_t difference) {
    Zeckendorf sum;
    zeckendorf_of(greater(0, difference - 1), &sum);
    return raised(&sum) + (difference > 0);
}

static int64_t value(const void *own, const Play *play) {
    (void)own;
    return partner_of(play->position.values[0]) != play->position.values[1];
}

// Each of the three kinds of move can reach one lost position at most.
static Status list(void *own, const Play *play, MoveList *moves) {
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
    return STATUS_OK;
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

static Status run(const Sweep *sweep) {
    sweep_rewind(sweep);
    return win_sweep(sweep, &(WinMethod){value, list, NULL, explain, NULL}, NULL);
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
