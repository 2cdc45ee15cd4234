#include "call/reply.h"
#include "runtime/all_cores.h"
#include "runtime/crew.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MEBIBYTE ((size_t)1 << 20)

typedef struct {
    Status status;
    char *reply;
    size_t length;
    size_t least_limit;
} Result;

// Rows of unequal cost, so that they finish out of order.
static Text batch_body(void) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fputs("{\"requests\":[[0.5]", out);
    for (int row = 0; row < 40; row++) {
        fputs(",{\"moves\":true,\"values\":[-7", out);
        for (int i = 0; i < row % 5 * 1500; i++) {
            fprintf(out, ",%d", (i * row) % 101);
        }
        fputs("]}", out);
    }
    fputs("]}", out);
    fclose(out);
    return (Text){text, length};
}

static bool stop_after_checks(void *checks_left) {
    return (*(int64_t *)checks_left)-- <= 0;
}

static Result solve(bool on_all_cores, size_t limit, int64_t checks) {
    Budget budget;
    budget_open(&budget, limit);
    AccountHost lender;
    account_host_open(&lender, &budget, (Watch){0});
    Call call = {.target = {.game = game_find("coin-game", strlen("coin-game")),
                            .operation = OPERATION_BATCH},
                 .memory_limit = limit};
    Text body = batch_body();
    assert_int_equal(call_read(&call, body, &lender.host), STATUS_OK);
    assert_int_equal(call_plan(&call, &lender.host), STATUS_OK);
    free((void *)body.bytes);

    lender.watch = (Watch){stop_after_checks, &checks};
    Result result = {.least_limit = budget_limit_for(crew_bytes_for(&call, &lender.account))};
    result.status =
        on_all_cores ? solve_on_all_cores(&call, &lender) : call_solve(&call, &lender.host);
    FILE *out = open_memstream(&result.reply, &result.length);
    for (Reply reply = reply_start(&call);
         result.status == STATUS_OK && reply.stage != REPLY_DONE;) {
        static char page[REPLY_PAGE_BYTES];
        fwrite(page, 1, reply_write(&reply, page), out);
    }
    fclose(out);
    assert_int_equal(budget_load(&budget).reserved, lender.account.holding.used);
    account_clear(&lender.account);
    assert_int_equal(budget_load(&budget).reserved, 0);
    budget_close(&budget);
    return result;
}

TEST(the_reply_is_that_of_one_thread_however_little_memory_is_to_spare) {
    Result alone = solve(false, 256 * MEBIBYTE, INT64_MAX);
    assert_int_equal(alone.status, STATUS_OK);
    for (size_t halves = 2; halves <= 5; halves++) {
        Result spread = solve(true, alone.least_limit * halves / 2, INT64_MAX);
        assert_int_equal(spread.status, STATUS_OK);
        assert_string_equal(spread.reply, alone.reply);
        free(spread.reply);
    }
    free(alone.reply);
}

// On a busy machine the helpers may take every share before the calling thread is asked.
TEST(a_stop_reaches_the_helpers_and_leaves_nothing_behind) {
    Status status = STATUS_OK;
    for (int trial = 0; trial < 100 && status == STATUS_OK; trial++) {
        Result result = solve(true, 256 * MEBIBYTE, 0);
        status = result.status;
        free(result.reply);
    }
    assert_int_equal(status, STATUS_STOPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reply_is_that_of_one_thread_however_little_memory_is_to_spare),
        cmocka_unit_test(a_stop_reaches_the_helpers_and_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
