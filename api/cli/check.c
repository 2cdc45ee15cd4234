#include "cli/commands.h"
#include "cli/progress.h"
#include "contest/check/check_report.h"
#include "contest/check/source_file.h"
#include "contest/check/start_errors.h"
#include "contest/generate/shrink.h"
#include "contest/generate/tiny_cases.h"
#include "operations/scratch.h"

#include <errno.h>
#include <stdlib.h>

#define TIME_FOR_TINY_CASES (3 * SECOND)

enum { SOLVING_BYTES = 1 << 20 };

typedef struct {
    const Host *host;
    Supervisor supervisor;
    Runner runner;
    SourceFile source;
    Progress progress;
    CheckReport report;
    Run run; // the latest; it trades rooms with the report's
    char *input_room;
    char *expected_room;
    char *solving_room; // used again by each attempt at shrinking
    int start_error;
    int slow_call_count; // that timed out after other calls, and were quick alone
    Nanoseconds shrinking_deadline;
    int timeout_count; // while shrinking
} Checking;

static Verdict run_once(Checking *checking, Text input, Text expected) {
    checking->start_error = runner_run(&checking->runner, input, &checking->run);
    return checking->start_error != 0
               ? VERDICT_ACCEPTED
               : verdict_on(&checking->run, expected, checking->report.problem, checking->host);
}

static void keep_run(Checking *checking) {
    Run spare = checking->report.run;
    checking->report.run = checking->run;
    checking->run = spare;
}

// A timeout may be bad luck, and any failure may come from earlier calls, so those are tried again
// in a new process. Leaves a failure in the report.
static void try_case(Checking *checking, const Sample *sample) {
    enum { MOST_SLOW_CALLS = 2 }; // one may be a collection of garbage
    CheckReport *report = &checking->report;
    report->case_count++;
    report->sample = *sample;
    report->input = sample_write(sample, sample_put_input, checking->input_room);
    report->expected = sample_write(sample, sample_put_output, checking->expected_room);
    bool follows_others = checking->runner.call_count > 0;
    report->verdict = run_once(checking, report->input, report->expected);
    if (report->verdict == VERDICT_ACCEPTED) {
        return;
    }
    keep_run(checking);
    if (report->verdict != VERDICT_TIME_LIMIT && !follows_others) {
        return;
    }
    runner_stop(&checking->runner);
    Verdict alone = run_once(checking, report->input, report->expected);
    if (alone != VERDICT_ACCEPTED) {
        report->verdict = alone;
        keep_run(checking);
        return;
    }
    checking->slow_call_count += follows_others && checking->run.cpu < report->time_limit / 4;
    report->carries_state =
        report->verdict != VERDICT_TIME_LIMIT || checking->slow_call_count > MOST_SLOW_CALLS;
    report->verdict = report->carries_state ? report->verdict : VERDICT_ACCEPTED;
}

static Status find_expected(const Checking *checking, const Sample *sample, Text *expected) {
    Scratch scratch;
    scratch_open(&scratch, checking->host, checking->solving_room, SOLVING_BYTES);
    Status status = sample_solve(sample, &scratch.host);
    if (status == STATUS_OK) {
        *expected = sample_write(sample, sample_put_output, checking->expected_room);
    }
    scratch_reset(&scratch);
    return status;
}

// Only a failure of the same kind counts, so that shrinking stays with one fault.
static Attempt attempt(void *context, const Sample *sample) {
    enum { MOST_TIMEOUTS = 5 };
    Checking *checking = context;
    Verdict sought = checking->report.verdict;
    Text input = sample_write(sample, sample_put_input, checking->input_room);
    Text expected;
    progress_show(&checking->progress, "shrinking a failure: %zu bytes", input.length);
    if (supervisor_clock(&checking->supervisor) > checking->shrinking_deadline ||
        checking->timeout_count == MOST_TIMEOUTS ||
        find_expected(checking, sample, &expected) != STATUS_OK) {
        return ATTEMPT_GAVE_UP;
    }
    bool follows_others = checking->runner.call_count > 0;
    Verdict verdict = run_once(checking, input, expected);
    if (verdict == sought && verdict != VERDICT_TIME_LIMIT && follows_others) {
        runner_stop(&checking->runner);
        verdict = run_once(checking, input, expected);
    }
    checking->timeout_count += verdict == VERDICT_TIME_LIMIT;
    if (verdict != sought) {
        return ATTEMPT_PASSED;
    }
    keep_run(checking);
    return ATTEMPT_FAILED;
}

static Status shrink_failure(Checking *checking) {
    CheckReport *report = &checking->report;
    checking->shrinking_deadline =
        supervisor_clock(&checking->supervisor) + 10 * report->time_limit;
    Status status = shrink(&report->sample, (Tester){attempt, checking}, checking->host);
    checking->start_error = 0; // the failure stands, whatever became of the program since
    report->input = sample_write(&report->sample, sample_put_input, checking->input_room);
    return status == STATUS_OK ? find_expected(checking, &report->sample, &report->expected)
                               : status;
}

static bool is_going_well(const Checking *checking) {
    return checking->report.verdict == VERDICT_ACCEPTED && checking->start_error == 0;
}

static Status try_tiny_cases(Checking *checking, int64_t seed) {
    Nanoseconds deadline = supervisor_clock(&checking->supervisor) + TIME_FOR_TINY_CASES;
    TinyCases stream;
    Status status = tiny_cases_open(&stream, checking->report.problem, seed, checking->host);
    while (status == STATUS_OK && is_going_well(checking) &&
           supervisor_clock(&checking->supervisor) < deadline) {
        Sample sample;
        status = tiny_cases_next(&stream, &sample);
        if (status == STATUS_OK) {
            progress_show(&checking->progress, "case %" PRId64, checking->report.case_count + 1);
            try_case(checking, &sample);
        }
    }
    return status == STATUS_REFUSED ? STATUS_OK : status; // they have run out
}

static Status try_cases(Checking *checking, const Call *suite, bool adds_tiny_cases) {
    CheckReport *report = &checking->report;
    while (is_going_well(checking) && report->case_count < suite->cases.sample_count) {
        progress_show(&checking->progress, "case %" PRId64 " of %" PRId64, report->case_count + 1,
                      suite->cases.sample_count);
        try_case(checking, &suite->cases.samples[report->case_count]);
    }
    Status status = adds_tiny_cases ? try_tiny_cases(checking, suite->suite.seed) : STATUS_OK;
    bool has_failed = report->verdict != VERDICT_ACCEPTED && checking->start_error == 0;
    return has_failed && !report->carries_state ? shrink_failure(checking) : status;
}

static bool make_room(Checking *checking) {
    size_t text_bytes = sample_room_bytes(checking->report.problem);
    size_t output_bytes = text_bytes + (1 << 20); // for any white space that a right program adds
    char *room = host_allocate(checking->host, 2 * text_bytes + 4 * output_bytes);
    checking->solving_room = host_allocate(checking->host, SOLVING_BYTES);
    if (room == NULL || checking->solving_room == NULL) {
        return false;
    }
    checking->input_room = room;
    checking->expected_room = room + text_bytes;
    room += 2 * text_bytes;
    checking->run = (Run){.rooms = {room, room + output_bytes}, .room_bytes = output_bytes};
    room += 2 * output_bytes;
    checking->report.run = (Run){.rooms = {room, room + output_bytes}, .room_bytes = output_bytes};
    return true;
}

// Returns an exit status, having said what kept it from a verdict.
static int find_verdict(Checking *checking, const Call *suite, bool adds_tiny_cases) {
    CheckReport *report = &checking->report;
    SourceFile *source = &checking->source;
    runner_set_limits();
    setenv("OUTPUT_PATH", ANSWER_PATH, source->language != NULL); // as at HackerRank
    if (source->language != NULL) {
        int status = source_file_build(source, report->problem, &checking->runner, &report->run);
        report->language = source->language;
        report->calls_function = checking->runner.is_driver && source->is_built;
        report->skips_main = report->calls_function && strstr(source->text, "main(") != NULL;
        if (status != EXIT_OK || !source->is_built) {
            report->verdict = VERDICT_COMPILE_ERROR;
            return status;
        }
    }
    checking->progress = progress_start();
    Status status = try_cases(checking, suite, adds_tiny_cases);
    progress_erase(&checking->progress);
    if (report->verdict == VERDICT_RUNTIME_ERROR &&
        is_stopped_by_crlf(checking->runner.command[0], report->run.code)) {
        checking->start_error = ENOENT;
    }
    if (checking->start_error != 0) {
        return say_why_not_started(checking->runner.command[0], checking->start_error);
    }
    return status == STATUS_OK ? EXIT_OK : output_failure("out of memory.");
}

int command_check(CommandLine *line) {
    Checking checking = {.host = &line->account->host,
                         .runner = {.supervisor = &checking.supervisor,
                                    .command = line->program,
                                    .time_limit = line->time_limit}};
    bool adds_tiny_cases = line->program == NULL && line->parameters.values[SLOT_CASES] == NULL;
    Call suite;
    int status = line->program == NULL
                     ? source_file_read(&checking.source, line->operands[0], checking.host)
                     : EXIT_OK;
    status = status == EXIT_OK ? make_suite(line, &suite) : status;
    if (status != EXIT_OK) {
        return status;
    }
    checking.report = (CheckReport){.problem = suite.cases.problem, .time_limit = line->time_limit};
    if (!make_room(&checking)) {
        return output_failure("out of memory.");
    }
    int error = supervisor_start(&checking.supervisor);
    if (error != 0) {
        return output_misuse("cannot start a process: %s.", strerror(error));
    }
    status = find_verdict(&checking, &suite, adds_tiny_cases);
    supervisor_clear_up(&checking.supervisor);
    source_file_close(&checking.source);
    if (status != EXIT_OK) {
        return status;
    }
    if (line->wants_json) {
        check_report_print_json(&checking.report);
    } else {
        check_report_print(&checking.report, checking.host);
    }
    return checking.report.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_FAILED;
}
