// Reading judge files and generating tests, while memory runs out or the host says stop.

#include "support/heap_host.h"
#include "support/unit.h"
#include "support/whole_call.h"

#include <stdlib.h>

static WholeCall run_with(Target target, Text body, int64_t allocations, int64_t checks) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    heap.allocations_left = allocations;
    heap.checks_left = checks;
    WholeCall outcome = whole_call_of(&heap.host, (Call){.target = target}, body);
    heap_host_close(&heap);
    return outcome;
}

// Moves each fault later, by ever longer steps, until the call no longer meets it. Returns how far
// the stop got.
static int64_t sweep_faults(const char *id, const Operation *operation, Text body) {
    Target target = target_of(id, operation);
    WholeCall undisturbed = run_with(target, body, INT64_MAX, INT64_MAX);
    int64_t when = 0;
    for (Status fault = STATUS_NO_MEMORY; fault <= STATUS_STOPPED; fault++) {
        WholeCall outcome = {.status = fault};
        for (when = 0; outcome.status == fault; when += 1 + when / 2) {
            outcome = run_with(target, body, fault == STATUS_NO_MEMORY ? when : INT64_MAX,
                               fault == STATUS_STOPPED ? when : INT64_MAX);
        }
        assert_true(when > 1);
        assert_int_equal(outcome.status, undisturbed.status);
        assert_string_equal(outcome.reply != NULL ? outcome.reply : outcome.error.detail,
                            outcome.reply != NULL ? undisturbed.reply : undisturbed.error.detail);
        free(outcome.reply);
    }
    free(undisturbed.reply);
    return when;
}

TEST(a_test_of_every_problem) {
    for (size_t i = 0; problem_at(i) != NULL; i++) {
        sweep_faults(problem_at(i)->id, &generate_operation, text_of("{\"cases\":1}"));
    }
}

TEST(files_that_take_more_than_their_numbers) {
    sweep_faults("luogu-p3210", &judge_operation, text_of("5\n1 0 2 0 3\n"));
    sweep_faults("cses-1729", &judge_operation, text_of("10 2\n1 3\n"));
    sweep_faults("card-game", &judge_operation, text_of("3 1 9 4\n"));
}

TEST(long_files_of_any_filling_are_stopped_on_the_way) {
    enum { LENGTH = 5 * STOP_CHECK_INTERVAL };
    static const char *const fillings[] = {"1 ", "1\n\n", "1,2\n", "[]", "\n", "\x1a"};
    static char body[LENGTH];
    for (size_t kind = 0; kind < LENGTH_OF(fillings); kind++) {
        size_t period = strlen(fillings[kind]);
        for (size_t i = 0; i < LENGTH; i++) {
            body[i] = fillings[kind][i % period];
        }
        memcpy(body, kind < 4 ? fillings[kind] : "0", kind < 4 ? period : 1);
        assert_true(sweep_faults("nim", &judge_operation, (Text){body, LENGTH}) >
                    LENGTH / TEXT_STREAM_PIECE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_test_of_every_problem),
        cmocka_unit_test(files_that_take_more_than_their_numbers),
        cmocka_unit_test(long_files_of_any_filling_are_stopped_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
