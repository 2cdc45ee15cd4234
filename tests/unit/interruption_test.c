// Every operation of every game, with each allocation refused in turn, stopped at each check, and
// with its body cut at every byte. The answer is the whole right one, or there is none.

#include "support/heap_host.h"
#include "support/unit.h"
#include "support/whole_call.h"

#include <cjson/cJSON.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Game *game;
    Operation operation;
    char body[4096];
} Example;

static Example example_of(const Game *game, Operation operation) {
    Example example = {.game = game, .operation = operation};
    char row[1024] = "-3,1e1";
    for (int i = 0; i < 300; i++) {
        snprintf(row + strlen(row), sizeof row - strlen(row), ",%d", i * i % 23);
    }
    char request[2048] = "{\"l\\u0065ngth\":\"1000\",\"moves\":true}";
    if (game->row != NULL) {
        snprintf(request, sizeof request, "{\"v\\u0061lues\":[%s],\"history\":[%s]%s}", row,
                 rules_take_from_ends(game->row) ? "\"l\\u0065ft\",\"right\"" : "1,2",
                 operation == OPERATION_SOLVE ? ",\"moves\":true" : "");
    }
    if (operation == OPERATION_JUDGE) {
        snprintf(example.body, sizeof example.body, game->row == NULL ? "10%.0s" : "[%s]",
                 row + strlen("-3,1e1,"));
    } else {
        snprintf(example.body, sizeof example.body,
                 operation == OPERATION_BATCH ? "{\"requests\":[%s,null]}" : "%s", request);
    }
    return example;
}

static int64_t cjson_allocations_left = INT64_MAX;

static void *cjson_allocate(size_t bytes) {
    if (cjson_allocations_left-- == 0) {
        errno = ENOMEM;
        return NULL;
    }
    return malloc(bytes);
}

typedef enum { FAULT_NONE, FAULT_HOST_MEMORY, FAULT_CJSON_MEMORY, FAULT_STOP } Fault;

static Outcome run_with(const Example *example, Fault fault, int64_t when) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    heap.allocations_left = fault == FAULT_HOST_MEMORY ? when : INT64_MAX;
    heap.checks_left = fault == FAULT_STOP ? when : INT64_MAX;
    cjson_allocations_left = fault == FAULT_CJSON_MEMORY ? when : INT64_MAX;
    Outcome outcome =
        whole_call(&heap.host, example->game, example->operation, text_of(example->body));
    heap_host_close(&heap);
    return outcome;
}

// Moves the fault later until the call no longer meets it. Returns how often it did.
static int64_t sweep_fault(const Example *example, Fault fault, Status expected) {
    Outcome undisturbed = run_with(example, FAULT_NONE, 0);
    assert_non_null(undisturbed.reply);
    int64_t when = 0;
    Outcome outcome;
    while ((outcome = run_with(example, fault, when)).reply == NULL) {
        assert_int_equal(outcome.status, expected);
        when++;
    }
    assert_string_equal(outcome.reply, undisturbed.reply);
    free(outcome.reply);
    free(undisturbed.reply);
    return when;
}

static void for_each_example(void (*check)(const Example *example)) {
    for (size_t g = 0; g < game_count; g++) {
        for (Operation operation = 0; operation < OPERATION_COUNT; operation++) {
            if (game_supports(games[g], operation)) {
                Example example = example_of(games[g], operation);
                check(&example);
            }
        }
    }
}

static void check_allocations(const Example *example) {
    assert_true(sweep_fault(example, FAULT_HOST_MEMORY, STATUS_NO_MEMORY) > 0);
    int64_t cjson_faults = sweep_fault(example, FAULT_CJSON_MEMORY, STATUS_NO_MEMORY);
    assert_true(cjson_faults > 0 || example->operation == OPERATION_JUDGE);
}

static void check_stops(const Example *example) {
    assert_true(sweep_fault(example, FAULT_STOP, STATUS_STOPPED) > 0);
}

static void check_cuts(const Example *example) {
    if (example->operation == OPERATION_JUDGE && example->game->row == NULL) {
        return; // part of a length is a length
    }
    Example cut = *example;
    for (size_t length = strlen(cut.body); length-- > 0;) {
        cut.body[length] = '\0';
        Outcome outcome = run_with(&cut, FAULT_NONE, 0);
        assert_null(outcome.reply);
        assert_int_equal(problem_status(outcome.problem.code), 400);
    }
}

TEST(each_allocation_refused) {
    for_each_example(check_allocations);
}

TEST(stopped_at_each_check) {
    for_each_example(check_stops);
}

TEST(cut_at_every_byte) {
    for_each_example(check_cuts);
}

TEST(long_bodies_are_stopped_while_they_are_read) {
    enum { LENGTH = 4 * STOP_CHECK_INTERVAL };
    static const char *const fillings[] = {"1,", "ab", "1\0"};
    static char body[LENGTH];
    for (size_t kind = 0; kind < 3; kind++) {
        for (size_t i = 0; i < LENGTH; i++) {
            body[i] = fillings[kind][i % 2];
        }
        body[0] = kind == 1 ? '"' : '[';
        body[1] = (char)(kind == 0 ? ' ' : body[1]);
        HeapHost heap;
        heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
        heap.checks_left = 1;
        Outcome outcome = whole_call(&heap.host, games[0], OPERATION_SOLVE, (Text){body, LENGTH});
        assert_int_equal(outcome.status, STATUS_STOPPED);
        heap_host_close(&heap);
    }
}

int main(void) {
    cJSON_InitHooks(&(cJSON_Hooks){cjson_allocate, free});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_refused),
        cmocka_unit_test(stopped_at_each_check),
        cmocka_unit_test(cut_at_every_byte),
        cmocka_unit_test(long_bodies_are_stopped_while_they_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
