// The tables of octal games and of Grundy's game, against the recurrence that tries every split.

#include "games/octal_game/octal_table.h"
#include "reference/textbook_others.h"
#include "support/heap_host.h"
#include "support/rows.h"
#include "support/unit.h"

#include <stdlib.h>

enum { MOST_HEAPS = 30001 };

static int naive[MOST_HEAPS];

// A NULL code is Grundy's game.
static void fill_naively(const char *code, int count) {
    static int reached_from[1 << 16];
    const char *digits = code == NULL ? "4." : code;
    memset(reached_from, 0, sizeof reached_from);
    for (int heap = 1; heap < count; heap++) {
        for (int take = 0; take <= heap && digits[take + 1] != '\0'; take++) {
            int digit = digits[take + (take > 0)] - '0';
            int rest = heap - take;
            if ((digit & (rest == 0 ? 1 : 2)) != 0) {
                reached_from[naive[rest]] = heap;
            }
            for (int part = 1; digit >= 4 && 2 * part + (code == NULL) <= rest; part++) {
                reached_from[naive[part] ^ naive[rest - part]] = heap;
            }
        }
        for (naive[heap] = 0; reached_from[naive[heap]] == heap;) {
            naive[heap]++;
        }
    }
}

static Question question_of(const char *code, Goal goal) {
    const char *id = code == NULL ? "grundy-game" : "octal-game";
    Question question;
    question_start(&question, game_find(id, strlen(id)), goal);
    if (code != NULL) {
        question.arguments[1] = (Argument){.text = code, .count = (int64_t)strlen(code)};
    }
    return question;
}

static void set_number(Question *question, const char *name, int64_t number) {
    question->arguments[slot_named(question->members, name)].number = number;
}

static void check_table(const char *code, int count) {
    fill_naively(code, count);
    Question question = question_of(code, GOAL_TABLE);
    question.skips_period = true;
    set_number(&question, "up_to", count - 1);
    for (Instructions each = INSTRUCTIONS_PORTABLE; each <= instructions_available(); each++) {
        HeapHost heap;
        heap_host_open(&heap, each);
        Answer answer;
        assert_int_equal(ask(&answer, &question, &heap.host), STATUS_OK);
        for (int size = 0; size < count; size++) {
            if (answer.solution.table.nim_values[size] != naive[size]) {
                fail_msg("heap %d of %s", size, code == NULL ? "Grundy's game" : code);
            }
        }
        heap_host_close(&heap);
    }
}

// The benchmark's baseline must find that two heaps of one value are lost.
static void check_baseline(const char *code, int last) {
    int64_t heaps[] = {last, 0};
    while (naive[heaps[1]] != naive[last]) {
        heaps[1]++;
    }
    Usual *usual = code == NULL ? textbook_grundy_64 : textbook_octal_64;
    UsualList text = {.items = (const void *)code};
    assert_int_equal(usual((UsualList){.items = heaps, .count = 2}, text), -1);
    assert_int_equal(usual((UsualList){.items = heaps, .count = 1}, text), naive[last] ? 1 : -1);
}

// Each of these changes its mask on the way. 0.106 and 0.127 need the parity in it.
TEST(famous_games_far_out) {
    static const char *const codes[] = {"0.16",  "0.56",  "0.6",   "0.007",
                                        "0.376", "0.106", "0.127", NULL};
    for (size_t i = 0; i < LENGTH_OF(codes); i++) {
        int count = codes[i] == NULL ? MOST_HEAPS : 12000;
        check_table(codes[i], count);
        check_baseline(codes[i], count - 1);
    }
}

TEST(random_codes) {
    Random random = {20};
    for (int round = 0; round < 250; round++) {
        char code[MOST_CODE_DIGITS + 3] = {round % 5 == 0 ? '4' : '0', '.'};
        int64_t length = random_between(&random, 0, round % 8 == 0 ? MOST_CODE_DIGITS : 5);
        for (int64_t i = 0; i < length; i++) {
            code[2 + i] = (char)random_between(&random, '0', '7');
        }
        check_table(code, (int)random_between(&random, 1, round % 10 == 1 ? 4000 : 700));
    }
}

// No table that a test can wait for has such values, so this one is given them.
TEST(value_that_does_not_fit_is_refused) {
    enum { KNOWN = 4 * NIM_VALUE_COUNT };
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    int64_t size = 1;
    Question question = question_of("4.", GOAL_TABLE);
    set_number(&question, "search", 2 * (int64_t)KNOWN);
    Answer answer;
    RuleError error;
    assert_int_equal(answer_begin(&answer, &question, &heap.host, &error), STATUS_OK);
    answer_plan(&answer, LAST_ATTEMPT);
    SharedTable shared = {.bytes = answer.plan.table_cost.bytes};
    OctalTable *table = shared.memory = host_allocate(&heap.host, shared.bytes);
    Sweep sweep = {.table = &shared, .host = &heap.host};
    OctalCode code = {.digits = {LEAVES_TWO}};
    octal_table_fill(&sweep, &code, 0, 2 * (int64_t)KNOWN);
    for (; table->known.count < KNOWN; table->known.count++) {
        NimValue value = table->known.count <= KNOWN / 2 ? (NimValue)table->known.count : 0;
        octal_set_value(table, table->known.count, value);
    }
    table->limit = NIM_VALUE_COUNT;
    table->next_look = table->room;

    assert_int_equal(answer_solve(&answer, &shared, &heap.host, &error), STATUS_REFUSED);
    assert_string_equal(error.member, "search");
    question.goal = GOAL_SCORE;
    question.arguments[0] = (Argument){.items = &size, .count = 1};
    for (size = KNOWN - 1; size <= KNOWN; size++) {
        assert_int_equal(answer_begin(&answer, &question, &heap.host, &error), STATUS_OK);
        answer_plan(&answer, LAST_ATTEMPT);
        assert_int_equal(answer_solve(&answer, &shared, &heap.host, &error),
                         size < KNOWN ? STATUS_OK : STATUS_REFUSED);
    }
    assert_non_null(strstr(error.reason, "above 65535"));
    heap_host_close(&heap);
}

TEST(early_period_is_planned_as_small_work) {
    HeapHost heap;
    heap_host_open(&heap, instructions_available());
    int64_t size = MAX_EXACT;
    Question question = question_of("0.77", GOAL_LINE);
    question.arguments[0] = (Argument){.items = &size, .count = 1};
    question.max_moves = 1;
    set_number(&question, "search", 25000000);
    Answer answer;
    assert_int_equal(ask(&answer, &question, &heap.host), STATUS_OK);
    assert_in_range(answer.plan.cost.nanoseconds + answer.plan.table_cost.nanoseconds, 1, 120000);
    assert_in_range(answer.plan.cost.bytes + answer.plan.table_cost.bytes, 1, 20000);
    heap_host_close(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(famous_games_far_out),
        cmocka_unit_test(random_codes),
        cmocka_unit_test(value_that_does_not_fit_is_refused),
        cmocka_unit_test(early_period_is_planned_as_small_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
