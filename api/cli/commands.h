// Each command takes its command line, already read, and returns the exit status.
#ifndef TAKEAWAY_COMMANDS_H
#define TAKEAWAY_COMMANDS_H

#include "cli/flags.h"
#include "cli/output.h"

typedef int CommandFunction(CommandLine *line);

// `command_solve` is also analyze, review and table.
CommandFunction command_serve, command_healthcheck, command_solve, command_judge, command_generate,
    command_check;

// Makes the suite of `generate` and `check`. Returns an exit status, having said what is wrong.
int make_suite(const CommandLine *line, Call *call);

#endif
