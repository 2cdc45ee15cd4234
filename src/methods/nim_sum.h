// Games of many heaps, where the player to move wins unless the heaps' nim values XOR to 0.
//
// A move changes the XOR in O(1). To find the first heap with a winning move without visiting
// each, every heap sets some marks, and a tree holds the OR of the marks of each run of heaps. A
// run is passed over when its marks rule a win out.
#ifndef TAKEAWAY_NIM_SUM_H
#define TAKEAWAY_NIM_SUM_H

#include "methods/reason.h"

typedef struct {
    uint64_t words[3];
} Marks;

typedef struct NimSum NimSum;

typedef struct {
    int64_t (*value)(const NimSum *sum, int64_t heap, int64_t size);
    // They may depend on the heap before too.
    Marks (*mark)(const NimSum *sum, int64_t heap);
    // Whether a run with these marks may hold a winning move. It must not miss one.
    bool (*may_win)(const NimSum *sum, Marks marks);
    // Adds the heap's winning moves, by take.
    void (*list)(const NimSum *sum, int64_t heap, MoveList *moves);
    void (*explain)(const NimSum *sum, const Play *play, char *reason); // as in WinMethod
    bool passes_down; // what is taken goes to the heap before
} NimSumMethod;

struct NimSum {
    // The game sets these.
    const NimSumMethod *method;
    const void *own;
    bool is_misere_nim; // once no value is above 1, the XOR to leave is 1 and not 0

    Position heaps;
    int64_t total;       // the XOR of the values
    int64_t large_count; // of the values above 1
    Marks *tree;
    int64_t leaf_count;  // 0 where too few moves are wanted to pay for a tree
    int64_t visits_left; // to heaps and nodes, before the searches outgrow their plan
    const Host *host;
};

// By what a winning move must change the XOR; 0 if the position is lost.
static inline int64_t nim_sum_change(const NimSum *sum) {
    return sum->total ^ (sum->is_misere_nim && sum->large_count == 0);
}

// XORing a value with a change makes it smaller exactly if it has this bit.
static inline uint64_t top_bit(int64_t change) {
    return UINT64_C(1) << floor_log2((uint64_t)change);
}

// A heap has up to `takes` winning moves, and marking it costs about as many steps. Marks that are
// not exact may let a search through to every heap, though they seldom do, so that plan is hopeful.
Plan nim_sum_plan(const Sweep *sweep, const NimSumMethod *method, int64_t takes,
                  bool has_exact_marks);

// Adds the sentence that gives the heaps' nim values and their XOR.
void nim_sum_add_values(const NimSum *sum, char *reason);

// The part of nim_sum_run that follows the first XOR.
Status nim_sum_sweep(const Sweep *sweep, const Plan *plan, NimSum sum);

// Inline, so that each game's own `value` is compiled into the loop over all the heaps.
ALWAYS_INLINE Status nim_sum_run(const Sweep *sweep, const Plan *plan, NimSum sum) {
    const NimSum opening = {
        .method = sum.method, .own = sum.own, .heaps = sweep_rewind(sweep)->position};
    for (int64_t first = 0; first < opening.heaps.count; first += STOP_CHECK_INTERVAL) {
        if (host_should_stop(sweep->host)) {
            return STATUS_STOPPED;
        }
        int64_t end = lesser(opening.heaps.count, first + STOP_CHECK_INTERVAL);
        for (int64_t heap = first; heap < end; heap++) {
            int64_t value = sum.method->value(&opening, heap, opening.heaps.values[heap]);
            sum.total ^= value;
            sum.large_count += (int64_t)((uint64_t)(1 - value) >> 63); // SSE2 has no value > 1
        }
    }
    sum.heaps = opening.heaps;
    return nim_sum_sweep(sweep, plan, sum);
}

#endif
