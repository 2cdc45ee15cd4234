#include "commands/flags.h"

#include "commands/commands.h"
#include "commands/output.h"
#include "problems/listing.h"

// Leaves `*at` at the last argument that it used.
static int read_flag(Flag *flags, char *const **at) {
    const char *argument = **at;
    size_t length = strcspn(argument, "=");
    for (Flag *flag = flags; flag->name != NULL && argument[1] == '-'; flag++) {
        if (!text_is((Text){argument + 2, length - 2}, flag->name)) {
            continue;
        }
        bool is_joined = argument[length] == '=';
        if (flag->value != NULL) {
            return output_misuse("--%s is given twice. Keep one.", flag->name);
        }
        if (flag->is_switch ? is_joined : !is_joined && (*at)[1] == NULL) {
            return output_misuse("--%s %s value.", flag->name,
                                 flag->is_switch ? "takes no" : "needs a");
        }
        flag->value = is_joined || flag->is_switch ? argument + length + is_joined : *++*at;
        return EXIT_OK;
    }
    return output_unknown_argument(argument);
}

int arguments_read(Arguments *read, char *const *arguments) {
    int count = 0;
    bool reads_flags = true;
    for (char *const *at = arguments; *at != NULL && read->command == NULL; at++) {
        int status = EXIT_OK;
        if (reads_flags && strcmp(*at, "--") == 0) {
            reads_flags = false;
            read->command = read->takes_command && at[1] != NULL ? at + 1 : NULL;
        } else if (reads_flags && (*at)[0] == '-' && (*at)[1] != '\0') {
            status = read_flag(read->flags, &at);
        } else if (count < read->most_operands) {
            read->operands[count++] = *at;
        } else {
            status = output_misuse("unexpected argument \"%s\". Usage: takeaway %s",
                                   quote(text_of(*at)).text, read->usage);
        }
        if (status != EXIT_OK) {
            return status;
        }
    }
    return count < read->least_operands || (read->takes_command && read->command == NULL)
               ? output_misuse("usage: takeaway %s", read->usage)
               : EXIT_OK;
}

static int read_integer(const Flag *flag, Bounds bounds, int64_t *number) {
    if (flag->value == NULL ||
        (text_to_integer(text_of(flag->value), number) && bounds_hold(bounds, *number))) {
        return EXIT_OK;
    }
    return output_misuse("--%s is \"%s\", but it must be from %" PRId64 " to %" PRId64 ".",
                         flag->name, quote(text_of(flag->value)).text, bounds.least, bounds.most);
}

int arguments_read_suite(const Arguments *read, Suite *suite) {
    suite->problem = problem_find(text_of(read->operands[0]));
    suite->seed = suite_seed_member.default_value;
    if (suite->problem == NULL) {
        Error error;
        listing_refuse_problem(text_of(read->operands[0]), &error);
        return output_misuse("%s", error.detail);
    }
    int status = read_integer(&read->flags[0], suite_seed_member.bounds, &suite->seed);
    return status == EXIT_OK
               ? read_integer(&read->flags[1], suite_count_member.bounds, &suite->count)
               : status;
}
