// wythoff-game in O(1), in integers alone: doubles go wrong from about 10^8.
//
// The lost positions are the pairs (a, a + k), where a is k times the golden ratio, rounded down.
// Every number is in exactly one pair. The ratio r has r^2 = r + 1, so k r is k + k / r, and
// x <= k / r exactly if x (x + k) <= k^2.

#include "methods/methods.h"

// Rounded down. The constant is 2^64 / r rounded down, so the estimate is short by less than 1.
static int64_t over_ratio(int64_t k) {
    __extension__ typedef __int128 Wide;
    const Wide next = ((Wide)k * UINT64_C(0x9e3779b97f4a7c15) >> 64) + 1;
    return (int64_t)next - (next * (next + k) > (Wide)k * k);
}

// A heap is the smaller of pair k only if k is the next integer above heap / r. Otherwise it is the
// larger of its pair, k r^2 rounded down, which over r is the smaller.
static int64_t partner_of(int64_t heap) {
    const int64_t k = over_ratio(heap) + 1;
    return k + over_ratio(k) == heap ? heap + k : k - 1;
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
    int64_t difference = greater(heaps[0], heaps[1]) - smaller;
    int64_t both = smaller - difference - over_ratio(difference);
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
    return win_plan(sweep, (WinLimits){3, sum_of(sweep->play->position.values, 2), 200});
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
    .example = "{\"values\":[4,9]}",
    .family = &pair_family,
    .takes = "any",
    TO_WIN_ON_HEAPS,
    .members = {HEAPS_MEMBER("The sizes of the two heaps.", .length = {2, 2})},
    .max_values = 2,
    .plan = plan,
    .run = run,
};
