#include "games/coin_game/coin_plan.h"

CoinPlan coin_plan(const Sweep *sweep) {
    Position start = sweep->positions[0];
    RowSurvey survey = survey_row(start);
    CoinPlan plan = {.coins = start.count,
                     .opening_cap = lesser(start.max_take, start.count),
                     .cell_bytes = survey.cell_bytes,
                     .has_negative = survey.has_negative,
                     .blocks = start.count / BLOCK_ROWS + 1};

    int64_t widest = 0;
    int64_t steps = 0;
    int64_t trace_bytes = 0;
    for (int64_t block = 0; block < plan.blocks; block++) {
        widest = greater(widest, coin_width(&plan, block));
        steps += coin_width(&plan, block) * BLOCK_ROWS;
        trace_bytes += coin_trace_bytes(&plan, block);
    }
    plan.stored_columns =
        round_up(greater(divide_up(widest, 2), lesser(widest, NEAR_TAKES)), CHUNK_TAKES);
    // A closed form looks back 3x rows for a take of x, or x rows with negative values. Saturation
    // grows just fast enough for that to follow the blocks, so the first ones look the lowest.
    plan.rows_below_zero = widest > NEAR_TAKES ? 3 * coin_saturation(&plan, 0) + BLOCK_ROWS : 0;
    plan.padded_rows = plan.rows_below_zero + plan.blocks * BLOCK_ROWS;

    int64_t cells = 2 * plan.padded_rows + coin_ring_offset(plan.stored_columns + 1);
    int64_t bytes = cells * plan.cell_bytes + (sweep->goal == GOAL_LINE ? trace_bytes : 0);
    int64_t weight = (sweep->goal == GOAL_LINE ? 4 : 3) * (bytes > CACHED_BYTES ? 3 : 1);
    int64_t nanoseconds =
        400 + 40 * plan.coins + 40 * sweep->position_count + steps * plan.cell_bytes * weight / 54;
    plan.cost = (Cost){nanoseconds, (size_t)bytes};
    return plan;
}
