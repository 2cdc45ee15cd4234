// Every row game in the table, with every goal and instruction set, against plain minimax.

#include "answer.h"
#include "arithmetic.h"
#include "reference/minimax.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>

typedef struct {
    Question question;
    Minimax *minimax;
} Case;

// The reference's view of a game in progress.
typedef struct {
    Spot spot;
    int64_t turns;
    int64_t first_has;
} Progress;

static Progress opening(const Case *test) {
    return (Progress){.spot = {0, test->question.start.count, test->question.start.max_take}};
}

static int64_t advance(const Case *test, Progress *progress, Move move) {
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

static int64_t expected_loss(const Case *test, Spot spot, Move move) {
    return minimax_total(test->minimax, spot) - minimax_total_of_move(test->minimax, spot, move);
}

static void check_line(const Case *test, Progress progress, const Answer *answer) {
    for (int64_t i = 0; i < answer->length; i++) {
        Move move = answer->line[i];
        assert_in_range(move, 1, minimax_move_count(test->minimax, progress.spot));
        assert_int_equal(expected_loss(test, progress.spot, move), 0);
        if (!rules_take_from_ends(test->question.rules)) {
            assert_int_equal(move, minimax_first_best_move(test->minimax, progress.spot));
        }
        advance(test, &progress, move);
    }
    assert_int_equal(progress.spot.front, progress.spot.back);
    assert_int_equal(progress.first_has, answer->score);
}

static void check_options(const Case *test, Progress progress, const Answer *answer) {
    assert_int_equal(answer->length, minimax_move_count(test->minimax, progress.spot));
    assert_int_equal(answer->play.position.max_take, progress.spot.cap);
    for (Move move = 1; move <= answer->length; move++) {
        const Option *option = &answer->options[move - 1];
        Progress after = progress;
        assert_int_equal(option->gain, advance(test, &after, move));
        assert_int_equal(option->score, expected_score(test, after));
        assert_int_equal(option->loss, expected_loss(test, progress.spot, move));
    }
}

static void check_remarks(const Case *test, const Answer *answer) {
    Progress progress = opening(test);
    assert_int_equal(answer->start_score, expected_score(test, progress));
    assert_int_equal(answer->length, test->question.history_length);
    for (int64_t i = 0; i < answer->length; i++) {
        Move move = test->question.history[i];
        int64_t loss = expected_loss(test, progress.spot, move);
        assert_int_equal(answer->remarks[i].loss, loss);
        assert_int_equal(answer->remarks[i].best_move,
                         loss == 0 ? move : minimax_first_best_move(test->minimax, progress.spot));
        assert_int_equal(answer->remarks[i].gain, advance(test, &progress, move));
    }
}

static void check_answer(const Case *test, Instructions instructions) {
    Progress progress = opening(test);
    int64_t everything = minimax_sum(test->minimax, progress.spot);
    for (int64_t i = 0; i < test->question.history_length; i++) {
        advance(test, &progress, test->question.history[i]);
    }
    HeapHost heap;
    heap_host_open(&heap, instructions);
    Answer answer;
    assert_int_equal(answer_question(&test->question, &heap.host, &answer), STATUS_OK);
    assert_int_equal(answer.score, expected_score(test, progress));
    assert_int_equal(answer.second_player_score, everything - answer.score);
    if (test->question.goal == GOAL_LINE) {
        check_line(test, progress, &answer);
    } else if (test->question.goal == GOAL_OPTIONS) {
        check_options(test, progress, &answer);
    } else if (test->question.goal == GOAL_REVIEW) {
        check_remarks(test, &answer);
    }
    heap_host_close(&heap);
}

static void check_every_goal(Case test) {
    for (Goal goal = GOAL_SCORE; goal <= GOAL_REVIEW; goal++) {
        test.question.goal = goal;
        for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
            check_answer(&test, set);
        }
    }
}

// Checks the opening position, then `history_count` random ones, the first of them a whole game.
static void check_row(Random *random, Position row, int history_count) {
    Move *history = malloc((size_t)(row.count + 1) * sizeof *history);
    for (size_t g = 0; g < game_count; g++) {
        const RowRules *rules = games[g]->row;
        if (rules == NULL) {
            continue;
        }
        Position start = row;
        start.max_take += rules->max_take_is_even ? start.max_take % 2 : 0;
        start.max_take = rules_take_from_ends(rules) ? 0 : start.max_take;
        Case test = {{.rules = rules, .start = start, .history = history},
                     minimax_new(games[g]->id, row.values, row.count)};
        check_every_goal(test);
        for (int h = 0; h < history_count; h++) {
            int64_t length = h == 0 ? row.count : random_between(random, 1, 12);
            test.question.history_length =
                random_history(random, play_start(rules, start), history, length);
            check_every_goal(test);
        }
        minimax_free(test.minimax);
    }
    free(history);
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
        check_magnitude(&random, ROW_MAX_MAGNITUDE, sign);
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
