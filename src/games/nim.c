// nim in O(n). A heap's nim value is its size modulo max_take + 1, and a take can reach every
// other value that the size allows. Misere play differs only once no value is above 1.

#include "families/heaps.h"
#include "game.h"
#include "methods/nim_sum.h"

static int64_t least_take(const Question *question) {
    (void)question;
    return 1;
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    int64_t most = play->position.max_take;
    return take <= most ? STATUS_OK
                        : refuse(error, "a take must be at most max_take, which is %" PRId64, most);
}

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)heap;
    if (sum->heaps.max_take >= MAX_EXACT) {
        return size; // the same for every heap, so a loop over them is vectorised
    }
    return size <= sum->heaps.max_take ? size : size % (sum->heaps.max_take + 1);
}

// A heap above max_take can also reach a larger value, by wrapping round.
enum { ANY_VALUE_HAS, SOME_WRAPPER_LACKS };

static Marks mark(const NimSum *sum, int64_t heap) {
    int64_t size = sum->heaps.values[heap];
    uint64_t own = (uint64_t)value(sum, heap, size);
    return (Marks){{own, size > sum->heaps.max_take ? ~own : 0}};
}

// A wrapper needs a new value of at most max_take. That value surely has the bits of the change
// that no value has, and the other bits that every wrapper has.
static bool may_win(const NimSum *sum, Marks marks) {
    uint64_t change = (uint64_t)nim_sum_change(sum);
    uint64_t any = marks.words[ANY_VALUE_HAS];
    uint64_t surely = (change & ~any) | (~change & ~marks.words[SOME_WRAPPER_LACKS]);
    return (any & top_bit((int64_t)change)) != 0 || surely <= (uint64_t)sum->heaps.max_take;
}

static void list(const NimSum *sum, int64_t heap, MoveList *moves) {
    int64_t size = sum->heaps.values[heap];
    int64_t own = value(sum, heap, size);
    bool ends_the_large = sum->is_misere_nim && sum->large_count == (own > 1);
    int64_t target = sum->total ^ own ^ ends_the_large;
    int64_t take = own - target + (target > own ? sum->heaps.max_take + 1 : 0);
    if (target <= sum->heaps.max_take && take >= 1 && take <= size) {
        move_list_add(moves, (Move){{heap, take}});
    }
}

static const NimSumMethod method = {value, mark, may_win, list, false};

static Plan plan(const Sweep *sweep) {
    return nim_sum_plan(sweep, &method, 1, !argument_named(sweep->question, "max_take")->is_given);
}

static Status run(const Sweep *sweep, const Plan *plan) {
    bool is_misere = argument_named(sweep->question, "misere")->number != 0;
    sweep->solution->has_nim_value = !is_misere;
    return nim_sum_run(sweep, plan, (NimSum){.method = &method, .is_misere_nim = is_misere});
}

const Game nim = {
    .id = "nim",
    .name = "Nim",
    .known_as = {"CSES Nim Game I", "CSES Nim Game II", "LeetCode 292", "LeetCode 1908",
                 "BOJ 11868", "BOJ 11694", "Nim Game"},
    .description = "Two players take turns to take any number of stones from one heap, unless a "
                   "limit is set. A player who cannot move loses, or in misere play wins.",
    .noun = "heap",
    .example = "{\"values\":[3,5,7]}",
    .family = &heaps_family,
    .rules = &(const HeapsRules){least_take, check_take},
    .takes = "any",
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .has_judge = true,
    .members = {HEAPS_MEMBER(.description = "The heaps' sizes."),
                MAX_TAKE_MEMBER(.description = "The most that any move may take; by default, any "
                                               "number.",
                                .bounds = {1, MAX_EXACT}),
                MISERE_MEMBER(.description = "Whether the player who cannot move wins.")},
    .max_values = 1000000,
    .plan = plan,
    .run = run,
};
