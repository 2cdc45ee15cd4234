#include "commands/commands.h"
#include "commands/flags.h"
#include "commands/output.h"
#include "problems/listing.h"

#include <stdio.h>

int command_problems(char *const *arguments) {
    Arguments read = {.usage = "problems [--json]", .flags = {{.name = "json", .is_switch = true}}};
    int status = arguments_read(&read, arguments);
    if (status != EXIT_OK) {
        return status;
    }
    if (read.flags[0].value != NULL) {
        return output_document(listing_print());
    }
    for (size_t i = 0; i < problem_count; i++) {
        printf("%-22s %s\n", problems[i].id, problems[i].name);
    }
    return EXIT_OK;
}
