#include "contest/problems/case_source.h"

#include "base/printer.h"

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

// Adds the case's counts to those of the cases before.
static Status check_totals(const Problem *problem, Case checked, int64_t *totals, int64_t *blamed,
                           Error *error) {
    CaseView view;
    case_view(&view, problem, checked);
    for (int i = 0; i < problem->field_count; i++) {
        const Field *field = &problem->fields[i];
        if (field->total > 0 && (totals[i] += *field_at(&view, i, 0)) > field->total) {
            *blamed = field_at(&view, i, 0) - checked.numbers;
            error_set(error, ERROR_INVALID_TEXT,
                      "%s sums to %" PRId64 " by here, but its total must be at most %" PRId64 ".",
                      field->name, totals[i], field->total);
            return STATUS_REFUSED;
        }
    }
    return STATUS_OK;
}

static Status check_bounds(const CaseSource *cases, const Host *host, Error *error) {
    const Problem *problem = cases->problem;
    const JudgeFile *file = &cases->file;
    int64_t totals[MAX_FIELDS] = {0};
    int64_t at = file->first;
    int64_t blamed = 0;
    Status status = STATUS_OK;
    Error cause;
    for (int64_t i = 0; i < lesser(file->case_count, problem->cases.most) && status == STATUS_OK;
         i++) {
        Case checked = case_at(cases, at);
        status = host_should_stop_at(host, i)
                     ? STATUS_STOPPED
                     : case_check_bounds(problem, checked, &blamed, host, &cause);
        status =
            status == STATUS_OK ? check_totals(problem, checked, totals, &blamed, &cause) : status;
        blamed += at;
        at += checked.length;
    }
    if (status == STATUS_OK && !bounds_hold(problem->cases, file->case_count)) {
        bool is_low = file->case_count < problem->cases.least;
        blamed = is_low ? 0 : at;
        error_set(&cause, ERROR_INVALID_TEXT,
                  "the input has %" PRId64 " case%s, but cases must be at %s %" PRId64 ".",
                  file->case_count, plural(file->case_count), is_low ? "least" : "most",
                  is_low ? problem->cases.least : problem->cases.most);
        status = STATUS_REFUSED;
    }
    if (status == STATUS_REFUSED) {
        error_set(error, ERROR_INVALID_TEXT, "line %" PRId64 ": %s", judge_line_of(file, blamed),
                  cause.detail);
    }
    return status;
}

Status case_source_read(CaseSource *cases, JudgeOptions options, ByteSource input, const Host *host,
                        Error *error) {
    JudgeFile *file = &cases->file;
    Status status = judge_read(file, cases->problem, options, input, host, error);
    status = status == STATUS_OK && options.is_strict ? check_bounds(cases, host, error) : status;
    if (status != STATUS_OK) {
        return status;
    }
    for (int64_t at = file->first; cases->keeps_numbers && at < file->count;
         at += case_at(cases, at).length) {
        cases->room_bytes = (size_t)greater(
            (int64_t)cases->room_bytes, (int64_t)case_arguments_bytes(case_at(cases, at).length));
    }
    if (lone_figure(cases) == NO_FIGURE) {
        cases->results =
            host_allocate(host, (size_t)file->case_count * sizeof(Result) + cases->room_bytes);
        if (cases->results == NULL) {
            return STATUS_NO_MEMORY;
        }
        cases->room = cases->results + file->case_count;
    }
    return STATUS_OK;
}

// Among samples, a place is the sample's index times this, plus the case's. In a file it is where
// the case's numbers start, plus this times the case's index if its result is kept apart.
#define OUTER (INT64_C(1) << 34)

static Status open_case(void *own, int64_t *place, Request *room, const Host *scratch,
                        Answer **answer, RuleError *error) {
    const CaseSource *cases = own;
    Case posed;
    if (cases->samples == NULL) {
        posed = case_at(cases, *place % OUTER);
        *place += posed.length + (cases->results == NULL ? 0 : OUTER);
    } else {
        const Sample *sample = &cases->samples[*place / OUTER];
        posed = sample->cases[*place % OUTER];
        *place = *place % OUTER + 1 == sample->count ? round_up(*place + 1, OUTER) : *place + 1;
    }
    *answer = &room->answer;
    return case_begin(&room->question, &room->answer, scratch, cases->problem, posed,
                      (Posing){.is_unlimited = cases->is_unlimited}, error);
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
    Positions source = {.own = cases,
                        .first = cases->file.first,
                        .count = cases->file.case_count,
                        .keeps_lists = (cases->problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0,
                        .open = open_case,
                        .keep = keep_result};
    for (int64_t i = 0; i < cases->sample_count; i++) {
        source.count += cases->samples[i].count;
    }
    return source;
}

void case_source_explain(const CaseSource *cases, int64_t place, const RuleError *rule_error,
                         Error *error) {
    if (cases->samples != NULL) {
        error_set(error, ERROR_OUT_OF_RANGE, "The game refuses a case within these bounds: ");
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

char *case_source_put_answers(char *out, const CaseSource *cases, CasesCursor *cursor) {
    int64_t at = cases->file.first + cursor->passed;
    if (cursor->text.index == cases->file.case_count) {
        return NULL;
    }
    if (cases->results != NULL) {
        return case_put_output(out, cases->problem, &cases->results[cursor->text.index],
                               &cursor->text);
    }
    Result result = {0};
    result.figures[lone_figure(cases)] = cases->file.numbers[at];
    cursor->passed += case_at(cases, at).length;
    return case_put_output(out, cases->problem, &result, &cursor->text);
}

// The next piece of the text that was begun last, or NULL after it.
static char *put_text(char *out, const CaseSource *cases, CasesCursor *cursor) {
    int64_t index = (cursor->texts_begun - 1) / 2;
    bool is_input = cursor->texts_begun % 2 == 1;
    if (cases->samples != NULL) {
        return (is_input ? sample_put_input : sample_put_output)(out, &cases->samples[index],
                                                                 &cursor->text);
    }
    Case written = case_at(cases, cases->file.first + cursor->passed);
    if (cursor->text.index > index) {
        cursor->passed += is_input ? 0 : written.length;
        return NULL;
    }
    return is_input ? case_put_request(out, cases->problem, written, &cursor->text)
                    : case_put_output(out, cases->problem, &cases->results[index], &cursor->text);
}

char *case_source_put_json(char *out, const CaseSource *cases, CasesCursor *cursor) {
    // What comes before a case's first text, between its two, and after them.
    static const char *const tests[] = {"{\"input\":\"", "\",\"output\":\"", "\"}"};
    static const char *const exchanges[] = {"{\"request\":", ",\"reply\":", "}"};
    const Problem *problem = cases->problem;
    bool is_table = (problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0;
    const char *const readings[] = {is_table ? "{\"operation\":\"table\",\"request\":"
                                             : "{\"operation\":\"solve\",\"request\":",
                                    ",\"output\":\"", "\"}"};
    const char *const *frame = cases->samples == NULL ? readings : tests;
    frame = problem->is_json ? exchanges : frame;
    int64_t count = cases->samples == NULL ? cases->file.case_count : cases->sample_count;
    int64_t begun = cursor->texts_begun;
    if (begun > 2 * count) {
        return NULL;
    }
    char piece[LONGEST_CASE_PIECE];
    char *end = begun == 0 ? NULL : put_text(piece, cases, cursor);
    if (end != NULL) {
        Text text = {piece, (size_t)(end - piece)};
        bool is_string = strchr(frame[1 - begun % 2], '\0')[-1] == '"';
        // A whole reply is one line.
        return is_string
                   ? put_escaped(out, text)
                   : put_bytes(out, piece, text.length - (text.length > 0 && end[-1] == '\n'));
    }
    cursor->texts_begun++;
    cursor->text = (CaseCursor){.index = cases->samples == NULL ? begun / 2 : 0,
                                .room = cases->room,
                                .room_bytes = cases->room_bytes};
    if (begun % 2 == 1) {
        return put(out, frame[1]);
    }
    if (begun == 0) {
        out = put(out, problem->is_json ? "{\"game\":\"" : "{\"problem\":\"");
        out = put(put(out, problem->is_json ? problem->game->id : problem->id), "\",\"cases\":[");
    } else {
        out = put_bytes(put(out, frame[2]), ",", begun < 2 * count);
    }
    return put(out, begun < 2 * count ? frame[0] : "]}\n");
}

Status sample_solve(const Sample *sample, const Host *host) {
    CaseSource cases = {
        .problem = (Problem *)sample->problem, .samples = sample, .sample_count = 1};
    Call call = {.host = host};
    Groups groups;
    groups_open(&groups, &call, case_source_open(&cases));
    Status status = STATUS_UNFINISHED;
    while (status == STATUS_UNFINISHED) {
        status = groups_run(&groups);
    }
    return status;
}
