// The operations that read JSON requests, with no server.

#include "cli/cli.h"

#include <unistd.h>

static void answer(CommandLine *line, Text request) {
    Call call = command_call(line);
    Status status = call_finish(&call, request);
    if (status == STATUS_NO_MEMORY) {
        error_set(call.error, ERROR_MEMORY_LIMIT,
                  "This request needs more memory than the machine has to give. Send less.");
        call.error->limit = (int64_t)line->reservation->budget->limit;
    }
    if (status == STATUS_OK) {
        (line->wants_text ? output_words : output_reply)(&call);
    } else if (line->wants_text) {
        output_note("%s", call.error->detail);
    } else {
        output_error(call.error);
    }
    arena_clear(line->arena);
    line->exit_status = status != STATUS_OK || call.finds_fault ? EXIT_FAILED : line->exit_status;
}

// They are the value of the first member's option.
static void answer_numbers(CommandLine *line) {
    const Member *first = line->form.members[0];
    size_t length = 1;
    for (int i = 0; i < line->operand_count; i++) {
        const Text typed = text_of(line->operands[i]);
        const Text number = without_padding(typed);
        if (number.length == 0 || json_number_read(number).length != number.length) {
            exit_misused("\"%s\" is not a number. Separate numbers with spaces, or send JSON "
                         "requests on standard input.",
                         quote(typed).text);
        }
        length += typed.length + strlen(",");
    }
    if (!takes_numbers(&line->form)) {
        exit_misused("%s %s takes no plain numbers. Send a request on standard input, such as %s.",
                     line->target.operation->name, line->target.game->id,
                     form_example(&line->form).text);
    }
    if (first->type != MEMBER_LIST && line->operand_count > 1) {
        exit_misused("%s takes one number, its %s.", line->target.game->id, first->name);
    }
    if (line->parameters.values[0] != NULL) {
        exit_misused("--%s is given as plain numbers too. Keep one.", first->name);
    }
    char *end = host_allocate(&line->arena->host, length);
    line->parameters.values[0] = end;
    for (int i = 0; i < line->operand_count; i++) {
        end = stpcpy(stpcpy(end, i == 0 ? "" : ","), line->operands[i]);
    }
    answer(line, text_of("{}"));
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
static void answer_input(CommandLine *line) {
    bool is_whole = options_are_a_request(line);
    const bool is_typed = isatty(STDIN_FILENO);
    if (is_typed && !is_whole) {
        output_note("type a request such as %s, or end with Ctrl-D.",
                    form_example(&line->form).text);
    }
    RequestStream stream = {.input.fd = STDIN_FILENO, .is_exhausted = is_typed && is_whole};
    Text request = request_stream_next(&stream);
    request = request.length == 0 && is_whole ? text_of("{}") : request;
    if (request.length == 0 && stream.input.error == 0) {
        exit_failed(
            "there was no request to answer. Give it as numbers and options (see --help), or on "
            "standard input, as in %s. Under docker run, standard input needs -i.",
            form_example(&line->form).text);
    }
    for (; request.length > 0; request = request_stream_next(&stream)) {
        answer(line, request);
    }
    free(stream.buffer);
    if (stream.input.error != 0) {
        exit_failed("standard input: %s", strerror(stream.input.error));
    }
}

void command_solve(CommandLine *line) {
    (line->operand_count == 0 ? answer_input : answer_numbers)(line);
}
