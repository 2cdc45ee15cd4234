// subtraction-game: the XOR of the heaps' nim values, which come from a table.

#include "games/subtraction_game/take_table.h"
#include "methods/methods.h"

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

static Marks mark(const NimSum *sum, int64_t heap) {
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
    return (Marks){{low, high}};
}

static bool may_win(const NimSum *sum, Marks marks) {
    int64_t change = nim_sum_change(sum) % MARK_COUNT;
    return (marks.words[change / 64] >> change % 64 & 1) != 0;
}

static void list(const NimSum *sum, int64_t heap, MoveList *moves) {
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
    if (play->question->arguments[MISERE].number == 0) {
        reason_add(reason, "A heap's nim value is the least number that is not the value of a heap "
                           "one move away. ");
        nim_sum_add_values(sum, reason);
        reason_add_xor_rule(reason, play, sum->total);
        return;
    }
    int64_t size = sum->heaps.values[0];
    int64_t move[2] = {0};
    MoveList first = {.shape = &play->family->move, .wide = move, .room = 1};
    reason_add(reason, "In misere play, a heap is lost if it has a move and every move leaves a "
                       "heap that is won. ");
    if (sum->total == 0) {
        reason_add(reason, "That is so of %" PRId64 ", so the %s player loses.", size,
                   mover_of(play));
        return;
    }
    list(sum, 0, &first);
    reason_add(reason,
               "Taking %" PRId64 " leaves %" PRId64 ", which is lost, so the %s player wins.",
               move[1], size - move[1], mover_of(play));
}

static const NimSumMethod method = {value, mark, may_win, list, explain, false};

static TakeSet set_of(const Sweep *sweep) {
    const Argument *takes = &sweep->question->arguments[TAKES];
    ValueKind misere = sweep->goal == GOAL_TABLE ? VALUES_MISERE : VALUES_MISERE_WINS;
    bool is_misere = sweep->question->arguments[MISERE].number != 0;
    return (TakeSet){takes->items, takes->count, is_misere ? misere : VALUES_NORMAL};
}

// Of the heaps before the history, so that every operation answers the same requests. A table
// looks for the period however short it is itself.
static int64_t largest_heap(const Sweep *sweep) {
    if (sweep->goal == GOAL_TABLE) {
        return sweep->question->skips_period ? sweep->question->arguments[UP_TO].number : MAX_EXACT;
    }
    const Argument *heaps = values_of(sweep->question);
    return largest_of(heaps->items, heaps->count);
}

static Plan plan(const Sweep *sweep) {
    TakeSet set = set_of(sweep);
    int64_t entries = sweep->question->arguments[UP_TO].number + 1;
    Plan plan = sweep->goal == GOAL_TABLE
                    ? (Plan){.cost.nanoseconds = 10 * entries, .list_room = entries}
                    : nim_sum_plan(sweep, &method, set.count, set.count < MARK_COUNT);
    plan.table_cost = take_table_cost(sweep, &set, largest_heap(sweep));
    return plan;
}

static bool is_beyond(const TakeTable *table, int64_t heap) {
    return table->period == 0 && heap >= table->count;
}

static Status refuse_heap(const TakeTable *table, const char *name, int64_t heap,
                          RuleError *error) {
    return refuse(error,
                  "%s is %" PRId64 ", but with these takes it must be from 0 to %" PRId64
                  ". A larger heap needs a period, and the heaps up to there prove none.",
                  name, heap, take_set_last_heap(&table->set));
}

static Status copy_table(const Sweep *sweep, const TakeTable *table) {
    NimTable *copy = &sweep->solution->table;
    if (is_beyond(table, copy->count - 1)) {
        return refuse_heap(table, "up_to", copy->count - 1, out_of_range(sweep->error, "up_to"));
    }
    for (int64_t heap = 0; heap < copy->count; heap++) {
        copy->nim_values[heap] = take_table_value(table, take_table_fold(table, heap));
    }
    if (!sweep->question->skips_period) {
        copy->preperiod = table->preperiod;
        copy->period = table->period;
    }
    return STATUS_OK;
}

static Status check_heaps(const TakeTable *table, const Argument *heaps, RuleError *error) {
    for (int64_t i = 0; i < heaps->count && table->period == 0; i++) {
        if (is_beyond(table, heaps->items[i])) {
            char name[32];
            snprintf(name, sizeof name, "values[%" PRId64 "]", i);
            return refuse_heap(table, name, heaps->items[i], out_of_range_at(error, "values", i));
        }
    }
    return STATUS_OK;
}

static Status run(const Sweep *sweep) {
    TakeTable table = {.set = set_of(sweep)};
    Status status = take_table_fill(sweep, largest_heap(sweep), &table);
    if (status != STATUS_OK) {
        return status;
    }
    if (sweep->goal == GOAL_TABLE) {
        return copy_table(sweep, &table);
    }
    sweep->solution->has_nim_value = table.set.kind == VALUES_NORMAL;
    status = check_heaps(&table, values_of(sweep->question), sweep->error);
    return status == STATUS_OK ? nim_sum_run(sweep, (NimSum){.method = &method, .own = &table})
                               : status;
}

static Status check(const Question *question, RuleError *error) {
    int64_t count = values_of(question)->count;
    if (question->arguments[MISERE].number == 0 || count == 1 || question->goal == GOAL_TABLE) {
        return STATUS_OK;
    }
    return refuse(
        out_of_range(error, "misere"),
        "misere is true, but misere play of this game is solved for exactly one heap, and "
        "there are %" PRId64 ". Send one heap, or leave misere out.",
        count);
}

const Game subtraction_game = {
    .id = "subtraction-game",
    .name = "Subtraction Game",
    .known_as = {"CSES Stick Game", "AtCoder Stones", "BOJ 9655 to 9660"},
    .description = "Two players take turns to take stones from one heap, as many as one of the "
                   "listed takes. A player who cannot move loses, or in misere play wins.",
    .noun = "heap",
    .example = "{\"values\":[12],\"takes\":[1,3,4]}",
    .family = &heaps_family,
    .rules = &(const HeapsRules){.start = start, .check_take = check_take, .next_take = next_take},
    .takes = "listed",
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .table_example = "{\"takes\":[1,3,4],\"up_to\":8}",
    .members =
        {HEAPS_MEMBER(.description =
                          "The heaps' sizes. One above 10,000,000, or above 10^9 over the number "
                          "of distinct takes, needs takes whose period can be proven."),
         [TAKES] = &(const Member){.name = "takes",
                                   .description = "The numbers that a move may take, in any order.",
                                   .type = MEMBER_LIST,
                                   .use = FOR_BOTH,
                                   .is_required = true,
                                   .bounds = {1, 10000000},
                                   .length = {1, MOST_TAKES},
                                   .role = ROLE_SET,
                                   .shapes_table = true,
                                   .mistaken_names = {"take", "set", "subtract"}},
         [MISERE] = MISERE_MEMBER(
                 .description =
                     "Whether the player who cannot move wins. A position must then have exactly "
                     "one heap. In a table, a heap with no move then has the value 1.",
                 .use = FOR_BOTH, .shapes_table = true),
         [UP_TO] = UP_TO_MEMBER},
    .max_values = 1000000,
    .check = check,
    .plan = plan,
    .run = run,
};
