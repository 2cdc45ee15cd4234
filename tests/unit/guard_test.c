// Giving up returns from the innermost guard, and from no other.

#include "host.h"
#include "support/unit.h"

typedef struct {
    Status inner; // what the inner work gives up with, or STATUS_OK to run to its end
    int inner_ends;
    int outer_ends;
    bool was_accepted;
} Trace;

static Status inner_work(void *context) {
    Trace *trace = context;
    require_ok(trace->inner);
    trace->inner_ends++;
    return STATUS_OK;
}

static Status catch_then_give_up(void *context) {
    Trace *trace = context;
    assert_int_equal(run_guarded(inner_work, trace), trace->inner);
    trace->outer_ends++;
    give_up(STATUS_OUTGROWN);
}

static Status try_inner_work(void *context) {
    Trace *trace = context;
    trace->was_accepted = is_accepted(inner_work, trace);
    trace->outer_ends++;
    return STATUS_OK;
}

TEST(the_outer_guard_is_in_force_again_however_the_inner_one_ends) {
    for (Status status = STATUS_OK; status <= STATUS_STOPPED; status++) {
        Trace trace = {.inner = status};
        assert_int_equal(run_guarded(catch_then_give_up, &trace), STATUS_OUTGROWN);
        assert_int_equal(trace.inner_ends, status == STATUS_OK);
        assert_int_equal(trace.outer_ends, 1);
    }
}

TEST(a_trial_keeps_a_refusal_to_itself_and_passes_on_any_other_failure) {
    for (Status status = STATUS_OK; status <= STATUS_OUTGROWN; status++) {
        const bool goes_on = status == STATUS_OK || status == STATUS_REFUSED;
        Trace trace = {.inner = status};
        assert_int_equal(run_guarded(try_inner_work, &trace), goes_on ? STATUS_OK : status);
        assert_int_equal(trace.outer_ends, goes_on);
        assert_int_equal(trace.was_accepted, status == STATUS_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outer_guard_is_in_force_again_however_the_inner_one_ends),
        cmocka_unit_test(a_trial_keeps_a_refusal_to_itself_and_passes_on_any_other_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
