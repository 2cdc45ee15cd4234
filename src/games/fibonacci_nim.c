// fibonacci-nim in O(log n). The mover wins when `max_take` reaches the least term of the heap's
// Zeckendorf sum. The next term is more than twice that one, so the opponent cannot do the same;
// and any smaller take leaves a least term of at most twice the take.
//
// A take wins if it leaves a heap whose least term is more than twice the take. The take's own
// terms then lie well below those that are left, so it is a sum of the heap's least terms.

#include "families/one_heap.h"
#include "game.h"
#include "methods/win_solver.h"
#include "methods/zeckendorf.h"

static int64_t next_max_take(const Play *play, int64_t taken) {
    if (taken > 0) {
        return 2 * taken;
    }
    const Argument *opening = argument_named(play->question, "max_take");
    return opening->is_given ? opening->number : greater(0, play->position.values[0] - 1);
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    return play_check_count(take, 1, play->position.max_take, error);
}

static int64_t value(const void *own, const Play *play) {
    (void)own;
    Zeckendorf heap;
    zeckendorf_of(play->position.values[0], &heap);
    return heap.count > 0 && heap.terms[heap.count - 1].value <= play->position.max_take;
}

static Status list(void *own, const Play *play, MoveList *moves) {
    (void)own;
    Zeckendorf heap;
    zeckendorf_of(play->position.values[0], &heap);
    int64_t take = 0;
    for (int i = heap.count - 1; i >= 0; i--) {
        take += heap.terms[i].value;
        if (take <= play->position.max_take && (i == 0 || heap.terms[i - 1].value > 2 * take)) {
            move_list_add(moves, (Move){{take}});
        }
    }
    return STATUS_OK;
}

static Plan plan(const Sweep *sweep) {
    return win_plan(sweep, (WinLimits){MOST_TERMS, sweep->play->position.values[0], 600});
}

static Status run(const Sweep *sweep, const Plan *plan) {
    (void)plan;
    sweep_rewind(sweep);
    return win_sweep(sweep, &(WinMethod){value, list, NULL}, NULL);
}

const Game fibonacci_nim = {
    .id = "fibonacci-nim",
    .name = "Fibonacci Nim",
    .known_as = {"BOJ 2862"},
    .description = "Two players take turns to take stones from one heap: at first any number but "
                   "all, then up to twice as many as the last move took. A player who cannot move "
                   "loses.",
    .noun = "heap",
    .example = "{\"values\":[12]}",
    .family = &one_heap_family,
    .rules = &(const OneHeapRules){next_max_take, check_take},
    .takes = "doubling",
    .scoring = SCORING_WIN,
    .members = {HEAPS_MEMBER(.description = "The size of the one heap.", .length = {1, 1}),
                MAX_TAKE_MEMBER(.description = "The most that the opening move may take; by "
                                               "default, the heap less one.",
                                .bounds = {1, MAX_EXACT})},
    .max_values = 1,
    .plan = plan,
    .run = run,
};
