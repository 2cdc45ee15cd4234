// stone-game-viii in O(n).
//
// A merge keeps the sum of the row, so merging the first i values scores their sum P(i) however
// many moves it took. Let D(i) be the mover's margin when the next merge must reach at least i.
// It either stops there or goes on, so D(i) = max(P(i) - D(i+1), D(i+1)), and D(n) = P(n).

#include "families/families.h"
#include "game.h"

static void run(const Sweep *sweep) {
    const Sweep asked = *sweep;
    const Solution solution = *sweep->solution;
    const Position row = asked.positions[0];
    int64_t prefix =
        (asked.goal == GOAL_REVIEW ? 0 : asked.play->sum) + sum_of(row.values, row.count);
    int64_t next = asked.position_count - 1;
    int64_t margin = 0; // D(reach + 1), which is 0 where the game is over
    int64_t best_reach = row.count;
    for (int64_t reach = row.count; reach >= FEWEST_MERGED;) {
        // The inner loop runs on to the next position that is wanted, or the next check.
        const int64_t wanted = row.count - asked.positions[next].count;
        const int64_t gone = greater(wanted, (reach - FEWEST_MERGED) & -STOP_CHECK_INTERVAL);
        for (; reach - FEWEST_MERGED >= gone; prefix -= row.values[--reach]) {
            int64_t stopping = prefix - margin;
            bool is_best = stopping >= margin || reach == row.count;
            best_reach = is_best ? reach : best_reach;
            margin = is_best ? stopping : margin;
            if (asked.goal == GOAL_LINE) {
                solution.moves.narrow[reach - FEWEST_MERGED] =
                    (Take)(best_reach - reach + FEWEST_MERGED);
            } else if (asked.goal == GOAL_OPTIONS) {
                solution.option_margins[reach - FEWEST_MERGED] = stopping;
            }
        }
        if (gone == wanted) {
            sweep_judge(sweep, next--, margin, MOVE(best_reach - gone));
        }
        stop_if_asked_at(asked.host, gone, STOP_CHECK_INTERVAL);
    }
    if (asked.goal == GOAL_LINE) {
        follow_best_takes(&sweep->solution->moves, row.count, 1);
    }
}

static Plan plan(const Sweep *sweep) {
    return (Plan){.cost.nanoseconds = 6 * sweep->positions[0].count};
}

const Game stone_game_viii = {
    .id = "stone-game-viii",
    .name = "Stone Game VIII",
    .known_as = {"LeetCode 1872", "Codeforces 731E Funny Game"},
    .description = "Two players take turns to replace the first two or more stones of the row by "
                   "one stone worth their sum, and score that sum, until one stone is left. Each "
                   "wants the greatest lead.",
    .noun = "stone",
    .example = "{\"values\":[3,-5,4,-2,-6,1]}",
    .family = &merges_family,
    FOR_A_MARGIN,
    .members = {ROW_MEMBER},
    .max_values = 10000000,
    .plan = plan,
    .run = run,
};
