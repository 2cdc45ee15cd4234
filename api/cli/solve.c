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
    int exit_status = EXIT_OK;
    if (status == STATUS_OK) {
        exit_status = line->wants_text ? output_words(&call) : output_reply(&call);
    } else {
        exit_status = line->wants_text ? output_failure("%s", error.detail) : output_error(&error);
    }
    arena_clear(line->arena);
    return call.finds_fault ? EXIT_FAILED : exit_status;
}

static int check_numbers(const CommandLine *line) {
    const Member *first = line->form.members[0];
    for (int i = 0; i < line->operand_count; i++) {
        Text number = without_padding(text_of(line->operands[i]));
        if (number.length == 0 || json_number_read(number, NULL).length != number.length) {
            return output_misuse(
                "\"%s\" is not a number. Separate numbers with spaces, or send JSON "
                "requests on standard input.",
                quote(text_of(line->operands[i])).text);
        }
    }
    if (!takes_numbers(&line->form)) {
        return output_misuse(
            "%s %s takes no plain numbers. Send a request on standard input, such as %s.",
            line->target.operation->name, line->target.game->id, form_example(&line->form).json);
    }
    if (first->type != MEMBER_LIST && line->operand_count > 1) {
        return output_misuse("%s takes one number, its %s.", line->target.game->id, first->name);
    }
    return line->parameters.values[0] == NULL
               ? EXIT_OK
               : output_misuse("--%s is given as plain numbers too. Keep one.", first->name);
}

// They are the value of the first member's option.
static int answer_numbers(CommandLine *line) {
    size_t length = 1;
    for (int i = 0; i < line->operand_count; i++) {
        length += strlen(line->operands[i]) + strlen(",");
    }
    char *joined = host_allocate(&line->arena->host, length);
    if (joined == NULL) {
        return output_failure("out of memory.");
    }
    char *end = joined;
    for (int i = 0; i < line->operand_count; i++) {
        end = stpcpy(stpcpy(end, i == 0 ? "" : ","), line->operands[i]);
    }
    line->parameters.values[0] = joined;
    return answer(line, text_of("{}"));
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
    if (line->operand_count == 0) {
        return answer_input(line);
    }
    int status = check_numbers(line);
    return status == EXIT_OK ? answer_numbers(line) : status;
}
