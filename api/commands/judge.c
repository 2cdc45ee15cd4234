#include "call/catalogue.h"
#include "commands/commands.h"
#include "commands/output.h"
#include "commands/progress.h"
#include "runtime/account.h"
#include "runtime/machine.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *input_name;
    FILE *input;
    int read_error;
    Account account;
    Progress progress;
} Run;

static void *allocate(void *context, size_t bytes) {
    return account_allocate(&((Run *)context)->account, bytes);
}

static void release(void *context, void *memory) {
    Run *run = context;
    account_release(&run->account, memory);
    if (run->progress.solving == NULL) {
        budget_expire(run->account.budget, INT64_MAX); // an outgrown array will not be needed again
    }
}

static bool should_stop(void *context) {
    Run *run = context;
    progress_update(&run->progress);
    return false;
}

static size_t read_input(void *context, char *buffer, size_t capacity) {
    Run *run = context;
    size_t length = feof(run->input) ? 0 : fread(buffer, 1, capacity, run->input);
    run->read_error = run->read_error == 0 && ferror(run->input) ? errno : run->read_error;
    run->progress.bytes_read += (int64_t)length;
    if (length < capacity && isatty(fileno(run->input))) {
        run->progress = progress_start(); // the time spent typing does not count
    }
    return length;
}

static int fail(const Run *run, const char *cause) {
    fprintf(stderr, "takeaway: %s: %s\n", run->input_name, cause);
    return EXIT_FAILED;
}

static int judge(Run *run, const Game *game) {
    Host host = {allocate, release, should_stop, run, instructions_available()};
    Call call = {
        .target = {game, OPERATION_JUDGE}, .memory_limit = SIZE_MAX, .cases.file.game = game};
    Problem problem;
    run->progress = progress_start();
    Status status = judge_read(&call.cases.file, (ByteSource){read_input, run}, &host, &problem);
    if (status == STATUS_OK && run->read_error == 0) {
        run->progress.solving = &call.cases.file;
        status = call_plan(&call, &host);
        status = status == STATUS_OK ? call_solve(&call, &host) : status;
        run->progress.solving = NULL;
    }
    progress_erase(&run->progress);
    if (run->read_error != 0) {
        return fail(run, strerror(run->read_error));
    }
    if (status == STATUS_NO_MEMORY) {
        problem_set(&problem, PROBLEM_MEMORY_LIMIT, "out of memory: it needs at least %zu bytes.",
                    run->account.needed_limit);
    }
    return status == STATUS_OK ? output_reply(&call) : fail(run, problem.detail);
}

int command_judge(char *const *arguments) {
    if (arguments[0] == NULL || (arguments[1] != NULL && arguments[2] != NULL)) {
        fputs("takeaway: usage: takeaway judge GAME [FILE]\n", stderr);
        return EXIT_USAGE;
    }
    const Game *game = game_find(arguments[0], strlen(arguments[0]));
    if (game == NULL) {
        Problem problem;
        catalogue_refuse_game(text_of(arguments[0]), &problem);
        fprintf(stderr, "takeaway: %s\n", problem.detail);
        return EXIT_USAGE;
    }
    const char *path = arguments[1];
    bool reads_file = path != NULL && strcmp(path, "-") != 0;
    Budget budget;
    Run run = {.input_name = reads_file ? path : "standard input",
               .input = reads_file ? fopen(path, "rbe") : stdin,
               .account.budget = &budget};
    if (run.input == NULL) {
        return fail(&run, strerror(errno));
    }
    // A refusal with the bytes needed is kinder than the kernel's killing the process.
    budget_open(&budget, (size_t)machine_measure().memory);
    int status = judge(&run, game);
    account_clear(&run.account);
    budget_close(&budget);
    fclose(run.input);
    return status;
}
