// The budget, and the accounts that draw on it.

#include "arithmetic.h"
#include "base/account.h"
#include "support/rows.h"
#include "support/unit.h"

#include <string.h>

#define MEBIBYTE ((size_t)1 << 20)

TEST(the_limit_holds_to_the_byte) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Holding large = {0};
    Holding small[5] = {0};
    assert_true(budget_use(&budget, &small[0], SMALL_HOLDING_BYTES));
    assert_false(budget_use(&budget, &large, 15 * MEBIBYTE + 1));
    assert_true(budget_use(&budget, &large, 15 * MEBIBYTE));
    assert_false(budget_use(&budget, &small[0], SMALL_HOLDING_BYTES + 1));
    for (size_t i = 1; i < 4; i++) {
        assert_true(budget_promise(&budget, &small[i], SMALL_HOLDING_BYTES));
    }
    assert_false(budget_use(&budget, &small[4], 1));
    assert_false(budget_use(&budget, &small[4], SIZE_MAX));
    assert_true(budget_use(&budget, &small[1], SMALL_HOLDING_BYTES));
    assert_int_equal(budget_load(&budget).reserved, 16 * MEBIBYTE);
}

TEST(the_limit_for_a_size_is_the_least_that_works) {
    for (size_t bytes = 2; bytes < 1024 * MEBIBYTE; bytes += bytes / 50 + 1) {
        for (size_t shortfall = 0; shortfall <= 1; shortfall++) {
            Budget budget;
            budget_open(&budget, budget_limit_for(bytes) - shortfall);
            assert_int_equal(budget.ceiling >= bytes, shortfall == 0);
        }
    }
}

TEST(newcomers_get_only_what_the_first_in_line_will_not_need) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Holding elder = {0};
    Holding first = {0};
    Holding newcomer = {0};
    Holding small = {0};
    assert_true(budget_use(&budget, &elder, 5 * MEBIBYTE));
    assert_false(budget_await(&budget, &first, 12 * MEBIBYTE));
    assert_false(budget_use(&budget, &newcomer, 3 * MEBIBYTE + 1));
    assert_true(budget_use(&budget, &newcomer, 3 * MEBIBYTE));
    assert_true(budget_use(&budget, &elder, 12 * MEBIBYTE));
    assert_true(budget_use(&budget, &small, SMALL_HOLDING_BYTES));
    assert_null(budget_find_deadlock(&budget));
    assert_true(budget_use(&budget, &elder, 0));
    assert_true(budget_await(&budget, &first, 12 * MEBIBYTE));
    assert_int_equal(budget_load(&budget).in_line, 0);
}

TEST(of_those_who_hold_each_others_memory_the_last_gives_up) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Holding holders[3] = {0};
    Holding empty = {0};
    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        assert_true(budget_use(&budget, &holders[i], 4 * MEBIBYTE));
    }
    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        assert_null(budget_find_deadlock(&budget));
        assert_false(budget_await(&budget, &holders[i], 10 * MEBIBYTE));
    }
    assert_false(budget_await(&budget, &empty, 10 * MEBIBYTE));
    assert_ptr_equal(budget_find_deadlock(&budget), &holders[2]);
    assert_true(budget_use(&budget, &holders[2], 0));
    assert_null(budget_find_deadlock(&budget));
    assert_true(budget_await(&budget, &holders[0], 10 * MEBIBYTE));
}

// A client that asks again as soon as it is done, for memory in three ever larger steps.
typedef struct {
    Holding holding;
    size_t wanted;
    int steps;
    int64_t asked_at;
} Client;

static void ask_anew(Budget *budget, Client *client, int64_t now) {
    budget_use(budget, &client->holding, 0);
    budget_promise(budget, &client->holding, 0);
    *client = (Client){.asked_at = now};
}

TEST(whatever_the_sizes_and_the_order_nobody_waits_for_ever) {
    enum { CLIENTS = 8, TURNS = 400000, MOST_TURNS_A_REQUEST = 4000 };
    Budget budget;
    budget_open(&budget, 2 * MEBIBYTE);
    Random random = {4};
    Client clients[CLIENTS] = {0};
    int64_t served = 0;
    for (int64_t now = 0; now < TURNS; now++) {
        Client *client = &clients[random_between(&random, 0, CLIENTS - 1)];
        assert_in_range(now - client->asked_at, 0, MOST_TURNS_A_REQUEST);
        if (client->steps == 3 || budget_find_deadlock(&budget) == &client->holding) {
            served += client->steps == 3;
            ask_anew(&budget, client, now);
            continue;
        }
        if (client->holding.awaited == 0) {
            int64_t most = (int64_t)budget.ceiling >> (2 * (2 - client->steps));
            client->wanted = (size_t)random_between(&random, (int64_t)client->wanted, most);
        }
        if (budget_await(&budget, &client->holding, client->wanted)) {
            assert_true(budget_use(&budget, &client->holding, client->wanted));
            client->steps++;
        }
        assert_in_range(budget.reserved, budget.large, budget.limit);
        assert_in_range(budget.large, budget.in_the_way, budget.ceiling);
    }
    assert_true(served > TURNS / 200);
    for (size_t i = 0; i < CLIENTS; i++) {
        ask_anew(&budget, &clients[i], 0);
    }
    assert_int_equal(budget.reserved + budget.used + budget.large + budget.in_the_way, 0);
}

TEST(spares_are_reused_then_give_way_or_expire) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Account account = {.budget = &budget};
    *(char *)account_allocate(&account, 7 * MEBIBYTE) = 'x';
    account_clear(&account);
    assert_int_equal(*(char *)account_allocate(&account, 7 * MEBIBYTE), 'x');
    account_clear(&account);

    assert_non_null(account_allocate(&account, 12 * MEBIBYTE));
    assert_int_equal(budget.spares.count, 0);
    account_clear(&account);
    budget_expire(&budget, 0);
    assert_int_equal(budget.spares.count, 1);
    budget_expire(&budget, clock_now() + 60 * SECOND);
    assert_int_equal(budget.spares.count, 0);
}

TEST(spares_are_few_and_bounded) {
    Budget budget;
    budget_open(&budget, 4096 * MEBIBYTE);
    Account account = {.budget = &budget};
    for (size_t size = 1; size < 400; size += size / 20 + 1) {
        account_release(&account, account_allocate(&account, size * MEBIBYTE));
        assert_in_range(budget.spares.bytes, 1, MOST_SPARE_BYTES);
    }
    for (size_t size = 4096; size < 2 * MEBIBYTE; size += 4096) {
        account_release(&account, account_allocate(&account, size));
    }
    assert_int_equal(budget.spares.count, MOST_SPARES);
    budget_close(&budget);
}

TEST(a_block_grows_with_its_contents_and_never_needs_room_for_two) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Account account = {.budget = &budget};
    unsigned char *bytes = account_allocate(&account, 0);
    for (size_t old = 0, size = 1; size <= 14 * MEBIBYTE; old = size, size += size / 4 + 1) {
        bytes = account_grow(&account, bytes, size);
        assert_non_null(bytes);
        assert_true(old == 0 || (bytes[0] == 7 && bytes[old - 1] == 7));
        memset(bytes + old, 7, size - old);
    }
    size_t held = account.holding.used;
    assert_null(account_grow(&account, bytes, 16 * MEBIBYTE));
    assert_non_null(account_allocate(&account, 100));
    account_keep_oldest(&account);
    assert_int_equal(account.holding.used, held);
    assert_int_equal(bytes[0], 7);
    account_clear(&account);
    budget_close(&budget);
}

TEST(the_size_foreseen_for_any_blocks_is_enough) {
    Budget budget;
    budget_open(&budget, (size_t)1 << 40);
    Random random = {2};
    for (int trial = 0; trial < 400; trial++) {
        Account account = {.budget = &budget};
        account_allocate(&account, (size_t)1 << random_between(&random, 0, 24));
        const Account before = account;
        size_t count = (size_t)1 << random_between(&random, 0, 8);
        int64_t most = INT64_C(1) << random_between(&random, 0, 18);
        size_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            size_t bytes = (size_t)random_between(&random, most / 2, most + most / 16);
            assert_non_null(account_allocate(&account, bytes));
            sum += bytes;
        }
        assert_in_range(account.holding.used, sum,
                        account_size_with(&before, account_size_of(sum, count)));
        account_clear(&account);
    }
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
    assert_int_equal(budget_load(&budget).reserved, 0);
    budget_close(&budget);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_holds_to_the_byte),
        cmocka_unit_test(the_limit_for_a_size_is_the_least_that_works),
        cmocka_unit_test(newcomers_get_only_what_the_first_in_line_will_not_need),
        cmocka_unit_test(of_those_who_hold_each_others_memory_the_last_gives_up),
        cmocka_unit_test(whatever_the_sizes_and_the_order_nobody_waits_for_ever),
        cmocka_unit_test(spares_are_reused_then_give_way_or_expire),
        cmocka_unit_test(spares_are_few_and_bounded),
        cmocka_unit_test(a_block_grows_with_its_contents_and_never_needs_room_for_two),
        cmocka_unit_test(the_size_foreseen_for_any_blocks_is_enough),
        cmocka_unit_test(a_refusal_says_whether_a_retry_can_succeed),
        cmocka_unit_test(accounts_on_several_threads_return_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
