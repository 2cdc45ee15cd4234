// What the pipeline shares and plans, for each source of positions, and that it keeps to its plan.

#include "server/solving.h"
#include "support/heap_host.h"
#include "support/unit.h"
#include "support/whole_call.h"

#include <stdlib.h>

#define MEBIBYTE ((size_t)1 << 20)

static Target target_of(const char *id, Operation operation) {
    const Problem *problem = problem_find(text_of(id));
    return (Target){problem != NULL ? problem->game : game_find(id, strlen(id)), operation,
                    problem};
}

// `head`, then `item` with each index for its %d and the separator between, and then `tail`.
static char *repeated(const char *head, const char *item, const char *separator, int count,
                      const char *tail) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fputs(head, out);
    for (int i = 0; i < count; i++) {
        const char *mark = strstr(item, "%d");
        fprintf(out, "%s%.*s", i == 0 ? "" : separator, mark == NULL ? 999 : (int)(mark - item),
                item);
        if (mark != NULL) {
            fprintf(out, "%d%s", 20 + i, mark + strlen("%d"));
        }
    }
    fputs(tail, out);
    fclose(out);
    return text;
}

// The call as it stands before its first solving, or once it is done. Its memory is gone.
static Call call_at(CallStage stage, const char *id, Operation operation, const char *body) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    Call call = {.target = target_of(id, operation)};
    assert_int_equal(call_until(&call, stage, text_of(body), &heap.host), STATUS_OK);
    heap_host_close(&heap);
    return call;
}

static Pipeline plan_of(const char *id, Operation operation, const char *body) {
    return call_at(CALL_RESERVING, id, operation, body).pipeline;
}

TEST(one_group_for_each_set_of_rules_in_any_order) {
    const char *batch = "{\"requests\":[{\"values\":[900],\"takes\":[1,3,4]},"
                        "{\"values\":[50],\"takes\":[2,3,4]},{\"values\":[7],\"takes\":[4,1,3,3]},"
                        "null,{\"values\":[7],\"takes\":[1,3,4],\"misere\":true},"
                        "{\"values\":[51],\"takes\":[4,3,2]}]}";
    assert_int_equal(plan_of("subtraction-game", OPERATION_BATCH, batch).group_count, 3);
}

TEST(a_shared_table_is_paid_for_once_by_every_source) {
    Needs one = plan_of("stone-game-iv", OPERATION_SOLVE, "[1000000]").needs;
    Needs many[] = {
        plan_of("stone-game-iv", OPERATION_BATCH, "{\"requests\":[[999998],[1000000],[999999]]}")
            .needs,
        plan_of("leetcode-1510", OPERATION_JUDGE, "999998 1000000 999999").needs};
    for (size_t i = 0; i < LENGTH_OF(many); i++) {
        assert_in_range(many[i].workspace_bytes, one.workspace_bytes, one.workspace_bytes + 1024);
        assert_true(many[i].nanoseconds < one.nanoseconds * 11 / 10);
    }
    assert_int_equal(plan_of("leetcode-1510", OPERATION_GENERATE, "{\"cases\":100}").group_count,
                     1);
}

TEST(an_early_period_is_short_work_and_a_late_one_is_planned_again) {
    const char *early[] = {"{\"takes\":[1,17],\"up_to\":10}", "{\"takes\":[1,3,4]}"};
    for (size_t i = 0; i < LENGTH_OF(early); i++) {
        Pipeline done = call_at(CALL_DONE, "subtraction-game", OPERATION_TABLE, early[i]).pipeline;
        assert_int_equal(done.attempt, 1);
        assert_true(done.needs.nanoseconds < MILLISECOND && done.needs.workspace_bytes < MEBIBYTE);
    }
    Pipeline late = call_at(CALL_DONE, "subtraction-game", OPERATION_SOLVE,
                            "{\"values\":[1000000000000],\"takes\":[5000,6000,17500,22500]}")
                        .pipeline;
    assert_int_equal(late.attempt, LAST_ATTEMPT + 1);
    assert_true(late.needs.nanoseconds > LONGEST_SHORT_STEP);
}

TEST(an_ordinary_line_is_not_planned_as_a_search_of_every_heap) {
    char *body = repeated("{\"moves\":true,\"values\":[", "%d", ",", 100000, "]}");
    Pipeline done = call_at(CALL_DONE, "staircase-nim", OPERATION_SOLVE, body).pipeline;
    assert_int_equal(done.attempt, 1);
    assert_true(done.needs.nanoseconds < LONGEST_SHORT_STEP);
    free(body);
}

TEST(a_small_body_of_many_cases_is_not_read_on_the_network_thread) {
    char *body = repeated("", "1", "\n", 16000, "");
    assert_true(call_at(CALL_READING, "leetcode-292", OPERATION_JUDGE, body).needs.nanoseconds >
                MILLISECOND);
    free(body);
}

typedef struct {
    Account account;
    size_t promised; // 0 in a stage whose memory is found by trying
} Watched;

static bool check_promise(void *context) {
    const Watched *watched = context;
    assert_true(watched->promised == 0 || watched->account.holding.used <= watched->promised);
    return false;
}

// Takes the steps as a server does. Returns the limit that an error names, or 0 after an answer.
static size_t try_within(size_t limit, Target target, const char *text) {
    Budget budget;
    Watched watched = {0};
    budget_open(&budget, limit);
    account_open(&watched.account, &budget, (Watch){check_promise, &watched});
    Text body = {account_allocate(&watched.account, strlen(text)), strlen(text)};
    memcpy((char *)body.bytes, text, body.length);
    Call call = call_about(target);
    assert_int_equal(call_open(&call), STATUS_OK);
    Solving solving;
    Step step = solving_start(&solving, &call, &watched.account, body);
    do {
        assert_true(account_promise(&watched.account, step.bytes));
        watched.promised =
            call.stage == CALL_READING || call.stage == CALL_PLANNING ? 0 : step.bytes;
        solving_run(&solving);
        check_promise(&watched);
    } while (solving_next(&solving, &step));
    account_clear(&watched.account);
    budget_close(&budget);
    if (solving.status == STATUS_OK) {
        return 0;
    }
    assert_int_equal(call.error.code, ERROR_MEMORY_LIMIT);
    return strtoul(strstr(call.error.detail, "at least ") + strlen("at least "), NULL, 10);
}

TEST(every_operation_of_every_game_keeps_to_its_plan) {
    static const char *const lists[] = {"[%d,3,1]", "[%d]",
                                        "[%d,3]"}; // by the length that is fixed
    for (size_t g = 0; g < game_count; g++) {
        for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
            Form form = form_of(games[g], operation);
            Form solve = form_of(games[g], OPERATION_SOLVE);
            if (!game_supports(games[g], operation)) {
                continue;
            }
            Example item = form_example(&solve);
            snprintf(strrchr(item.json, '}'), sizeof ",\"moves\":true}", ",\"moves\":true}");
            bool is_list = member_is_list(games[g]->members[0]);
            char *body =
                operation == OPERATION_BATCH
                    ? repeated("{\"requests\":[", item.json, ",", 2000, "]}")
                : operation == OPERATION_JUDGE
                    ? repeated("", is_list ? lists[games[g]->members[0]->length.most] : "%d", "\n",
                               2000, "")
                    : strdup(form_example(&form).json);
            assert_int_equal(try_within(256 * MEBIBYTE, target_of(games[g]->id, operation), body),
                             0);
            free(body);
        }
    }
}

TEST(tables_under_kept_moves_are_not_held) {
    char *body = repeated("{\"requests\":[", "{\"values\":[8000],\"max_moves\":1,\"takes\":[1,%d]}",
                          ",", 3000, "]}");
    assert_int_equal(
        try_within(12 * MEBIBYTE, target_of("subtraction-game", OPERATION_BATCH), body), 0);
    free(body);
    assert_int_equal(try_within(4 * MEBIBYTE, target_of("leetcode-1510", OPERATION_GENERATE),
                                "{\"cases\":1000}"),
                     0);
}

TEST(the_limit_that_an_error_names_is_enough_for_a_suite) {
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        Target target = target_of(problem_at(i)->id, OPERATION_GENERATE);
        size_t named = try_within(MEBIBYTE, target, "{}");
        assert_true(named == 0 || try_within(named, target, "{}") == 0);
    }
}

static bool stop_after_checks(void *checks_left) {
    return (*(int64_t *)checks_left)-- <= 0;
}

// Rows of unequal cost, so that they finish out of order.
static char *uneven_batch(void) {
    char *row = repeated("{\"moves\":true,\"values\":[", "%d", ",", 4000, "]},[0.5],[1,2]");
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    for (int i = 0; i < 20; i++) {
        fprintf(out, "%s%s", i == 0 ? "{\"requests\":[" : ",", row);
    }
    fputs("]}", out);
    fclose(out);
    free(row);
    return text;
}

TEST(all_cores_give_the_reply_of_one_and_leave_nothing_behind) {
    char *body = uneven_batch();
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    Target target = target_of("coin-game", OPERATION_BATCH);
    char *expected = whole_call_of(&heap.host, (Call){.target = target}, text_of(body)).reply;
    heap_host_close(&heap);
    Status status = STATUS_STOPPED;
    for (int64_t checks = 0; status == STATUS_STOPPED; checks = 3 * checks + 1) {
        Budget budget;
        Account account;
        int64_t checks_left = checks;
        budget_open(&budget, 64 * MEBIBYTE);
        account_open(&account, &budget, (Watch){stop_after_checks, &checks_left});
        Call call = {.target = target};
        status = solve_at_once(&call, &account, text_of(body));
        const char *rest = expected;
        for (Reply reply = {.call = &call}; status == STATUS_OK && !reply.is_done;) {
            static char page[REPLY_PAGE_BYTES];
            size_t length = reply_write(&reply, page);
            assert_memory_equal(page, rest, length);
            rest += length;
        }
        assert_true(status == STATUS_STOPPED || *rest == '\0');
        account_clear(&account);
        assert_int_equal(budget_load(&budget).reserved, 0);
        budget_close(&budget);
    }
    assert_int_equal(status, STATUS_OK);
    free(expected);
    free(body);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_group_for_each_set_of_rules_in_any_order),
        cmocka_unit_test(a_shared_table_is_paid_for_once_by_every_source),
        cmocka_unit_test(an_early_period_is_short_work_and_a_late_one_is_planned_again),
        cmocka_unit_test(an_ordinary_line_is_not_planned_as_a_search_of_every_heap),
        cmocka_unit_test(a_small_body_of_many_cases_is_not_read_on_the_network_thread),
        cmocka_unit_test(every_operation_of_every_game_keeps_to_its_plan),
        cmocka_unit_test(tables_under_kept_moves_are_not_held),
        cmocka_unit_test(the_limit_that_an_error_names_is_enough_for_a_suite),
        cmocka_unit_test(all_cores_give_the_reply_of_one_and_leave_nothing_behind),
    };
#ifdef __SANITIZE_THREAD__
    cmocka_set_test_filter("all_cores_*"); // the others have one thread, and take minutes here
#endif
    return cmocka_run_group_tests(tests, NULL, NULL);
}
