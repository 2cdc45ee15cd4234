// circle-game in O(n^2).
//
// After the opening, what is left is an arc: `count` values from the index `first`. The count also
// tells whose turn it is. Let M(count, first) be the mover's margin, with M(0, first) = 0. It is
//
//     the better of  value(first) - M(count-1, first+1)  and  value(last) - M(count-1, first),
//
// or for a greedy player the one with the greater value. Indexes run on round the circle, so the
// table's row n-1 has every opening. A line or a review keeps all n^2 cells, and the rest two rows.

#include "methods/methods.h"

typedef struct {
    int64_t *cells;
    int64_t size; // of the circle, and so of a row
    int64_t kept_rows;
} ArcTable;

static ArcTable outline_table(const Sweep *sweep) {
    bool plays_on = sweep->goal == GOAL_LINE || sweep->goal == GOAL_REVIEW;
    return (ArcTable){.size = values_of(sweep->question)->count,
                      .kept_rows = plays_on ? sweep->positions[0].count : 2};
}

static int64_t *row_of(const ArcTable *table, int64_t count) {
    return table->cells + count % table->kept_rows * table->size;
}

static int64_t next_index(int64_t index, int64_t size) {
    return index + 1 == size ? 0 : index + 1;
}

static void fill_row(const ArcTable *table, const int64_t *values, int64_t count, bool is_greedy) {
    const int64_t size = table->size;
    const int64_t *shorter = row_of(table, count - 1);
    int64_t *row = row_of(table, count);
    for (int64_t first = 0, last = count - 1; first < size; first++) {
        int64_t by_first = values[first] - shorter[next_index(first, size)];
        int64_t by_last = values[last] - shorter[first];
        if (is_greedy) {
            bool takes_first = values[first] + (first < last) > values[last]; // ties go by index
            row[first] = takes_first ? by_first : by_last;
        } else {
            row[first] = greater(by_first, by_last);
        }
        last = next_index(last, size);
    }
}

static int64_t margin_after(const void *table, const Play *play, const int64_t *move) {
    return row_of(table, play->position.count - 1)[circle_first_after(play, move[0])];
}

static void run(const Sweep *sweep) {
    const Play *play = sweep_rewind(sweep);
    const int64_t *values = play->position.values;
    ArcTable table = outline_table(sweep);
    table.cells = memset(sweep->workspace, 0, (size_t)table.size * sizeof(int64_t));
    for (int64_t count = 1; count < play->position.count; count++) {
        Player mover = (Player)((table.size - count) % 2);
        fill_row(&table, values, count, circle_is_greedy(sweep->question, mover));
        stop_if_asked(sweep->host);
    }
    sweep->solution->sum =
        sum_of(values, table.size) - play->points[PLAYER_FIRST] - play->points[PLAYER_SECOND];
    lookup_answer(sweep, margin_after, &table);
}

static Plan plan(const Sweep *sweep) {
    ArcTable table = outline_table(sweep);
    int64_t bytes = table.kept_rows * table.size * (int64_t)sizeof(int64_t);
    return (Plan){
        .cost = {.nanoseconds = (4 * table.size + 200) * sweep->positions[0].count + bytes,
                 .bytes = (size_t)bytes}};
}

const Game circle_game = {
    .id = "circle-game",
    .name = "Circle Game",
    .known_as = {"JOI Cake 2"},
    .description = "The values lie in a circle. The first player takes any one, and then the two "
                   "take turns to take a value next to the gap. Each keeps what they take and "
                   "wants the highest total, unless they are set to be greedy.",
    .noun = "value",
    .example = "{\"values\":[2,8,1,10,9]}",
    .family = &circle_family,
    FOR_TOTALS,
    .members = {VALUES_MEMBER("The circle. The last value is next to the first."),
                [CIRCLE_GREEDY] = GREEDY_MEMBER("first"), GREEDY_MEMBER("second")},
    .max_values = 5000,
    .plan = plan,
    .run = run,
};
