// The operations that read JSON requests, with no server.

#include "cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

static int answer(const CommandLine *line, Text request) {
    Error error;
    Call call = command_call(line, &error);
    Status status = call_finish(&call, request);
    if (status == STATUS_NO_MEMORY) {
        error_set(&error, ERROR_MEMORY_LIMIT,
                  "This request needs more memory than the machine has to give. Send less.");
        error.limit = (int64_t)line->reservation->budget->limit;
    }
    int exit_status = status == STATUS_OK ? (line->wants_text ? output_words : output_reply)(&call)
                      : line->wants_text  ? output_failure("%s", error.detail)
                                          : output_error(&error);
    arena_clear(line->arena);
    return call.finds_fault ? EXIT_FAILED : exit_status;
}

// They are the value of the first member's option.
static int answer_numbers(CommandLine *line) {
    const Member *first = line->form.members[0];
    size_t length = 1;
    for (int i = 0; i < line->operand_count; i++) {
        const Text typed = text_of(line->operands[i]);
        const Text number = without_padding(typed);
        if (number.length == 0 || json_number_read(number).length != number.length) {
            return output_misuse(
                "\"%s\" is not a number. Separate numbers with spaces, or send JSON "
                "requests on standard input.",
                quote(typed).text);
        }
        length += typed.length + strlen(",");
    }
    if (!takes_numbers(&line->form)) {
        return output_misuse(
            "%s %s takes no plain numbers. Send a request on standard input, such as %s.",
            line->target.operation->name, line->target.game->id, form_example(&line->form).json);
    }
    if (first->type != MEMBER_LIST && line->operand_count > 1) {
        return output_misuse("%s takes one number, its %s.", line->target.game->id, first->name);
    }
    if (line->parameters.values[0] != NULL) {
        return output_misuse("--%s is given as plain numbers too. Keep one.", first->name);
    }
    char *end = host_allocate(&line->arena->host, length);
    line->parameters.values[0] = end;
    for (int i = 0; i < line->operand_count && end != NULL; i++) {
        end = stpcpy(stpcpy(end, i == 0 ? "" : ","), line->operands[i]);
    }
    return end == NULL ? output_failure("out of memory.") : answer(line, text_of("{}"));
}

static bool options_are_a_request(const CommandLine *line) {
    SlotSet given = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        given |= line->parameters.values[slot] != NULL ? SLOT_BIT(slot) : 0;
    }
    return (line->form.required & ~given) == 0 &&
           (given % SLOT_BIT(MAX_GAME_MEMBERS) != 0 || line->form.members[0] == NULL);
}

// Options that make a whole request are answered where no request comes for them to add to.
static int answer_input(const CommandLine *line) {
    bool is_whole = options_are_a_request(line);
    if (isatty(STDIN_FILENO)) {
        if (is_whole) {
            return answer(line, text_of("{}"));
        }
        output_note("type a request such as %s, or end with Ctrl-D.",
                    form_example(&line->form).json);
    }
    RequestStream stream = {.input.fd = STDIN_FILENO};
    Text request = request_stream_next(&stream);
    if (request.length == 0 && is_whole) {
        request = text_of("{}");
    }
    int status = EXIT_OK;
    if (request.length == 0 && stream.input.error == 0) {
        status = output_failure(
            "there was no request to answer. Give it as numbers and options (see --help), or on "
            "standard input, as in %s. Under docker run, standard input needs -i.",
            form_example(&line->form).json);
    }
    for (; request.length > 0 && !output_has_failed(); request = request_stream_next(&stream)) {
        status = answer(line, request) == EXIT_OK ? status : EXIT_FAILED;
    }
    free(stream.buffer);
    return stream.input.error == 0
               ? status
               : output_failure("standard input: %s", strerror(stream.input.error));
}

int command_solve(CommandLine *line) {
    return line->operand_count == 0 ? answer_input(line) : answer_numbers(line);
}
