// Finds a best move again from the bits that the sum-game sweep left. Two bits say which end and
// which block it lies in, and that block's record bits lead to the take itself.

#include "games/sum_game/sum_plan.h"

static bool bit_at(const SumPlan *plan, const uint8_t *trace, int64_t i, int64_t length,
                   int64_t bit) {
    int64_t lane = i % plan->strip;
    trace += sum_trace_offset(plan, i / plan->strip, length) + lane / LANES * plan->trace_bits;
    return (trace[bit] >> (lane % LANES) & 1) != 0;
}

void sum_trace_move(const SumPlan *plan, const uint8_t *trace, int64_t i, int64_t length,
                    int64_t move[2]) {
    const int64_t end = bit_at(plan, trace, i, length, TRACE_TAKES_RIGHT) ? END_RIGHT : END_LEFT;
    const int64_t shift = end == END_LEFT; // of i, by each value that is taken
    move[RUN_END] = end;
    if (plan->ring_slots == 0 || !bit_at(plan, trace, i, length, TRACE_IS_FAR)) {
        int64_t take = 1;
        while (!bit_at(plan, trace, i + shift * take, length - take, TRACE_NEW_LOW + end)) {
            take++;
        }
        move[RUN_TAKE] = take;
        return;
    }
    // The older block left its bits under the cell that closed it, `near` values from here.
    const int64_t near = length % plan->cap;
    int64_t take = plan->cap;
    while (take > near + 1 &&
           !bit_at(plan, trace, i + shift * near, length - take, TRACE_OLD_LOW + end)) {
        take--;
    }
    move[RUN_TAKE] = take;
}
