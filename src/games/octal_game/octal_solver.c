// A winning move changes its heap's value by the XOR of all the values. To rule one out takes every
// split of the heap, so a search that fails learns which changes the heap can make. Those are its
// marks. They are also noted by size, for the other heaps that play alike.

#include "games/octal_game/octal_table.h"

enum { MOST_NOTES = 4096, FEW_SPLITS = 256, RUN = 64 };
enum { SPLIT_NANOSECONDS = 2, HEAP_NANOSECONDS = 20 };

typedef struct {
    int64_t size;
    Marks changes;
} SizeNote;

typedef struct {
    const OctalTable *table;
    bool has_one_total; // no move is played, so the notes need be right only about that change
    SizeNote *notes;
    int64_t note_count; // a power of two
    Marks of_colour[2];
} Search;

// A small change has a bit of its own. Large ones share one with all that have the same top bit.
static int64_t bit_of(int64_t change) {
    enum { OWN_BITS = 64 * MARK_WORDS - 16 };
    return change < OWN_BITS ? change : OWN_BITS + floor_log2((uint64_t)change);
}

static bool may_win(const NimSum *sum, const Marks *changes) {
    return marks_have(changes, bit_of(sum->total));
}

static void add_change(Marks *changes, int64_t change) {
    changes->words[bit_of(change) / 64] |= UINT64_C(1) << bit_of(change) % 64;
}

// A common value needs a split with a rare part, so those few can show that no split wins. The
// others are then taken to reach every rare value.
static bool rare_splits_rule_out(NimSum *sum, int64_t value, int64_t take, int64_t rest,
                                 Marks *changes) {
    const Search *search = sum->own;
    const OctalTable *table = search->table;
    const RareHeaps *rare = &table->rare;
    if (octal_is_rare(table, value ^ sum->total, rest + take)) {
        return false;
    }
    sum->nanoseconds_left -= SPLIT_NANOSECONDS * rare->count;
    for (int64_t i = 0; i < rare->count && rare->heaps[i] < rest; i++) {
        int64_t change = value ^ rare->values[i] ^ table->values[rest - rare->heaps[i]];
        if (change == sum->total) {
            return false;
        }
        add_change(changes, change);
    }
    marks_add(changes, &search->of_colour[!octal_is_rare(table, value, rest + take)]);
    return true;
}

// Passes over whole runs of splits of `rest`, as long as none of them reaches the value.
static int64_t skip_splits(const OctalTable *table, int64_t rest, int64_t split, int64_t end,
                           NimValue value) {
    for (; split + RUN < end; split += RUN) {
        const NimValue *parts = table->values + split;
        const NimValue *others = table->mirror - rest + split;
        NimValue found = 0;
        for (int i = 0; i < RUN; i++) {
            found |= (NimValue)(parts[i] ^ others[i]) == value;
        }
        if (found != 0) {
            break;
        }
    }
    return split;
}

// Once both parts are in the repeating stretch, a split wins exactly if the one a period before it
// does. So only those below e + p are tried.
static void try_take(NimSum *sum, int64_t heap, int64_t take, Marks *changes, MoveList *moves) {
    const Search *search = sum->own;
    const OctalTable *table = search->table;
    const NimValue *values = table->values;
    const int64_t value = octal_table_value(table, sum->heaps.values[heap]);
    const int64_t rest = sum->heaps.values[heap] - take;
    const int64_t folded = octal_table_fold(table, rest);
    const int64_t wanted = value ^ sum->total;
    if (code_may_leave(&table->code, take, rest)) {
        add_change(changes, value ^ values[folded]);
        if (values[folded] == wanted) {
            move_list_add(moves, MOVE(heap, take));
        }
    }
    const int64_t most = code_most_split(&table->code, take, rest);
    const int64_t start = table->known.period > 0 ? octal_table_start(table) : most + 1;
    int64_t end = lesser(most + 1, start + table->known.period);
    if (end > FEW_SPLITS + table->rare.count &&
        rare_splits_rule_out(sum, value, take, folded, changes)) {
        end = 0;
    }
    int64_t repeated = moves->count;
    int64_t split = 1;
    for (; split < end && !move_list_is_full(moves); split++) {
        if (search->has_one_total && split % RUN == 1) {
            split = skip_splits(table, folded, split, end, (NimValue)wanted);
        }
        const int64_t reached = values[split] ^ values[folded - split];
        add_change(changes, value ^ reached);
        if (reached == wanted) {
            move_list_add(moves, MOVE(heap, take, split));
            repeated += split < start;
        }
    }
    for (; repeated < moves->count && !move_list_is_full(moves); repeated++) {
        int64_t later = moves->wide[3 * repeated + 2] + table->known.period;
        if (later <= most) {
            move_list_add(moves, MOVE(heap, take, later));
        }
    }
    sum->nanoseconds_left -= HEAP_NANOSECONDS + SPLIT_NANOSECONDS * split;
    stop_if_asked(sum->host);
}

static void list(NimSum *sum, int64_t heap, MoveList *moves) {
    const Search *search = sum->own;
    const OctalCode *code = &search->table->code;
    const int64_t size = sum->heaps.values[heap];
    // Heaps a period apart make the same changes, once every take leaves both with every split.
    const int64_t far = search->table->known.count + code->most_take;
    const int64_t like = size < far ? size : far + (size - far) % search->table->known.period;
    SizeNote *note = &search->notes[like & (search->note_count - 1)];
    if (note->size != like || may_win(sum, &note->changes)) {
        Marks own = {{0}};
        for (int64_t take = 0; take <= lesser(code->most_take, size); take++) {
            try_take(sum, heap, take, &own, moves);
            if (move_list_is_full(moves)) {
                return;
            }
        }
        *note = (SizeNote){like, own};
    }
    marks_add(&sum->learned, &note->changes);
    give_up_if(sum->nanoseconds_left < 0, STATUS_OUTGROWN);
}

static int64_t value(const NimSum *sum, int64_t heap, int64_t size) {
    (void)heap;
    return octal_table_value(((const Search *)sum->own)->table, size);
}

static const NimSumMethod method = {value, NULL, may_win, list, nim_sum_explain};

// Grundy's game has no period to look for.
static int64_t last_heap_needed(const Sweep *sweep, const OctalRules *rules) {
    bool is_plain_table = sweep->goal == GOAL_TABLE && rules->code.is_unequal;
    return lesser(is_plain_table ? rules->up_to : largest_heap_wanted(sweep, rules->up_to),
                  rules->search);
}

static int64_t note_count_for(const Sweep *sweep) {
    bool searches = sweep->goal != GOAL_SCORE && sweep->goal != GOAL_TABLE;
    return searches ? power_of_two_from(lesser(heaps_room(sweep->question), MOST_NOTES)) : 0;
}

// Most searches end at one of the first splits, but any may try every split of every heap.
Plan octal_plan(const Sweep *sweep) {
    const OctalRules rules = octal_rules_of(sweep->question);
    const int64_t last = last_heap_needed(sweep, &rules);
    const int64_t takes = rules.code.most_take + 1;
    const int64_t tries = takes * (1 + last / 2);
    Plan plan = nim_sum_plan(
        sweep, (NimSumLimits){.heap_moves = last < rules.search ? tries : MAX_OPTIONS + 1,
                              .value_nanoseconds = HEAP_NANOSECONDS,
                              .heap_nanoseconds = HEAP_NANOSECONDS * (1 + takes),
                              .worst_nanoseconds =
                                  HEAP_NANOSECONDS * (1 + takes) + SPLIT_NANOSECONDS * tries,
                              .up_to = rules.up_to});
    plan.cost.bytes += (size_t)note_count_for(sweep) * sizeof(SizeNote);
    plan.table_cost = octal_table_cost(sweep, last);
    return plan;
}

static void check_table(const Sweep *sweep, const OctalTable *table, int64_t last_heap) {
    check_extent(sweep, table->known, "this code",
                 table->has_overflowed
                     ? "The next heap has a nim value above 65535, the most that is held."
                 : table->known.count <= MOST_SEARCH
                     ? "A larger heap needs a period, and the heaps up to search prove none. "
                       "Raise search, which may be up to 25000000."
                     : "A larger heap needs a period, and the heaps up to there prove none. It is "
                       "not possible to raise search any further.");
    if (sweep->goal == GOAL_TABLE && table->has_overflowed && table->known.count <= last_heap) {
        give_up(refuse(out_of_range(sweep->error, "search"),
                       "With this code, search must be below %" PRId64
                       ". That heap has a nim value above 65535, the most that is held.",
                       table->known.count));
    }
}

void octal_run(const Sweep *sweep) {
    const OctalRules rules = octal_rules_of(sweep->question);
    const int64_t last = last_heap_needed(sweep, &rules);
    Search search = {.table = sweep->table->memory,
                     .has_one_total = sweep->goal == GOAL_WINNING_MOVES,
                     .note_count = note_count_for(sweep)};
    octal_table_fill(sweep, &rules.code, last, rules.search);
    check_table(sweep, search.table, last);
    // The notes end the workspace, and each is at first of the size -1.
    size_t bytes = (size_t)search.note_count * sizeof(SizeNote);
    search.notes =
        memset((char *)sweep->workspace + sweep->plan->cost.bytes - bytes, UINT8_MAX, bytes);
    for (int64_t change = 0; bytes > 0 && change < search.table->limit; change++) {
        add_change(&search.of_colour[octal_colour(search.table, (uint32_t)(2 * change))], change);
    }
    nim_sum_run(sweep, (NimSum){.method = &method, .own = &search});
}
