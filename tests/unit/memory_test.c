// The budget, and the reservations and arenas that draw on it.

#include "arithmetic.h"
#include "base/budget.h"
#include "support/rows.h"
#include "support/unit.h"

#include <string.h>

#define MEBIBYTE ((size_t)1 << 20)

TEST(the_limit_holds_to_the_byte) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Reservation large = {.budget = &budget};
    Reservation small[5];
    for (size_t i = 0; i < LENGTH_OF(small); i++) {
        reservation_open(&small[i], &budget, (Watch){0});
    }
    assert_true(reservation_use(&small[0], SMALL_RESERVATION_BYTES));
    assert_false(reservation_use(&large, 15 * MEBIBYTE + 1));
    assert_true(reservation_use(&large, 15 * MEBIBYTE));
    assert_false(reservation_use(&small[0], SMALL_RESERVATION_BYTES + 1));
    for (size_t i = 1; i < 4; i++) {
        assert_true(reservation_promise(&small[i], SMALL_RESERVATION_BYTES));
    }
    assert_false(reservation_use(&small[4], 1));
    assert_false(reservation_use(&small[4], SIZE_MAX));
    assert_true(reservation_use(&small[1], SMALL_RESERVATION_BYTES));
    assert_int_equal(budget.reserved, 16 * MEBIBYTE);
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
    Reservation earlier = {.budget = &budget};
    Reservation first = {.budget = &budget};
    Reservation newcomer = {.budget = &budget};
    Reservation small = {.budget = &budget};
    assert_true(reservation_use(&earlier, 5 * MEBIBYTE));
    assert_false(reservation_await(&first, 12 * MEBIBYTE));
    assert_false(reservation_use(&newcomer, 3 * MEBIBYTE + 1));
    assert_true(reservation_use(&newcomer, 3 * MEBIBYTE));
    assert_true(reservation_use(&earlier, 12 * MEBIBYTE));
    assert_true(reservation_use(&small, SMALL_RESERVATION_BYTES));
    assert_null(budget_find_deadlock(&budget));
    assert_true(reservation_use(&earlier, 0));
    assert_true(reservation_await(&first, 12 * MEBIBYTE));
    assert_int_equal(budget.in_line, 0);
}

TEST(of_those_who_hold_each_others_memory_the_last_gives_up) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Reservation holders[3];
    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        reservation_open(&holders[i], &budget, (Watch){0});
    }
    Reservation empty = {.budget = &budget};
    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        assert_true(reservation_use(&holders[i], 4 * MEBIBYTE));
    }
    for (size_t i = 0; i < LENGTH_OF(holders); i++) {
        assert_null(budget_find_deadlock(&budget));
        assert_false(reservation_await(&holders[i], 10 * MEBIBYTE));
    }
    assert_false(reservation_await(&empty, 10 * MEBIBYTE));
    assert_ptr_equal(budget_find_deadlock(&budget), &holders[2]);
    assert_true(reservation_use(&holders[2], 0));
    assert_null(budget_find_deadlock(&budget));
    assert_true(reservation_await(&holders[0], 10 * MEBIBYTE));
}

// A client that asks again as soon as it is done, for memory in three ever larger steps.
typedef struct {
    Reservation reservation;
    size_t wanted;
    int steps;
    int64_t asked_at;
} Client;

static void ask_anew(Budget *budget, Client *client, int64_t now) {
    reservation_use(&client->reservation, 0);
    reservation_promise(&client->reservation, 0);
    *client = (Client){.reservation.budget = budget, .asked_at = now};
}

TEST(whatever_the_sizes_and_the_order_nobody_waits_for_ever) {
    enum { CLIENTS = 8, TURNS = 400000, MOST_TURNS_A_REQUEST = 4000 };
    Budget budget;
    budget_open(&budget, 2 * MEBIBYTE);
    Random random = {4};
    Client clients[CLIENTS];
    for (size_t i = 0; i < CLIENTS; i++) {
        clients[i] = (Client){.reservation.budget = &budget};
    }
    int64_t served = 0;
    for (int64_t now = 0; now < TURNS; now++) {
        Client *client = &clients[random_between(&random, 0, CLIENTS - 1)];
        assert_in_range(now - client->asked_at, 0, MOST_TURNS_A_REQUEST);
        if (client->steps == 3 || budget_find_deadlock(&budget) == &client->reservation) {
            served += client->steps == 3;
            ask_anew(&budget, client, now);
            continue;
        }
        if (client->reservation.awaited == 0) {
            int64_t most = (int64_t)budget.ceiling >> (2 * (2 - client->steps));
            client->wanted = (size_t)random_between(&random, (int64_t)client->wanted, most);
        }
        if (reservation_await(&client->reservation, client->wanted)) {
            assert_true(reservation_use(&client->reservation, client->wanted));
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

// A request's memory, as the server sets it up.
typedef struct {
    Reservation reservation;
    Arena arena;
    _Alignas(CACHE_LINE) char first_block[1024];
} Memory;

static const Host *open_memory(Memory *memory, Budget *budget) {
    reservation_open(&memory->reservation, budget, (Watch){0});
    arena_open(&memory->arena, &memory->reservation.host, memory->first_block,
               sizeof memory->first_block);
    return &memory->arena.host;
}

TEST(what_fits_the_first_block_takes_nothing_of_the_budget) {
    Budget budget;
    budget_open(&budget, MEBIBYTE);
    Memory memory;
    const Host *host = open_memory(&memory, &budget);
    void *nothing = host_try_allocate(host, 0);
    char *kept = host_try_allocate(host, 500);
    host_release(host, nothing);
    for (int i = 0; i < 100; i++) {
        char *borrowed = host_try_allocate(host, 500);
        assert_ptr_equal(borrowed, kept + 512);
        host_release(host, borrowed);
    }
    assert_int_equal(budget.reserved, 0);
    assert_non_null(host_try_allocate(host, 513));
    assert_true(budget.reserved > 0);
    arena_clear(&memory.arena);
    assert_int_equal(budget.reserved, 0);
}

// AddressSanitizer's. The linker finds it, whatever the compiler tells the preprocessor.
int is_poisoned(const volatile void *address) __asm__("__asan_address_is_poisoned")
    __attribute__((weak));

TEST(the_sanitizer_sees_where_a_piece_ends) {
    if (is_poisoned == NULL) {
        skip();
        return;
    }
    Budget budget;
    budget_open(&budget, MEBIBYTE);
    Memory memory;
    char *piece = host_try_allocate(open_memory(&memory, &budget), 40);
    assert_false(is_poisoned(piece + 39));
    assert_true(is_poisoned(piece + 40));
    arena_clear(&memory.arena);
    assert_false(is_poisoned(piece + 40));
}

TEST(spares_are_reused_then_give_way_or_expire) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Memory memory;
    const Host *host = open_memory(&memory, &budget);
    *(char *)host_try_allocate(host, 7 * MEBIBYTE) = 'x';
    arena_clear(&memory.arena);
    assert_int_equal(*(char *)host_try_allocate(host, 7 * MEBIBYTE), 'x');
    arena_clear(&memory.arena);

    assert_non_null(host_try_allocate(host, 12 * MEBIBYTE));
    assert_int_equal(budget.spare_count, 0);
    arena_clear(&memory.arena);
    budget_expire(&budget, 0);
    assert_int_equal(budget.spare_count, 1);
    budget_expire(&budget, clock_now() + 60 * SECOND);
    assert_int_equal(budget.spare_count, 0);
}

TEST(spares_are_few_and_bounded) {
    Budget budget;
    budget_open(&budget, 4096 * MEBIBYTE);
    Memory memory;
    const Host *host = open_memory(&memory, &budget);
    for (size_t size = 1; size < 400; size += size / 20 + 1) {
        host_release(host, host_try_allocate(host, size * MEBIBYTE));
        assert_in_range(budget.spare_bytes, 1, MOST_SPARE_BYTES);
    }
    for (size_t size = 4096; size < 2 * MEBIBYTE; size += 4096) {
        host_release(host, host_try_allocate(host, size));
    }
    assert_int_equal(budget.spare_count, MOST_SPARES);
    arena_clear(&memory.arena);
    budget_expire(&budget, INT64_MAX);
}

TEST(a_block_grows_with_its_contents_and_never_needs_room_for_two) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Reservation own;
    reservation_open(&own, &budget, (Watch){0});
    unsigned char *bytes = NULL;
    for (size_t old = 0, size = 1; size <= 14 * MEBIBYTE; old = size, size += size / 4 + 1) {
        bytes = reservation_grow(&own, bytes, size);
        assert_non_null(bytes);
        assert_true(old == 0 || (bytes[0] == 7 && bytes[old - 1] == 7));
        memset(bytes + old, 7, size - old);
    }
    size_t held = own.used;
    assert_null(reservation_grow(&own, bytes, 16 * MEBIBYTE));
    assert_int_equal(own.used, held);
    assert_int_equal(bytes[0], 7);
    host_release(&own.host, bytes);
    budget_expire(&budget, INT64_MAX);
}

TEST(the_size_foreseen_for_a_step_is_enough) {
    Budget budget;
    budget_open(&budget, (size_t)1 << 40);
    Random random = {2};
    Memory memory;
    const Host *host = open_memory(&memory, &budget);
    for (int trial = 0; trial < 4000; trial++) {
        size_t blocks[3] = {memory.arena.block_bytes};
        size_t before = memory.reservation.used;
        for (size_t i = 1; i < LENGTH_OF(blocks); i++) {
            blocks[i] =
                (size_t)random_between(&random, 0, INT64_C(1) << random_between(&random, 0, 20));
            assert_non_null(host_try_allocate(host, blocks[i]));
        }
        assert_in_range(memory.reservation.used - before, 0,
                        budget_size_of(blocks, LENGTH_OF(blocks)));
    }
    arena_clear(&memory.arena);
    budget_expire(&budget, INT64_MAX);
}

TEST(a_refusal_says_whether_a_retry_can_succeed) {
    Budget budget;
    budget_open(&budget, 16 * MEBIBYTE);
    Memory first;
    Memory second;
    const Host *host = open_memory(&first, &budget);
    assert_non_null(host_try_allocate(host, 10 * MEBIBYTE));
    assert_null(host_try_allocate(open_memory(&second, &budget), 10 * MEBIBYTE));
    assert_true(second.reservation.wanted > 10 * MEBIBYTE);
    assert_null(host_try_allocate(host, 10 * MEBIBYTE));
    arena_clear(&first.arena);
    assert_int_equal(first.reservation.wanted, 0);
    budget_expire(&budget, INT64_MAX);

    budget_open(&budget, first.reservation.needed_limit);
    assert_non_null(host_try_allocate(host, 10 * MEBIBYTE));
    assert_non_null(host_try_allocate(host, 10 * MEBIBYTE));
    arena_clear(&first.arena);
    budget_expire(&budget, INT64_MAX);
}

// Returns the budget if no block was ever overwritten by another.
static void *churn(void *budget) {
    enum { SLOTS = 40 };
    Memory memory;
    const Host *host = open_memory(&memory, budget);
    Random random = {9};
    unsigned char *blocks[SLOTS] = {NULL};
    size_t sizes[SLOTS] = {0};
    bool is_intact = true;
    for (int step = 0; step < 4000; step++) {
        int slot = (int)random_between(&random, 0, SLOTS - 1);
        if (blocks[slot] != NULL) {
            is_intact =
                is_intact && blocks[slot][0] == slot && blocks[slot][sizes[slot] - 1] == slot;
            host_release(host, blocks[slot]);
        }
        sizes[slot] =
            (size_t)random_between(&random, 1, INT64_C(1) << random_between(&random, 1, 18));
        blocks[slot] = host_try_allocate(host, sizes[slot]);
        if (blocks[slot] != NULL) {
            memset(blocks[slot], slot, sizes[slot]);
        }
    }
    arena_clear(&memory.arena);
    return is_intact ? budget : NULL;
}

TEST(arenas_on_several_threads_return_everything) {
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
    assert_int_equal(budget.reserved, 0);
    budget_expire(&budget, INT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_holds_to_the_byte),
        cmocka_unit_test(the_limit_for_a_size_is_the_least_that_works),
        cmocka_unit_test(newcomers_get_only_what_the_first_in_line_will_not_need),
        cmocka_unit_test(of_those_who_hold_each_others_memory_the_last_gives_up),
        cmocka_unit_test(whatever_the_sizes_and_the_order_nobody_waits_for_ever),
        cmocka_unit_test(what_fits_the_first_block_takes_nothing_of_the_budget),
        cmocka_unit_test(the_sanitizer_sees_where_a_piece_ends),
        cmocka_unit_test(spares_are_reused_then_give_way_or_expire),
        cmocka_unit_test(spares_are_few_and_bounded),
        cmocka_unit_test(a_block_grows_with_its_contents_and_never_needs_room_for_two),
        cmocka_unit_test(the_size_foreseen_for_a_step_is_enough),
        cmocka_unit_test(a_refusal_says_whether_a_retry_can_succeed),
        cmocka_unit_test(arenas_on_several_threads_return_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
