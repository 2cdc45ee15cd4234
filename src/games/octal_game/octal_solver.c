// A winning move changes its heap's value by the XOR of all the values. To rule one out takes every
// split of the heap, so a search that fails notes which changes the heap can make. The notes are
// kept by size, and in a tree that holds their OR for each run of heaps, which lets later searches
// pass the run over. A run that has not been searched since it changed may make any change.
//
// The tree is an array: node 1 is the root, the children of node i are 2i and 2i + 1, and leaf j
// is node leaf_count + j.

#include "games/octal_game/octal_solver.h"

#include "games/octal_game/octal_table.h"
#include "methods/methods.h"

enum { LEAF_HEAPS = 8, MOST_NOTES = 4096, CHANGE_WORDS = 4, FEW_SPLITS = 256, RUN = 64 };
enum { SPLIT_NANOSECONDS = 2, HEAP_NANOSECONDS = 20, MOVE_NANOSECONDS = 1000 };

typedef struct {
    uint64_t words[CHANGE_WORDS];
} Changes;

typedef struct {
    int64_t size;
    Changes changes;
} SizeNote;

typedef struct {
    const OctalTable *table;
    const Host *host;
    Position heaps;
    int64_t total;      // the XOR of the values
    bool has_one_total; // no move is played, so the notes need be right only about that change
    Changes *tree;
    int64_t leaf_count;
    SizeNote *notes;
    int64_t note_count; // a power of two
    Changes of_colour[2];
    int64_t nanoseconds_left;
} Search;

// A small change has a bit of its own. Large ones share one with all that have the same top bit.
static int64_t bit_of(int64_t change) {
    enum { OWN_BITS = 64 * CHANGE_WORDS - 16 };
    return change < OWN_BITS ? change : OWN_BITS + floor_log2((uint64_t)change);
}

static bool may_make(const Changes *changes, int64_t change) {
    return (changes->words[bit_of(change) / 64] >> bit_of(change) % 64 & 1) != 0;
}

static Changes either(Changes a, Changes b) {
    for (int i = 0; i < CHANGE_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static void add_change(Changes *changes, int64_t change) {
    changes->words[bit_of(change) / 64] |= UINT64_C(1) << bit_of(change) % 64;
}

static void try_move(const Search *search, const int64_t *move, int64_t change, Changes *changes,
                     MoveList *moves) {
    add_change(changes, change);
    if (change == search->total) {
        move_list_add(moves, move);
    }
}

// A common value needs a split with a rare part, so those few can show that no split wins. The
// others are then taken to reach every rare value.
static bool rare_splits_rule_out(Search *search, int64_t value, int64_t take, int64_t rest,
                                 Changes *changes) {
    const OctalTable *table = search->table;
    const RareHeaps *rare = &table->rare;
    if (octal_is_rare(table, value ^ search->total, rest + take)) {
        return false;
    }
    search->nanoseconds_left -= SPLIT_NANOSECONDS * rare->count;
    for (int64_t i = 0; i < rare->count && rare->heaps[i] < rest; i++) {
        int64_t change = value ^ rare->values[i] ^ table->values[rest - rare->heaps[i]];
        if (change == search->total) {
            return false;
        }
        add_change(changes, change);
    }
    *changes = either(*changes, search->of_colour[!octal_is_rare(table, value, rest + take)]);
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
static Status try_take(Search *search, int64_t heap, int64_t take, Changes *changes,
                       MoveList *moves) {
    const OctalTable *table = search->table;
    const NimValue *values = table->values;
    const int64_t value = octal_table_value(table, search->heaps.values[heap]);
    const int64_t rest = search->heaps.values[heap] - take;
    const int64_t folded = octal_table_fold(table, rest);
    if (code_may_leave(&table->code, take, rest)) {
        try_move(search, MOVE(heap, take), value ^ values[folded], changes, moves);
    }
    const int64_t most = code_most_split(&table->code, take, rest);
    const int64_t start = table->period > 0 ? octal_table_start(table) : most + 1;
    int64_t end = lesser(most + 1, start + table->period);
    if (end > FEW_SPLITS + table->rare.count &&
        rare_splits_rule_out(search, value, take, folded, changes)) {
        end = 0;
    }
    int64_t repeated = moves->count;
    int64_t split = 1;
    for (; split < end && !move_list_is_full(moves); split++) {
        if (search->has_one_total && split % RUN == 1) {
            split = skip_splits(table, folded, split, end, (NimValue)(value ^ search->total));
        }
        try_move(search, MOVE(heap, take, split), value ^ values[split] ^ values[folded - split],
                 changes, moves);
        repeated = split < start ? moves->count : repeated;
    }
    for (; repeated < moves->count && !move_list_is_full(moves); repeated++) {
        int64_t later = moves->wide[3 * repeated + 2] + table->period;
        if (later <= most) {
            move_list_add(moves, MOVE(heap, take, later));
        }
    }
    search->nanoseconds_left -= HEAP_NANOSECONDS + SPLIT_NANOSECONDS * split;
    return host_should_stop(search->host) ? STATUS_STOPPED : STATUS_OK;
}

// Adds the heap's changes to `changes`, unless the list fills first.
static Status search_heap(Search *search, int64_t heap, Changes *changes, MoveList *moves) {
    const OctalCode *code = &search->table->code;
    const int64_t size = search->heaps.values[heap];
    // Heaps a period apart make the same changes, once every take leaves both with every split.
    const int64_t far = search->table->count + code->most_take;
    const int64_t like = size < far ? size : far + (size - far) % search->table->period;
    SizeNote *note = &search->notes[like & (search->note_count - 1)];
    search->nanoseconds_left -= HEAP_NANOSECONDS;
    if (note->size != like || may_make(&note->changes, search->total)) {
        Changes own = {{0}};
        for (int64_t take = 0; take <= lesser(code->most_take, size); take++) {
            Status status = try_take(search, heap, take, &own, moves);
            if (status != STATUS_OK || move_list_is_full(moves)) {
                return status;
            }
        }
        *note = (SizeNote){like, own};
    }
    *changes = either(*changes, note->changes);
    return search->nanoseconds_left < 0 ? STATUS_OUTGROWN : STATUS_OK;
}

static Status search_leaf(Search *search, int64_t leaf, MoveList *moves) {
    Changes changes = {{0}};
    int64_t end = lesser((leaf + 1) * LEAF_HEAPS, search->heaps.count);
    for (int64_t heap = leaf * LEAF_HEAPS; heap < end; heap++) {
        Status status = search_heap(search, heap, &changes, moves);
        if (status != STATUS_OK || move_list_is_full(moves)) {
            return status;
        }
    }
    search->tree[search->leaf_count + leaf] = changes;
    return STATUS_OK;
}

static Status search_below(Search *search, int64_t node, MoveList *moves) {
    if (move_list_is_full(moves) || !may_make(&search->tree[node], search->total)) {
        return STATUS_OK;
    }
    if (node >= search->leaf_count) {
        return search_leaf(search, node - search->leaf_count, moves);
    }
    Status status = search_below(search, 2 * node, moves);
    status = status == STATUS_OK ? search_below(search, 2 * node + 1, moves) : status;
    search->tree[node] = either(search->tree[2 * node], search->tree[2 * node + 1]);
    return status;
}

static Status list(void *own, const Play *play, MoveList *moves) {
    (void)play;
    return search_below(own, 1, moves);
}

static int64_t value(const void *own, const Play *play) {
    (void)play;
    return ((const Search *)own)->total;
}

static void explain(const void *own, const Play *play, char *reason) {
    const Search *search = own;
    int64_t values[REASON_MOST_LISTED];
    for (int64_t heap = 0; heap < lesser(search->heaps.count, REASON_MOST_LISTED); heap++) {
        values[heap] = octal_table_value(search->table, search->heaps.values[heap]);
    }
    reason_add_xor(reason, "heap", "nim value", values, search->heaps.count, search->total);
    reason_add_xor_rule(reason, play, search->total);
}

static void forget(Search *search, int64_t heap) {
    for (int64_t node = search->leaf_count + heap / LEAF_HEAPS; node > 0; node /= 2) {
        memset(&search->tree[node], UINT8_MAX, sizeof(Changes));
    }
}

static Status follow(void *own, const Play *play, const int64_t *move) {
    Search *search = own;
    search->heaps = play->position;
    int64_t size = search->heaps.values[move[0]];
    search->total ^= octal_table_value(search->table, size + move[1] + move[2]) ^
                     octal_table_value(search->table, size) ^
                     octal_table_value(search->table, move[2]);
    forget(search, move[0]);
    if (move[2] > 0) {
        forget(search, search->heaps.count - 1);
    }
    return STATUS_OK;
}

// It goes by the heaps before the history, so that every operation answers the same requests. A
// table looks for the period however short it is itself.
static int64_t last_heap_needed(const Question *question, const OctalRules *rules) {
    int64_t largest = 0;
    if (question->goal == GOAL_TABLE) {
        bool wants_period = !question->skips_period && !rules->code.is_unequal;
        largest = wants_period ? MAX_EXACT : rules->up_to;
    } else {
        const Argument *heaps = values_of(question);
        largest = largest_of(heaps->items, heaps->count);
    }
    return lesser(largest, rules->search);
}

typedef struct {
    int64_t last_heap;
    int64_t leaf_count; // 0 where no move is wanted
    int64_t note_count;
    int64_t nanoseconds; // for the searches
} Notes;

static int64_t power_of_two_from(int64_t least) {
    return INT64_C(1) << floor_log2((uint64_t)greater(2 * least - 1, 1));
}

// Most searches end at one of the first splits, but any may try every split of every heap.
static Plan plan_moves(const Sweep *sweep, const OctalRules *rules, Notes *notes) {
    const Question *question = sweep->question;
    const int64_t heaps = splitting_heap_room(question);
    const int64_t takes = rules->code.most_take + 1;
    const int64_t most_tries = takes * (1 + notes->last_heap / 2);
    WinLimits limits = {.most_winning_moves =
                            notes->last_heap < rules->search ? heaps * most_tries : MAX_OPTIONS + 1,
                        .longest_game = splitting_line_room(question),
                        .move_nanoseconds = MOVE_NANOSECONDS};
    Plan plan = win_plan(sweep, limits);
    const int64_t searches = plan.cost.nanoseconds / MOVE_NANOSECONDS;
    plan.cost.nanoseconds += heaps * HEAP_NANOSECONDS * (sweep->goal == GOAL_SCORE ? 1 : 2 + takes);
    if (sweep->goal != GOAL_SCORE) {
        int64_t one = (heaps + 1) * (HEAP_NANOSECONDS * takes + SPLIT_NANOSECONDS * most_tries);
        int64_t worst = plan.cost.nanoseconds + one * lesser(searches, MAX_EXACT / one);
        plan.cost.nanoseconds = sweep_allowance(sweep, 2 * plan.cost.nanoseconds, worst);
        notes->nanoseconds = plan.cost.nanoseconds < worst ? plan.cost.nanoseconds : INT64_MAX;
        notes->leaf_count = power_of_two_from(divide_up(heaps, LEAF_HEAPS));
        notes->note_count = power_of_two_from(lesser(heaps, MOST_NOTES));
        plan.cost.bytes = 2 * (size_t)notes->leaf_count * sizeof(Changes) +
                          (size_t)notes->note_count * sizeof(SizeNote);
    }
    return plan;
}

Plan octal_plan(const Sweep *sweep) {
    const OctalRules rules = octal_rules_of(sweep->question);
    Notes notes = {.last_heap = last_heap_needed(sweep->question, &rules)};
    int64_t entries = rules.up_to + 1;
    Plan plan = sweep->goal == GOAL_TABLE
                    ? (Plan){.cost.nanoseconds = 10 * entries, .list_room = entries}
                    : plan_moves(sweep, &rules, &notes);
    plan.table_cost = octal_table_cost(sweep, notes.last_heap);
    PLAN_WRITE_NOTES(plan, notes);
    return plan;
}

// `index` is NO_INDEX for a table's `up_to`.
static Status check_heap(const Sweep *sweep, int64_t size, int64_t index) {
    const OctalTable *table = sweep->table->memory;
    if (table->period > 0 || size < table->count) {
        return STATUS_OK;
    }
    RuleError *error = out_of_range_at(sweep->error, index == NO_INDEX ? "up_to" : "values", index);
    char name[sizeof "values[-9223372036854775808]"] = "up_to";
    if (index != NO_INDEX) {
        snprintf(name, sizeof name, "values[%" PRId64 "]", index);
    }
    return refuse(
        error, "%s is %" PRId64 ", but with this code it must be from 0 to %" PRId64 ". %s", name,
        size, table->count - 1,
        table->has_overflowed ? "The next heap has a nim value above 65535, the most that is held."
        : table->count <= MOST_SEARCH
            ? "A larger heap needs a period, and the heaps up to search prove none. "
              "Raise search, which may be up to 25000000."
            : "A larger heap needs a period, and the heaps up to there prove none. It is "
              "not possible to raise search any further.");
}

static Status copy_table(const Sweep *sweep, int64_t last_heap) {
    const OctalTable *table = sweep->table->memory;
    NimTable *copy = &sweep->solution->table;
    if (check_heap(sweep, copy->count - 1, NO_INDEX) != STATUS_OK) {
        return STATUS_REFUSED;
    }
    if (table->has_overflowed && table->count <= last_heap) {
        return refuse(out_of_range(sweep->error, "search"),
                      "With this code, search must be below %" PRId64 ". That heap has a nim value "
                      "above 65535, the most that is held.",
                      table->count);
    }
    for (int64_t heap = 0; heap < copy->count; heap++) {
        copy->nim_values[heap] = (NimValue)octal_table_value(table, heap);
    }
    copy->preperiod = table->preperiod;
    copy->period = table->period;
    return STATUS_OK;
}

static Status play_heaps(const Sweep *sweep, const Notes *notes) {
    const Argument *given = values_of(sweep->question);
    for (int64_t i = 0; i < given->count; i++) {
        if (check_heap(sweep, given->items[i], i) != STATUS_OK) {
            return STATUS_REFUSED;
        }
    }
    Search search = {.table = sweep->table->memory,
                     .host = sweep->host,
                     .heaps = sweep_rewind(sweep)->position,
                     .has_one_total = sweep->goal == GOAL_WINNING_MOVES,
                     .tree = sweep->workspace,
                     .leaf_count = notes->leaf_count,
                     .notes = (SizeNote *)((Changes *)sweep->workspace + 2 * notes->leaf_count),
                     .note_count = notes->note_count,
                     .nanoseconds_left = notes->nanoseconds};
    for (int64_t heap = 0; heap < search.heaps.count; heap++) {
        search.total ^= octal_table_value(search.table, search.heaps.values[heap]);
    }
    for (int64_t change = 0; notes->leaf_count > 0 && change < search.table->limit; change++) {
        add_change(&search.of_colour[octal_colour(search.table, (uint32_t)(2 * change))], change);
    }
    sweep->solution->has_nim_value = true;
    return win_sweep(sweep, &(WinMethod){value, list, follow, explain, NULL}, &search);
}

Status octal_run(const Sweep *sweep) {
    Notes notes;
    PLAN_READ_NOTES(sweep->plan, notes);
    const OctalRules rules = octal_rules_of(sweep->question);
    Status status = octal_table_fill(sweep, &rules.code, notes.last_heap, rules.search);
    if (status != STATUS_OK) {
        return status;
    }
    // Every run may make any change, and every note is of the size -1.
    memset(sweep->workspace, UINT8_MAX, sweep->plan->cost.bytes);
    return sweep->goal == GOAL_TABLE ? copy_table(sweep, notes.last_heap)
                                     : play_heaps(sweep, &notes);
}
