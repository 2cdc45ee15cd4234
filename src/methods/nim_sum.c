// The tree is an array: node 1 is the root, the children of node i are 2i and 2i + 1, and leaf j
// is node leaf_count + j.

#include "methods/methods.h"

#include "methods/methods.h"

enum { LEAF_HEAPS = 8, STOP_CHECK_HEAPS = 1024 };

// 0 for no tree.
static int64_t leaf_count_for(const Sweep *sweep) {
    int64_t count = sweep->positions[0].count;
    bool has_many_searches = sweep->goal == GOAL_REVIEW ||
                             (sweep->goal == GOAL_LINE && question_most_moves(sweep->question) > 2);
    int64_t leaves = has_many_searches && count > LEAF_HEAPS;
    while (leaves > 0 && leaves * LEAF_HEAPS < count) {
        leaves *= 2;
    }
    return leaves;
}

// Each move takes at least 1, or moves it down a step. Only a short game needs a tight bound.
static int64_t longest_game(const Sweep *sweep, const NimSumMethod *method) {
    Position heaps = sweep->positions[0];
    int64_t moves = 0;
    for (int64_t i = 0; sweep->goal == GOAL_LINE && i < heaps.count &&
                        moves < question_most_moves(sweep->question);
         i++) {
        moves += lesser(heaps.values[i], question_most_moves(sweep->question)) *
                 (method->passes_down ? i : 1);
    }
    return moves;
}

typedef struct {
    int64_t leaf_count;
    int64_t most_visits;
} Notes;

Plan nim_sum_plan(const Sweep *sweep, const NimSumMethod *method, int64_t takes,
                  bool has_exact_marks) {
    int64_t count = sweep->positions[0].count;
    int64_t heap_nanoseconds = 8 + 2 * takes;
    Notes notes = {leaf_count_for(sweep), INT64_MAX};
    WinLimits limits = {.most_winning_moves = count * takes,
                        .longest_game = longest_game(sweep, method),
                        .move_nanoseconds = (notes.leaf_count > 0 ? 300 : 30) +
                                            2 * lesser(count, LEAF_HEAPS) * heap_nanoseconds};
    Plan plan = win_plan(sweep, limits);
    plan.cost.nanoseconds +=
        count * (3 + (takes > 1 ? 8 : 0) + (sweep->goal == GOAL_SCORE ? 0 : heap_nanoseconds));
    if (notes.leaf_count > 0 && !has_exact_marks) {
        limits.move_nanoseconds = count * heap_nanoseconds;
        int64_t worst = plan.cost.nanoseconds + win_plan(sweep, limits).cost.nanoseconds;
        plan.cost.nanoseconds = sweep_allowance(sweep, 2 * plan.cost.nanoseconds, worst);
        notes.most_visits =
            plan.cost.nanoseconds < worst ? plan.cost.nanoseconds / heap_nanoseconds : INT64_MAX;
    }
    plan.cost.bytes = 2 * (size_t)notes.leaf_count * sizeof(Marks);
    PLAN_WRITE_NOTES(plan, notes);
    return plan;
}

static Marks either(Marks a, Marks b) {
    return (Marks){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static int64_t end_of_leaf(const NimSum *sum, int64_t leaf) {
    return lesser((leaf + 1) * LEAF_HEAPS, sum->heaps.count);
}

static void mark_leaf(NimSum *sum, int64_t leaf) {
    Marks marks = {{0}};
    for (int64_t heap = leaf * LEAF_HEAPS; heap < end_of_leaf(sum, leaf); heap++) {
        marks = either(marks, sum->method->mark(sum, heap));
    }
    sum->tree[sum->leaf_count + leaf] = marks;
}

static Marks marks_of_children(const NimSum *sum, int64_t node) {
    return either(sum->tree[2 * node], sum->tree[2 * node + 1]);
}

// A node whose marks stay the same changes none above it.
static void mark_ancestors(NimSum *sum, int64_t leaf) {
    for (int64_t node = (sum->leaf_count + leaf) / 2; node > 0; node /= 2) {
        Marks marks = marks_of_children(sum, node);
        if (memcmp(&marks, &sum->tree[node], sizeof marks) == 0) {
            return;
        }
        sum->tree[node] = marks;
    }
}

static Status grow_tree(NimSum *sum) {
    for (int64_t leaf = 0; leaf < sum->leaf_count; leaf++) {
        if (leaf % (STOP_CHECK_HEAPS / LEAF_HEAPS) == 0 && host_should_stop(sum->host)) {
            return STATUS_STOPPED;
        }
        mark_leaf(sum, leaf);
    }
    for (int64_t node = sum->leaf_count - 1; node > 0; node--) {
        sum->tree[node] = marks_of_children(sum, node);
    }
    return STATUS_OK;
}

static void resize_heap(NimSum *sum, int64_t heap, int64_t growth) {
    int64_t before = sum->method->value(sum, heap, sum->heaps.values[heap] - growth);
    int64_t after = sum->method->value(sum, heap, sum->heaps.values[heap]);
    sum->total ^= before ^ after;
    sum->large_count += (after > 1) - (before > 1);
}

static Status follow(void *own, const Play *play, const int64_t *move) {
    NimSum *sum = own;
    sum->heaps = play->position;
    int64_t heap = move[0];
    int64_t reach = sum->method->passes_down;
    resize_heap(sum, heap, -move[1]);
    if (sum->method->passes_down) {
        resize_heap(sum, heap - 1, move[1]);
    }
    int64_t last_leaf = lesser((heap + reach) / LEAF_HEAPS, sum->leaf_count - 1);
    for (int64_t leaf = (heap - reach) / LEAF_HEAPS; leaf <= last_leaf; leaf++) {
        mark_leaf(sum, leaf);
        mark_ancestors(sum, leaf);
    }
    return STATUS_OK;
}

static Status list_run(const NimSum *sum, int64_t first, int64_t end, MoveList *moves) {
    for (int64_t heap = first; heap < end && !move_list_is_full(moves); heap++) {
        if (heap % STOP_CHECK_HEAPS == 0 && host_should_stop(sum->host)) {
            return STATUS_STOPPED;
        }
        sum->method->list(sum, heap, moves);
    }
    return STATUS_OK;
}

static Status list_below(NimSum *sum, int64_t node, MoveList *moves) {
    if (--sum->visits_left < 0) {
        return STATUS_OUTGROWN;
    }
    if (move_list_is_full(moves) || !sum->method->may_win(sum, sum->tree[node])) {
        return STATUS_OK;
    }
    if (node >= sum->leaf_count) {
        int64_t leaf = node - sum->leaf_count;
        sum->visits_left -= LEAF_HEAPS;
        return list_run(sum, leaf * LEAF_HEAPS, end_of_leaf(sum, leaf), moves);
    }
    Status status = list_below(sum, 2 * node, moves);
    return status == STATUS_OK ? list_below(sum, 2 * node + 1, moves) : status;
}

static Status list(void *own, const Play *play, MoveList *moves) {
    (void)play;
    NimSum *sum = own;
    return sum->leaf_count == 0 ? list_run(sum, 0, sum->heaps.count, moves)
                                : list_below(sum, 1, moves);
}

static int64_t value(const void *own, const Play *play) {
    (void)play;
    return nim_sum_change(own);
}

void nim_sum_add_values(const NimSum *sum, char *reason) {
    int64_t firsts[REASON_MOST_LISTED] = {0};
    for (int64_t heap = 0; heap < lesser(sum->heaps.count, REASON_MOST_LISTED); heap++) {
        firsts[heap] = sum->method->value(sum, heap, sum->heaps.values[heap]);
    }
    reason_add_xor(reason, "heap", "nim value", firsts, sum->heaps.count, sum->total);
}

static void explain(const void *own, const Play *play, char *reason) {
    const NimSum *sum = own;
    sum->method->explain(sum, play, reason);
}

Status nim_sum_sweep(const Sweep *sweep, NimSum sum) {
    sum.tree = sweep->workspace;
    sum.host = sweep->host;
    Notes notes;
    PLAN_READ_NOTES(sweep->plan, notes);
    sum.leaf_count = notes.leaf_count;
    sum.visits_left = notes.most_visits;
    Status status = grow_tree(&sum);
    return status == STATUS_OK
               ? win_sweep(sweep, &(WinMethod){value, list, follow, explain, NULL}, &sum)
               : status;
}
