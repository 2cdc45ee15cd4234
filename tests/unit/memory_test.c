// The budget, and the accounts that draw on it.

#include "arithmetic.h"
#include "runtime/account.h"
#include "support/rows.h"
#include "support/unit.h"

#include <string.h>

#define MEBIBYTE ((size_t)1 << 20)

TEST(the_limit_holds_to_the_byte) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    assert_false(budget_reserve(&budget, 15 * MEBIBYTE + 1, false));
    assert_true(budget_reserve(&budget, 15 * MEBIBYTE, false));
    assert_false(budget_reserve(&budget, 1, false));
    assert_true(budget_reserve(&budget, MEBIBYTE, true));
    assert_false(budget_reserve(&budget, 1, true));
    assert_false(budget_reserve(&budget, SIZE_MAX, true));
    budget_return(&budget, 16 * MEBIBYTE);
    assert_int_equal(budget_reserved(&budget), 0);
    budget_close(&budget);
}

TEST(the_limit_for_a_size_is_the_least_that_works) {
    for (size_t bytes = 2; bytes < 1024 * MEBIBYTE; bytes += bytes / 50 + 1) {
        for (size_t shortfall = 0; shortfall <= 1; shortfall++) {
            Budget budget;
            budget_open(&budget, budget_limit_for(bytes) - shortfall);
            assert_int_equal(budget_reserve(&budget, bytes, false), shortfall == 0);
        }
    }
}

TEST(spares_are_reused_then_give_way_or_expire) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    char *pages = budget_map(&budget, 8 * MEBIBYTE, false);
    pages[0] = 'x';
    budget_unmap(&budget, pages, 8 * MEBIBYTE);
    pages = budget_map(&budget, 8 * MEBIBYTE, false);
    assert_int_equal(pages[0], 'x');
    budget_unmap(&budget, pages, 8 * MEBIBYTE);

    pages = budget_map(&budget, 12 * MEBIBYTE, false);
    assert_int_equal(budget.spare_bytes, 0);
    budget_unmap(&budget, pages, 12 * MEBIBYTE);
    budget_expire(&budget, 0);
    assert_int_equal(budget.spare_bytes, 12 * MEBIBYTE);
    budget_expire(&budget, clock_now() + 60 * SECOND);
    assert_int_equal(budget.spare_bytes, 0);
    budget_close(&budget);
}

TEST(spares_are_few_and_bounded) {
    Budget budget;
    budget_open(&budget, 4096 * MEBIBYTE);
    for (size_t size = 1; size < 400; size += size / 20 + 1) {
        budget_unmap(&budget, budget_map(&budget, size * MEBIBYTE, false), size * MEBIBYTE);
        assert_in_range(budget.spare_bytes, 1, 256 * MEBIBYTE);
    }
    for (size_t size = 4096; size < MEBIBYTE; size += 4096) {
        budget_unmap(&budget, budget_map(&budget, size, false), size);
    }
    assert_int_equal(budget.spare_count, BUDGET_MAX_SPARES);
    budget_close(&budget);
}

TEST(a_refusal_says_whether_a_retry_can_succeed) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Account first = {.budget = &budget};
    Account second = {.budget = &budget};
    assert_non_null(account_allocate(&first, 10 * MEBIBYTE));
    assert_null(account_allocate(&second, 10 * MEBIBYTE));
    assert_false(account_can_never_fit(&second));
    assert_null(account_allocate(&first, 10 * MEBIBYTE));
    assert_true(account_can_never_fit(&first));
    size_t needed = first.needed_limit;
    account_clear(&first);
    budget_close(&budget);

    budget_open(&budget, needed);
    assert_non_null(account_allocate(&first, 10 * MEBIBYTE));
    assert_non_null(account_allocate(&first, 10 * MEBIBYTE));
    account_clear(&first);
    budget_close(&budget);
}

// Returns the budget if no block was ever overwritten by another.
static void *churn(void *budget) {
    enum { SLOTS = 40 };
    Account account = {.budget = budget};
    Random random = {9};
    unsigned char *blocks[SLOTS] = {NULL};
    size_t sizes[SLOTS] = {0};
    bool is_intact = true;
    for (int step = 0; step < 4000; step++) {
        int slot = (int)random_between(&random, 0, SLOTS - 1);
        if (blocks[slot] != NULL) {
            is_intact =
                is_intact && blocks[slot][0] == slot && blocks[slot][sizes[slot] - 1] == slot;
            account_release(&account, blocks[slot]);
        }
        sizes[slot] =
            (size_t)random_between(&random, 1, INT64_C(1) << random_between(&random, 1, 18));
        blocks[slot] = account_allocate(&account, sizes[slot]);
        if (blocks[slot] != NULL) {
            memset(blocks[slot], slot, sizes[slot]);
        }
    }
    account_clear(&account);
    return is_intact ? budget : NULL;
}

TEST(accounts_on_several_threads_return_everything) {
    Budget budget;
    budget_open(&budget, 8 * MEBIBYTE);
    pthread_t threads[3];
    for (size_t i = 0; i < LENGTH_OF(threads); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, churn, &budget), 0);
    }
    for (size_t i = 0; i < LENGTH_OF(threads); i++) {
        void *result = NULL;
        pthread_join(threads[i], &result);
        assert_ptr_equal(result, &budget);
    }
    assert_int_equal(budget_reserved(&budget), 0);
    budget_close(&budget);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_holds_to_the_byte),
        cmocka_unit_test(the_limit_for_a_size_is_the_least_that_works),
        cmocka_unit_test(spares_are_reused_then_give_way_or_expire),
        cmocka_unit_test(spares_are_few_and_bounded),
        cmocka_unit_test(a_refusal_says_whether_a_retry_can_succeed),
        cmocka_unit_test(accounts_on_several_threads_return_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
