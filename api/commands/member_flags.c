#include "commands/member_flags.h"

#include "commands/commands.h"
#include "commands/output.h"
#include "json/scanner.h"

#include <stdlib.h>

typedef struct {
    const Form *form;
    const Host *host;
    const char *values[SLOT_COUNT]; // as typed; of a flag that is repeated, the last
    const char **numbers;
    size_t number_count;
} Line;

static char flag_character(char name_character) {
    return (char)(name_character == '_' ? '-' : name_character);
}

// A member's own spelling, with its underscores, is taken too.
static bool is_flag_of(Text flag, const Member *member) {
    bool matches = member != NULL && flag.length == strlen(member->name);
    for (size_t i = 0; matches && i < flag.length; i++) {
        matches = flag_character(flag.bytes[i]) == flag_character(member->name[i]);
    }
    return matches;
}

void member_flags_print_usage(const Form *form, FILE *out) {
    static const char *const placeholders[] = {[MEMBER_BOOLEAN] = "",
                                               [MEMBER_INTEGER] = " N",
                                               [MEMBER_LONG_INTEGER] = " N",
                                               [MEMBER_STRING] = " TEXT",
                                               [MEMBER_LIST] = " N,N,...",
                                               [MEMBER_LISTS] = " JSON",
                                               [MEMBER_MOVES] = " MOVE,MOVE,..."};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Member *member = form->members[slot];
        if (member != NULL) {
            fputs(" --", out);
            for (const char *c = member->name; *c != '\0'; c++) {
                fputc(flag_character(*c), out);
            }
            bool is_json =
                member->type == MEMBER_MOVES && form->game->family->move.notation != NOTATION_BARE;
            fputs(placeholders[is_json ? MEMBER_LISTS : member->type], out);
        }
    }
}

static int refuse_flag(const Form *form, const char *argument) {
    fprintf(stderr, "takeaway: unknown option \"%s\". %s %s takes", quote(text_of(argument)).text,
            operation_name(form->operation), form->game->id);
    member_flags_print_usage(form, stderr);
    fputc('\n', stderr);
    return EXIT_USAGE;
}

// Moves `*arguments` to the flag's last word.
static int read_flag(Line *line, char *const **arguments) {
    const char *argument = **arguments;
    size_t length = strcspn(argument, "=");
    for (int slot = 0; slot < SLOT_COUNT && strncmp(argument, "--", 2) == 0; slot++) {
        const Member *member = line->form->members[slot];
        if (!is_flag_of((Text){argument + 2, length - 2}, member)) {
            continue;
        }
        if (argument[length] == '=') {
            line->values[slot] = argument + length + 1;
        } else {
            line->values[slot] = member->type == MEMBER_BOOLEAN ? "true" : *++*arguments;
        }
        return line->values[slot] != NULL ? EXIT_OK : output_misuse("%s needs a value.", argument);
    }
    return refuse_flag(line->form, argument);
}

static int read_number(Line *line, const char *argument) {
    const Member *first = line->form->members[0];
    Text number = without_padding(text_of(argument));
    if (number.length == 0 || json_number_read(number).length != number.length) {
        return output_misuse("\"%s\" is not a number. Separate numbers with spaces, or send JSON "
                             "requests on standard input.",
                             quote(text_of(argument)).text);
    }
    if (first == NULL || first->type == MEMBER_LISTS) {
        return output_misuse("%s %s takes no plain numbers. Send a request on standard input, such "
                             "as %s.",
                             operation_name(line->form->operation), line->form->game->id,
                             form_example(line->form).json);
    }
    if (first->type != MEMBER_LIST && line->number_count > 0) {
        return output_misuse("%s takes one number, its %s.", line->form->game->id, first->name);
    }
    line->numbers[line->number_count++] = number.bytes;
    return EXIT_OK;
}

static int write_object(const Line *line, MemberFlags *flags) {
    FILE *out = open_memstream(&flags->json, &flags->length);
    if (out == NULL) {
        return output_failure("out of memory.");
    }
    for (size_t i = 0; i < line->number_count; i++) {
        fprintf(out, i > 0 ? ",%s" : "%s", line->numbers[i]);
    }
    if (fclose(out) != 0) {
        return output_failure("out of memory.");
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        flags->parameters.values[slot] =
            slot == 0 && flags->has_numbers ? flags->json : line->values[slot];
        flags->given |= flags->parameters.values[slot] != NULL ? SLOT_BIT(slot) : 0;
    }
    return EXIT_OK;
}

int member_flags_read(MemberFlags *flags, const Form *form, char *const *arguments,
                      const Host *host) {
    size_t count = 0;
    while (arguments[count] != NULL) {
        count++;
    }
    Line line = {.form = form, .host = host, .numbers = calloc(count + 1, sizeof *line.numbers)};
    *flags = (MemberFlags){0};
    if (line.numbers == NULL) {
        return output_failure("out of memory.");
    }
    int status = EXIT_OK;
    for (; status == EXIT_OK && *arguments != NULL; arguments++) {
        bool is_flag = (*arguments)[0] == '-' && !is_digit((*arguments)[1]);
        status = is_flag ? read_flag(&line, &arguments) : read_number(&line, *arguments);
    }
    flags->has_numbers = line.number_count > 0;
    if (status == EXIT_OK && flags->has_numbers && line.values[0] != NULL) {
        status =
            output_misuse("--%s is given as plain numbers too. Keep one.", form->members[0]->name);
    }
    status = status == EXIT_OK ? write_object(&line, flags) : status;
    free((void *)line.numbers);
    return status;
}
