// The games on one row that have kernels or fusion, with every goal and instruction set, against
// plain minimax.

#include "arithmetic.h"
#include "reference/minimax.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>

typedef struct {
    Question question;
    Minimax *minimax;
    bool is_from_ends;
} Case;

// The reference's view of a game in progress.
typedef struct {
    Spot spot;
    int64_t turns;
    int64_t first_has;
} Progress;

// The reference numbers ends from 1, as it does takes.
static int64_t number_of(const Case *test, Move move) {
    return move.parts[0] + test->is_from_ends;
}

static Progress opening(const Case *test) {
    const Argument *arguments = test->question.arguments;
    return (Progress){
        .spot = {0, arguments[0].count, test->is_from_ends ? 0 : arguments[1].number}};
}

static int64_t advance(const Case *test, Progress *progress, int64_t move) {
    Spot after = minimax_after(test->minimax, progress->spot, move);
    int64_t gain = minimax_sum(test->minimax, progress->spot) - minimax_sum(test->minimax, after);
    progress->first_has += progress->turns++ % 2 == 0 ? gain : 0;
    progress->spot = after;
    return gain;
}

static int64_t expected_score(const Case *test, Progress progress) {
    int64_t total = minimax_total(test->minimax, progress.spot);
    int64_t rest = minimax_sum(test->minimax, progress.spot) - total;
    return progress.first_has + (progress.turns % 2 == 0 ? total : rest);
}

static int64_t expected_loss(const Case *test, Spot spot, int64_t move) {
    return minimax_total(test->minimax, spot) - minimax_total_of_move(test->minimax, spot, move);
}

static void check_line(const Case *test, Progress progress, Answer *answer) {
    for (EntryCursor cursor = report_entries(answer); cursor.index < report_length(answer);) {
        const Entry *entry = report_next_entry(&cursor);
        int64_t move = number_of(test, entry->option.move);
        assert_in_range(move, 1, minimax_move_count(test->minimax, progress.spot));
        assert_int_equal(expected_loss(test, progress.spot, move), 0);
        if (!test->is_from_ends) {
            assert_int_equal(move, minimax_first_best_move(test->minimax, progress.spot));
        }
        assert_int_equal(entry->option.gain, advance(test, &progress, move));
    }
    assert_int_equal(progress.spot.front, progress.spot.back);
    assert_int_equal(progress.first_has, report_outcome(answer).score);
}

static void check_options(const Case *test, Progress progress, Answer *answer) {
    assert_int_equal(report_length(answer), minimax_move_count(test->minimax, progress.spot));
    assert_int_equal(answer->play.position.max_take, progress.spot.cap);
    EntryCursor cursor = report_entries(answer);
    for (int64_t move = 1; move <= report_length(answer); move++) {
        const Entry *entry = report_next_entry(&cursor);
        Progress after = progress;
        assert_int_equal(number_of(test, entry->option.move), move);
        assert_int_equal(entry->option.gain, advance(test, &after, move));
        assert_int_equal(entry->outcome.score, expected_score(test, after));
        assert_int_equal(entry->loss, expected_loss(test, progress.spot, move));
    }
}

static void check_review(const Case *test, Answer *answer) {
    Progress progress = opening(test);
    assert_int_equal(report_start_outcome(answer).score, expected_score(test, progress));
    assert_int_equal(report_length(answer), test->question.history.count);
    for (EntryCursor cursor = report_entries(answer); cursor.index < report_length(answer);) {
        int64_t move = number_of(test, move_at(&test->question.history, cursor.index));
        const Entry *entry = report_next_entry(&cursor);
        int64_t loss = expected_loss(test, progress.spot, move);
        assert_int_equal(entry->loss, loss);
        assert_int_equal(number_of(test, entry->best_move),
                         loss == 0 ? move : minimax_first_best_move(test->minimax, progress.spot));
        assert_int_equal(entry->option.gain, advance(test, &progress, move));
    }
}

static void check_answer(const Case *test, Instructions instructions) {
    Progress progress = opening(test);
    int64_t everything = minimax_sum(test->minimax, progress.spot);
    for (int64_t i = 0; i < test->question.history.count; i++) {
        advance(test, &progress, number_of(test, move_at(&test->question.history, i)));
    }
    HeapHost heap;
    heap_host_open(&heap, instructions);
    Answer answer;
    assert_int_equal(ask(&answer, &test->question, &heap.host), STATUS_OK);
    Outcome outcome = report_outcome(&answer);
    assert_int_equal(outcome.score, expected_score(test, progress));
    assert_int_equal(outcome.second_player_score, everything - outcome.score);
    if (test->question.goal == GOAL_LINE) {
        check_line(test, progress, &answer);
    } else if (test->question.goal == GOAL_OPTIONS) {
        check_options(test, progress, &answer);
    } else if (test->question.goal == GOAL_REVIEW) {
        check_review(test, &answer);
    }
    heap_host_close(&heap);
}

static void check_every_goal(Case test) {
    static const Goal goals[] = {GOAL_SCORE, GOAL_LINE, GOAL_OPTIONS, GOAL_REVIEW};
    for (size_t i = 0; i < LENGTH_OF(goals); i++) {
        Goal goal = goals[i];
        test.question.goal = goal;
        for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
            check_answer(&test, set);
        }
    }
}

// Checks the opening position, then `history_count` random ones, the first of them a whole game.
static void check_row(Random *random, Position row, int history_count) {
    static const char *const ids[] = {"coin-game", "card-game", "stone-game-ii", "stone-game-iii"};
    HeapHost heap;
    heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
    for (size_t g = 0; g < LENGTH_OF(ids); g++) {
        const Game *game = game_find(ids[g], strlen(ids[g]));
        const Member *cap = game->members[1];
        Position start = row;
        start.max_take = cap == NULL ? 0 : round_up(row.max_take, cap->is_even ? 2 : 1);
        Case test = {row_question(game, start, GOAL_SCORE),
                     minimax_new(game->id, row.values, row.count), cap == NULL};
        check_every_goal(test);
        for (int h = 0; h < history_count; h++) {
            int64_t length = h == 0 ? row.count : random_between(random, 1, 12);
            add_random_history(random, &test.question, length, &heap.host);
            check_every_goal(test);
        }
        minimax_free(test.minimax);
    }
    heap_host_close(&heap);
}

static void check_random_row(Random *random, RowKind kind, int64_t count, int64_t max_take) {
    int64_t *values = random_row(random, kind, count);
    check_row(random, (Position){values, count, max_take}, 3);
    free(values);
}

TEST(every_small_row) {
    static const int64_t alphabet[] = {-2, 0, 1, 3};
    Random random = {1};
    int64_t values[6];
    for (int64_t count = 0; count <= 6; count++) {
        for (int code = 0; code < 1 << (2 * count); code++) {
            for (int64_t i = 0; i < count; i++) {
                values[i] = alphabet[code >> (2 * i) & 3];
            }
            for (int64_t max_take = 1; max_take <= greater(count, 1); max_take++) {
                check_row(&random, (Position){values, count, max_take}, 1);
            }
        }
    }
}

TEST(every_length_across_the_first_blocks) {
    Random random = {2};
    for (int64_t count = 7; count <= 270; count++) {
        RowKind kind = (RowKind)(count % ROW_KIND_COUNT);
        check_random_row(&random, kind, count, 2);
        check_random_row(&random, kind, count, random_between(&random, 1, count));
    }
}

TEST(long_rows_of_every_kind) {
    Random random = {3};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        check_random_row(&random, kind, random_between(&random, 300, 700), 1000000000);
        check_random_row(&random, kind, random_between(&random, 300, 700),
                         random_between(&random, 3, 300));
        check_random_row(&random, kind, random_between(&random, 700, 1000), 2);
    }
}

static void check_magnitude(Random *random, int64_t magnitude, int64_t sign) {
    enum { COUNT = 150 };
    int64_t values[COUNT];
    for (int64_t i = 0; i < COUNT; i++) {
        values[i] = random_between(random, 0, 100);
        magnitude -= values[i];
    }
    values[random_between(random, 0, COUNT - 1)] += magnitude;
    for (int64_t i = 0; i < COUNT; i++) {
        values[i] *= sign != 0 ? sign : 2 * random_between(random, 0, 1) - 1;
    }
    check_row(random, (Position){values, COUNT, 2}, 2);
}

TEST(sums_at_the_edge_of_each_cell_width) {
    Random random = {4};
    for (int64_t sign = -1; sign <= 1; sign++) {
        for (int64_t step = -2; step <= 2; step++) {
            check_magnitude(&random, INT32_MAX + step, sign);
        }
        check_magnitude(&random, MAX_MAGNITUDE, sign);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_row),
        cmocka_unit_test(every_length_across_the_first_blocks),
        cmocka_unit_test(long_rows_of_every_kind),
        cmocka_unit_test(sums_at_the_edge_of_each_cell_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
