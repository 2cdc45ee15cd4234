// solve, analyze, review and table: the routes' calls, with no server.

#include "call/catalogue.h"
#include "commands/commands.h"
#include "commands/member_flags.h"
#include "commands/output.h"
#include "commands/request_stream.h"
#include "memory/account_host.h"
#include "runtime/machine.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Form form;
    MemberFlags flags;
    Budget budget;
    AccountHost lender;
} Solver;

static int print_error(const Error *error) {
    char json[ERROR_MAX_BYTES];
    size_t length = error_print(error, json);
    if (length == 0) {
        return output_failure("%s", error->detail);
    }
    fwrite(json, 1, length, stdout);
    fflush(stdout);
    return EXIT_FAILED;
}

static int answer(Solver *solver, Text request) {
    const Host *host = &solver->lender.host;
    Call call = {.target = {.game = solver->form.game, .operation = solver->form.operation},
                 .memory_limit = SIZE_MAX,
                 .parameters = solver->flags.parameters};
    Status status = call_read(&call, request, host);
    status = status == STATUS_OK ? call_plan(&call, host) : status;
    status = status == STATUS_OK ? call_solve(&call, host) : status;
    if (status == STATUS_NO_MEMORY) {
        error_set(&call.error, ERROR_MEMORY_LIMIT,
                  "This request needs more memory than the machine has to give. Send less.");
        call.error.limit = (int64_t)solver->budget.limit;
    }
    int exit_status = status == STATUS_OK ? output_reply(&call) : print_error(&call.error);
    account_clear(&solver->lender.account);
    return exit_status;
}

static bool flags_are_a_request(const Solver *solver) {
    SlotSet given = solver->flags.given;
    return given % SLOT_BIT(MAX_GAME_MEMBERS) != 0 && (solver->form.required & ~given) == 0;
}

// Flags that make a whole request are answered where no request comes for them to add to.
static int answer_all(Solver *solver) {
    if (solver->flags.has_numbers || (flags_are_a_request(solver) && isatty(STDIN_FILENO))) {
        return answer(solver, text_of("{}"));
    }
    RequestStream stream = {0};
    Text request = request_stream_next(&stream);
    if (request.length == 0 && flags_are_a_request(solver)) {
        request = text_of("{}");
    }
    int status = EXIT_OK;
    for (; request.length > 0 && !ferror(stdout); request = request_stream_next(&stream)) {
        status = answer(solver, request) == EXIT_OK ? status : EXIT_FAILED;
    }
    free(stream.buffer);
    return stream.error == 0 ? status
                             : output_failure("standard input: %s", strerror(stream.error));
}

static int run(Operation operation, char *const *arguments) {
    const char *name = operation_name(operation);
    if (arguments[0] == NULL || arguments[0][0] == '-') {
        return output_misuse("%s needs a game%s%s: takeaway %s GAME [NUMBER...] [OPTIONS]", name,
                             arguments[0] == NULL ? "" : " before ",
                             arguments[0] == NULL ? "" : quote(text_of(arguments[0])).text, name);
    }
    const Game *game = game_find(arguments[0], strlen(arguments[0]));
    if (game == NULL) {
        Error error;
        catalogue_refuse_game(text_of(arguments[0]), &error);
        return output_misuse("%s", error.detail);
    }
    if (!game_supports(game, operation)) {
        return output_misuse("%s has no operation \"%s\". Use solve.", game->id, name);
    }
    Solver solver = {.form = form_of(game, operation)};
    budget_open(&solver.budget, (size_t)machine_measure().memory);
    account_host_open(&solver.lender, &solver.budget, (Watch){0});
    int status = member_flags_read(&solver.flags, &solver.form, arguments + 1, &solver.lender.host);
    status = status == EXIT_OK ? answer_all(&solver) : status;
    free(solver.flags.json);
    budget_close(&solver.budget);
    return status;
}

int command_solve(char *const *arguments) {
    return run(OPERATION_SOLVE, arguments);
}

int command_analyze(char *const *arguments) {
    return run(OPERATION_ANALYZE, arguments);
}

int command_review(char *const *arguments) {
    return run(OPERATION_REVIEW, arguments);
}

int command_table(char *const *arguments) {
    return run(OPERATION_TABLE, arguments);
}
