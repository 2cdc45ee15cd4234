#include "games/row_game/row_table.h"

#include "methods/methods.h"

enum { EDGE_ARRAYS = 5 }; // from `sums` to `least_at`

static int64_t margin_after(const void *context, const Play *play, const int64_t *move) {
    const RowTable *table = context;
    Position rest = row_without_run(play->position, move);
    const int64_t *sums = table->sums + (rest.values - table->values);
    int64_t total = total_after(table, play_to_move(play), play->position.values - table->values,
                                play->position.count, longest_run(play->position), move);
    return 2 * total - (sums[rest.count] - sums[0]);
}

// All but the memory.
static RowTable outline_table(const Sweep *sweep) {
    const Position row = sweep->positions[0];
    RowTable table = {
        .rules = *(const RowRules *)sweep->play->state, .values = row.values, .size = row.count};
    table.top_limit = table.rules.limit_changes ? row.count : longest_run(row);
    table.player_count =
        table.rules.is_greedy[PLAYER_FIRST] == table.rules.is_greedy[PLAYER_SECOND] ? 1 : 2;
    for (int64_t count = 0; count <= table.size; count++) {
        table.cell_count += limit_count(&table, count) * run_count(&table, count);
    }
    return table;
}

static void lay_out(RowTable *table, int64_t *workspace) {
    const int64_t edges = table->size + 1;
    table->sums = workspace;
    table->starts = table->sums + edges;
    table->least = table->starts + edges;
    table->least_at[END_LEFT] = table->least + edges;
    table->least_at[END_RIGHT] = table->least_at[END_LEFT] + edges;
    table->cells = workspace + EDGE_ARRAYS * edges;
    table->greedy_takes = (int16_t *)(table->cells + table->player_count * table->cell_count);
    table->sums[0] = table->starts[0] = 0;
    for (int64_t i = 0; i < table->size; i++) {
        table->sums[i + 1] = table->sums[i] + table->values[i];
        table->starts[i + 1] = table->starts[i] + limit_count(table, i) * run_count(table, i);
    }
    for (Player mover = 0; mover < table->player_count; mover++) {
        memset(totals_of(table, mover, 0, 1), 0, (size_t)run_count(table, 0) * sizeof(int64_t));
    }
}

Status row_table_run(const Sweep *sweep) {
    RowTable table = outline_table(sweep);
    lay_out(&table, sweep->workspace);
    if (SCAN_FOR(row_scan, sweep->host)(&table, sweep->host) != STATUS_OK) {
        return STATUS_STOPPED;
    }
    sweep->solution->sum = table.sums[table.size];
    return lookup_answer(sweep, margin_after, &table);
}

Plan row_table_plan(const Sweep *sweep) {
    enum { CELL_NANOSECONDS = 40, TRY_NANOSECONDS = 4, OPTION_NANOSECONDS = 80 };
    const RowTable table = outline_table(sweep);
    const RowRules *rules = &table.rules;
    int64_t words = EDGE_ARRAYS * (table.size + 1) + table.player_count * table.cell_count;
    int64_t greedy_takes = greedy_take_count(&table);
    int64_t takes = count_takes_up_to(rules, table.top_limit);
    bool tries_all = rules->limit_changes ? rules->never_shrinks : !has_window(&table);
    int64_t tries = table.cell_count * (tries_all ? takes : 1) + greedy_takes;
    int64_t visits = sweep->goal == GOAL_LINE ? table.size : sweep->position_count;
    int64_t visit_nanoseconds = OPTION_NANOSECONDS * (takes + 2) + table.top_limit;
    return (Plan){.cost = {.nanoseconds = CELL_NANOSECONDS * words + TRY_NANOSECONDS * tries +
                                          visits * visit_nanoseconds,
                           .bytes = (size_t)words * sizeof(int64_t) +
                                    (size_t)greedy_takes * sizeof(int16_t)}};
}
