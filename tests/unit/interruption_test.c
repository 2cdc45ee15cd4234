// Every operation of every game, with each allocation refused in turn, stopped at each check, and
// with its body cut at every byte. The answer is the whole right one, or there is none.

#include "operations/catalogue.h"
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
    const Operation *operation;
    char body[4096];
} Trial;

static WholeCall run_plainly(const Game *game, const Operation *operation, const char *body) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    WholeCall whole = whole_call(&heap.host, game, operation, text_of(body));
    heap_host_close(&heap);
    return whole;
}

// The first move of the best line, as it is written.
static void print_first_move(const Game *game, const char *members, char *out, size_t capacity) {
    char body[2048];
    snprintf(body, sizeof body, "{%s,\"max_moves\":1}", members);
    char *reply = run_plainly(game, &solve_operation, body).reply;
    cJSON *json = cJSON_Parse(reply);
    cJSON *move = cJSON_GetObjectItem(cJSON_GetObjectItem(json, "moves")->child, "move");
    assert_true(cJSON_PrintPreallocated(move, out, (int)capacity, false));
    cJSON_Delete(json);
    free(reply);
}

// The game's example, with an escape in its first name. Where the row is all that it needs, the
// row is long enough for the kernels' blocks and the reader's fast path.
static void print_members(const Game *game, const Operation *operation, const char *row, char *out,
                          size_t capacity) {
    const char *json = operation == &table_operation ? game->table_example : game->example;
    bool needs_only_a_row = game_supports(game, &judge_operation) &&
                            game->members[0]->type == MEMBER_LIST &&
                            form_of((Target){game, &judge_operation, NULL}).required == 0 &&
                            !bounds_are_set(game->members[0]->length);
    Form suite = form_of((Target){game, &generate_operation, NULL});
    Words example = form_example(&suite);
    json = operation == &generate_operation ? example.text : json;
    if (operation != &table_operation && operation != &generate_operation && needs_only_a_row) {
        snprintf(out, capacity, "\"v\\u0061lues\":[1e1,%s]", row);
    } else {
        snprintf(out, capacity, "\"\\u00%x%.*s", (unsigned)json[2], (int)strlen(json) - 4,
                 json + 3);
    }
}

static Trial sample_of(const Game *game, const Operation *operation) {
    Trial sample = {.game = game, .operation = operation};
    char row[1024] = "3";
    for (int i = 0; i < 300; i++) {
        snprintf(row + strlen(row), sizeof row - strlen(row), ",%d", 1 + i * i % 23);
    }
    char members[1200];
    print_members(game, operation, row, members, sizeof members);
    char history[128] = "";
    if (game->scoring != SCORING_SOLO && operation != &table_operation &&
        operation != &generate_operation) {
        char move[64];
        print_first_move(game, members, move, sizeof move);
        snprintf(history, sizeof history, ",\"history\":[%s]", move);
    }
    if (operation == &judge_operation) {
        int64_t most = game->members[0]->length.most;
        const char *short_row = most == 1 ? "19" : "4,9";
        snprintf(sample.body, sizeof sample.body,
                 game->members[0]->type == MEMBER_LIST ? "[%s]" : "10%.0s",
                 most > 0 ? short_row : row);
    } else if (operation == &verify_operation) {
        // The first best move, whose history is cut open to be the reply's line.
        const char *line = *history == '\0' ? ",\"score\":1" : strchr(history, ':');
        snprintf(sample.body, sizeof sample.body, "{\"request\":{%s},\"reply\":{\"moves\"%s%s}}",
                 members, *history == '\0' ? ":[]" : "", line);
    } else if (operation == &play_operation) {
        snprintf(sample.body, sizeof sample.body, "{%s%s,\"skill\":100}", members, history);
    } else {
        snprintf(sample.body, sizeof sample.body,
                 operation == &batch_operation ? "{\"requests\":[{%s%s%s},null]}" : "{%s%s%s}",
                 members, history, operation == &solve_operation ? ",\"moves\":true" : "");
    }
    return sample;
}

static int64_t cjson_allocations_left = INT64_MAX;

static bool cjson_failure_lasts;
static int64_t cjson_live_blocks;

static void *cjson_allocate(size_t bytes) {
    int64_t left = cjson_allocations_left--;
    if (left == 0 || (left < 0 && cjson_failure_lasts)) {
        errno = ENOMEM;
        return NULL;
    }
    cjson_live_blocks++;
    return malloc(bytes);
}

static void cjson_release(void *block) {
    cjson_live_blocks -= block != NULL;
    free(block);
}

typedef enum { FAULT_NONE, FAULT_HOST_MEMORY, FAULT_STOP } Fault;

static WholeCall run_with(const Trial *sample, Fault fault, int64_t when) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    heap.allocations_left = fault == FAULT_HOST_MEMORY ? when : INT64_MAX;
    heap.checks_left = fault == FAULT_STOP ? when : INT64_MAX;
    WholeCall outcome =
        whole_call(&heap.host, sample->game, sample->operation, text_of(sample->body));
    heap_host_close(&heap);
    return outcome;
}

// Moves the fault later until the call no longer meets it. Returns how often it did.
static int64_t sweep_fault(const Trial *sample, Fault fault, Status expected) {
    WholeCall undisturbed = run_with(sample, FAULT_NONE, 0);
    assert_non_null(undisturbed.reply);
    int64_t when = 0;
    WholeCall outcome;
    while ((outcome = run_with(sample, fault, when)).reply == NULL) {
        assert_int_equal(outcome.status, expected);
        when++;
    }
    assert_string_equal(outcome.reply, undisturbed.reply);
    free(outcome.reply);
    free(undisturbed.reply);
    return when;
}

static void for_each_sample(void (*check)(const Trial *sample)) {
    for (size_t g = 0; g < game_count; g++) {
        for (Operations each = catalogue.operations; *each != NULL; each++) {
            const Operation *operation = *each;
            if (game_supports(games[g], operation)) {
                Trial sample = sample_of(games[g], operation);
                check(&sample);
            }
        }
    }
}

static void check_allocations(const Trial *sample) {
    assert_true(sweep_fault(sample, FAULT_HOST_MEMORY, STATUS_NO_MEMORY) > 0);
}

// The server takes a step again once there is memory for it, with all that the call has kept.
static void check_retries(const Trial *sample) {
    WholeCall undisturbed = run_with(sample, FAULT_NONE, 0);
    bool has_failed = true;
    for (int64_t when = 0; has_failed; when++) {
        HeapHost heap;
        heap_host_open(&heap, instructions_available());
        Call call = call_about((Target){sample->game, sample->operation, NULL});
        assert_int_equal(call_read(&call, text_of(sample->body), &heap.host), STATUS_OK);
        heap.allocations_left = when;
        has_failed = false;
        for (Status status; (status = call_step(&call)) != STATUS_OK;) {
            assert_true(status == STATUS_UNFINISHED || (status == STATUS_NO_MEMORY && !has_failed));
            has_failed |= status == STATUS_NO_MEMORY;
            heap.allocations_left = has_failed ? INT64_MAX : heap.allocations_left;
        }
        char *reply = reply_of(&call);
        assert_string_equal(reply, undisturbed.reply);
        free(reply);
        heap_host_close(&heap);
    }
    free(undisturbed.reply);
}

TEST(each_step_taken_again) {
    for_each_sample(check_retries);
    check_retries(&(Trial){target_of("heap-game", NULL).game, &verify_operation,
                           "{\"request\":{\"rules\":\"n -> n - 2\",\"values\":[7]},\"reply\":"
                           "{\"moves\":[{\"heap\":0,\"to\":[5]},{\"heap\":0,\"to\":[4]}]}}"});
}

static void check_stops(const Trial *sample) {
    assert_true(sweep_fault(sample, FAULT_STOP, STATUS_STOPPED) > 0);
}

static void check_cuts(const Trial *sample) {
    if (sample->operation == &judge_operation && sample->game->members[0]->type != MEMBER_LIST) {
        return; // part of a length is a length
    }
    Trial cut = *sample; // an empty body asks for the usual suite
    for (size_t length = strlen(cut.body); length-- > (sample->operation == &generate_operation);) {
        cut.body[length] = '\0';
        WholeCall outcome = run_with(&cut, FAULT_NONE, 0);
        assert_null(outcome.reply);
        assert_int_equal(error_kinds[outcome.error.code].status, 400);
    }
}

TEST(each_allocation_refused) {
    for_each_sample(check_allocations);
}

static void check_document(char *(*print)(void)) {
    char *whole = print();
    char *printed = NULL;
    int64_t when = 0;
    for (; printed == NULL; when++) {
        cjson_allocations_left = when;
        printed = print();
        assert_int_equal(cjson_live_blocks, 0);
    }
    cjson_allocations_left = INT64_MAX;
    assert_true(when > 1);
    assert_string_equal(printed, whole);
    free(printed);
    free(whole);
}

static char *print_games(void) {
    return catalogue_print_games(catalogue.operations, NULL);
}

TEST(each_allocation_of_a_document_refused) {
    for (int lasts = 1; lasts >= 0; lasts--) {
        cjson_failure_lasts = lasts;
        check_document(print_games);
        check_document(catalogue_print_errors);
    }
}

TEST(stopped_at_each_check) {
    for_each_sample(check_stops);
}

TEST(cut_at_every_byte) {
    for_each_sample(check_cuts);
}

TEST(long_bodies_are_stopped_while_they_are_read) {
    enum { LENGTH = 4 * STOP_CHECK_INTERVAL };
    static const char *const fillings[] = {"1,", "ab", "1\0", "  ", "11", "00"};
    static char body[LENGTH];
    for (size_t kind = 0; kind < LENGTH_OF(fillings); kind++) {
        for (size_t i = 0; i < LENGTH; i++) {
            body[i] = fillings[kind][i % 2];
        }
        body[0] = kind == 1 ? '"' : '[';
        body[1] = (char)(kind == 0 ? ' ' : body[1]);
        if (kind == LENGTH_OF(fillings) - 1) {
            body[1] = '1';
            body[2] = 'e';
        }
        HeapHost heap;
        heap_host_open(&heap, INSTRUCTIONS_PORTABLE);
        heap.checks_left = 1;
        WholeCall outcome =
            whole_call(&heap.host, games[0], &solve_operation, (Text){body, LENGTH});
        assert_int_equal(outcome.status, STATUS_STOPPED);
        heap_host_close(&heap);
    }
}

int main(void) {
    cJSON_InitHooks(&(cJSON_Hooks){cjson_allocate, cjson_release});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_refused),
        cmocka_unit_test(each_step_taken_again),
        cmocka_unit_test(each_allocation_of_a_document_refused),
        cmocka_unit_test(stopped_at_each_check),
        cmocka_unit_test(cut_at_every_byte),
        cmocka_unit_test(long_bodies_are_stopped_while_they_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
