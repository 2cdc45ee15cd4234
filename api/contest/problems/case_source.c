// All the cases of a judge file or a suite, as positions for the groups, and the reply about them.

#include "contest/problems/cases.h"

// The figure that may take its case's place, or NO_FIGURE.
static int lone_figure(const CaseSource *cases) {
    unsigned kept = cases->problem->figures & ~FIGURE_BIT(FIGURE_CASE);
    bool is_lone =
        (kept & (kept - 1)) == 0 && kept < FIGURE_BIT(KEPT_FIGURES) && !cases->keeps_numbers;
    return is_lone ? floor_log2(kept) : NO_FIGURE;
}

static Case case_at(const CaseSource *cases, int64_t at) {
    const JudgeFile *file = &cases->file;
    return (Case){file->numbers + at, next_start(file->case_starts, at, file->count) - at};
}

static void check_bounds(const CaseSource *cases, Error *error) {
    const Problem *problem = cases->problem;
    const JudgeFile *file = &cases->file;
    Audit audit = {0};
    int64_t at = file->first;
    for (int64_t i = 0; i < lesser(file->case_count, problem->cases.most); i++) {
        stop_if_asked_at(cases->host, i, STOP_CHECK_INTERVAL);
        Case checked = case_at(cases, at);
        Error cause;
        if (case_check_bounds(problem, checked, &audit, cases->host, &cause) != STATUS_OK) {
            give_up(
                error_at_line(error, judge_line_of(file, at + audit.blamed), "%s", cause.detail));
        }
        at += checked.length;
    }
    if (!bounds_hold(problem->cases, file->case_count)) {
        bool is_low = file->case_count < problem->cases.least;
        give_up(error_at_line(error, judge_line_of(file, is_low ? 0 : at),
                              "the input has %" PRId64 " case%s, but cases must be at %s %" PRId64
                              ".",
                              file->case_count, plural(file->case_count), is_low ? "least" : "most",
                              is_low ? problem->cases.least : problem->cases.most));
    }
}

void case_source_read(CaseSource *cases, JudgeOptions options, ByteSource input, Error *error) {
    judge_read(&cases->file, cases->problem, options, input, cases->host, error);
    if (options.is_strict) {
        check_bounds(cases, error);
    }
    if (lone_figure(cases) == NO_FIGURE) {
        cases->results =
            host_allocate(cases->host, (size_t)cases->file.case_count * sizeof(Result));
    }
}

// Among samples, a place is the sample's index times this, plus the case's. In a file it is where
// the case's numbers start, plus this times the case's index if its result is kept apart.
#define OUTER (INT64_C(1) << 34)

static Status open_case(void *own, int64_t *place, Request *room, const Host *scratch,
                        Answer **answer, RuleError *error) {
    const CaseSource *cases = own;
    Case asked;
    if (cases->samples == NULL) {
        asked = case_at(cases, *place % OUTER);
        *place += asked.length + (cases->results == NULL ? 0 : OUTER);
    } else {
        const Sample *sample = &cases->samples[*place / OUTER];
        asked = sample->cases[*place % OUTER];
        *place = *place % OUTER + 1 == sample->count ? round_up(*place + 1, OUTER) : *place + 1;
    }
    *answer = &room->answer;
    Status status =
        case_ask(&room->question, cases->problem, asked, cases->is_unlimited, scratch, error);
    return status == STATUS_OK ? answer_begin(*answer, &room->question, scratch, error) : status;
}

// A sample of JSON comes with its question, and keeps the whole answer, which is begun only once:
// until then its attempt is NO_INDEX.
static Status open_request(void *own, int64_t *place, Request *room, const Host *scratch,
                           Answer **answer, RuleError *error) {
    (void)room, (void)scratch;
    const CaseSource *cases = own;
    Request *request = cases->samples[(*place)++].results->request;
    *answer = &request->answer;
    const Status status = request->attempt == 0
                              ? STATUS_OK
                              : answer_begin(*answer, &request->question, cases->host, error);
    request->attempt = 0;
    return status;
}

static void keep_result(void *own, int64_t place, const Answer *answer) {
    const CaseSource *cases = own;
    Result result = result_of_answer(answer);
    if (cases->samples != NULL) {
        cases->samples[place / OUTER].results[place % OUTER] = result;
    } else if (cases->results != NULL) {
        cases->results[place / OUTER] = result;
    } else {
        cases->file.numbers[place] = result.figures[lone_figure(cases)];
    }
}

Positions case_source_open(CaseSource *cases) {
    bool is_json = cases->problem->is_json;
    Positions positions = {cases,
                           cases->file.first,
                           cases->file.case_count,
                           problem_keeps_lists(cases->problem),
                           is_json ? open_request : open_case,
                           .keep = is_json ? NULL : keep_result};
    for (int64_t i = 0; i < cases->sample_count; i++) {
        positions.count += cases->samples[i].count;
    }
    return positions;
}

Status problem_refuse_bounds(const Problem *problem, Error *error, const char *format, ...) {
    error_set(error, ERROR_OUT_OF_RANGE, "%s", "");
    if (problem->id != NULL) {
        error_append(error, "%s: line %" PRId64 ": ", quote(text_of(problem->id)).text,
                     problem->bounds_line);
    }
    MESSAGE_ADD_ARGUMENTS(error->detail, sizeof error->detail, format);
    return STATUS_REFUSED;
}

void case_source_explain(const CaseSource *cases, int64_t place, const RuleError *rule_error,
                         Error *error) {
    if (cases->samples != NULL) {
        problem_refuse_bounds(cases->problem, error,
                              "The game refuses a case within these bounds: ");
    } else {
        int64_t number = 1;
        for (int64_t at = cases->file.first; at < place % OUTER; at += case_at(cases, at).length) {
            number++;
        }
        error_set(error,
                  rule_error->kind == RULE_TOO_MANY ? ERROR_TOO_MANY_VALUES : ERROR_INVALID_TEXT,
                  "Case %" PRId64 ": ", number);
    }
    error_append_rule(error, rule_error);
    if (error->code == ERROR_TOO_MANY_VALUES) {
        error->limit = rule_error->limit;
        bool is_lifted = !cases->is_unlimited && error->limit == cases->problem->game->max_values;
        error_append(error, "%s",
                     is_lifted ? " The command \"takeaway judge\" has no such limit." : "");
    }
}

static void print_samples(Printer *printer, const CaseSource *cases) {
    const bool is_json = cases->problem->is_json;
    for (int64_t i = 0; i < cases->sample_count; i++) {
        print_word(printer, i == 0 ? "" : ",");
        print_word(printer, is_json ? "{\"request\":" : "{\"input\":\"");
        print_input(printer, &cases->samples[i]);
        print_word(printer, is_json ? ",\"reply\":" : "\",\"output\":\"");
        print_output(printer, &cases->samples[i]);
        print_word(printer, is_json ? "}" : "\"}");
    }
}

// Each case is turned into a request once more.
static void print_requests(Printer *printer, const CaseSource *cases) {
    const Problem *problem = cases->problem;
    _Alignas(CACHE_LINE) char first[16 * 1024];
    Arena scratch;
    arena_open(&scratch, cases->host, first, sizeof first);
    int64_t at = cases->file.first;
    for (int64_t i = 0; i < cases->file.case_count; i++) {
        Case asked = case_at(cases, at);
        at += asked.length;
        Question question;
        RuleError none; // it has been solved
        case_ask(&question, problem, asked, true, &scratch.host, &none);
        print_word(printer, i == 0 ? "{\"operation\":" : ",{\"operation\":");
        print_word(printer, problem_has_letters(problem) ? "\"table\"" : "\"solve\"");
        print_word(printer, ",\"request\":");
        print_request(printer, problem->game, question.arguments);
        print_word(printer, "},\"output\":\"");
        print_result(printer, problem, &cases->results[i], i);
        print_word(printer, "\"}");
        arena_clear(&scratch);
    }
}

static void print_reply(Printer *printer, const void *subject) {
    const CaseSource *cases = subject;
    const Problem *problem = cases->problem;
    if (cases->samples == NULL && !cases->keeps_numbers) {
        print_output(printer, &(Sample){problem, NULL, cases->results, cases->file.case_count});
        return;
    }
    printer->is_embedded = true;
    print_word(printer, problem->is_json ? "{\"game\":" : "{\"problem\":");
    print_string(printer, text_of(problem->is_json ? problem->game->id : problem->id));
    print_word(printer, ",\"cases\":[");
    print_samples(printer, cases);
    print_requests(printer, cases);
    print_word(printer, "]}\n");
}

Status case_source_print_reply(CaseSource *cases) {
    if (cases->reply_bytes == 0) {
        cases->reply_bytes = measure_text(print_reply, cases, cases->host);
        return STATUS_UNFINISHED;
    }
    cases->reply_room = cases->reply_room == NULL ? host_allocate(cases->host, cases->reply_bytes)
                                                  : cases->reply_room;
    cases->reply = print_text(print_reply, cases, cases->host, cases->reply_room);
    return STATUS_OK;
}

char *case_source_put(char *out, CaseSource *cases) {
    if (cases->reply.bytes != NULL) {
        Text piece = text_take(&cases->reply, LONGEST_PIECE);
        return piece.length == 0 ? NULL : put_bytes(out, piece.bytes, piece.length);
    }
    const int64_t index = cases->sent_cases++;
    if (index >= cases->file.case_count) {
        return NULL;
    }
    if (cases->results != NULL) {
        return put_figures(out, cases->problem, &cases->results[index], index);
    }
    const int64_t at = cases->file.first + cases->sent_numbers;
    Result result = {0};
    result.figures[lone_figure(cases)] = cases->file.numbers[at];
    cases->sent_numbers += case_at(cases, at).length;
    return put_figures(out, cases->problem, &result, index);
}
