// nim and staircase-nim in O(n).
//
// A heap's nim value is its size modulo min_take + max_take, divided by min_take and
// rounded down. A take can reach every smaller value, and with a min_take of 1 every other value
// that the size allows. Misere play, which needs that, differs only once no value is above 1:
// the move that ends the last such value must leave an XOR of 1.

#include "methods/methods.h"

enum { VALUES, MAX_TAKE, MISERE, MIN_TAKE }; // the slots of the members

static void start(Play *play) {
    const Argument *arguments = play->question->arguments;
    if (arguments[MAX_TAKE].is_given) {
        play->position.max_take = arguments[MAX_TAKE].number;
    }
    play->mover_has_won = arguments[MISERE].number != 0;
    heaps_state(play)->least_take = arguments[MIN_TAKE].number;
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    int64_t least = heaps_state(play)->least_take;
    int64_t most = play->position.max_take;
    if (take < least) {
        return refuse(error, "a take must be at least min_take, which is %" PRId64, least);
    }
    return take <= most ? STATUS_OK
                        : refuse(error, "a take must be at most max_take, which is %" PRId64, most);
}

static int64_t least_of(const NimSum *sum) {
    return *(const int64_t *)sum->own;
}

static int64_t rest_of(const NimSum *sum, int64_t size) {
    if (sum->heaps.max_take >= MAX_EXACT) {
        return size; // the same for every heap, so a loop over them is vectorised
    }
    return size <= sum->heaps.max_take ? size : size % (sum->heaps.max_take + least_of(sum));
}

static int64_t in_least_takes(const NimSum *sum, int64_t stones) {
    return least_of(sum) > 1 ? stones / least_of(sum) : stones;
}

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)heap;
    return in_least_takes(sum, rest_of(sum, size));
}

static int64_t top_value(const NimSum *sum) {
    return in_least_takes(sum, sum->heaps.max_take - 1) + 1;
}

// A heap above max_take can also reach a larger value, by wrapping round.
enum { ANY_VALUE_HAS, SOME_WRAPPER_LACKS };

static void mark(const NimSum *sum, int64_t heap, Marks *marks) {
    int64_t size = sum->heaps.values[heap];
    uint64_t own = (uint64_t)value(sum, heap, size);
    marks->words[SOME_WRAPPER_LACKS] |= size > sum->heaps.max_take ? ~own : 0;
    marks->words[ANY_VALUE_HAS] |= own;
}

// A wrapper needs a new value of at most the top one. That value surely has the bits of the change
// that no value has, and the other bits that every wrapper has.
static bool may_win(const NimSum *sum, const Marks *marks) {
    uint64_t change = (uint64_t)nim_sum_change(sum);
    uint64_t any = marks->words[ANY_VALUE_HAS];
    uint64_t surely = (change & ~any) | (~change & ~marks->words[SOME_WRAPPER_LACKS]);
    return (any & top_bit((int64_t)change)) != 0 || surely <= (uint64_t)top_value(sum);
}

// The rests with the target's value are min_take in a row, from target * min_take.
static void list(NimSum *sum, int64_t heap, MoveList *moves) {
    int64_t size = sum->heaps.values[heap];
    int64_t least = least_of(sum);
    int64_t most = sum->heaps.max_take;
    int64_t rest = rest_of(sum, size);
    int64_t own = in_least_takes(sum, rest);
    bool ends_the_large = sum->is_misere_nim && sum->large_count == (own > 1);
    int64_t target = sum->total ^ own ^ ends_the_large;
    if (target > own && size == rest) {
        return; // it is too small to wrap round
    }
    int64_t largest = rest - target * least + (target > own ? least + most : 0);
    // Wrapping round must pass a rest of 0.
    int64_t take = greater(greater(least, largest - least + 1), target > own ? rest + 1 : 0);
    for (; take <= lesser(largest, lesser(size, most)) && !move_list_is_full(moves); take++) {
        move_list_add(moves, MOVE(heap, take));
    }
}

static void explain(const NimSum *sum, const Play *play, char *reason) {
    if (sum->heaps.max_take < MAX_EXACT || least_of(sum) > 1) {
        reason_add(reason, "A heap's nim value is its size");
        if (sum->heaps.max_take < MAX_EXACT) {
            reason_add(reason, " modulo %" PRId64, sum->heaps.max_take + least_of(sum));
        }
        if (least_of(sum) > 1) {
            reason_add(reason, ", divided by %" PRId64 " and rounded down", least_of(sum));
        }
        reason_add(reason, ". ");
    }
    nim_sum_explain(sum, play, reason);
    if (sum->is_misere_nim) {
        reason_add(reason, " In misere play with %s that is 0, so the %s player %s.",
                   sum->large_count == 0 ? "no value above 1, the player to move wins exactly if"
                                         : "a value above 1, the player to move still wins unless",
                   mover_of(play), nim_sum_change(sum) != 0 ? "wins" : "loses");
    }
}

static const NimSumMethod method = {value, mark, may_win, list, explain};

// Marks are exact unless a heap's value can grow.
static Plan plan_for(const Sweep *sweep, int64_t heap_moves, bool can_grow) {
    return nim_sum_plan(sweep, (NimSumLimits){.heap_moves = heap_moves,
                                              .value_nanoseconds = 3,
                                              .heap_nanoseconds = 10,
                                              .worst_nanoseconds = can_grow ? 10 : 0});
}

static Plan plan(const Sweep *sweep) {
    const Argument *given = sweep->question->arguments;
    return plan_for(sweep, given[MIN_TAKE].number, given[MAX_TAKE].is_given);
}

static void run(const Sweep *sweep) {
    int64_t least = heaps_state(sweep->play)->least_take;
    nim_sum_run(sweep, (NimSum){&method, &least, .is_misere_nim = sweep->play->mover_has_won});
}

static Status check(const Question *question, RuleError *error) {
    const Argument *most = &question->arguments[MAX_TAKE];
    int64_t least = question->arguments[MIN_TAKE].number;
    if (most->is_given && least > most->number) {
        return refuse(out_of_range(error, "min_take"),
                      "min_take is %" PRId64
                      ", but it must be from 1 to max_take, which is %" PRId64 ".",
                      least, most->number);
    }
    if (least > 1 && question->arguments[MISERE].number != 0) {
        return refuse(
            out_of_range(error, "misere"),
            "misere is true, but misere play is solved only for a min_take of 1, and it is %" PRId64
            ". Leave one of them out." HEAP_GAME_HINT,
            least);
    }
    return STATUS_OK;
}

const Game nim = {
    .id = "nim",
    .name = "Nim",
    .known_as = {"CSES Nim Game I", "CSES Nim Game II", "LeetCode 292", "LeetCode 1908",
                 "BOJ 11868", "BOJ 11694", "Nim Game"},
    .description = "Two players take turns to take any number of stones from one heap, unless a "
                   "limit is set. A player who cannot move loses, or in misere play wins.",
    .example = "{\"values\":[3,5,7]}",
    .family = &heaps_family,
    .rules = {.start = start, .check_take = check_take},
    .takes = "any",
    TO_WIN_ON_HEAPS,
    .has_nim_value = true,
    .members = {HEAPS_MEMBER("The heaps' sizes."),
                [MAX_TAKE] =
                    MAX_TAKE_MEMBER("The most that any move may take; by default, any number.",
                                    .bounds = {1, MAX_EXACT}),
                [MISERE] = MISERE_MEMBER("Whether the player who cannot move wins."),
                [MIN_TAKE] = MEMBER("min_take",
                                    "The least that any move may take, up to `max_take`. Above 1, "
                                    "it cannot be used with `misere`.",
                                    MEMBER_INTEGER, DEFAULT(1), .bounds = {1, MAX_EXACT},
                                    .mistaken_names = {"minTake", "min-take", "min"})},
    .max_values = 1000000,
    .check = check,
    .plan = plan,
    .run = run,
};

// staircase-nim is Nim on the odd heaps: whatever the opponent moves onto one of them
// can be moved on at once. A winning move makes an odd heap smaller, or larger from the heap above.

static int64_t stairs_value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)sum;
    return size & -(heap & 1);
}

enum { ODD_SIZES, EVEN_SIZES, SIZES_BELOW_EVEN };

static void stairs_mark(const NimSum *sum, int64_t heap, Marks *marks) {
    uint64_t size = (uint64_t)sum->heaps.values[heap];
    if (heap % 2 == 1) {
        marks->words[ODD_SIZES] |= size;
    } else if (heap > 0 && size > 0) {
        marks->words[SIZES_BELOW_EVEN] |= (uint64_t)sum->heaps.values[heap - 1];
        marks->words[EVEN_SIZES] |= size;
    }
}

// A heap h grows by (h ^ change) - h, which is change - 2 (h & change). An OR of sizes is at least
// each of them, so it bounds both what can be spared and how little may be needed.
static bool stairs_may_win(const NimSum *sum, const Marks *marks) {
    int64_t change = nim_sum_change(sum);
    int64_t most_spared = (int64_t)marks->words[EVEN_SIZES];
    int64_t least_needed = change - 2 * ((int64_t)marks->words[SIZES_BELOW_EVEN] & change);
    return (marks->words[ODD_SIZES] & top_bit(change)) != 0 ||
           (most_spared > 0 && most_spared >= least_needed);
}

static void stairs_list(NimSum *sum, int64_t heap, MoveList *moves) {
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

static void stairs_explain(const NimSum *sum, const Play *play, char *reason) {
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

static const NimSumMethod stairs = {stairs_value, stairs_mark, stairs_may_win, stairs_list,
                                    stairs_explain};

static Plan stairs_plan(const Sweep *sweep) {
    return plan_for(sweep, 1, true);
}

static void stairs_run(const Sweep *sweep) {
    nim_sum_run(sweep, (NimSum){.method = &stairs});
}

const Game staircase_nim = {
    .id = "staircase-nim",
    .name = "Staircase Nim",
    .known_as = {"CSES Stair Game"},
    .description = "Two players take turns to move any number of stones from one heap to the heap "
                   "before it. The first heap is the floor. A player who cannot move loses.",
    .example = "{\"values\":[0,2,1,4,3]}",
    .family = &stairs_family,
    .takes = "any",
    TO_WIN_ON_HEAPS,
    .has_nim_value = true,
    .members = {HEAPS_MEMBER("The heaps' sizes, from the floor up.")},
    .max_values = 1000000,
    .max_sum = MAX_EXACT,
    .plan = stairs_plan,
    .run = stairs_run,
};
