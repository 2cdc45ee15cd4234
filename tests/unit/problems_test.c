// Reading judge files and generating tests, while memory runs out or the host says stop.

#include "contest/contest.h"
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

// A host whose memory starts as a known filling, so that it can tell how many pages are written.
enum { PAGE = 4096, FILLING = 0x5a, MOST_BLOCKS = 64 };

typedef struct {
    HeapHost heap;
    int64_t allocations_left;
    struct {
        uint8_t *bytes;
        size_t length;
    } blocks[MOST_BLOCKS];
    int64_t held;                  // bytes
    int64_t written, most_written; // pages: so far, and between two questions
    int64_t questions;
} Watcher;

static void *lend(void *context, size_t bytes) {
    Watcher *watcher = context;
    if (watcher->allocations_left-- == 0) {
        return NULL;
    }
    int slot = 0;
    while (watcher->blocks[slot].bytes != NULL) {
        assert_true(++slot < MOST_BLOCKS);
    }
    watcher->held += (int64_t)bytes;
    watcher->blocks[slot].length = bytes;
    return watcher->blocks[slot].bytes =
               memset(host_allocate(&watcher->heap.host, bytes), FILLING, bytes);
}

static void take_back(void *context, void *memory) {
    Watcher *watcher = context;
    for (int slot = 0; slot < MOST_BLOCKS; slot++) {
        if (watcher->blocks[slot].bytes == memory) {
            watcher->held -= (int64_t)watcher->blocks[slot].length;
            watcher->blocks[slot].bytes = NULL;
        }
    }
}

// It reads the parts of a block that an arena has put out of bounds too.
__attribute__((no_sanitize("address"))) static bool count_pages(void *context) {
    Watcher *watcher = context;
    int64_t written = 0;
    for (int slot = 0; slot < MOST_BLOCKS; slot++) {
        const uint8_t *bytes = watcher->blocks[slot].bytes;
        for (size_t at = 0; bytes != NULL && at < watcher->blocks[slot].length; at += PAGE) {
            written += bytes[at] != FILLING;
        }
    }
    watcher->most_written = greater(watcher->most_written, written - watcher->written);
    watcher->written = written;
    watcher->questions++;
    return false;
}

// Each step is first refused each of its allocations, and must then hold no more than before.
static void watch_steps(const char *id, const char *body) {
    Watcher watcher = {.allocations_left = -1};
    heap_host_open(&watcher.heap, instructions_available());
    Host host = {lend, take_back, &watcher, &(Watch){count_pages, &watcher},
                 instructions_available()};
    Call call = {.target = target_of(id, &generate_operation)};
    assert_int_equal(call_read(&call, text_of(body), &host), STATUS_OK);
    assert_in_range(watcher.held, 1, 32 * 1024);
    for (Status status = STATUS_UNFINISHED; status != STATUS_OK;) {
        const bool is_own = call.groups == NULL || ((ContestCall *)call.state)->is_solved;
        const int64_t held = watcher.held;
        const Needs needs = call.needs;
        const int64_t questions = watcher.questions;
        int64_t allowed = is_own ? 0 : -1;
        do {
            assert_int_equal(watcher.held, held);
            watcher.allocations_left = allowed++;
            status = call_step(&call);
        } while (status == STATUS_NO_MEMORY);
        assert_true(status == STATUS_OK || status == STATUS_UNFINISHED);
        count_pages(&watcher);
        assert_in_range(watcher.most_written, 0, STOP_CHECK_INTERVAL * 16 / PAGE);
        assert_true(needs.nanoseconds > MILLISECOND || watcher.questions - questions < 20);
    }
    heap_host_close(&watcher.heap);
}

TEST(no_step_of_a_suite_works_long_unplanned_or_without_asking) {
    watch_steps("card-game", "{\"cases\":1,\"min_count\":2000000,\"max_count\":2000000}");
    watch_steps("cses-1730", "{\"cases\":1}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_test_of_every_problem),
        cmocka_unit_test(no_step_of_a_suite_works_long_unplanned_or_without_asking),
        cmocka_unit_test(files_that_take_more_than_their_numbers),
        cmocka_unit_test(long_files_of_any_filling_are_stopped_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
