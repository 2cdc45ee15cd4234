// The arguments of the commands on judge files and problems. Each function returns an exit status,
// having said what is wrong.
#ifndef TAKEAWAY_FLAGS_H
#define TAKEAWAY_FLAGS_H

#include "problems/suite.h"

typedef struct {
    const char *name; // without its dashes
    bool is_switch;
    const char *value; // NULL unless it is given
} Flag;

typedef struct {
    // The caller sets these.
    const char *usage;
    int least_operands;
    int most_operands;
    bool takes_command; // after "--"
    Flag flags[5];      // ends with a NULL name

    const char *operands[2];
    char *const *command;
} Arguments;

// A value follows its flag, or is joined to it by "=".
int arguments_read(Arguments *read, char *const *arguments);

// Takes the problem from the first operand, and the seed and the count from the first two flags.
// The suite comes with its default count.
int arguments_read_suite(const Arguments *read, Suite *suite);

#endif
