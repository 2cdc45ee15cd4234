// Calls a solution's function for each input; see runner.h, and build.sh for the macros.
// All but the call comes before the solution, out of the reach of its macros.

// A solution may use these with no include.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef OWN_BOOL
#include <stdbool.h>
#endif

// In both widths, since only the call knows which it wants.
static struct {
    int count;
    int *ints;
    long long *longs;
} driver_arguments[ARGUMENT_COUNT];

static FILE *driver_answers;

#define INT(i) driver_arguments[i].ints[0]
#define LONG(i) driver_arguments[i].longs[0]
#define INT_LIST(i) driver_arguments[i].ints, driver_arguments[i].count
#define LONG_LIST(i) driver_arguments[i].longs, driver_arguments[i].count

static void driver_read(FILE *calls, int index) {
    char *line = NULL;
    size_t room = 0;
    ssize_t length = getline(&line, &room, calls);
    if (length < 0) {
        exit(EXIT_SUCCESS);
    }
    size_t most = (size_t)length / 2 + 1;
    int *ints = calloc(most, sizeof *ints);
    long long *longs = calloc(most, sizeof *longs);
    int count = 0;
    for (char *at = line; (at = strpbrk(at, "-0123456789")) != NULL; count++) {
        longs[count] = strtoll(at, &at, 10);
        ints[count] = (int)longs[count];
    }
    free(line);
    driver_arguments[index].count = count;
    driver_arguments[index].ints = ints;
    driver_arguments[index].longs = longs;
}

static inline void driver_answer_string(const char *result) {
    fprintf(driver_answers, "%s\n", result == NULL ? "NULL" : result);
}

static inline void driver_answer_number(long long result) {
    if (strcmp(RETURNS, "bool") == 0) {
        driver_answer_string(result != 0 ? "true" : "false");
    } else {
        fprintf(driver_answers, "%lld\n", result);
    }
}

static void driver_call(void);

int main(void) {
    FILE *calls = fopen("/proc/self/fd/100", "r");
    driver_answers = fopen("/proc/self/fd/101", "w");
    setvbuf(stdout, NULL, _IOLBF, 0); // so that a crash loses no line
#ifdef NO_FUNCTION
    fputs("misfit", driver_answers);
    return EXIT_FAILURE;
#endif
    for (;;) {
        fflush(stdout);
        fputc('\0', driver_answers);
        fflush(driver_answers);
        for (int i = 0; i < ARGUMENT_COUNT; i++) {
            free(driver_arguments[i].ints);
            free(driver_arguments[i].longs);
            driver_read(calls, i);
        }
        driver_call();
    }
}

#define main solution_main
#include SOURCE // NOLINT(bugprone-suspicious-include)

// A function of another shape must not be called.
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

static void driver_call(void) {
#ifndef NO_FUNCTION
    __auto_type result = FUNCTION(ARGUMENTS);
    _Generic(result, char *: driver_answer_string, const char *: driver_answer_string,
             default: driver_answer_number)(result);
#endif
}
