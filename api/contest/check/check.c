#include "contest/check/check.h"

#include "contest/generate/generate.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#define TIME_FOR_TINY_CASES (3 * SECOND)

typedef struct {
    const CheckOptions *options;
    Finding *finding;
    const Host *host;
    Error *error;
    Supervisor supervisor;
    Runner runner;
    ProgramRun run;            // the latest; it trades rooms with the finding's
    Verification verification; // of that run, for a game
    Arena texts;               // the finding's input and expected output
    size_t longest_output;     // that a right program may give for them
    Arena arena;               // for `verify`
    int slow_call_count;       // that timed out after other calls, and were quick alone
    Nanoseconds shrinking_deadline;
    int stopped_count; // of the runs that broke a limit while shrinking
} Checking;

static bool is_at_gap(Text text, bool is_loose) {
    return text.length == 0 || isspace((uint8_t)*text.bytes) ||
           (is_loose && (*text.bytes == '"' || *text.bytes == '\''));
}

static void pass_gap(Text *text, bool is_loose) {
    while (text->length > 0 && is_at_gap(*text, is_loose)) {
        text_take(text, 1);
    }
}

// Passes all that the texts have in common, with any gap between words as good as any other.
static bool have_same_words(Text *a, Text *b, bool is_loose) {
    for (bool is_in_word = false;; text_take(a, 1), text_take(b, 1)) {
        if (is_in_word && is_at_gap(*a, is_loose) != is_at_gap(*b, is_loose)) {
            return false;
        }
        pass_gap(a, is_loose);
        pass_gap(b, is_loose);
        if (a->length == 0 || b->length == 0) {
            return a->length == b->length;
        }
        if (is_loose ? tolower((uint8_t)*a->bytes) != tolower((uint8_t)*b->bytes)
                     : *a->bytes != *b->bytes) {
            return false;
        }
        is_in_word = true;
    }
}

// Languages print a value in their own ways, such as True or "Bob". A returned string is exact.
static bool is_loose(const Checking *checking) {
    const char *returns = checking->options->problem->function.returns;
    return returns != NULL && (!checking->runner.is_driver || strcmp(returns, "string") != 0);
}

// Puts the answer between two pieces of JSON, and has `verify` judge that as the reply.
static Verdict verify(Checking *checking, Text request, const char *before, Text answer,
                      const char *after) {
    enum { MOST_OWN_BYTES = 64 };
    const Host *host = &checking->arena.host;
    Call call = {.target = {checking->options->problem->game, &verify_operation, NULL},
                 .host = host,
                 .error = checking->error};
    char *body = host_allocate(host, request.length + answer.length + MOST_OWN_BYTES);
    char *end = put_bytes(put(body, "{\"request\":"), request.bytes, request.length);
    end = put_bytes(put(put(end, ",\"reply\":"), before), answer.bytes, answer.length);
    const Status status =
        call_finish(&call, (Text){body, (size_t)(put(put(end, after), "}") - body)});
    Verdict verdict = VERDICT_NO_ANSWER;
    if (status != STATUS_REFUSED || checking->error->code == ERROR_TOO_MANY_VALUES) {
        require_ok(status); // the limit is ours
        checking->verification = *(const Verification *)call.state;
        verdict = call.finds_fault ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED;
    }
    arena_clear(&checking->arena);
    return verdict;
}

// A bare answer is any that `judge` can print: a winner, a score or a margin.
static Verdict judge_reply(Checking *checking, Text request, Text got) {
    pass_gap(&got, false);
    while (got.length > 0 && isspace((uint8_t)got.bytes[got.length - 1])) {
        got.length--;
    }
    if (text_is(got, "first") || text_is(got, "second") || text_is(got, "tie")) {
        return verify(checking, request, "{\"winner\":\"", got, "\"}");
    }
    if (got.length == 0 || json_number_read(got).length < got.length) {
        return verify(checking, request, "", got, "");
    }
    Verdict as_margin = verify(checking, request, "{\"margin\":", got, "}");
    Verdict as_score = as_margin == VERDICT_ACCEPTED
                           ? as_margin
                           : verify(checking, request, "{\"score\":", got, "}");
    return as_score == VERDICT_NO_ANSWER ? as_margin : as_score;
}

// A right program may add white space, and a service may list moves, indented, unasked.
static void write_texts(Checking *checking, const Sample *sample) {
    enum { BYTES_A_MOVE = 256 };
    Finding *finding = checking->finding;
    const Host *host = &checking->texts.host;
    arena_clear(&checking->texts);
    finding->input = print_text(print_input, sample, host, NULL);
    finding->expected = print_text(print_output, sample, host, NULL);
    size_t moves = sample->problem->is_json ? (size_t)sample->cases->length : 0;
    checking->longest_output = 4 * finding->expected.length + BYTES_A_MOVE * moves;
}

// For so many bytes of output, and a megabyte at least besides.
static void make_room(ProgramRun *run, size_t wanted, const Host *host) {
    const size_t bytes = ((wanted >> 20) + 2) << 20;
    if (run->room_bytes < bytes) {
        host_release(host, run->rooms[0]);
        char *room = host_allocate(host, 2 * bytes);
        *run = (ProgramRun){{room, room + bytes}, .room_bytes = bytes};
    }
}

// A run that cannot be made finds no fault.
static Verdict run_once(Checking *checking) {
    const CheckOptions *options = checking->options;
    ProgramRun *run = &checking->run;
    Text input = checking->finding->input;
    Text expected = checking->finding->expected;
    checking->verification = (Verification){0};
    options->before_run(options->context, checking->finding);
    make_room(run, checking->longest_output, checking->host);
    checking->finding->start_error = runner_run(&checking->runner, input, run);
    if (checking->finding->start_error != 0) {
        return VERDICT_ACCEPTED;
    }
    if (run->ending == ENDING_TIMED_OUT || run->ending == ENDING_OUT_OF_MEMORY) {
        return run->ending == ENDING_TIMED_OUT ? VERDICT_TIME_LIMIT : VERDICT_MEMORY_LIMIT;
    }
    if (run->ending == ENDING_FLOODED || run->code != 0) {
        return run->ending == ENDING_FLOODED ? VERDICT_WRONG_ANSWER : VERDICT_RUNTIME_ERROR;
    }
    Text got = without_byte_order_mark(run->output);
    if (options->problem->is_json) {
        Verdict verdict = judge_reply(checking, input, got);
        checking->finding->checked |= checking->verification.checked;
        return verdict;
    }
    return have_same_words(&got, &expected, is_loose(checking)) ? VERDICT_ACCEPTED
                                                                : VERDICT_WRONG_ANSWER;
}

// Makes the latest run the finding's.
static void keep_run(Checking *checking) {
    Finding *finding = checking->finding;
    ProgramRun spare = finding->run;
    finding->run = checking->run;
    checking->run = spare;
    finding->fault = checking->verification.fault;
    Text got = without_byte_order_mark(finding->run.output);
    Text rest = finding->expected;
    have_same_words(&got, &rest, is_loose(checking));
    finding->got_at = finding->run.output.length - got.length;
    finding->expected_at = finding->expected.length - rest.length;
    finding->line = 1 + count_line_ends((Text){finding->expected.bytes, finding->expected_at});
}

// A timeout may be bad luck, and any failure may come from earlier calls, so those are tried again
// in a new process. Memory that earlier calls did not free is no fault: at a judge they are few.
static void try_case(Checking *checking, const Sample *sample) {
    enum { MOST_SLOW_CALLS = 2 }; // one may be a collection of garbage
    Finding *finding = checking->finding;
    finding->case_count++;
    finding->sample = *sample;
    write_texts(checking, sample);
    bool follows_others = checking->runner.call_count > 0;
    Verdict verdict = run_once(checking);
    if (verdict == VERDICT_ACCEPTED) {
        return;
    }
    keep_run(checking);
    if (verdict == VERDICT_TIME_LIMIT || follows_others) {
        runner_stop(&checking->runner);
        Verdict alone = run_once(checking);
        if (alone != VERDICT_ACCEPTED) {
            keep_run(checking);
        } else if (verdict == VERDICT_TIME_LIMIT) {
            bool is_quick = checking->run.cpu < checking->options->time_limit / 4;
            checking->slow_call_count += follows_others && is_quick;
            finding->carries_state = checking->slow_call_count > MOST_SLOW_CALLS;
        } else {
            finding->carries_state = verdict != VERDICT_MEMORY_LIMIT;
        }
        verdict = finding->carries_state ? verdict : alone;
    }
    finding->verdict = verdict;
}

// Only a failure of the same kind counts, so that shrinking stays with one fault.
static Attempt attempt(void *context, const Sample *sample) {
    enum { MOST_STOPPED = 5 };
    Checking *checking = context;
    Verdict sought = checking->finding->verdict;
    if (supervisor_clock(&checking->supervisor) > checking->shrinking_deadline ||
        checking->stopped_count == MOST_STOPPED) {
        return ATTEMPT_GAVE_UP;
    }
    write_texts(checking, sample);
    bool follows_others = checking->runner.call_count > 0;
    Verdict verdict = run_once(checking);
    if (verdict == sought && verdict != VERDICT_TIME_LIMIT && follows_others) {
        runner_stop(&checking->runner);
        verdict = run_once(checking);
    }
    checking->stopped_count += verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT;
    if (verdict != sought) {
        return ATTEMPT_PASSED;
    }
    keep_run(checking);
    return ATTEMPT_FAILED;
}

// With as few of the cases before it as the problem allows. Every case has as many lines of output.
static void try_first_differing_case(Checking *checking) {
    Finding *finding = checking->finding;
    Sample few = finding->sample;
    int64_t lines_each = greater(1, count_line_ends(finding->expected) / few.count);
    int64_t last = lesser((finding->line - 1) / lines_each, few.count - 1);
    few.count = greater(1, few.problem->cases.least);
    few.cases += greater(0, last + 1 - few.count);
    few.results += greater(0, last + 1 - few.count);
    if (few.count < finding->sample.count && attempt(checking, &few) == ATTEMPT_FAILED) {
        finding->sample = few;
    }
}

static void shrink_failure(Checking *checking) {
    Finding *finding = checking->finding;
    checking->shrinking_deadline =
        supervisor_clock(&checking->supervisor) + 10 * checking->options->time_limit;
    try_first_differing_case(checking);
    shrink(&finding->sample, (Tester){attempt, checking}, checking->host);
    finding->start_error = 0; // the failure stands, whatever became of the program since
    write_texts(checking, &finding->sample);
}

static bool is_going_well(const Checking *checking) {
    return checking->finding->verdict == VERDICT_ACCEPTED && checking->finding->start_error == 0;
}

static void try_tiny_cases(Checking *checking) {
    Nanoseconds deadline = supervisor_clock(&checking->supervisor) + TIME_FOR_TINY_CASES;
    TinyCases stream;
    tiny_cases_open(&stream, checking->options->problem, checking->options->seed, checking->host);
    while (is_going_well(checking) && supervisor_clock(&checking->supervisor) < deadline &&
           tiny_cases_next(&stream)) {
        try_case(checking, &stream.sample);
    }
}

// Its looks alone prove nothing, so a file that seems unfit is refused only if it fails at once.
static bool has_proved_unfit(const Checking *checking) {
    const Finding *finding = checking->finding;
    return checking->options->command == NULL && checking->options->source->seems_unfit &&
           finding->case_count == 1 && finding->verdict <= VERDICT_RUNTIME_ERROR &&
           (checking->options->problem->function.name != NULL || finding->run.output.length == 0);
}

static Status try_program(void *context) {
    Checking *checking = context;
    const CheckOptions *options = checking->options;
    Finding *finding = checking->finding;
    setenv("OUTPUT_PATH", ANSWER_PATH, options->command == NULL); // as at HackerRank
    if (options->command == NULL) {
        source_file_build(options->source, options->problem, &checking->runner, &finding->run,
                          checking->error);
        finding->calls_function = checking->runner.is_driver;
        finding->verdict = options->source->is_built ? VERDICT_ACCEPTED : VERDICT_COMPILE_ERROR;
    }
    while (is_going_well(checking) && finding->case_count < options->sample_count) {
        try_case(checking, &options->samples[finding->case_count]);
    }
    if (is_going_well(checking) && options->adds_tiny_cases) {
        try_tiny_cases(checking);
    }
    const bool has_failed_alone = finding->verdict != VERDICT_ACCEPTED &&
                                  finding->verdict != VERDICT_COMPILE_ERROR &&
                                  !finding->carries_state;
    if (has_failed_alone && has_proved_unfit(checking)) {
        *finding = (Finding){.verdict = VERDICT_COMPILE_ERROR};
    } else if (has_failed_alone) {
        shrink_failure(checking);
    }
    return STATUS_OK;
}

Status check_program(const CheckOptions *options, Finding *finding, const Host *host,
                     Error *error) {
    Checking checking = {options, finding, host, error,
                         .runner = {&checking.supervisor, options->command,
                                    .time_limit = options->time_limit,
                                    .memory_limit = options->memory_limit}};
    *finding = (Finding){.verdict = VERDICT_ACCEPTED};
    arena_open(&checking.texts, host, NULL, 0);
    arena_open(&checking.arena, host, NULL, 0);
    make_room(&finding->run, 0, host);
    if (!supervisor_start(&checking.supervisor)) {
        return error_set(
            error, ERROR_BAD_REQUEST,
            "cannot watch a program: %s. That needs /proc to be mounted, and room for a process.",
            strerror(errno));
    }
    const Status status = run_guarded(try_program, &checking);
    supervisor_clear_up(&checking.supervisor);
    return status;
}
