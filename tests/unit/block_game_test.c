#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

enum { SEARCHED = 400 };

typedef struct {
    int64_t score;
    int64_t parts[3];
} Searched;

// A move's cells, in the order of the game's shape.
typedef struct {
    int64_t length;
    int64_t count;
    int64_t removed[DECIMALS_WIDTH];
    int64_t parts[DECIMALS_WIDTH];
} Split;

typedef struct {
    int64_t score;
    int64_t split_count;
    Split splits[200];
} Played;

static void solve(int64_t length, Played *solution) {
    HeapHost heap;
    heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
    Question question;
    question_start(&question, game_find("block-game", strlen("block-game")), GOAL_LINE);
    question.arguments[0].number = length;
    Answer answer;
    assert_int_equal(ask(&answer, &question, &heap.host), STATUS_OK);
    solution->score = report_outcome(&answer).score;
    solution->split_count = report_length(&answer);
    assert_in_range(solution->split_count, 0, answer.plan.list_room);
    memcpy(solution->splits, answer.solution.moves.wide,
           (size_t)solution->split_count * sizeof(Split));
    heap_host_close(&heap);
}

// Tries every pair of inner blocks, as the rules say, with the parts in ascending order.
static Searched search(const Searched *shorter, int64_t length) {
    if (length < 5) {
        return length < 3 ? (Searched){0} : (Searched){1, {1, length - 2}};
    }
    Searched best = {0};
    for (int64_t a = 1; 3 * a <= length - 2; a++) {
        for (int64_t b = a, c = length - 2 - 2 * a; b <= c; b++, c--) {
            int64_t score = 2 + shorter[a].score + shorter[b].score + shorter[c].score;
            if (a > best.parts[0] || score >= best.score) {
                best = (Searched){score, {a, b, c}};
            }
        }
    }
    return best;
}

// The splits must account for every chain of three or more, and for every removed block.
static void check_accounts(int64_t length, const Played *solution) {
    int64_t removed = 0;
    for (int i = 0; i < solution->split_count; i++) {
        const Split *split = &solution->splits[i];
        int64_t chains = split->length == length;
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(solution->splits[earlier].length > split->length);
            for (int p = 0; p < 3; p++) {
                chains += solution->splits[earlier].parts[p] == split->length
                              ? solution->splits[earlier].count
                              : 0;
            }
        }
        assert_int_equal(split->count, chains);
        int removed_each = split->removed[1] > 0 ? 2 : 1;
        assert_int_equal(split->parts[0] + split->parts[1] + split->parts[2] + removed_each,
                         split->length);
        removed += split->count * removed_each;
    }
    assert_int_equal(removed, solution->score);
}

TEST(agrees_with_a_search_over_the_rules) {
    static Searched searched[SEARCHED];
    for (int64_t length = 0; length < SEARCHED; length++) {
        searched[length] = search(searched, length);
        Played solution;
        solve(length, &solution);
        assert_int_equal(solution.score, searched[length].score);
        check_accounts(length, &solution);
        for (int i = 0; i < solution.split_count; i++) {
            const Split *split = &solution.splits[i];
            assert_memory_equal(split->parts, searched[split->length].parts, sizeof split->parts);
        }
    }
}

TEST(names_the_removed_blocks) {
    Played solution;
    solve(10, &solution);
    assert_int_equal(solution.splits[0].removed[0], 3);
    assert_int_equal(solution.splits[0].removed[1], 7);
}

TEST(tells_neighbouring_long_chains_apart) {
    Played solution;
    solve(INT64_C(1000000000000000000), &solution);
    assert_int_equal(solution.score, INT64_C(499684549010002930));
    solve(INT64_C(999999999999999999), &solution);
    assert_int_equal(solution.score, INT64_C(499684549010002929));
}

TEST(long_chains_balance_and_fit_the_table) {
    Random random = {6};
    for (int i = 0; i < 1000; i++) {
        int64_t length = INT64_MAX - random_between(&random, 0, i < 100 ? i : INT64_MAX - 1);
        Played solution;
        solve(length, &solution);
        check_accounts(length, &solution);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_search_over_the_rules),
        cmocka_unit_test(names_the_removed_blocks),
        cmocka_unit_test(tells_neighbouring_long_chains_apart),
        cmocka_unit_test(long_chains_balance_and_fit_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
