// subtraction-game: the XOR of the heaps' nim values, which come from a table.

#include "families/heaps.h"
#include "game.h"
#include "methods/nim_sum.h"
#include "methods/take_table.h"

static int64_t least_take(const Question *question) {
    return argument_named(question, "takes")->items[0];
}

static Status check_take(const Play *play, int64_t take, RuleError *error) {
    const Argument *takes = argument_named(play->question, "takes");
    for (int64_t i = 0; i < takes->count; i++) {
        if (takes->items[i] == take) {
            return STATUS_OK;
        }
    }
    return refuse(error, "a take must be one of the numbers in takes");
}

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)heap;
    const TakeTable *table = sum->own;
    return table->values[take_table_fold(table, size)];
}

// Values are at most 100, so a change of one is below 128. A heap marks each that it can make.
static Marks mark(const NimSum *sum, int64_t heap) {
    const TakeTable *table = sum->own;
    int64_t size = take_table_fold(table, sum->heaps.values[heap]);
    uint64_t low = 0;
    uint64_t high = 0;
    for (int i = 0; i < table->set.count && table->set.takes[i] <= size; i++) {
        unsigned change = table->values[size] ^ table->values[size - table->set.takes[i]];
        low |= (uint64_t)(change < 64) << change % 64;
        high |= (uint64_t)(change >= 64) << change % 64;
    }
    return (Marks){{low, high}};
}

static bool may_win(const NimSum *sum, Marks marks) {
    int64_t change = nim_sum_change(sum);
    return (marks.words[change / 64] >> change % 64 & 1) != 0;
}

static void list(const NimSum *sum, int64_t heap, MoveList *moves) {
    const TakeTable *table = sum->own;
    int64_t size = take_table_fold(table, sum->heaps.values[heap]);
    int64_t target = table->values[size] ^ nim_sum_change(sum);
    for (int i = 0; i < table->set.count && table->set.takes[i] <= size; i++) {
        if (table->values[size - table->set.takes[i]] == target) {
            move_list_add(moves, (Move){{heap, table->set.takes[i]}});
        }
    }
}

static const NimSumMethod method = {value, mark, may_win, list, false};

static TakeSet set_of(const Sweep *sweep) {
    return take_set_of(argument_named(sweep->question, "takes"),
                       argument_named(sweep->question, "misere")->number != 0);
}

// Of the heaps before the history, so that every operation answers the same requests. A table
// looks for the period however short it is itself.
static int64_t largest_heap(const Sweep *sweep) {
    if (sweep->goal == GOAL_TABLE) {
        return sweep->question->skips_period ? argument_named(sweep->question, "up_to")->number
                                             : MOST_TABLE_HEAPS;
    }
    const Argument *heaps = argument_named(sweep->question, "values");
    int64_t largest = 0;
    for (int64_t i = 0; i < heaps->count; i++) {
        largest = greater(largest, heaps->items[i]);
    }
    return largest;
}

static Plan plan(const Sweep *sweep) {
    TakeSet set = set_of(sweep);
    int64_t entries = argument_named(sweep->question, "up_to")->number + 1;
    Plan plan = sweep->goal == GOAL_TABLE
                    ? (Plan){.cost.nanoseconds = 10 * entries, .list_room = entries}
                    : nim_sum_plan(sweep, &method, set.count, true);
    take_table_plan(sweep, &plan, &set, largest_heap(sweep));
    return plan;
}

static void copy_table(const TakeTable *table, NimTable *copy) {
    for (int64_t heap = 0; heap < copy->count; heap++) {
        copy->nim_values[heap] = table->values[take_table_fold(table, heap)];
    }
    copy->preperiod = table->preperiod;
    copy->period = table->period;
}

static Status check_heaps(const TakeTable *table, const Argument *heaps, RuleError *error) {
    for (int64_t i = 0; i < heaps->count && table->period == 0; i++) {
        if (heaps->items[i] >= table->count) {
            return refuse(out_of_range_at(error, "values", i),
                          "values[%" PRId64 "] is %" PRId64
                          ", but with these takes it must be from "
                          "0 to %d. A larger heap needs a period, and the heaps up to there prove "
                          "none.",
                          i, heaps->items[i], MOST_TABLE_HEAPS - 1);
        }
    }
    return STATUS_OK;
}

static Status run(const Sweep *sweep, const Plan *plan) {
    TakeSet set = set_of(sweep);
    Status status = take_table_fill(sweep->table, &set, largest_heap(sweep), sweep->host);
    if (status != STATUS_OK) {
        return status;
    }
    const TakeTable *table = sweep->table->memory;
    if (sweep->goal == GOAL_TABLE) {
        copy_table(table, &sweep->solution->table);
        return STATUS_OK;
    }
    sweep->solution->has_nim_value = !set.is_misere;
    status = check_heaps(table, argument_named(sweep->question, "values"), sweep->error);
    return status == STATUS_OK ? nim_sum_run(sweep, plan, (NimSum){.method = &method, .own = table})
                               : status;
}

static Status check(const Question *question, RuleError *error) {
    int64_t count = argument_named(question, "values")->count;
    if (argument_named(question, "misere")->number == 0 || count == 1) {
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
    .rules = &(const HeapsRules){least_take, check_take},
    .takes = "listed",
    .scoring = SCORING_WIN,
    .has_nim_value = true,
    .table_example = "{\"takes\":[1,3,4],\"up_to\":8}",
    .members = {HEAPS_MEMBER(.description = "The heaps' sizes. One above 10,000,000 needs takes "
                                            "whose period can be proven."),
                &(const Member){.name = "takes",
                                .description = "The numbers that a move may take, in any order.",
                                .type = MEMBER_LIST,
                                .use = FOR_BOTH,
                                .is_required = true,
                                .bounds = {1, 1000000},
                                .length = {1, MOST_TAKES},
                                .role = ROLE_SET,
                                .shapes_table = true,
                                .mistaken_names = {"take", "set", "subtract"}},
                MISERE_MEMBER(.description = "Whether the player who cannot move wins. It needs "
                                             "exactly one heap.",
                              .shapes_table = true),
                &(const Member){.name = "up_to",
                                .description = "The largest heap to list.",
                                .type = MEMBER_INTEGER,
                                .use = FOR_TABLES,
                                DEFAULT(100),
                                .bounds = {0, 1000000},
                                .mistaken_names = {"upTo", "up-to", "n", "max"}}},
    .max_values = 1000000,
    .check = check,
    .plan = plan,
    .run = run,
};
