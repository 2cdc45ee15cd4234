#include "games/sum_game/sum_plan.h"

#include "families/runs.h"

enum {
    STRIP_BYTES = 1024, // of a step in each of its arrays, which then stay in the nearest cache
    RING_GAP = 16,      // an odd multiple of this keeps the slots out of each other's cache sets
};

SumPlan sum_plan(const Sweep *sweep) {
    Position start = sweep->positions[0];
    SumPlan plan = {.count = start.count,
                    .cap = longest_run(start),
                    .cell_bytes = survey_row(start).cell_bytes};
    plan.strip = lesser(STRIP_BYTES / plan.cell_bytes, round_up(plan.count + 1, LANES));
    plan.padded = round_up(plan.count + LANES, LANES);
    plan.ring_slots = plan.cap < plan.count ? plan.cap : 0;
    plan.ring_pitch = round_up(plan.padded - plan.cap + plan.strip, RING_GAP) | RING_GAP;
    if (sweep->goal == GOAL_LINE || sweep->goal == GOAL_REVIEW) {
        plan.trace_bits = plan.ring_slots > 0 ? TRACE_BITS : TRACE_IS_FAR;
    }

    int64_t cells =
        2 * plan.padded + 3 * plan.strip + plan.ring_slots * (plan.ring_pitch + plan.strip);
    int64_t bytes =
        cells * plan.cell_bytes + sum_trace_offset(&plan, plan.count / plan.strip + 1, 0);
    plan.cost = (Cost){.nanoseconds = 50 * plan.count + plan.count * plan.count / 2 + bytes,
                       .bytes = (size_t)bytes};
    return plan;
}
