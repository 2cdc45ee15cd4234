#include "commands/check_result.h"
#include "commands/commands.h"
#include "commands/flags.h"
#include "commands/output.h"
#include "commands/progress.h"
#include "memory/account_host.h"
#include "problems/shrink.h"
#include "runtime/machine.h"

#include <stdlib.h>

enum { DEFAULT_CHECKED_TESTS = 300, MOST_SHRINKING_TIMEOUTS = 5, SHRINKING_TIME_LIMITS = 10 };
#define DEFAULT_TIME_LIMIT (2 * SECOND)

typedef struct {
    Suite suite;
    Runner runner;
    const Host *host;
    Progress progress;
    CheckResult result;
    Run run; // the latest; it trades buffers with the result's
    char *input_room;
    char *expected_room;
    int start_error;
    Nanoseconds shrinking_deadline;
    int timeout_count;
} Checking;

static Verdict run_once(Checking *checking, Text input, Text expected) {
    checking->start_error = runner_run(&checking->runner, input, &checking->run);
    return checking->start_error != 0
               ? VERDICT_ACCEPTED
               : verdict_on(&checking->run, expected, checking->suite.problem);
}

static void keep_run(Checking *checking) {
    Run spare = checking->result.run;
    checking->result.run = checking->run;
    checking->run = spare;
}

// Only a failure of the same kind counts, so that shrinking stays with one fault.
static Attempt attempt(void *context, const Sample *sample) {
    Checking *checking = context;
    Text input = sample_write(sample, checking->input_room);
    Text expected;
    progress_show(&checking->progress, "shrinking a failure: %zu bytes", input.length);
    if (clock_now() > checking->shrinking_deadline ||
        checking->timeout_count == MOST_SHRINKING_TIMEOUTS ||
        sample_answer(sample, checking->host, checking->expected_room, &expected) != STATUS_OK) {
        return ATTEMPT_GAVE_UP;
    }
    Verdict verdict = run_once(checking, input, expected);
    checking->timeout_count += verdict == VERDICT_TIME_LIMIT;
    if (verdict != checking->result.verdict) {
        return ATTEMPT_PASSED;
    }
    keep_run(checking);
    return ATTEMPT_FAILED;
}

static Status shrink_failure(Checking *checking, Text input) {
    CheckResult *result = &checking->result;
    const Host *host = checking->host;
    keep_run(checking);
    checking->shrinking_deadline =
        clock_now() + SHRINKING_TIME_LIMITS * checking->runner.time_limit;
    result->sample.problem = checking->suite.problem;
    Status status = sample_read(&result->sample, input, host);
    status =
        status == STATUS_OK ? shrink(&result->sample, (Tester){attempt, checking}, host) : status;
    if (status != STATUS_OK) {
        return status;
    }
    checking->start_error = 0; // the failure stands, whatever became of the program since
    result->input = sample_write(&result->sample, checking->input_room);
    return sample_answer(&result->sample, host, checking->expected_room, &result->expected);
}

static Status make_room(Checking *checking) {
    size_t text_room = problem_text_room(checking->suite.problem);
    size_t output_room = text_room + (1 << 20); // for any white space that a right program adds
    char *room = host_allocate(checking->host, 2 * (text_room + output_room));
    if (room == NULL) {
        return STATUS_NO_MEMORY;
    }
    checking->input_room = room;
    checking->expected_room = room + text_room;
    checking->run = (Run){.output = room + 2 * text_room, .output_room = output_room};
    checking->result.run =
        (Run){.output = checking->run.output + output_room, .output_room = output_room};
    return STATUS_OK;
}

static Status run_tests(Checking *checking) {
    CheckResult *result = &checking->result;
    Suite *suite = &checking->suite;
    Status status = make_room(checking);
    status = status == STATUS_OK ? suite_generate(suite, checking->host) : status;
    while (status == STATUS_OK && result->run_count < suite->count && checking->start_error == 0) {
        const Test *test = &suite->tests[result->run_count++];
        progress_show(&checking->progress, "case %" PRId64 " of %" PRId64, result->run_count,
                      suite->count);
        result->verdict = run_once(checking, test->input, test->output);
        if (result->verdict != VERDICT_ACCEPTED) {
            return shrink_failure(checking, test->input);
        }
    }
    return status;
}

static int check(Checking *checking, bool wants_json) {
    checking->progress = progress_start();
    Status status = checking->start_error == 0 ? run_tests(checking) : STATUS_OK;
    progress_erase(&checking->progress);
    if (checking->start_error != 0) {
        return output_misuse("cannot start \"%s\": %s. It is run with no shell.",
                             quote(text_of(checking->runner.command[0])).text,
                             strerror(checking->start_error));
    }
    if (status != STATUS_OK) {
        return output_failure("out of memory.");
    }
    if (wants_json) {
        check_result_print_json(&checking->result);
    } else {
        check_result_print(&checking->result, checking->host);
    }
    return checking->result.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_FAILED;
}

static int read_time_limit(const char *text, Nanoseconds *limit) {
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= 86400)) {
        return output_misuse("--time-limit is \"%s\", but it must be from 0.001 to 86400 seconds.",
                             quote(text_of(text)).text);
    }
    *limit = (Nanoseconds)(seconds * (double)SECOND);
    return EXIT_OK;
}

int command_check(char *const *arguments) {
    enum { SEED, CASES, TIME_LIMIT, JSON };
    Arguments read = {
        "check PROBLEM [--seed N] [--cases N] [--time-limit SECONDS] [--json] -- COMMAND...", 1, 1,
        true,
        .flags = {[SEED] = {.name = "seed"},
                  [CASES] = {.name = "cases"},
                  [TIME_LIMIT] = {.name = "time-limit"},
                  [JSON] = {.name = "json", .is_switch = true}}};
    Budget budget;
    AccountHost lender;
    Checking checking = {.suite.count = DEFAULT_CHECKED_TESTS, .host = &lender.host};
    Nanoseconds time_limit = DEFAULT_TIME_LIMIT;
    int status = arguments_read(&read, arguments);
    status = status == EXIT_OK ? arguments_read_suite(&read, &checking.suite) : status;
    if (status == EXIT_OK && read.flags[TIME_LIMIT].value != NULL) {
        status = read_time_limit(read.flags[TIME_LIMIT].value, &time_limit);
    }
    if (status != EXIT_OK) {
        return status;
    }
    budget_open(&budget, (size_t)machine_measure().memory);
    account_host_open(&lender, &budget, (Watch){0});
    checking.start_error = runner_open(&checking.runner, read.command, time_limit);
    status = check(&checking, read.flags[JSON].value != NULL);
    runner_close(&checking.runner);
    account_clear(&lender.account);
    budget_close(&budget);
    return status;
}
