// sum-game and stone-game-v against minimax over every interval and every move, and against the
// usual solutions on rows too long for that.

#include "arithmetic.h"
#include "families/families.h"
#include "reference/textbook_intervals.h"
#include "support/asking.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>

typedef struct {
    const int64_t *values;
    int64_t count;
    int64_t max_take; // 0 for none
    int64_t *sums;    // of the first i values
    int64_t *best;    // the mover's total or the score, by interval
} Row;

// The values from `front` up to but not including `back`.
typedef struct {
    int64_t front;
    int64_t back;
} Span;

static Row row_of(const int64_t *values, int64_t count, int64_t max_take) {
    Row row = {values, count, max_take, calloc((size_t)count + 1, sizeof(int64_t)),
               calloc((size_t)((count + 1) * (count + 1)), sizeof(int64_t))};
    for (int64_t i = 0; i < count; i++) {
        row.sums[i + 1] = row.sums[i] + values[i];
    }
    return row;
}

static void row_free(Row row) {
    free(row.sums);
    free(row.best);
}

static int64_t sum_in(const Row *row, Span span) {
    return row->sums[span.back] - row->sums[span.front];
}

static int64_t *best_in(const Row *row, Span span) {
    return &row->best[span.front * (row->count + 1) + span.back];
}

static Question question_of(const char *id, const Row *row, Goal goal) {
    return row_question(game_find(id, strlen(id)),
                        (Position){row->values, row->count, row->max_take}, goal);
}

static void solve(Answer *answer, const Question *question, const Host *host) {
    assert_int_equal(ask(answer, question, host), STATUS_OK);
}

static int64_t most_taken(const Row *row, Span span) {
    return lesser(span.back - span.front, row->max_take > 0 ? row->max_take : INT64_MAX);
}

// Options are numbered from 0, in the order of the rules.
static Move run_at(const Row *row, Span span, int64_t option) {
    int64_t most = most_taken(row, span);
    return option < most ? (Move){{END_LEFT, option + 1}} : (Move){{END_RIGHT, option - most + 1}};
}

static Span after_run(Span span, Move move) {
    int64_t take = move.parts[RUN_TAKE];
    return move.parts[RUN_END] == END_LEFT ? (Span){span.front + take, span.back}
                                           : (Span){span.front, span.back - take};
}

static int64_t total_of_run(const Row *row, Span span, Move move) {
    return sum_in(row, span) - *best_in(row, after_run(span, move));
}

static Move first_best_run(const Row *row, Span span) {
    Move best = run_at(row, span, 0);
    int64_t most = total_of_run(row, span, best);
    for (int64_t option = 1; option < 2 * most_taken(row, span); option++) {
        Move move = run_at(row, span, option);
        if (total_of_run(row, span, move) > most) {
            best = move;
            most = total_of_run(row, span, move);
        }
    }
    return best;
}

static void assert_same_move(Move actual, Move expected) {
    assert_int_equal(actual.parts[RUN_END], expected.parts[RUN_END]);
    assert_int_equal(actual.parts[RUN_TAKE], expected.parts[RUN_TAKE]);
}

static void check_line_of_runs(const Row *row, const Host *host) {
    Question question = question_of("sum-game", row, GOAL_LINE);
    Answer answer;
    solve(&answer, &question, host);
    Span span = {0, row->count};
    assert_int_equal(report_outcome(&answer).score, *best_in(row, span));
    for (int64_t i = 0; i < report_length(&answer); i++) {
        Move move = move_at(&answer.solution.moves, i);
        assert_same_move(move, first_best_run(row, span));
        span = after_run(span, move);
    }
    assert_int_equal(span.front, span.back);
}

static void check_options(const Row *row, Question question, Span span, const Host *host) {
    Answer answer;
    question.goal = GOAL_OPTIONS;
    solve(&answer, &question, host);
    assert_int_equal(report_length(&answer), 2 * most_taken(row, span));
    EntryCursor cursor = report_entries(&answer);
    for (int64_t i = 0; i < report_length(&answer); i++) {
        const Entry *entry = report_next_entry(&cursor);
        Move move = run_at(row, span, i);
        assert_same_move(entry->option.move, move);
        assert_int_equal(entry->option.gain,
                         sum_in(row, span) - sum_in(row, after_run(span, move)));
        assert_int_equal(entry->loss, *best_in(row, span) - total_of_run(row, span, move));
    }
}

// Small takes make a long history, which asks for the best move of many positions.
static void check_history(const Row *row, Random *random, const Host *host) {
    Question question = question_of("sum-game", row, GOAL_REVIEW);
    MoveList *history = &question.history;
    history->room = random_between(random, 0, row->count);
    history->narrow = host_allocate(host, (size_t)history->room * move_bytes(history->shape));
    Span span = {0, row->count};
    check_options(row, question, span, host);
    while (span.front < span.back && !move_list_is_full(history)) {
        Move move = {{random_between(random, END_LEFT, END_RIGHT),
                      random_between(random, 1, lesser(3, most_taken(row, span)))}};
        move_list_add(history, move.parts);
        span = after_run(span, move);
    }
    check_options(row, question, span, host);

    Answer answer;
    solve(&answer, &question, host);
    span = (Span){0, row->count};
    assert_int_equal(report_start_outcome(&answer).score, *best_in(row, span));
    EntryCursor cursor = report_entries(&answer);
    for (int64_t i = 0; i < history->count; i++) {
        Move move = move_at(history, i);
        assert_int_equal(report_next_entry(&cursor)->loss,
                         *best_in(row, span) - total_of_run(row, span, move));
        assert_same_move(move_at(&answer.solution.moves, i), first_best_run(row, span));
        span = after_run(span, move);
    }
}

static void check_sum_game(const int64_t *values, int64_t count, int64_t max_take, Random *random) {
    Row row = row_of(values, count, max_take);
    for (int64_t front = count - 1; front >= 0; front--) {
        for (Span span = {front, front + 1}; span.back <= count; span.back++) {
            *best_in(&row, span) = total_of_run(&row, span, first_best_run(&row, span));
        }
    }
    assert_int_equal(textbook_sum_64(values, count, max_take), *best_in(&row, (Span){0, count}));
    for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
        HeapHost heap;
        heap_host_open(&heap, set);
        check_line_of_runs(&row, &heap.host);
        check_history(&row, random, &heap.host);
        heap_host_close(&heap);
    }
    row_free(row);
}

static void check_random_sum_game(Random *random, RowKind kind, int64_t count, int64_t max_take) {
    int64_t *values = random_row(random, kind, count);
    check_sum_game(values, count, max_take, random);
    free(values);
}

TEST(sum_game_under_every_cap_on_short_rows) {
    Random random = {1};
    for (int64_t count = 0; count <= 34; count++) {
        for (int64_t max_take = 0; max_take <= count + 1; max_take++) {
            for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
                check_random_sum_game(&random, kind, count, max_take);
            }
        }
    }
}

// A strip has 128 wide cells or 256 narrow ones.
TEST(sum_game_across_strips) {
    static const struct {
        RowKind kind;
        int64_t count;
        int64_t max_take;
    } cases[] = {
        {ROW_WIDE_MIXED, 255, 0},   {ROW_WIDE_MIXED, 256, 255}, {ROW_WIDE, 257, 128},
        {ROW_WIDE_MIXED, 300, 0},   {ROW_WIDE_MIXED, 530, 257}, {ROW_WIDE_MIXED, 800, 9},
        {ROW_TINY_MIXED, 511, 64},  {ROW_MIXED, 512, 7},        {ROW_NEGATIVE, 513, 1},
        {ROW_TINY_MIXED, 560, 0},   {ROW_MIXED, 600, 520},      {ROW_MOSTLY_ZERO, 700, 100},
        {ROW_TINY_MIXED, 1100, 21}, {ROW_RANDOM, 1100, 2},
    };
    Random random = {2};
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        check_random_sum_game(&random, cases[i].kind, cases[i].count, cases[i].max_take);
    }
}

// Where narrow cells end, and where the solvers' range does.
TEST(sum_game_at_the_bounds_of_its_cells) {
    const int64_t magnitudes[] = {INT32_MAX - 1, INT32_MAX, (int64_t)INT32_MAX + 1, MAX_MAGNITUDE};
    Random random = {3};
    for (size_t m = 0; m < LENGTH_OF(magnitudes); m++) {
        for (int signs = 0; signs < 16; signs++) {
            int64_t values[] = {1, magnitudes[m] / 2 - 1, 0, magnitudes[m] - magnitudes[m] / 2};
            for (int i = 0; i < 4; i++) {
                values[i] *= (signs >> i & 1) != 0 ? -1 : 1;
            }
            for (int64_t max_take = 0; max_take < 4; max_take++) {
                check_sum_game(values, 4, max_take, &random);
            }
        }
    }
}

TEST(sum_game_on_long_rows) {
    Random random = {4};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        int64_t count = random_between(&random, 1500, 2200);
        int64_t *values = random_row(&random, kind, count);
        const int64_t max_takes[] = {0, random_between(&random, 1, 300),
                                     random_between(&random, 300, count)};
        for (size_t i = 0; i < LENGTH_OF(max_takes); i++) {
            Row row = {.values = values, .count = count, .max_take = max_takes[i]};
            Question question = question_of("sum-game", &row, GOAL_SCORE);
            int64_t score = textbook_sum_64(values, count, row.max_take);
            for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
                HeapHost heap;
                heap_host_open(&heap, set);
                Answer answer;
                solve(&answer, &question, &heap.host);
                assert_int_equal(report_outcome(&answer).score, score);
                heap_host_close(&heap);
            }
        }
        free(values);
    }
}

// What a cut scores from here on, or 0 if the rules drop the part that it would keep.
static int64_t score_of_cut(const Row *row, Span whole, Span kept) {
    int64_t sum = sum_in(row, kept);
    return sum <= sum_in(row, whole) - sum ? sum + *best_in(row, kept) : 0;
}

static void check_stone_game_v(const int64_t *values, int64_t count) {
    Row row = row_of(values, count, 0);
    for (int64_t front = count - 2; front >= 0; front--) {
        for (Span span = {front, front + 2}; span.back <= count; span.back++) {
            int64_t *best = best_in(&row, span);
            for (int64_t cut = front + 1; cut < span.back; cut++) {
                *best = greater(*best, score_of_cut(&row, span, (Span){front, cut}));
                *best = greater(*best, score_of_cut(&row, span, (Span){cut, span.back}));
            }
        }
    }
    Span span = {0, count};
    assert_int_equal(textbook_stone_v_64(values, count), *best_in(&row, span));

    HeapHost heap;
    heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
    Question question = question_of("stone-game-v", &row, GOAL_LINE);
    Answer answer;
    solve(&answer, &question, &heap.host);
    assert_int_equal(report_outcome(&answer).score, *best_in(&row, span));
    assert_true(answer.solution.moves.count <= answer.solution.moves.room);
    for (int64_t i = 0; i < report_length(&answer); i++) {
        Move move = move_at(&answer.solution.moves, i);
        struct {
            int64_t cut, keep, gain;
        } cut = {move.parts[0], move.parts[1], move.parts[2]};
        assert_in_range(cut.cut, 1, span.back - span.front - 1);
        int64_t at = span.front + cut.cut;
        Span kept = cut.keep == END_LEFT ? (Span){span.front, at} : (Span){at, span.back};
        assert_int_equal(cut.gain, sum_in(&row, kept));
        assert_int_equal(score_of_cut(&row, span, kept), *best_in(&row, span));
        span = kept;
    }
    assert_int_equal(span.back - span.front, lesser(count, 1));
    heap_host_close(&heap);
    row_free(row);
}

TEST(stone_game_v_on_every_tiny_row) {
    int64_t values[7] = {0};
    for (int64_t count = 0; count <= 7; count++) {
        for (int64_t digits = 0; digits < INT64_C(1) << 2 * count; digits++) {
            for (int64_t i = 0; i < count; i++) {
                values[i] = 1 + (digits >> 2 * i & 3);
            }
            check_stone_game_v(values, count);
        }
    }
}

// Heavy values move the halves, and with them the intervals that the solver leaves out.
TEST(stone_game_v_on_even_and_lopsided_rows) {
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
            int64_t count = random_between(&random, 2, round == 0 ? 400 : 70);
            int64_t *values = random_row(&random, kind, count);
            for (int64_t i = 0; i < count; i++) {
                values[i] = greater(1, (int64_t)magnitude_of(values[i]));
            }
            for (int heavy = round % 4; heavy > 0; heavy--) {
                values[random_between(&random, 0, count - 1)] = sum_of(values, count);
            }
            check_stone_game_v(values, count);
            free(values);
        }
    }
}

TEST(stone_game_v_on_its_longest_line_and_greatest_sum) {
    int64_t values[62] = {1};
    for (size_t i = 1; i < LENGTH_OF(values); i++) {
        values[i] = INT64_C(1) << (i - 1);
    }
    assert_int_equal(sum_of(values, LENGTH_OF(values)), MAX_MAGNITUDE);
    check_stone_game_v(values, LENGTH_OF(values));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sum_game_under_every_cap_on_short_rows),
        cmocka_unit_test(sum_game_across_strips),
        cmocka_unit_test(sum_game_at_the_bounds_of_its_cells),
        cmocka_unit_test(sum_game_on_long_rows),
        cmocka_unit_test(stone_game_v_on_every_tiny_row),
        cmocka_unit_test(stone_game_v_on_even_and_lopsided_rows),
        cmocka_unit_test(stone_game_v_on_its_longest_line_and_greatest_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
