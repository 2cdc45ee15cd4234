// The options of every command. Those in the table are described there, and the rest are the
// members of the command's request, whose reader checks them.
#ifndef TAKEAWAY_FLAGS_H
#define TAKEAWAY_FLAGS_H

#include "operations/call.h"
#include "server/settings.h"

// Which of the table's options a command takes.
typedef enum { FLAGS_SERVER = 1, FLAGS_JSON = 2, FLAGS_CHECK = 4, FLAGS_TEXT = 8 } FlagGroups;

// A command line, once it has been read.
typedef struct {
    Target target;
    Form form; // with no members unless there is a target
    Parameters parameters;
    const char **operands; // without the target; with room for every argument
    int operand_count;
    char *const *program; // what follows "--", for a command that runs one

    Settings settings;
    bool wants_json;
    bool wants_text;
    Nanoseconds time_limit;
    int64_t memory_limit;

    Account *account; // with all the memory that the machine has
} CommandLine;

// Reads the arguments, apart from the one that names the target, and then the variables. A value
// follows its option or is joined to it by "=", and of a repeated option the last counts. Returns
// an exit status, having said what is wrong.
int flags_read(CommandLine *line, FlagGroups groups, char *const *arguments, const char *target);

// One line for each option. The form may be NULL.
void flags_print_help(FlagGroups groups, const Form *form);

#endif
