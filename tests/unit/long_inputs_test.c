// The games that have no kernel, on inputs too long for minimax, against their usual solutions.

#include "arithmetic.h"
#include "reference/textbook_others.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>

static UsualList list_of(Argument argument) {
    return (UsualList){argument.items, argument.count, argument.ends, argument.list_count};
}

// Best play keeps the outcome, so a review of the line finds no loss in it.
static void check_question(Question question, Usual *usual, const Host *host) {
    int64_t expected = usual(list_of(question.arguments[0]), list_of(question.arguments[1]));
    Answer solved;
    for (question.goal = GOAL_SCORE; question.goal <= GOAL_LINE; question.goal++) {
        assert_int_equal(ask(&solved, &question, host), STATUS_OK);
        assert_int_equal(report_outcome(&solved).score, expected);
    }
    question.goal = GOAL_REVIEW;
    question.history = solved.solution.moves;
    question.history.count = lesser(question.history.count, 200);
    Answer review;
    assert_int_equal(ask(&review, &question, host), STATUS_OK);
    assert_int_equal(report_outcome(&review).score, expected);
    for (EntryCursor cursor = report_entries(&review); cursor.index < report_length(&review);) {
        assert_int_equal(report_next_entry(&cursor)->loss, 0);
    }
}

static void check_rows(const char *id, Usual *usual) {
    Random random = {7};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        int64_t count = random_between(&random, 3000, 6000);
        int64_t *values = random_row(&random, kind, count);
        const Game *game = game_find(id, strlen(id));
        check_question(sample_question(game, (Position){values, count, 0}, &heap.host), usual,
                       &heap.host);
        free(values);
        heap_host_close(&heap);
    }
}

TEST(long_rows_of_every_kind) {
    check_rows("stacks-game", textbook_stacks_64);
    check_rows("stone-game-vi", textbook_stone_vi_64);
    check_rows("stone-game-vii", textbook_stone_vii_64);
    check_rows("stone-game-viii", textbook_stone_viii_64);
    check_rows("stone-game-ix", textbook_stone_ix_64);
    check_rows("nim", textbook_nim_64);
    check_rows("staircase-nim", textbook_staircase_64);
}

// A heap is lost only if no square reaches a lost one, so a line visits both kinds.
TEST(squares_across_the_blocks) {
    static const int64_t heaps[] = {1023, 1024, 1025, 2047, 2048, 3071, 5000, 70001, 200000};
    for (size_t i = 0; i < LENGTH_OF(heaps); i++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        const Game *game = game_find("stone-game-iv", strlen("stone-game-iv"));
        check_question(row_question(game, (Position){&heaps[i], 1, 0}, GOAL_SCORE),
                       textbook_stone_iv_64, &heap.host);
        heap_host_close(&heap);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_rows_of_every_kind),
        cmocka_unit_test(squares_across_the_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
