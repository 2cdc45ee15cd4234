// What the steps of a call share and plan, and that they keep to their plans.

#include "server/pool.h"
#include "support/heap_host.h"
#include "support/unit.h"
#include "support/whole_call.h"

#include <stdlib.h>

#define MEBIBYTE ((size_t)1 << 20)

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

typedef struct {
    int count;           // of the steps that state their memory: drawing, and attempts at solving
    Needs needs;         // of the last of them
    int64_t group_count; // when it was planned
} Steps;

static Steps steps_of(const char *id, const Operation *operation, const char *body) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    Call call = {.target = target_of(id, operation)};
    assert_int_equal(call_read(&call, text_of(body), &heap.host), STATUS_OK);
    Steps steps = {0};
    Status status = STATUS_UNFINISHED;
    for (; status == STATUS_UNFINISHED; status = call_step(&call)) {
        if (call.needs.workspace_bytes + call.needs.kept_bytes > 0) {
            steps = (Steps){steps.count + 1, call.needs,
                            call.groups == NULL ? 0 : call.groups->group_count};
        }
    }
    assert_int_equal(status, STATUS_OK);
    heap_host_close(&heap);
    return steps;
}

TEST(one_group_for_each_set_of_rules_in_any_order) {
    const char *batch = "{\"requests\":[{\"values\":[900],\"takes\":[1,3,4]},"
                        "{\"values\":[50],\"takes\":[2,3,4]},{\"values\":[7],\"takes\":[4,1,3,3]},"
                        "null,{\"values\":[7],\"takes\":[1,3,4],\"misere\":true},"
                        "{\"values\":[51],\"takes\":[4,3,2]}]}";
    assert_int_equal(steps_of("subtraction-game", &batch_operation, batch).group_count, 3);
}

TEST(a_shared_table_is_paid_for_once_by_every_source) {
    Needs one = steps_of("stone-game-iv", &solve_operation, "[1000000]").needs;
    Needs many[] = {
        steps_of("stone-game-iv", &batch_operation, "{\"requests\":[[999998],[1000000],[999999]]}")
            .needs,
        steps_of("leetcode-1510", &judge_operation, "999998 1000000 999999").needs};
    for (size_t i = 0; i < LENGTH_OF(many); i++) {
        assert_in_range(many[i].workspace_bytes, one.workspace_bytes, one.workspace_bytes + 1024);
        assert_true(many[i].nanoseconds < one.nanoseconds * 11 / 10);
    }
    assert_int_equal(steps_of("leetcode-1510", &generate_operation, "{\"cases\":100}").group_count,
                     1);
}

TEST(an_early_period_is_short_work_and_a_late_one_is_planned_again) {
    const char *early[] = {"{\"takes\":[1,17],\"up_to\":10}", "{\"takes\":[1,3,4]}"};
    for (size_t i = 0; i < LENGTH_OF(early); i++) {
        Steps done = steps_of("subtraction-game", &table_operation, early[i]);
        assert_int_equal(done.count, 1);
        assert_true(done.needs.nanoseconds < MILLISECOND && done.needs.workspace_bytes < MEBIBYTE);
    }
    Steps late = steps_of("subtraction-game", &solve_operation,
                          "{\"values\":[1000000000000],\"takes\":[5000,6000,17500,22500]}");
    assert_int_equal(late.count, LAST_ATTEMPT + 1);
    assert_true(late.needs.nanoseconds > LONGEST_SHORT_STEP);
}

TEST(an_ordinary_line_is_not_planned_as_a_search_of_every_heap) {
    char *body = repeated("{\"moves\":true,\"values\":[", "%d", ",", 100000, "]}");
    Steps done = steps_of("staircase-nim", &solve_operation, body);
    assert_int_equal(done.count, 1);
    assert_true(done.needs.nanoseconds < LONGEST_SHORT_STEP);
    free(body);
}

TEST(a_small_body_of_many_cases_is_not_read_on_the_network_thread) {
    char *body = repeated("", "1", "\n", 16000, "");
    Call call = {.target = target_of("leetcode-292", &judge_operation)};
    call_start(&call, text_of(body));
    assert_true(call.needs.nanoseconds > MILLISECOND);
    free(body);
    body = repeated("{\"reply\":{\"moves\":[", "1", ",", 30000, "]}}");
    call.target = target_of("coin-game", &verify_operation);
    call_start(&call, text_of(body));
    assert_true(call.needs.nanoseconds > MILLISECOND);
    free(body);
}

typedef struct {
    Reservation reservation;
    size_t promised; // 0 in a step whose memory is found by trying
} Watched;

static bool check_promise(void *context) {
    const Watched *watched = context;
    assert_true(watched->promised == 0 || watched->reservation.used <= watched->promised);
    return false;
}

// Takes the steps, and returns the most memory that any of them stated.
static size_t most_stated(Target target, const char *text) {
    Budget budget;
    Watched watched = {0};
    Arena arena;
    budget_open(&budget, 4096 * MEBIBYTE);
    reservation_open(&watched.reservation, &budget, (Watch){check_promise, &watched});
    arena_open(&arena, &watched.reservation.host, NULL, 0);
    Call call = call_about(target);
    assert_int_equal(call_read(&call, text_of(text), &arena.host), STATUS_OK);
    size_t most = 0;
    for (Status status = STATUS_UNFINISHED; status != STATUS_OK;) {
        assert_int_equal(status, STATUS_UNFINISHED);
        size_t blocks[] = {call.needs.kept_bytes, call.needs.workspace_bytes, arena.block_bytes};
        watched.promised =
            blocks[0] + blocks[1] == 0
                ? 0
                : watched.reservation.used + budget_size_of(blocks, LENGTH_OF(blocks));
        most = watched.promised > most ? watched.promised : most;
        // A search under a user's rules grows beyond its plan, as far as the budget lets it.
        watched.promised = family_runs_rules(target.game->family) ? 0 : watched.promised;
        status = call_step(&call);
        check_promise(&watched);
    }
    arena_clear(&arena);
    budget_expire(&budget, INT64_MAX);
    return most;
}

TEST(every_operation_of_every_game_keeps_to_its_plan) {
    static const char *const lists[] = {"[%d,3,1]", "[%d]",
                                        "[%d,3]"}; // by the length that is fixed
    for (size_t g = 0; g < game_count; g++) {
        for (Operations each = catalogue.operations; *each != NULL; each++) {
            const Operation *operation = *each;
            Form form = form_of((Target){games[g], operation, NULL});
            Form solve = form_of((Target){games[g], &solve_operation, NULL});
            if (!game_supports(games[g], operation)) {
                continue;
            }
            Words item = form_example(&solve);
            snprintf(strrchr(item.text, '}'), sizeof ",\"moves\":true}", ",\"moves\":true}");
            bool is_list = member_is_list(games[g]->members[0]);
            char *body =
                operation == &batch_operation
                    ? repeated("{\"requests\":[", item.text, ",", 2000, "]}")
                : operation == &judge_operation
                    ? repeated("", is_list ? lists[games[g]->members[0]->length.most] : "%d", "\n",
                               2000, "")
                    : strdup(form_example(&form).text);
            assert_in_range(most_stated(target_of(games[g]->id, operation), body), 0,
                            256 * MEBIBYTE);
            free(body);
        }
    }
}

TEST(tables_under_kept_moves_are_not_held) {
    char *body = repeated("{\"requests\":[", "{\"values\":[8000],\"max_moves\":1,\"takes\":[1,%d]}",
                          ",", 3000, "]}");
    assert_in_range(most_stated(target_of("subtraction-game", &batch_operation), body), 1,
                    11 * MEBIBYTE);
    free(body);
    assert_in_range(
        most_stated(target_of("leetcode-1510", &generate_operation), "{\"cases\":1000}"), 1,
        3 * MEBIBYTE);
}

TEST(the_suite_of_every_problem_keeps_to_its_plan) {
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        assert_true(most_stated(target_of(problem_at(i)->id, &generate_operation), "{}") > 0);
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
    Target target = target_of("coin-game", &batch_operation);
    char *expected = whole_call_of(&heap.host, (Call){.target = target}, text_of(body)).reply;
    heap_host_close(&heap);
    Status status = STATUS_STOPPED;
    for (int64_t checks = 0; status == STATUS_STOPPED; checks = 3 * checks + 1) {
        Budget budget;
        Reservation reservation;
        Arena arena;
        int64_t checks_left = checks;
        budget_open(&budget, 64 * MEBIBYTE);
        reservation_open(&reservation, &budget, (Watch){stop_after_checks, &checks_left});
        arena_open(&arena, &reservation.host, NULL, 0);
        Call call = {.target = target,
                     .host = &arena.host,
                     .error = &(Error){0},
                     .share = groups_share_among_cpus,
                     .context = &reservation};
        status = call_finish(&call, text_of(body));
        char *reply = status == STATUS_OK ? reply_of(&call) : NULL;
        assert_true(reply == NULL ? status == STATUS_STOPPED : strcmp(reply, expected) == 0);
        free(reply);
        arena_clear(&arena);
        assert_int_equal(budget.reserved, 0);
        budget_expire(&budget, INT64_MAX);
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
        cmocka_unit_test(the_suite_of_every_problem_keeps_to_its_plan),
        cmocka_unit_test(all_cores_give_the_reply_of_one_and_leave_nothing_behind),
    };
#ifdef __SANITIZE_THREAD__
    cmocka_set_test_filter("all_cores_*"); // the others have one thread, and take minutes here
#endif
    return cmocka_run_group_tests(tests, NULL, NULL);
}
