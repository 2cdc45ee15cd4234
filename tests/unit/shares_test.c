// Which requests of a batch share their work.

#include "call/call.h"
#include "support/heap_host.h"
#include "support/unit.h"

static Needs needs_of(const char *id, const char *batch) {
    HeapHost heap;
    heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
    Call call = {.target = {.game = game_find(id, strlen(id)), .operation = OPERATION_BATCH},
                 .memory_limit = SIZE_MAX};
    assert_int_equal(call_read(&call, text_of(batch), &heap.host), STATUS_OK);
    assert_int_equal(call_plan(&call, &heap.host), STATUS_OK);
    heap_host_close(&heap);
    return call.needs;
}

TEST(one_share_for_each_set_of_takes_in_any_order) {
    const char *batch = "{\"requests\":[{\"values\":[900],\"takes\":[1,3,4]},"
                        "{\"values\":[50],\"takes\":[2,5]},{\"values\":[7],\"takes\":[4,1,3,3]},"
                        "null,{\"values\":[7],\"takes\":[1,3,4],\"misere\":true},"
                        "{\"values\":[51],\"takes\":[5,2]}]}";
    assert_int_equal(needs_of("subtraction-game", batch).share_count, 3);
}

TEST(a_shared_table_is_paid_for_once) {
    Needs one = needs_of("stone-game-iv", "{\"requests\":[[1000000]]}");
    Needs three = needs_of("stone-game-iv", "{\"requests\":[[999998],[1000000],[999999]]}");
    assert_int_equal(three.workspace_bytes, one.workspace_bytes);
    assert_true(three.nanoseconds < one.nanoseconds * 11 / 10);
}

TEST(a_short_period_makes_a_huge_heap_cheap) {
    const char *huge = "{\"requests\":[{\"values\":[1000000000000],\"takes\":[1,3,4]}]}";
    const char *small = "{\"requests\":[{\"values\":[1000],\"takes\":[1,3,4]}]}";
    assert_true(needs_of("subtraction-game", huge).nanoseconds <=
                needs_of("subtraction-game", small).nanoseconds);
}

TEST(a_search_that_may_visit_every_heap_is_planned_so) {
    char batch[4096] = "{\"requests\":[{\"moves\":true,\"values\":[1000000";
    for (int i = 1; i < 1000; i++) {
        memcpy(batch + strlen(batch), ",9", sizeof ",9");
    }
    memcpy(batch + strlen(batch), "]}]}", sizeof "]}]}");
    assert_true(needs_of("staircase-nim", batch).nanoseconds > 1000 * 1000 * 5);
    assert_true(needs_of("nim", batch).nanoseconds < 1000 * 1000);
}

TEST(other_requests_are_a_share_each) {
    assert_int_equal(needs_of("nim", "{\"requests\":[[1],[1],[2]]}").share_count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_share_for_each_set_of_takes_in_any_order),
        cmocka_unit_test(a_shared_table_is_paid_for_once),
        cmocka_unit_test(a_short_period_makes_a_huge_heap_cheap),
        cmocka_unit_test(a_search_that_may_visit_every_heap_is_planned_so),
        cmocka_unit_test(other_requests_are_a_share_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
