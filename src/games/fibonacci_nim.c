// fibonacci-nim in O(factor log n). The heaps that the opener loses are 1 and then
// a(i + 1) = a(i) + a(j), for the least j with factor * a(j) >= a(i): with a factor of 2, the
// Fibonacci numbers. Taking the largest that fits, again and again, writes a heap as the one sum
// of them in which each term is more than `factor` times the next.
//
// The mover wins when `max_take` reaches the least term. The term before is more than `factor`
// times that one, so the opponent cannot do the same; and any smaller take leaves a least term of
// at most `factor` times the take.
//
// A take wins if it leaves a heap whose least term is more than `factor` times the take. The take's
// own terms then lie well below those that are left, so it is a sum of the heap's least terms.

#include "methods/methods.h"

enum { VALUES, MAX_TAKE, FACTOR }; // the slots of the members

// With a factor of 1 the terms are a heap's bits, and with any other there are fewer.
enum { MOST_TERMS = 53 };

typedef struct {
    int64_t count;
    int64_t heaps[]; // ascending
} LostHeaps;

typedef struct {
    const LostHeaps *lost;
    int64_t factor;
    int count;
    int32_t places[MOST_TERMS]; // of the terms among the lost heaps, the largest first
} Sum;

static int64_t factor_of(const Question *question) {
    return question->arguments[FACTOR].number;
}

// No heap is above MAX_EXACT, so a limit need not be.
static int64_t limit_after_take(int64_t take, int64_t factor) {
    int64_t limit;
    return __builtin_mul_overflow(take, factor, &limit) ? MAX_EXACT : lesser(limit, MAX_EXACT);
}

static void start(Play *play) {
    const Argument *opening = &play->question->arguments[MAX_TAKE];
    play->position.max_take =
        opening->is_given ? opening->number : greater(0, play->position.values[0] - 1);
}

static int64_t next_max_take(const Play *play, int64_t taken) {
    return limit_after_take(taken, factor_of(play->question));
}

// Enough for the lost heaps up to this one. They begin with 1 to `factor`. Each later one is at
// least 1 + 1 / factor times the last, so they double within (factor + 1/2) ln 2 steps. That can be
// 2.6 million, which is why a batch shares them.
static int64_t room_for(int64_t heap, int64_t factor) {
    int64_t doublings = floor_log2((uint64_t)(heap / factor)) + 1;
    return lesser(heap, factor + doublings * divide_up(7 * factor + 4, 10));
}

static void find_lost_heaps(SharedTable *table, int64_t factor, const Host *host) {
    LostHeaps *lost = table->memory;
    int64_t *heaps = lost->heaps;
    int64_t room = (int64_t)((table->bytes - sizeof *lost) / sizeof *heaps);
    int64_t count = 0;
    for (int64_t heap = 1, j = 0; count < room && heap <= MAX_EXACT;) {
        stop_if_asked(host);
        int64_t end = lesser(room, count + STOP_CHECK_INTERVAL);
        for (; count < end && heap <= MAX_EXACT; heap += heaps[j]) {
            heaps[count++] = heap;
            while (factor * heaps[j] < heap) {
                j++;
            }
        }
    }
    lost->count = count;
    table->is_written = true;
}

static int64_t term(const Sum *sum, int index) {
    return sum->lost->heaps[sum->places[index]];
}

// Adds the terms of a number that is less than the lost heap at `end`. With a small factor each is
// only a few places before the last, so stepping back beats halving.
static void add_terms(Sum *sum, int64_t number, int64_t end) {
    enum { FEW_PLACES = 128 };
    const int64_t *heaps = sum->lost->heaps;
    while (number > 0) {
        for (int64_t low = 0; end - low > FEW_PLACES;) {
            int64_t middle = (low + end) / 2;
            *(heaps[middle] <= number ? &low : &end) = middle;
        }
        do {
            end--;
        } while (heaps[end] > number);
        sum->places[sum->count++] = (int32_t)end;
        number -= heaps[end];
    }
}

// A take uses up the least terms, and breaks at most one more.
static void follow(void *own, const Play *play, const int64_t *move) {
    (void)play;
    Sum *sum = own;
    int64_t freed = 0;
    while (freed < move[0]) {
        freed += term(sum, --sum->count);
    }
    add_terms(sum, freed - move[0], sum->places[sum->count]);
}

static int64_t value(const void *own, const Play *play) {
    const Sum *sum = own;
    return sum->count > 0 && term(sum, sum->count - 1) <= play->position.max_take;
}

static void list(void *own, const Play *play, MoveList *moves) {
    const Sum *sum = own;
    int64_t take = 0;
    for (int i = sum->count - 1; i >= 0 && !move_list_is_full(moves); i--) {
        take += term(sum, i);
        if (take <= play->position.max_take &&
            (i == 0 || term(sum, i - 1) > limit_after_take(take, sum->factor))) {
            move_list_add(moves, MOVE(take));
        }
    }
}

static void explain(const void *own, const Play *play, char *reason) {
    const Sum *sum = own;
    int64_t heap = play->position.values[0];
    if (sum->factor == 2) {
        reason_add(reason,
                   "As a sum of Fibonacci numbers with no two neighbours (its Zeckendorf sum), ");
    } else {
        reason_add(reason,
                   "As a sum of the heaps that an opener loses with a factor of %" PRId64
                   ", each as large as fits, ",
                   sum->factor);
    }
    reason_add(reason, "%" PRId64 " is %" PRId64, heap, term(sum, 0));
    int skipped = (int)greater(0, sum->count - REASON_MOST_LISTED);
    for (int i = 1 + skipped; i < sum->count; i++) {
        reason_add(reason, "%s + %" PRId64, skipped > 0 && i == 1 + skipped ? " + ..." : "",
                   term(sum, i));
    }
    reason_add(reason,
               ". Whoever can take the smallest term wins. That is %" PRId64
               ", and the %s player may take up to %" PRId64 ", and so %s.",
               term(sum, sum->count - 1), mover_of(play), lesser(heap, play->position.max_take),
               value(own, play) != 0 ? "wins" : "loses");
}

static Plan plan(const Sweep *sweep) {
    int64_t room = room_for(values_of(sweep->question)->items[0], factor_of(sweep->question));
    Plan plan = win_plan(sweep, (WinLimits){MOST_TERMS, sweep->play->position.values[0], 600});
    plan.table_cost = (Cost){10 * room, sizeof(LostHeaps) + (size_t)room * sizeof(int64_t)};
    return plan;
}

static void run(const Sweep *sweep) {
    Sum sum = {.lost = sweep->table->memory, .factor = factor_of(sweep->question)};
    if (!sweep->table->is_written) {
        find_lost_heaps(sweep->table, sum.factor, sweep->host);
    }
    add_terms(&sum, sweep_rewind(sweep)->position.values[0], sum.lost->count);
    win_sweep(sweep, &(WinMethod){value, list, follow, explain, NULL}, &sum);
}

const Game fibonacci_nim = {
    .id = "fibonacci-nim",
    .name = "Fibonacci Nim",
    .known_as = {"BOJ 2862"},
    .description = "Two players take turns to take stones from one heap: at first any number but "
                   "all, then up to twice as many as the last move took, unless another factor is "
                   "set. A player who cannot move "
                   "loses.",
    .example = "{\"values\":[12]}",
    .family = &one_heap_family,
    .rules = {.start = start, .next_max_take = next_max_take},
    .takes = "doubling",
    TO_WIN_ON_HEAPS,
    .members = {HEAPS_MEMBER("The size of the one heap.", .length = {1, 1}),
                [MAX_TAKE] = MAX_TAKE_MEMBER(
                    "The most that the opening move may take; by default, the heap less one.",
                    .bounds = {1, MAX_EXACT}),
                [FACTOR] =
                    MEMBER("factor", "After a take of x, a move may take up to this times x.",
                           MEMBER_INTEGER, DEFAULT(2), .bounds = {1, 100000}, .shapes_table = true,
                           .mistaken_names = {"multiplier", "times", "ratio"})},
    .max_values = 1,
    .plan = plan,
    .run = run,
};
