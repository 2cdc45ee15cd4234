#include "commands/check_result.h"
#include "commands/commands.h"
#include "commands/progress.h"
#include "pipeline/scratch.h"
#include "problems/shrink.h"

enum { MOST_SHRINKING_TIMEOUTS = 5, SHRINKING_TIME_LIMITS = 10 };

typedef struct {
    const CaseSource *suite;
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
               : verdict_on(&checking->run, expected, checking->suite->problem, checking->host);
}

static void keep_run(Checking *checking) {
    Run spare = checking->result.run;
    checking->result.run = checking->run;
    checking->run = spare;
}

static Status find_expected(const Checking *checking, const Sample *sample, Text *expected) {
    Scratch scratch;
    scratch_open(&scratch, checking->host, NULL, 0);
    Status status = sample_solve(sample, &scratch.host);
    if (status == STATUS_OK) {
        *expected = sample_write(sample, sample_put_output, checking->expected_room);
    }
    scratch_reset(&scratch);
    return status;
}

// Only a failure of the same kind counts, so that shrinking stays with one fault.
static Attempt attempt(void *context, const Sample *sample) {
    Checking *checking = context;
    Text input = sample_write(sample, sample_put_input, checking->input_room);
    Text expected;
    progress_show(&checking->progress, "shrinking a failure: %zu bytes", input.length);
    if (clock_now() > checking->shrinking_deadline ||
        checking->timeout_count == MOST_SHRINKING_TIMEOUTS ||
        find_expected(checking, sample, &expected) != STATUS_OK) {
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

static Status shrink_failure(Checking *checking, const Sample *sample) {
    CheckResult *result = &checking->result;
    keep_run(checking);
    checking->shrinking_deadline =
        clock_now() + SHRINKING_TIME_LIMITS * checking->runner.time_limit;
    result->sample = *sample;
    Status status = shrink(&result->sample, (Tester){attempt, checking}, checking->host);
    checking->start_error = 0; // the failure stands, whatever became of the program since
    result->input = sample_write(&result->sample, sample_put_input, checking->input_room);
    return status == STATUS_OK ? find_expected(checking, &result->sample, &result->expected)
                               : status;
}

static Status make_room(Checking *checking) {
    size_t text_room = sample_room_bytes(checking->suite->problem);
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
    const CaseSource *suite = checking->suite;
    Status status = make_room(checking);
    while (status == STATUS_OK && result->run_count < suite->sample_count &&
           checking->start_error == 0) {
        const Sample *test = &suite->samples[result->run_count++];
        progress_show(&checking->progress, "case %" PRId64 " of %" PRId64, result->run_count,
                      suite->sample_count);
        result->verdict =
            run_once(checking, sample_write(test, sample_put_input, checking->input_room),
                     sample_write(test, sample_put_output, checking->expected_room));
        if (result->verdict != VERDICT_ACCEPTED) {
            return shrink_failure(checking, test);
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

int command_check(CommandLine *line) {
    const char **cases = &line->parameters.values[SLOT_CASES];
    *cases = *cases == NULL ? "300" : *cases;
    Call call;
    int status = make_suite(line, &call);
    if (status != EXIT_OK) {
        return status;
    }
    Checking checking = {.suite = &call.cases, .host = &line->account->host};
    checking.start_error = runner_open(&checking.runner, line->program, line->time_limit);
    status = check(&checking, line->wants_json);
    runner_close(&checking.runner);
    return status;
}
