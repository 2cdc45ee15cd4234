// Faults that judges have accepted are found by the cases that are drawn.

#include "contest/generate/generate.h"
#include "support/heap_host.h"
#include "support/unit.h"

typedef enum { NO_FAULT, EVEN_CUT_OVERWRITES, THREE_CUTS_ONLY } Fault;

static int64_t best_of_cuts(const int64_t *sums, int64_t start, int64_t end, Fault fault) {
    static int64_t best[501][501];
    int64_t middle = start + 1;
    while (middle < end - 1 && 2 * sums[middle] < sums[start] + sums[end]) {
        middle++;
    }
    int64_t reach = fault == THREE_CUTS_ONLY ? 1 : end;
    int64_t most = 0;
    for (int64_t cut = greater(start + 1, middle - reach); cut < end && cut <= middle + reach;
         cut++) {
        int64_t left = sums[cut] - sums[start];
        int64_t right = sums[end] - sums[cut];
        most = left == right && fault == EVEN_CUT_OVERWRITES ? 0 : most;
        most = left <= right ? greater(most, left + best[start][cut]) : most;
        most = right <= left ? greater(most, right + best[cut][end]) : most;
    }
    return best[start][end] = most;
}

// A case's first number is its count.
static int64_t stone_game_v(Case row, Fault fault) {
    int64_t sums[501] = {0};
    int64_t score = 0;
    for (int64_t end = 1; end < row.length; end++) {
        sums[end] = sums[end - 1] + row.numbers[end];
        for (int64_t start = end - 1; start >= 0; start--) {
            score = best_of_cuts(sums, start, end, fault);
        }
    }
    return score;
}

TEST(tiny_cases_find_an_overwritten_cut) {
    Case known = {(int64_t[]){6, 4, 2, 2, 1, 4, 5}, 7};
    assert_int_equal(stone_game_v(known, NO_FAULT), 14);
    assert_int_equal(stone_game_v(known, EVEN_CUT_OVERWRITES), 13);
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    TinyCases stream;
    tiny_cases_open(&stream, problem_find(text_of("leetcode-1563")), 1, &heap.host);
    int found = 0;
    for (int i = 0; i < 20000; i++) {
        assert_true(tiny_cases_next(&stream));
        const Sample sample = stream.sample;
        int64_t score = sample.results[0].figures[FIGURE_SCORE];
        assert_int_equal(stone_game_v(sample.cases[0], NO_FAULT), score);
        found += stone_game_v(sample.cases[0], EVEN_CUT_OVERWRITES) != score;
    }
    assert_true(found >= 20);
    heap_host_close(&heap);
}

static Attempt try_three_cuts(void *count, const Sample *sample) {
    Case row = sample->cases[0];
    ++*(int *)count;
    return stone_game_v(row, THREE_CUTS_ONLY) == stone_game_v(row, NO_FAULT) ? ATTEMPT_PASSED
                                                                             : ATTEMPT_FAILED;
}

TEST(long_rows_that_need_their_sums_are_shrunk) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    Dice dice = {1};
    for (int shrunk = 0; shrunk < 5;) {
        int64_t numbers[49] = {48};
        for (size_t i = 1; i < LENGTH_OF(numbers); i++) {
            numbers[i] = dice_roll(&dice, 1, 1000);
        }
        Sample sample = {problem_find(text_of("leetcode-1563")),
                         &(Case){numbers, LENGTH_OF(numbers)}, &(Result){{0}}, 1};
        int attempts = 0;
        if (try_three_cuts(&attempts, &sample) == ATTEMPT_FAILED) {
            shrink(&sample, (Tester){try_three_cuts, &attempts}, &heap.host);
            assert_int_equal(try_three_cuts(&attempts, &sample), ATTEMPT_FAILED);
            assert_in_range(sample.cases[0].numbers[0], 1, 9);
            assert_int_equal(sample.results->figures[FIGURE_SCORE],
                             stone_game_v(sample.cases[0], NO_FAULT));
            shrunk++;
        }
    }
    heap_host_close(&heap);
}

// The sign of the margin, for a program whose maximum of margins or of totals starts at `least`.
static int stone_game_iii(Case row, int64_t least, bool uses_totals) {
    int64_t best[3] = {0}; // after taking one, two and three
    int64_t rest = 0;
    for (int64_t i = row.length - 1; i > 0; i--) {
        int64_t most = least;
        int64_t taken = 0;
        rest += row.numbers[i];
        for (int64_t take = 0; take < 3 && i + take < row.length; take++) {
            taken += row.numbers[i + take];
            most = greater(most, (uses_totals ? rest : taken) - best[take]);
        }
        best[2] = best[1];
        best[1] = best[0];
        best[0] = most;
    }
    int64_t margin = uses_totals ? 2 * best[0] - rest : best[0];
    return (margin > 0) - (margin < 0);
}

static bool finds_least(const CaseSource *cases, int64_t least, bool uses_totals) {
    bool is_found = false;
    for (int64_t i = 0; i < cases->sample_count && !is_found; i++) {
        Case row = cases->samples[i].cases[0];
        is_found = stone_game_iii(row, least, uses_totals) != stone_game_iii(row, INT64_MIN, false);
    }
    return is_found;
}

static CaseSource draw_suite(const char *id, int64_t seed, int64_t count, const Host *host) {
    CaseSource cases = {.problem = (Problem *)problem_find(text_of(id)), .host = host};
    Suite suite = {.seed = seed, .count = count};
    suite_draw(suite, suite_plan(suite, cases.problem), &cases, &(Error){0});
    return cases;
}

TEST(a_suite_finds_a_minus_infinity_that_is_too_near) {
    for (int64_t seed = 1; seed <= 5; seed++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        CaseSource cases = draw_suite("leetcode-1406", seed, 300, &heap.host);
        for (int uses_totals = 0; uses_totals < 2; uses_totals++) {
            assert_true(finds_least(&cases, -10000, uses_totals));
            assert_true(finds_least(&cases, -100000, uses_totals));
            assert_false(finds_least(&cases, INT32_MIN, uses_totals));
        }
        heap_host_close(&heap);
    }
}

TEST(a_suite_for_a_check_may_be_longer_than_any_that_is_generated) {
    enum { COUNT = 5000 };
    static int64_t hashes[COUNT];
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    CaseSource cases = draw_suite("leetcode-1563", 1, COUNT, &heap.host);
    for (int64_t i = 0; i < COUNT; i++) {
        hashes[i] = (int64_t)case_hash(cases.samples[i].cases[0], 0);
    }
    assert_int_equal(tidy_set(hashes, COUNT), COUNT);
    heap_host_close(&heap);
}

// Returns how many cases it has drawn. Only the last sample of all may repeat one.
static int64_t draw_tiny_cases(const Problem *problem, int64_t wanted, HeapHost *heap) {
    static int64_t hashes[20000];
    TinyCases stream;
    int64_t count = 0;
    tiny_cases_open(&stream, problem, 1, &heap->host);
    while (count < wanted && tiny_cases_next(&stream)) {
        const Sample sample = stream.sample;
        assert_int_equal(tidy_set(hashes, count), count);
        assert_in_range(sample.count, problem->cases.least, problem->cases.most);
        for (int64_t i = 0; i < sample.count; i++) {
            assert_true(case_is_within_bounds(problem, sample.cases[i], &heap->host));
            assert_in_range(sample.cases[i].length, 1, 60);
            hashes[count++] = (int64_t)case_hash(sample.cases[i], 0);
        }
    }
    return count;
}

TEST(tiny_cases_of_every_problem_are_new_and_within_bounds) {
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        assert_true(draw_tiny_cases(problem_at(i), 150, &heap) >= 150);
        heap_host_close(&heap);
    }
}

TEST(tiny_cases_end_when_nearly_every_heap_is_drawn) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    assert_in_range(draw_tiny_cases(problem_find(text_of("boj-9655")), 2000, &heap), 990, 1001);
    heap_host_close(&heap);
}

TEST(tiny_cases_soon_need_no_more_memory) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    heap.allocations_left = 100;
    TinyCases stream;
    tiny_cases_open(&stream, problem_find(text_of("cses-1729")), 1, &heap.host);
    for (int i = 0; i < 10000; i++) {
        assert_true(tiny_cases_next(&stream));
    }
    heap_host_close(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiny_cases_find_an_overwritten_cut),
        cmocka_unit_test(long_rows_that_need_their_sums_are_shrunk),
        cmocka_unit_test(a_suite_finds_a_minus_infinity_that_is_too_near),
        cmocka_unit_test(a_suite_for_a_check_may_be_longer_than_any_that_is_generated),
        cmocka_unit_test(tiny_cases_of_every_problem_are_new_and_within_bounds),
        cmocka_unit_test(tiny_cases_end_when_nearly_every_heap_is_drawn),
        cmocka_unit_test(tiny_cases_soon_need_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
