// Integers on their way in and out.

#include "base/json.h"
#include "base/text.h"
#include "support/rows.h"
#include "support/unit.h"

#include <inttypes.h>
#include <stdio.h>

TEST(a_number_is_an_integer_by_its_exact_value) {
    static const struct {
        const char *text;
        NumberKind kind;
        int64_t value;
    } cases[] = {
        {"-0", NUMBER_INTEGER, 0},
        {"12.0", NUMBER_INTEGER, 12},
        {"1E+3", NUMBER_INTEGER, 1000},
        {"-1.25e2", NUMBER_INTEGER, -125},
        {"100e-2", NUMBER_INTEGER, 1},
        {"0.001e3", NUMBER_INTEGER, 1},
        {"0e-7", NUMBER_INTEGER, 0},
        {"0.0e999999999999999999999999", NUMBER_INTEGER, 0},
        {"1000000000000000000000000000000e-29", NUMBER_INTEGER, 10},
        {"9007199254740993", NUMBER_INTEGER, INT64_C(9007199254740993)},
        {"9.223372036854775807e18", NUMBER_INTEGER, INT64_MAX},
        {"9223372036854775808", NUMBER_HUGE, 0},
        {"-18446744073709551616", NUMBER_HUGE, 0},
        {"1e19", NUMBER_HUGE, 0},
        {"1e999999999999999999999999", NUMBER_HUGE, 0},
        {"1.5", NUMBER_FRACTION, 0},
        {"1.0000000000000000001", NUMBER_FRACTION, 0},
        {"18446744073709551616.5", NUMBER_FRACTION, 0},
        {"1e-999999999999999999999999", NUMBER_FRACTION, 0},
        {"", NUMBER_MALFORMED, 0},
        {"-", NUMBER_MALFORMED, 0},
        {"01", NUMBER_MALFORMED, 0},
        {"1.", NUMBER_MALFORMED, 0},
        {"-.5", NUMBER_MALFORMED, 0},
        {"1.e2", NUMBER_MALFORMED, 0},
        {"1e+", NUMBER_MALFORMED, 0},
    };
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        JsonNumber number = json_number_read(text_of(cases[i].text));
        assert_int_equal(number.kind, cases[i].kind);
        assert_int_equal(number.kind == NUMBER_INTEGER ? number.value : 0, cases[i].value);
    }
}

static int64_t random_integer(Random *random, int64_t most_digits) {
    int64_t bound = 1;
    for (int64_t digits = random_between(random, 1, most_digits); digits > 0; digits--) {
        bound *= 10;
    }
    return random_between(random, 1 - bound, bound - 1);
}

TEST(a_run_reads_integers_of_every_length) {
    enum { COUNT = 1000 };
    static const char *const gaps[] = {"", " ", "\r\n\t  "};
    static char text[COUNT * 32];
    int64_t written[COUNT];
    int64_t read[COUNT];
    Random random = {7};
    size_t length = 0;
    uint64_t magnitude = 0;
    for (int i = 0; i < COUNT; i++) {
        written[i] = random_integer(&random, 16);
        magnitude += magnitude_of(written[i]);
        length += (size_t)snprintf(text + length, 32, "%s%" PRId64 ",", gaps[i % 3], written[i]);
    }
    IntegerRun run = integer_run_split((Text){text, sizeof text}, SEPARATOR_COMMA,
                                       instructions_available(), read, COUNT);
    assert_int_equal(run.count, COUNT);
    assert_int_equal(run.length, length);
    assert_int_equal(run.magnitude, magnitude);
    assert_memory_equal(read, written, sizeof read);
    assert_int_equal(count_commas((Text){text, length}), COUNT);
}

TEST(a_run_stops_before_anything_else) {
    static const char *const others[] = {"",     "-",           "--1",
                                         "01",   "-01",         "1.0",
                                         "1e1",  "1 ",          "\v1",
                                         "+1",   "1234567:901", "/",
                                         "\xb1", "1]",          "12345678901234567"};
    for (size_t i = 0; i < LENGTH_OF(others); i++) {
        char text[256] = "";
        int64_t values[4];
        snprintf(text, sizeof text, "7,%s,8,", others[i]);
        IntegerRun run = integer_run_split((Text){text, sizeof text}, SEPARATOR_COMMA,
                                           instructions_available(), values, LENGTH_OF(values));
        assert_int_equal(run.count, 1);
        assert_int_equal(run.length, strlen("7,"));
    }
}

static void check_printing(int64_t value) {
    char printed[64];
    char expected[64];
    *put_integer(printed, value) = '\0';
    snprintf(expected, sizeof expected, "%" PRId64, value);
    assert_string_equal(printed, expected);
}

TEST(integers_are_printed_digit_for_digit) {
    Random random = {8};
    for (int i = 0; i < 10000; i++) {
        check_printing(random_integer(&random, 18));
    }
    for (int64_t power = 1; power < INT64_MAX / 10; power *= 10) {
        check_printing(power - 1);
        check_printing(-power * 10);
    }
    check_printing(INT64_MIN);
    check_printing(INT64_MAX);
}

TEST(milliseconds_have_three_places) {
    char printed[64];
    *put_milliseconds(printed, 12034999) = '\0';
    assert_string_equal(printed, "12.034");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_is_an_integer_by_its_exact_value),
        cmocka_unit_test(a_run_reads_integers_of_every_length),
        cmocka_unit_test(a_run_stops_before_anything_else),
        cmocka_unit_test(integers_are_printed_digit_for_digit),
        cmocka_unit_test(milliseconds_have_three_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
