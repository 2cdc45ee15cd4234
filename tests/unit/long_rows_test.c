// Rows too long for minimax, where the kernels' rings, closed forms and octaves all come into
// play. Scores are checked against the textbook solvers, and moves against a review of them.

#include "arithmetic.h"
#include "reference/textbook_rows.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

static Answer *answer_for(HeapHost *heap, Question question, Goal goal) {
    Question *kept = host_allocate(&heap->host, sizeof *kept);
    Answer *answer = host_allocate(&heap->host, sizeof *answer);
    *kept = question;
    kept->goal = goal;
    assert_int_equal(ask(answer, kept, &heap->host), STATUS_OK);
    return answer;
}

static int64_t score_for(HeapHost *heap, Question question, Goal goal) {
    return report_outcome(answer_for(heap, question, goal)).score;
}

// `analyze` reads the cells themselves, while a line comes from the trace.
static void check_move_is_first_best(HeapHost *heap, Question question, MoveList line,
                                     int64_t index) {
    question.history = line;
    question.history.count = index;
    EntryCursor cursor = report_entries(answer_for(heap, question, GOAL_OPTIONS));
    const Entry *entry = report_next_entry(&cursor);
    for (; entry->option.move.parts[0] != line.narrow[index]; entry = report_next_entry(&cursor)) {
        assert_true(entry->loss > 0 || line.shape->parts[0].type == PART_END);
    }
    assert_int_equal(entry->loss, 0);
}

static void check_line(HeapHost *heap, Question question, int64_t score) {
    Answer *solved = answer_for(heap, question, GOAL_LINE);
    MoveList line = solved->solution.moves;
    assert_int_equal(report_outcome(solved).score, score);
    for (int64_t i = line.count - 1; i >= 0; i -= 1 + line.count / 24) {
        check_move_is_first_best(heap, question, line, i);
    }
    question.history = line;
    Answer *review = answer_for(heap, question, GOAL_REVIEW);
    assert_true(review->play.is_over);
    assert_int_equal(report_start_outcome(review).score, score);
    for (EntryCursor cursor = report_entries(review); cursor.index < line.count;) {
        assert_int_equal(report_next_entry(&cursor)->loss, 0);
    }
}

// A review reaches the position inside its sweep; a solve starts there, with its large cap.
static void check_resuming(HeapHost *heap, Random *random, Question question) {
    add_random_history(random, &question, 40, &heap->host);
    assert_int_equal(score_for(heap, question, GOAL_SCORE), score_for(heap, question, GOAL_REVIEW));
}

static void check_game(const char *id, Textbook *textbook, int64_t shortest, int64_t longest) {
    const Game *game = game_find(id, strlen(id));
    Random random = {5};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        int64_t count = random_between(&random, shortest, longest);
        int64_t *values = random_row(&random, kind, count);
        Question question = row_question(game, (Position){values, count, 0}, GOAL_SCORE);
        int64_t score = textbook(values, count);
        for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
            HeapHost heap;
            heap_host_open(&heap, set);
            assert_int_equal(score_for(&heap, question, GOAL_SCORE), score);
            check_line(&heap, question, score);
            check_resuming(&heap, &random, question);
            heap_host_close(&heap);
        }
        free(values);
    }
}

TEST(coin_game) {
    check_game("coin-game", textbook_coin_64, 2500, 5000);
}

TEST(card_game) {
    check_game("card-game", textbook_card_64, 2000, 4500);
}

TEST(stone_game_ii) {
    check_game("stone-game-ii", textbook_stone_ii_64, 1000, 1400);
}

TEST(stone_game_iii) {
    check_game("stone-game-iii", textbook_stone_iii_64, 65000, 70000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coin_game),
        cmocka_unit_test(card_game),
        cmocka_unit_test(stone_game_ii),
        cmocka_unit_test(stone_game_iii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
