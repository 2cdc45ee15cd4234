// staircase-nim in O(n). It is Nim on the odd heaps: whatever the opponent moves onto one of them
// can be moved on at once. A winning move makes an odd heap smaller, or larger from the heap above.

#include "methods/methods.h"

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)sum;
    return size & -(heap & 1);
}

enum { ODD_SIZES, EVEN_SIZES, SIZES_BELOW_EVEN };

static Marks mark(const NimSum *sum, int64_t heap) {
    uint64_t size = (uint64_t)sum->heaps.values[heap];
    if (heap % 2 == 1) {
        return (Marks){{size}};
    }
    bool can_move = heap > 0 && size > 0;
    return (Marks){{0, can_move ? size : 0, can_move ? (uint64_t)sum->heaps.values[heap - 1] : 0}};
}

// A heap h grows by (h ^ change) - h, which is change - 2 (h & change). An OR of sizes is at least
// each of them, so it bounds both what can be spared and how little may be needed.
static bool may_win(const NimSum *sum, Marks marks) {
    int64_t change = nim_sum_change(sum);
    int64_t most_spared = (int64_t)marks.words[EVEN_SIZES];
    int64_t least_needed = change - 2 * ((int64_t)marks.words[SIZES_BELOW_EVEN] & change);
    return (marks.words[ODD_SIZES] & top_bit(change)) != 0 ||
           (most_spared > 0 && most_spared >= least_needed);
}

static void list(const NimSum *sum, int64_t heap, MoveList *moves) {
    if (heap == 0) {
        return;
    }
    int64_t odd_size = sum->heaps.values[heap - 1 + heap % 2];
    int64_t growth = (odd_size ^ nim_sum_change(sum)) - odd_size;
    int64_t take = heap % 2 == 1 ? -growth : growth;
    if (take >= 1 && take <= sum->heaps.values[heap]) {
        move_list_add(moves, MOVE(heap, take));
    }
}

static void explain(const NimSum *sum, const Play *play, char *reason) {
    int64_t count = sum->heaps.count / 2;
    int64_t firsts[REASON_MOST_LISTED] = {0};
    for (int64_t i = 0; i < lesser(count, REASON_MOST_LISTED); i++) {
        firsts[i] = sum->heaps.values[2 * i + 1];
    }
    reason_add(reason, "Counting the floor as heap 0, only the odd heaps matter, since stones that "
                       "are moved onto one can be moved straight on. ");
    reason_add_xor(reason, "odd heap", "size", firsts, count, sum->total);
    reason_add_xor_rule(reason, play, sum->total);
}

static const NimSumMethod method = {value, mark, may_win, list, explain, true};

static Plan plan(const Sweep *sweep) {
    return nim_sum_plan(sweep, &method, 1, false);
}

static Status run(const Sweep *sweep) {
    sweep->solution->has_nim_value = true;
    return nim_sum_run(sweep, (NimSum){.method = &method});
}

const Game staircase_nim = {
    .id = "staircase-nim",
    .name = "Staircase Nim",
    .known_as = {"CSES Stair Game"},
    .description = "Two players take turns to move any number of stones from one heap to the heap "
                   "before it. The first heap is the floor. A player who cannot move loses.",
    .noun = "heap",
    .example = "{\"values\":[0,2,1,4,3]}",
    .family = &stairs_family,
    .takes = "any",
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .members = {HEAPS_MEMBER(.description = "The heaps' sizes, from the floor up.")},
    .max_values = 1000000,
    .max_sum = MAX_EXACT,
    .plan = plan,
    .run = run,
};
