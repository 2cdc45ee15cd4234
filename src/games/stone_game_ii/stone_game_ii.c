// stone-game-ii. The solver is in stone_sweep.c.

#include "games/stone_game_ii/stone_plan.h"

int64_t stone_octave_cells(const StonePlan *plan, int64_t ceiling) {
    int64_t cells = 0;
    for (int64_t m = ceiling / 2 + 1; m <= ceiling; m++) {
        cells += stone_pair_cells(plan, m);
    }
    return cells;
}

// Column m reads pair m and then, if m is even, begins pair m/2, which is the longer. So after
// column m the writing has got as far as (cells written) - (head start), from where the reading
// began, and the reading as far as (cells read). The least head start that keeps the one behind the
// other is the greatest (cells written) - (cells read) of any column.
int64_t stone_head_start(const StonePlan *plan, int64_t ceiling) {
    int64_t written_less_read = 0;
    int64_t most = 0;
    for (int64_t m = ceiling; m > ceiling / 2; m--) {
        written_less_read -= stone_pair_cells(plan, m);
        if (m % 2 == 0 && stone_feeds_pair(plan, ceiling, m)) {
            written_less_read += stone_pair_cells(plan, m / 2);
        }
        most = greater(most, written_less_read);
    }
    return most;
}

// A bit a cell for each fold: of the octave's own pairs into prefix minima, of every column but the
// lowest into `wider`, and of the odd takes into the next octave's pairs.
static int64_t octave_trace_bytes(const StonePlan *plan, int64_t ceiling) {
    int64_t lowest = stone_lowest_column(plan, ceiling);
    int64_t bits = stone_octave_cells(plan, ceiling);
    bits += (ceiling - lowest) * stone_pair_cells(plan, lowest);
    if (ceiling / 2 >= plan->first_column) {
        bits += stone_octave_cells(plan, ceiling / 2);
    }
    int64_t choices = 0;
    for (int64_t m = lowest; m <= ceiling; m++) {
        choices += stone_choice_count(plan, m);
    }
    return bits / LANES + choices * (int64_t)sizeof(StoneChoices);
}

// Where the cap binds, a position is offered each of its takes.
static int64_t judging_nanoseconds(const Sweep *sweep) {
    int64_t nanoseconds = 0;
    for (int64_t i = 0; i < sweep->position_count; i++) {
        Position position = sweep->positions[i];
        nanoseconds += 50 + (position.max_take < position.count ? 3 * position.max_take : 0);
    }
    return nanoseconds;
}

static StonePlan stone_plan(const Sweep *sweep) {
    Position start = sweep->positions[0];
    bool traced = sweep->goal == GOAL_LINE;
    StonePlan plan = {.piles = start.count,
                      .cell_bytes = survey_row(start).cell_bytes,
                      .first_column = start.max_take / 2,
                      .padded_rows = round_up(start.count + 1 + 2 * (int64_t)LANES, LANES)};

    for (int64_t m = plan.first_column; stone_rows(&plan, m) > 0; m++) {
        plan.last_column = m;
    }
    for (int64_t ceiling = 2 * plan.last_column; ceiling >= plan.first_column; ceiling /= 2) {
        plan.head_starts += stone_head_start(&plan, ceiling);
    }
    int64_t steps = 0;
    int64_t trace_bytes = 0;
    int64_t offset = plan.head_starts;
    for (int64_t ceiling = 2 * plan.last_column; ceiling >= plan.first_column; ceiling /= 2) {
        int64_t cells = stone_octave_cells(&plan, ceiling);
        trace_bytes += traced ? octave_trace_bytes(&plan, ceiling) : 0;
        plan.arena_bytes =
            greater(plan.arena_bytes, (offset + cells + LANES) * plan.cell_bytes + trace_bytes);
        offset -= stone_head_start(&plan, ceiling);
        steps += cells;
    }

    int64_t traces = traced ? 2 * plan.last_column + 1 : 0;
    int64_t bytes = traces * (int64_t)sizeof(StoneTrace) +
                    plan.padded_rows * (4 * plan.cell_bytes + (int64_t)sizeof(Take)) +
                    plan.arena_bytes;
    int64_t columns = greater(0, 2 * plan.last_column + 1 - plan.first_column);
    int64_t nanoseconds = 8 * plan.piles + 200 * columns +
                          steps * plan.cell_bytes * (traced ? 5 : 4) / 4 +
                          judging_nanoseconds(sweep);
    plan.cost = (Cost){nanoseconds, (size_t)bytes};
    return plan;
}

static int64_t next_max_take(const Play *play, int64_t taken) {
    return greater(play->position.max_take, 2 * taken);
}

KERNEL_DEFINE_PLAN_AND_RUN(StonePlan, stone_plan, stone_sweep)

const Game stone_game_ii = {
    .id = "stone-game-ii",
    .name = "Stone Game II",
    .known_as = {"LeetCode 1140"},
    .description =
        "Two players take turns to take piles from the front of the row: 1 or 2 at first, "
        "then up to twice as many as the largest move so far. Each keeps what they take and "
        "wants the highest total.",
    .noun = "pile",
    .example = "{\"values\":[2,7,9,4,4]}",
    .family = &front_family,
    .rules = {.next_max_take = next_max_take},
    FOR_TOTALS,
    .members = {ROW_MEMBER, [FRONT_MAX_TAKE] = MAX_TAKE_MEMBER(
                                "The most that the opening move may take: LeetCode's 2M.",
                                .bounds = MAX_TAKE_BOUNDS, .is_even = true, DEFAULT(2))},
    .max_values = 50000,
    .plan = plan,
    .run = run,
};
