// The fast reader of integers, on each instruction set, against one that takes a byte at a time.

#include "arithmetic.h"
#include "base/text.h"
#include "support/rows.h"
#include "support/unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 700 };

// Returns the length of the next number with its separator, or 0 if it is not for the fast path.
static size_t read_plainly(const char *text, Separator separator, int64_t *value) {
    const char *number = text + strspn(text, " \t\r\n");
    const char *digits = number + (*number == '-');
    size_t count = strspn(digits, "0123456789");
    bool is_ended =
        separator == SEPARATOR_COMMA ? digits[count] == ',' : is_json_space(digits[count]);
    *value = strtoll(number, NULL, 10);
    return count == 0 || count > 16 || (*digits == '0' && count > 1) || !is_ended
               ? 0
               : (size_t)(digits + count + 1 - text);
}

// Reads from a copy of exactly the text's size, and returns how many numbers the runs took.
static int64_t check_runs(const char *string, Separator separator, Instructions instructions,
                          int64_t capacity) {
    size_t length = strlen(string);
    char *copy = memcpy(malloc(length + 1), string, length + 1);
    int64_t *values = malloc((size_t)capacity * sizeof *values);
    int64_t total = 0;
    size_t at = 0;
    for (IntegerRun run = {.count = 1}; run.count > 0; total += run.count) {
        size_t start = at;
        run = integer_run_split((Text){copy + at, length - at}, separator, instructions, values,
                                capacity);
        uint64_t magnitude = 0;
        for (int64_t i = 0, value = 0; i < run.count; i++) {
            size_t used = read_plainly(string + at, separator, &value);
            assert_true(used > 0);
            assert_int_equal(values[i], value);
            magnitude += magnitude_of(value);
            at += used;
        }
        assert_int_equal(run.length, at - start);
        assert_int_equal(run.magnitude, magnitude);
    }
    free(values);
    free(copy);
    return total;
}

static size_t write_numbers(char *text, Random *random, Separator separator) {
    static const char *const gaps[] = {"", "", " ", "\r\n\t  "};
    int64_t most_digits = random_between(random, 1, 16);
    int64_t last_gap = random_between(random, 0, 3);
    size_t length = 0;
    for (int i = 0; i < COUNT; i++) {
        int64_t bound = 1;
        for (int64_t digits = random_between(random, 1, most_digits); digits > 0; digits--) {
            bound *= 10;
        }
        int64_t value = random_between(random, 1 - bound, bound - 1);
        length += (size_t)sprintf(text + length, "%s%" PRId64 "%c",
                                  gaps[random_between(random, 0, last_gap)], value,
                                  separator == SEPARATOR_COMMA ? ',' : " \n\r\t"[i % 4]);
    }
    return length;
}

TEST(runs_read_what_is_plain_and_stop_at_any_other_byte) {
    static const char faults[] = "0-,+. \n/:e]\v\x01\xb1\xac\xa0";
    static char text[COUNT * 32];
    Random random = {11};
    for (int round = 0; round < 1000; round++) {
        Separator separator = round % 2 == 0 ? SEPARATOR_COMMA : SEPARATOR_SPACE;
        Instructions instructions =
            round % 6 < 4 ? instructions_available() : INSTRUCTIONS_PORTABLE;
        size_t length = write_numbers(text, &random, separator);
        int64_t capacity = random_between(&random, 1, COUNT);
        // The last few bytes are left to the caller.
        assert_true(check_runs(text, separator, instructions, capacity) > COUNT - 40);
        text[random_between(&random, 0, (int64_t)length - 1)] =
            faults[random_between(&random, 0, sizeof faults - 2)];
        check_runs(text, separator, instructions, capacity);
    }
}

TEST(line_ends_of_each_kind_count_once) {
    static const char *const kinds[] = {"\n", "\r\n", "\r", "7\n", " \r\n"};
    for (size_t kind = 0; kind < LENGTH_OF(kinds); kind++) {
        char text[3 * COUNT + 1] = "";
        char *end = text;
        for (int64_t count = 0; count < COUNT; count++) {
            assert_int_equal(count_line_ends(text_of(text)), count);
            end = stpcpy(end, kinds[kind]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_read_what_is_plain_and_stop_at_any_other_byte),
        cmocka_unit_test(line_ends_of_each_kind_count_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
