// coin-game. The solver is in coin_sweep.c, for all but the score of a short row.

#include "games/coin_game/coin_plan.h"

static int64_t next_max_take(const Play *play, int64_t taken) {
    (void)play;
    return 2 * taken;
}

static CoinPlan coin_plan(const Sweep *sweep) {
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

KERNEL_DEFINE_PLAN_AND_RUN(CoinPlan, coin_plan, coin_sweep)

// Setting the sweep up costs more than the whole table of a short row.
enum { SHORT_ROW = 16 };

static bool is_short(const Sweep *sweep) {
    return sweep->goal == GOAL_SCORE && sweep->positions[0].count <= SHORT_ROW;
}

static Plan plan_any(const Sweep *sweep) {
    return is_short(sweep) ? (Plan){.cost.nanoseconds = 400} : plan(sweep);
}

// totals[i][k] is the F(i,k) of coin_sweep.c, for the caps that play can reach.
static void run_any(const Sweep *sweep) {
    if (!is_short(sweep)) {
        run(sweep);
        return;
    }
    const Position row = sweep->positions[0];
    int64_t totals[SHORT_ROW + 1][SHORT_ROW + 1];
    int64_t sum = 0;
    int64_t total = totals[0][0] = 0;
    for (int64_t left = 1; left <= row.count; left++) {
        const int64_t cap = left == row.count ? row.max_take : 2 * (row.count - left);
        sum += row.values[row.count - left];
        total = INT64_MIN;
        for (int64_t take = 1; take <= lesser(cap, left); take++) {
            // NOLINTNEXTLINE(clang-analyzer-core.Undefined*): that row's cap was at least 2 * take
            total = greater(total, sum - totals[left - take][lesser(2 * take, left - take)]);
            totals[left][take] = total;
        }
    }
    sweep->solution->sum = sum;
    sweep->solution->margins[0] = 2 * total - sum;
}

const Game coin_game = {
    .id = "coin-game",
    .name = "Coin Game",
    .known_as = {"BOJ 6000", "USACO A Coin Game"},
    .description =
        "Two players take turns to take coins from the front of the row: 1 or 2 at first, "
        "then up to twice as many as the last move took. Each keeps what they take and wants "
        "the highest total.",
    .noun = "coin",
    .example = "{\"values\":[1,3,1,7,2]}",
    .family = &front_family,
    .rules = {.next_max_take = next_max_take},
    FOR_TOTALS,
    .members = {ROW_MEMBER, [FRONT_MAX_TAKE] =
                                MAX_TAKE_MEMBER("The most that the opening move may take.",
                                                .bounds = MAX_TAKE_BOUNDS, DEFAULT(2))},
    .max_values = 100000,
    .plan = plan_any,
    .run = run_any,
};
