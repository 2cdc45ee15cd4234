// Rows too long for minimax, where the kernels' rings, closed forms and octaves all come into
// play. Scores are checked against the textbook solvers, and moves against a review of them.

#include "answer.h"
#include "arithmetic.h"
#include "reference/textbook.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

static Answer ask(HeapHost *heap, Question question, Goal goal) {
    Answer answer;
    question.goal = goal;
    assert_int_equal(answer_question(&question, &heap->host, &answer), STATUS_OK);
    return answer;
}

// `analyze` reads the replies themselves, while a line comes from the trace.
static void check_move_is_first_best(HeapHost *heap, Question question, const Move *line,
                                     int64_t index) {
    question.history = line;
    question.history_length = index;
    Answer analysis = ask(heap, question, GOAL_OPTIONS);
    assert_int_equal(analysis.options[line[index] - 1].loss, 0);
    for (Move move = 1; move < line[index] && !rules_take_from_ends(question.rules); move++) {
        assert_true(analysis.options[move - 1].loss > 0);
    }
}

static void check_line(HeapHost *heap, Question question, int64_t score) {
    Answer solved = ask(heap, question, GOAL_LINE);
    assert_int_equal(solved.score, score);
    for (int64_t i = solved.length - 1; i >= 0; i -= 1 + solved.length / 24) {
        check_move_is_first_best(heap, question, solved.line, i);
    }
    question.history = solved.line;
    question.history_length = solved.length;
    Answer review = ask(heap, question, GOAL_REVIEW);
    assert_int_equal(review.play.position.count, 0);
    assert_int_equal(review.start_score, score);
    for (int64_t i = 0; i < review.length; i++) {
        assert_int_equal(review.remarks[i].loss, 0);
    }
}

// A review reaches the position inside its sweep; a solve starts there, with its large cap.
static void check_resuming(HeapHost *heap, Random *random, Question question) {
    Move history[40];
    question.history = history;
    question.history_length = random_history(random, play_start(question.rules, question.start),
                                             history, LENGTH_OF(history));
    int64_t reviewed = ask(heap, question, GOAL_REVIEW).score;
    assert_int_equal(ask(heap, question, GOAL_SCORE).score, reviewed);
}

static void check_game(const char *id, Textbook *textbook, int64_t shortest, int64_t longest) {
    const RowRules *rules = game_find(id, strlen(id))->row;
    Random random = {5};
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        int64_t count = random_between(&random, shortest, longest);
        int64_t *values = random_row(&random, kind, count);
        Question question = {.rules = rules, .start = {values, count, rules->default_max_take}};
        int64_t score = textbook(values, count);
        for (Instructions set = INSTRUCTIONS_PORTABLE; set <= instructions_available(); set++) {
            HeapHost heap;
            heap_host_open(&heap, set);
            assert_int_equal(ask(&heap, question, GOAL_SCORE).score, score);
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
