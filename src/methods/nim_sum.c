// Games of many heaps: the search for a winning move, and tables of nim values that repeat.
//
// The tree is an array: node 1 is the root, the children of node i are 2i and 2i + 1, and leaf j
// is node leaf_count + j.

#include "methods/methods.h"

enum { LEAF_HEAPS = 8, STOP_CHECK_HEAPS = 1024, NODE_NANOSECONDS = 10 };

enum { LEAF_COUNT, HEAP_NANOSECONDS, IS_HOPEFUL }; // a plan's notes

Plan nim_sum_plan(const Sweep *sweep, NimSumLimits limits) {
    if (sweep->goal == GOAL_TABLE) {
        return (Plan){.cost.nanoseconds = 10 * (limits.up_to + 1), .list_room = limits.up_to + 1};
    }
    const int64_t heaps = heaps_room(sweep->question);
    const int64_t line = heaps_line_room(sweep->question);
    const int64_t searches = sweep->goal == GOAL_LINE    ? line
                             : sweep->goal == GOAL_SCORE ? 0
                                                         : sweep->position_count;
    const bool has_tree = searches > 2 && heaps > LEAF_HEAPS;
    const int64_t move =
        (has_tree ? 300 : 30) + 2 * lesser(heaps, LEAF_HEAPS) * limits.heap_nanoseconds;
    Plan plan = win_plan(
        sweep, (WinLimits){heaps * lesser(limits.heap_moves, MAX_OPTIONS + 1), line, move});
    const int64_t usual =
        plan.cost.nanoseconds + 5 * plan.list_room +
        heaps * (limits.value_nanoseconds + (searches > 0 ? limits.heap_nanoseconds : 0));
    const int64_t further = greater(1, heaps * limits.worst_nanoseconds - move);
    const int64_t worst =
        usual + (searches == 0 ? 0 : further * lesser(searches, MAX_EXACT / further));
    plan.notes[LEAF_COUNT] = has_tree ? power_of_two_from(divide_up(heaps, LEAF_HEAPS)) : 0;
    plan.notes[HEAP_NANOSECONDS] = limits.heap_nanoseconds;
    plan.cost = (Cost){sweep_allowance(sweep, 2 * usual, worst),
                       2 * (size_t)plan.notes[LEAF_COUNT] * sizeof(Marks)};
    plan.notes[IS_HOPEFUL] = plan.cost.nanoseconds < worst;
    return plan;
}

static int64_t end_of_leaf(const NimSum *sum, int64_t leaf) {
    return lesser((leaf + 1) * LEAF_HEAPS, sum->heaps.count);
}

static Marks marks_of_leaf(const NimSum *sum, int64_t leaf) {
    const int64_t end = end_of_leaf(sum, leaf);
    if (sum->method->mark == NULL && leaf * LEAF_HEAPS < end) {
        return (Marks){{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
    }
    Marks marks = {{0}};
    for (int64_t heap = leaf * LEAF_HEAPS; heap < end; heap++) {
        sum->method->mark(sum, heap, &marks);
    }
    return marks;
}

// A node whose marks stay the same changes none above it. Its sibling is node ^ 1; the root has
// none.
static void set_leaf(NimSum *sum, int64_t leaf, Marks marks) {
    for (int64_t node = sum->leaf_count + leaf;
         node > 0 && memcmp(&marks, &sum->tree[node], sizeof marks) != 0; node /= 2) {
        sum->tree[node] = marks;
        marks_add(&marks, &sum->tree[greater(node ^ 1, 1)]);
    }
}

static void grow_tree(NimSum *sum) {
    for (int64_t leaf = 0; leaf < sum->leaf_count; leaf++) {
        stop_if_asked_at(sum->host, leaf, STOP_CHECK_HEAPS / LEAF_HEAPS);
        sum->tree[sum->leaf_count + leaf] = marks_of_leaf(sum, leaf);
    }
    for (int64_t node = sum->leaf_count - 1; node > 0; node--) {
        sum->tree[node] = sum->tree[2 * node];
        marks_add(&sum->tree[node], &sum->tree[2 * node + 1]);
    }
}

static void resize_heap(NimSum *sum, int64_t heap, int64_t growth) {
    int64_t before = sum->method->value(sum, heap, sum->heaps.values[heap] - growth);
    int64_t after = sum->method->value(sum, heap, sum->heaps.values[heap]);
    sum->total ^= before ^ after;
    sum->large_count += (after > 1) - (before > 1);
}

// On stairs the heap before grows, and the marks of the heap after depend on this one's size.
static void follow(void *own, const Play *play, const int64_t *move) {
    NimSum *sum = own;
    const int64_t heap = move[0];
    const int64_t reach = play->family == &stairs_family;
    const int64_t split = play->family == &splitting_family ? move[2] : 0;
    sum->heaps = play->position;
    resize_heap(sum, heap, -move[1] - split);
    if (reach > 0 || split > 0) {
        resize_heap(sum, split > 0 ? sum->heaps.count - 1 : heap - 1, split > 0 ? split : move[1]);
    }
    int64_t last_leaf = lesser((heap + reach) / LEAF_HEAPS, sum->leaf_count - 1);
    for (int64_t leaf = (heap - reach) / LEAF_HEAPS; leaf <= last_leaf; leaf++) {
        set_leaf(sum, leaf, marks_of_leaf(sum, leaf));
    }
    if (split > 0 && sum->leaf_count > 0) {
        last_leaf = (sum->heaps.count - 1) / LEAF_HEAPS;
        set_leaf(sum, last_leaf, marks_of_leaf(sum, last_leaf));
    }
}

static void list_run(NimSum *sum, int64_t first, int64_t end, MoveList *moves) {
    for (int64_t heap = first; heap < end && !move_list_is_full(moves); heap++) {
        stop_if_asked_at(sum->host, heap, STOP_CHECK_HEAPS);
        sum->method->list(sum, heap, moves);
    }
}

static void list_below(NimSum *sum, int64_t node, MoveList *moves) {
    const int64_t leaf = node - sum->leaf_count;
    sum->nanoseconds_left -= leaf < 0 ? NODE_NANOSECONDS : LEAF_HEAPS * sum->heap_nanoseconds;
    give_up_if(sum->nanoseconds_left < 0, STATUS_OUTGROWN);
    if (leaf >= 0) {
        sum->learned = (Marks){{0}};
        list_run(sum, leaf * LEAF_HEAPS, end_of_leaf(sum, leaf), moves);
        if (sum->method->mark == NULL && !move_list_is_full(moves)) {
            set_leaf(sum, leaf, sum->learned);
        }
    }
    for (int64_t child = 2 * node; leaf < 0 && child <= 2 * node + 1; child++) {
        if (!move_list_is_full(moves) && sum->method->may_win(sum, &sum->tree[child])) {
            list_below(sum, child, moves);
        }
    }
}

static void list(void *own, const Play *play, MoveList *moves) {
    (void)play;
    NimSum *sum = own;
    if (sum->leaf_count == 0) {
        list_run(sum, 0, sum->heaps.count, moves);
    } else {
        list_below(sum, 1, moves);
    }
}

static int64_t value(const void *own, const Play *play) {
    (void)play;
    return nim_sum_change(own);
}

void nim_sum_explain(const NimSum *sum, const Play *play, char *reason) {
    int64_t firsts[REASON_MOST_LISTED] = {0};
    for (int64_t heap = 0; heap < lesser(sum->heaps.count, REASON_MOST_LISTED); heap++) {
        firsts[heap] = sum->method->value(sum, heap, sum->heaps.values[heap]);
    }
    reason_add_xor(reason, "heap", "nim value", firsts, sum->heaps.count, sum->total);
    if (!sum->is_misere_nim) {
        reason_add_xor_rule(reason, play, sum->total);
    }
}

static void explain(const void *own, const Play *play, char *reason) {
    const NimSum *sum = own;
    sum->method->explain(sum, play, reason);
}

void nim_sum_sweep(const Sweep *sweep, NimSum sum) {
    const int64_t *notes = sweep->plan->notes;
    sum.tree = sweep->workspace;
    sum.leaf_count = notes[LEAF_COUNT];
    sum.nanoseconds_left = notes[IS_HOPEFUL] ? sweep->plan->cost.nanoseconds : INT64_MAX;
    sum.heap_nanoseconds = notes[HEAP_NANOSECONDS];
    sum.host = sweep->host;
    sweep->solution->has_nim_value = !sweep->play->mover_has_won;
    grow_tree(&sum);
    win_sweep(sweep, &(WinMethod){value, list, follow, explain, NULL}, &sum);
}

int64_t largest_heap_wanted(const Sweep *sweep, int64_t up_to) {
    const Argument *heaps = values_of(sweep->question);
    return sweep->goal != GOAL_TABLE       ? largest_of(heaps->items, heaps->count)
           : sweep->question->skips_period ? up_to
                                           : MAX_EXACT;
}

// The first place, from `from` on, at which the `length` cells from `tail` stand. At the latest
// that is `tail` itself. memmem takes long to prepare for a long tail, so its start goes first.
static int64_t find_cells(const char *cells, int64_t size, int64_t from, int64_t tail,
                          int64_t length) {
    enum { START = 2048 };
    from = length > START ? find_cells(cells, size, from, tail, START) : from;
    while (from < tail) { // a match may begin in the middle of a cell
        const char *found = memmem(cells + from * size, (size_t)((tail + length - from) * size),
                                   cells + tail * size, (size_t)(length * size));
        from = divide_up(found - cells, size);
        if (found == cells + from * size) {
            return from;
        }
    }
    return tail;
}

// The tail's first two places are one least period apart, and the first is within the repeating
// part, which then reaches back as far as the cells agree.
void find_period(Extent *known, const void *cells, int64_t cell_bytes, int64_t from, int64_t tail) {
    const int64_t length = known->count - tail;
    int64_t first = from < tail ? find_cells(cells, cell_bytes, from, tail, length) : tail;
    if (first == tail) {
        return;
    }
    known->period = find_cells(cells, cell_bytes, first + 1, tail, length) - first;
    const char *bytes = cells;
    for (first *= cell_bytes;
         first > 0 && bytes[first - 1] == bytes[first - 1 + known->period * cell_bytes];) {
        first--;
    }
    known->preperiod = divide_up(first, cell_bytes);
}

void check_extent(const Sweep *sweep, Extent known, const char *rules, const char *advice) {
    const Argument *heaps = values_of(sweep->question);
    NimTable *table = &sweep->solution->table;
    if (sweep->goal == GOAL_TABLE && known.period == 0 && table->count > known.count) {
        give_up(refuse(out_of_range(sweep->error, "up_to"),
                       "up_to is %" PRId64 ", but with %s it must be from 0 to %" PRId64 ". %s",
                       table->count - 1, rules, known.count - 1, advice));
    }
    if (sweep->goal == GOAL_TABLE && !sweep->question->skips_period) {
        table->preperiod = known.preperiod;
        table->period = known.period;
    }
    for (int64_t i = 0; sweep->goal != GOAL_TABLE && known.period == 0 && i < heaps->count; i++) {
        if (heaps->items[i] >= known.count) {
            out_of_range(sweep->error, "values")->index = i;
            give_up(refuse(sweep->error,
                           "values[%" PRId64 "] is %" PRId64
                           ", but with %s it must be from 0 to %" PRId64 ". %s",
                           i, heaps->items[i], rules, known.count - 1, advice));
        }
    }
}
