#include "call/catalogue.h"
#include "commands/commands.h"
#include "commands/flags.h"
#include "commands/output.h"
#include "commands/progress.h"
#include "problems/listing.h"
#include "runtime/all_cores.h"
#include "runtime/machine.h"
#include "text/guess.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *input_name;
    FILE *input;
    int read_error;
    int64_t bytes_read;
    Progress progress;
    Budget budget;
    Call call;
} Judging;

static bool watch(void *context) {
    Judging *judging = context;
    const Cases *cases = &judging->call.cases;
    if (cases->file.case_count == 0) {
        budget_expire(&judging->budget, INT64_MAX); // an outgrown array will not be needed again
        progress_show(&judging->progress, "reading: %" PRId64 " MB", judging->bytes_read / 1000000);
    } else {
        progress_show(&judging->progress, "solving case %" PRId64 " of %" PRId64,
                      lesser(cases->solved_count + 1, cases->file.case_count),
                      cases->file.case_count);
    }
    return false;
}

static size_t read_input(void *context, char *buffer, size_t capacity) {
    Judging *judging = context;
    FILE *input = judging->input;
    size_t length = feof(input) || ferror(input) ? 0 : fread(buffer, 1, capacity, input);
    judging->read_error = judging->read_error == 0 && ferror(input) ? errno : judging->read_error;
    judging->bytes_read += (int64_t)length;
    if (length < capacity && isatty(fileno(input))) {
        judging->progress = progress_start(); // the time spent typing does not count
    }
    return length;
}

static Status read_and_solve(Judging *judging, AccountHost *lender) {
    static char buffer[128 * 1024];
    Call *call = &judging->call;
    struct stat file;
    bool has_size = fstat(fileno(judging->input), &file) == 0 && S_ISREG(file.st_mode);
    setvbuf(judging->input, buffer, _IOFBF, sizeof buffer);
    JudgeFormat format = problem_format(&call->cases.problem);
    ByteSource source = {read_input, judging, has_size ? file.st_size : 0};
    Status status = judge_read(&call->cases.file, &format, source, &lender->host, &call->error);
    if (judging->read_error != 0) {
        error_set(&call->error, ERROR_INVALID_TEXT, "%s", strerror(judging->read_error));
        return STATUS_REFUSED;
    }
    status = status == STATUS_OK ? call_plan(call, &lender->host) : status;
    return status == STATUS_OK ? solve_on_all_cores(call, lender) : status;
}

static int judge(Judging *judging) {
    const Call *call = &judging->call;
    AccountHost lender;
    // A refusal with the bytes needed is kinder than the kernel's killing the process.
    budget_open(&judging->budget, (size_t)machine_measure().memory);
    account_host_open(&lender, &judging->budget, (Watch){watch, judging});
    judging->progress = progress_start();
    Status status = read_and_solve(judging, &lender);
    progress_erase(&judging->progress);
    if (status == STATUS_OK && call->cases.file.note != NULL) {
        fprintf(stderr, "takeaway: %s: %s\n", judging->input_name, call->cases.file.note);
    }
    int exit_status = status == STATUS_OK ? output_reply(call)
                      : status == STATUS_REFUSED
                          ? output_failure("%s: %s", judging->input_name, call->error.detail)
                          : output_failure("%s: out of memory: it needs at least %zu bytes.",
                                           judging->input_name, lender.account.needed_limit);
    account_clear(&lender.account);
    budget_close(&judging->budget);
    return exit_status;
}

static int refuse_name(Text id) {
    Guess guess = guess_open(id);
    for (size_t i = 0; i < game_count + problem_count; i++) {
        guess_offer(&guess, i < game_count ? games[i]->id : problems[i - game_count].id);
    }
    Error error;
    error_set(&error, ERROR_UNKNOWN_GAME, "There is no game or problem \"%s\".", guess.typed.text);
    if (guess.nearest != NULL) {
        error_append(&error, " Did you mean \"%s\"?", guess.nearest);
    }
    error_append(&error,
                 " \"takeaway problems\" lists the problems, and these games have judge files:");
    for (size_t i = 0; i < game_count; i++) {
        error_append(&error, "%s%s", games[i]->has_judge ? " " : "",
                     games[i]->has_judge ? games[i]->id : "");
    }
    return output_misuse("%s.", error.detail);
}

static int prepare(Call *call, const Arguments *read) {
    Text id = text_of(read->operands[0]);
    const Problem *problem = problem_find(id);
    const Game *game = problem != NULL ? problem->game : game_find(id.bytes, id.length);
    if (game == NULL) {
        return refuse_name(id);
    }
    if (problem == NULL && !game->has_judge) {
        return output_misuse("%s has no judge file of its own. Use solve, or one of the problems "
                             "that \"takeaway problems\" lists.",
                             game->id);
    }
    *call = (Call){.target = {game, OPERATION_JUDGE, problem},
                   .memory_limit = SIZE_MAX,
                   .cases.is_unlimited = true};
    cases_open(&call->cases, game, problem);
    for (const Flag *flag = read->flags; flag->name != NULL; flag++) {
        if (flag->value != NULL &&
            call_take_parameter(call, flag->name, flag->value) != STATUS_OK) {
            return output_misuse("--%s%s%s", problem == NULL ? "" : flag->name,
                                 problem == NULL ? "" : ": ", call->error.detail);
        }
    }
    return EXIT_OK;
}

int command_judge(char *const *arguments) {
    Arguments read = {"judge GAME|PROBLEM [FILE] [--layout LAYOUT] [--print WHAT]", 1, 2,
                      .flags = {{.name = "layout"}, {.name = "print"}}};
    Judging judging = {.input_name = "standard input", .input = stdin};
    int status = arguments_read(&read, arguments);
    status = status == EXIT_OK ? prepare(&judging.call, &read) : status;
    if (status != EXIT_OK) {
        return status;
    }
    const char *path = read.operands[1];
    if (path != NULL && strcmp(path, "-") != 0) {
        judging.input_name = path;
        judging.input = fopen(path, "rbe");
    }
    if (judging.input == NULL) {
        return output_failure("%s: %s", path, strerror(errno));
    }
    status = judge(&judging);
    fclose(judging.input);
    return status;
}
