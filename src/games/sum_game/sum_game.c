// sum-game. The solver is in sum_sweep.c.

#include "games/sum_game/sum_plan.h"

enum {
    STRIP_BYTES = 1024, // of a step in each of its arrays, so that they stay in the nearest cache
    RING_GAP = 16,      // an odd multiple of this keeps the slots out of each other's cache sets
};

enum { VALUES, MAX_TAKE }; // the slots of the members

static void start(Play *play) {
    *(RowRules *)play->state =
        (RowRules){play->question->arguments[MAX_TAKE].number, .has_both_ends = true};
}

static SumPlan sum_plan(const Sweep *sweep) {
    Position row = sweep->positions[0];
    SumPlan plan = {
        .count = row.count, .cap = longest_run(row), .cell_bytes = survey_row(row).cell_bytes};
    plan.strip = lesser(STRIP_BYTES / plan.cell_bytes, round_up(plan.count + 1, LANES));
    plan.padded = round_up(plan.count + LANES, LANES);
    plan.ring_slots = plan.cap < plan.count ? plan.cap : 0;
    plan.ring_pitch = round_up(plan.padded - plan.cap + plan.strip, RING_GAP) | RING_GAP;
    if (sweep->goal == GOAL_LINE || sweep->goal == GOAL_REVIEW) {
        plan.trace_bits = plan.ring_slots > 0 ? TRACE_BITS : TRACE_IS_FAR;
    }

    int64_t ring_bytes = plan.ring_slots * (plan.ring_pitch + plan.strip) * plan.cell_bytes;
    int64_t trace_bytes = sum_trace_offset(&plan, plan.count / plan.strip + 1, 0);
    int64_t bytes = (2 * plan.padded + 3 * plan.strip) * plan.cell_bytes + ring_bytes + trace_bytes;

    int64_t cells = plan.count * plan.count / 2;
    int64_t weight = plan.cell_bytes * (plan.ring_slots > 0 ? 3 : 1) + 2 * plan.trace_bits;
    // Finding a position's best move takes a step for each value that the move takes.
    int64_t nanoseconds = 50 * plan.count + cells * weight / 11 +
                          (ring_bytes > CACHED_BYTES ? ring_bytes : 0) +
                          (30 + 4 * plan.cap) * sweep->position_count;
    plan.cost = (Cost){nanoseconds, (size_t)bytes};
    return plan;
}

KERNEL_DEFINE_PLAN_AND_RUN(SumPlan, sum_plan, sum_sweep)

const Game sum_game = {
    .id = "sum-game",
    .name = "Game of Sum",
    .known_as = {"UVa 10891"},
    .description = "Two players take turns to take one or more neighbouring numbers from the left "
                   "or the right end of the row: any number of them, unless a limit is set. Each "
                   "keeps what they take and wants the highest total.",
    .noun = "number",
    .example = "{\"values\":[4,-10,-20,7]}",
    .family = &runs_family,
    .rules = {.start = start},
    FOR_TOTALS,
    .members =
        {ROW_MEMBER,
         [MAX_TAKE] = MAX_TAKE_MEMBER(
             "The most values that one move may take. Without it a move may take any number.",
             .bounds = MAX_TAKE_BOUNDS)},
    .max_values = 20000,
    .plan = plan,
    .run = run,
};
