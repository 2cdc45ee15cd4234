// subtraction-game: the XOR of the heaps' nim values, which come from a table.

#include "games/subtraction_game/take_table.h"

enum { FIRST_LOOK = 32 };

// The shared memory holds a TakeTable, its scratch, its offsets and its values, in that order.
static size_t scratch_bytes(const TakeSet *set) {
    return value_sets_bytes(set->count + 1 + LANES);
}

static size_t bytes_before_values(const TakeSet *set) {
    return sizeof(TakeTable) + scratch_bytes(set) + (size_t)set->count * sizeof(int32_t);
}

static size_t cell_bytes(const TakeSet *set) {
    return take_set_is_wide(set) ? sizeof(uint16_t) : sizeof(uint8_t);
}

static void start_table(TakeTable *table, const TakeSet *set) {
    *table = (TakeTable){.scratch = table + 1, .values = (char *)table + bytes_before_values(set)};
    table->offsets = (int32_t *)table->values - set->count;
    for (int64_t i = 0; i < set->count; i++) {
        table->offsets[i] = -(int32_t)set->takes[i];
    }
}

static int64_t first_look(const TakeSet *set) {
    return 2 * take_set_largest(set) + FIRST_LOOK;
}

void take_table_fill(const Sweep *sweep, int64_t largest, TakeTable *table) {
    const TakeSet *set = &table->set;
    TakeTable *shared = sweep->table->memory;
    // The same members ask for two kinds of misere value, according to the goal.
    if (!sweep->table->is_written || shared->set.kind != set->kind) {
        start_table(shared, set);
        sweep->table->is_written = true;
    }
    shared->set = *set; // the takes of an earlier question may be gone
    int64_t room = (int64_t)((sweep->table->bytes - bytes_before_values(set)) / cell_bytes(set));
    while (shared->known.period == 0 &&
           shared->known.count <= lesser(largest, take_set_last_heap(set))) {
        give_up_if(shared->known.count == room, STATUS_OUTGROWN);
        int64_t count = lesser(room, greater(2 * shared->known.count, first_look(set)));
        SCAN_FOR(take_scan, sweep->host)(shared, count, sweep->host);
        find_period(&shared->known, shared->values, (int64_t)cell_bytes(set), 0,
                    shared->known.count - take_set_largest(set));
    }
    *table = *shared;
}

Cost take_table_cost(const Sweep *sweep, const TakeSet *set, int64_t largest) {
    int64_t heap_nanoseconds = 12 + 2 * set->count;
    int64_t most = lesser(largest, take_set_last_heap(set)) + 1;
    int64_t nanoseconds =
        sweep_allowance(sweep, first_look(set) * heap_nanoseconds, most * heap_nanoseconds);
    return (Cost){nanoseconds, bytes_before_values(set) +
                                   (size_t)(nanoseconds / heap_nanoseconds) * cell_bytes(set)};
}

enum { VALUES, TAKES, MISERE, UP_TO }; // the slots of the members

static void start(Play *play) {
    play->mover_has_won = play->question->arguments[MISERE].number != 0;
    heaps_state(play)->least_take = play->question->arguments[TAKES].items[0];
}

static int64_t next_take(const Play *play, int64_t take) {
    const Argument *takes = &play->question->arguments[TAKES];
    int64_t place = count_up_to(takes->items, takes->count, take);
    return place < takes->count ? takes->items[place] : INT64_MAX;
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    return next_take(play, take - 1) == take
               ? STATUS_OK
               : refuse(error, "a take must be one of the numbers in takes");
}

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)heap;
    return take_table_value(sum->own, take_table_fold(sum->own, size));
}

// A heap marks each change that it can make, modulo this. With fewer takes, every change is less.
enum { MARK_COUNT = 128 };

static void mark(const NimSum *sum, int64_t heap, Marks *marks) {
    const TakeTable *table = sum->own;
    int64_t size = take_table_fold(table, sum->heaps.values[heap]);
    unsigned own = take_table_value(table, size);
    uint64_t low = 0;
    uint64_t high = 0;
    for (int i = 0; i < table->set.count && table->set.takes[i] <= size; i++) {
        unsigned change = (own ^ take_table_value(table, size - table->set.takes[i])) % MARK_COUNT;
        low |= (uint64_t)(change < 64) << change % 64;
        high |= (uint64_t)(change >= 64) << change % 64;
    }
    marks->words[0] |= low;
    marks->words[1] |= high;
}

static bool may_win(const NimSum *sum, const Marks *marks) {
    return marks_have(marks, nim_sum_change(sum) % MARK_COUNT);
}

static void list(NimSum *sum, int64_t heap, MoveList *moves) {
    const TakeTable *table = sum->own;
    int64_t size = take_table_fold(table, sum->heaps.values[heap]);
    int64_t target = take_table_value(table, size) ^ nim_sum_change(sum);
    for (int i = 0; i < table->set.count && table->set.takes[i] <= size; i++) {
        if (take_table_value(table, size - table->set.takes[i]) == target) {
            move_list_add(moves, MOVE(heap, table->set.takes[i]));
        }
    }
}

static void explain(const NimSum *sum, const Play *play, char *reason) {
    if (!play->mover_has_won) {
        reason_add(reason, "A heap's nim value is the least number that is not the value of a heap "
                           "one move away. ");
        nim_sum_explain(sum, play, reason);
        return;
    }
    int64_t move[2] = {0};
    if (sum->total != 0) {
        NimSum copy = *sum;
        list(&copy, 0, &(MoveList){.shape = &play->family->move, .wide = move, .room = 1});
    }
    reason_add(reason, "In misere play, a heap is lost if it has a move and every move leaves a "
                       "heap that is won. ");
    reason_add_one_heap(reason, play, move[1]);
}

static const NimSumMethod method = {value, mark, may_win, list, explain};

static TakeSet set_of(const Sweep *sweep) {
    const Argument *takes = &sweep->question->arguments[TAKES];
    ValueKind misere = sweep->goal == GOAL_TABLE ? VALUES_MISERE : VALUES_MISERE_WINS;
    bool is_misere = sweep->question->arguments[MISERE].number != 0;
    return (TakeSet){takes->items, takes->count, is_misere ? misere : VALUES_NORMAL};
}

static Plan plan(const Sweep *sweep) {
    const TakeSet set = set_of(sweep);
    const int64_t up_to = sweep->question->arguments[UP_TO].number;
    const int64_t nanoseconds = 8 + 2 * set.count;
    Plan plan = nim_sum_plan(
        sweep, (NimSumLimits){.heap_moves = set.count,
                              .value_nanoseconds = 11,
                              .heap_nanoseconds = nanoseconds,
                              .worst_nanoseconds = set.count < MARK_COUNT ? 0 : nanoseconds,
                              .up_to = up_to});
    plan.table_cost = take_table_cost(sweep, &set, largest_heap_wanted(sweep, up_to));
    return plan;
}

static void run(const Sweep *sweep) {
    TakeTable table = {.set = set_of(sweep)};
    const int64_t up_to = sweep->question->arguments[UP_TO].number;
    take_table_fill(sweep, largest_heap_wanted(sweep, up_to), &table);
    check_extent(sweep, table.known, "these takes",
                 "A larger heap needs a period, and the heaps up to there prove none.");
    nim_sum_run(sweep, (NimSum){.method = &method, .own = &table});
}

static Status check(const Question *question, RuleError *error) {
    int64_t count = values_of(question)->count;
    if (question->arguments[MISERE].number == 0 || count == 1 || question->goal == GOAL_TABLE) {
        return STATUS_OK;
    }
    return refuse(
        out_of_range(error, "misere"),
        "misere is true, but misere play of this game is solved for exactly one heap, and "
        "there are %" PRId64 ". Send one heap, or leave misere out." HEAP_GAME_HINT,
        count);
}

const Game subtraction_game = {
    .id = "subtraction-game",
    .name = "Subtraction Game",
    .known_as = {"CSES Stick Game", "AtCoder Stones", "BOJ 9655 to 9660"},
    .description = "Two players take turns to take stones from one heap, as many as one of the "
                   "listed takes. A player who cannot move loses, or in misere play wins.",
    .example = "{\"values\":[12],\"takes\":[1,3,4]}",
    .family = &heaps_family,
    .rules = {.start = start, .check_take = check_take, .next_take = next_take},
    .takes = "listed",
    TO_WIN_ON_HEAPS,
    .has_nim_value = true,
    .table_example = "{\"takes\":[1,3,4],\"up_to\":8}",
    .members = {HEAPS_MEMBER("The heaps' sizes. One above 10,000,000, or above 10^9 over the "
                             "number of distinct takes, needs takes whose period can be proven."),
                [TAKES] =
                    MEMBER("takes", "The numbers that a move may take, in any order.", MEMBER_LIST,
                           .use = FOR_BOTH, .is_required = true, .bounds = {1, 10000000},
                           .length = {1, MOST_TAKES}, .role = ROLE_SET, .shapes_table = true,
                           .mistaken_names = {"take", "set", "subtract"}),
                [MISERE] = MISERE_MEMBER(
                    "Whether the player who cannot move wins. A position must then have exactly "
                    "one heap. In a table, a heap with no move then has the value 1.",
                    .use = FOR_BOTH, .shapes_table = true),
                [UP_TO] = UP_TO_MEMBER},
    .max_values = 1000000,
    .check = check,
    .plan = plan,
    .run = run,
};
