#include "problems/cases.h"

static bool can_print(const Game *game, Output output) {
    return output == OUTPUT_SCORE ? game->scoring == SCORING_TOTALS || game->scoring == SCORING_SOLO
           : output == OUTPUT_MARGIN ? game_has_points(game)
                                     : game->scoring != SCORING_SOLO;
}

enum { CHOICES = LAYOUT_LISTS + 1 };

// Finds the value among the choices that are not NULL. With no value, the first of those.
static Status choose(const char *name, const char *value, const char *const choices[CHOICES],
                     const Game *game, int *chosen, Error *error) {
    for (*chosen = 0; *chosen < CHOICES; ++*chosen) {
        if (choices[*chosen] != NULL && (value == NULL || strcmp(value, choices[*chosen]) == 0)) {
            return STATUS_OK;
        }
    }
    error_set(error, ERROR_BAD_REQUEST, "%s is \"%s\", but for %s it must be one of:", name,
              quote(text_of(value)).text, game->id);
    const char *separator = " ";
    for (int i = 0; i < CHOICES; i++) {
        if (choices[i] != NULL) {
            error_append(error, "%s%s", separator, choices[i]);
            separator = ", ";
        }
    }
    error_append(error, ".");
    return STATUS_REFUSED;
}

Status cases_open(Cases *cases, const Game *game, const Problem *problem, const char *layout,
                  const char *print, Error *error) {
    if (problem != NULL) {
        cases->problem = *problem;
        if (layout == NULL && print == NULL) {
            return STATUS_OK;
        }
        error_set(error, ERROR_BAD_REQUEST,
                  "%s has its own layout and output. To choose them, judge its game, %s.",
                  problem->id, game->id);
        return STATUS_REFUSED;
    }
    Problem *own = &cases->problem;
    *own = (Problem){.game = game,
                     .input = member_is_list(game->members[0]) ? INPUT_ROW : INPUT_NUMBER,
                     .words = {"first", "second", "tie"}};
    const char *layouts[CHOICES] = {[LAYOUT_GUESSED] = layout == NULL ? "" : NULL};
    for (Layout each = LAYOUT_COUNTED; each <= LAYOUT_LISTS; each++) {
        layouts[each] = layout_suits(each, problem_shape(own)) ? layout_name(each) : NULL;
    }
    const char *outputs[CHOICES] = {0};
    for (Output each = OUTPUT_SCORE; each <= OUTPUT_WINNER; each++) {
        outputs[each] = can_print(game, each) ? output_name(each) : NULL;
    }
    int chosen[2] = {0};
    Status status = choose("layout", layout, layouts, game, &chosen[0], error);
    status =
        status == STATUS_OK ? choose("print", print, outputs, game, &chosen[1], error) : status;
    own->layout = (Layout)chosen[0];
    own->output = (Output)chosen[1];
    return status;
}

// In a file a place is the index of a case's first number. Among samples, it is the sample's index
// times this, plus the case's.
#define SAMPLE_PLACES (INT64_C(1) << 32)

static Case *sample_case_at(const Cases *cases, int64_t place) {
    return &cases->samples[place / SAMPLE_PLACES].cases[place % SAMPLE_PLACES];
}

static Status open_case(void *own, int64_t *place, Bench *bench, Answer **answer,
                        RuleError *error) {
    const Cases *cases = own;
    const Problem *problem = &cases->problem;
    Case posed;
    if (cases->samples == NULL) {
        JudgeCase read = judge_case_at(&cases->file, *place);
        posed = problem_case(problem, read);
        *place = read.next;
    } else {
        posed = *sample_case_at(cases, *place);
        bool is_last = *place % SAMPLE_PLACES + 1 == cases->samples[*place / SAMPLE_PLACES].count;
        *place = is_last ? round_up(*place + 1, SAMPLE_PLACES) : *place + 1;
    }
    *answer = &bench->answer;
    return case_pose(bench, problem, &posed, (Posing){.is_unlimited = cases->is_unlimited}, error);
}

// A result of two words belongs to a problem of one case, and the sheet has a number to spare.
static size_t result_bytes(const Problem *problem) {
    bool is_long = problem->output == OUTPUT_TOTALS || problem->output == OUTPUT_EACH_HEAP;
    return is_long ? sizeof(Result) : sizeof(int64_t);
}

static void keep_result(void *own, int64_t place, const Answer *answer) {
    const Cases *cases = own;
    Result result = result_of_answer(&cases->problem, answer);
    if (cases->samples != NULL) {
        sample_case_at(cases, place)->result = result;
    } else {
        memcpy(cases->file.sheet.numbers + place, &result, result_bytes(&cases->problem));
    }
}

Source cases_source(Cases *cases) {
    Source source = {.own = cases,
                     .first = cases->file.first,
                     .count = cases->file.case_count,
                     .keeps_lists = cases->problem.output == OUTPUT_EACH_HEAP,
                     .open = open_case,
                     .keep = keep_result};
    for (int64_t i = 0; i < cases->sample_count; i++) {
        source.count += cases->samples[i].count;
    }
    return source;
}

void cases_explain(const Cases *cases, int64_t place, const RuleError *rule_error, Error *error) {
    int64_t number = 1;
    for (int64_t at = cases->file.first; cases->samples == NULL && at < place; number++) {
        at = judge_case_at(&cases->file, at).next;
    }
    bool is_too_many = rule_error->kind == RULE_TOO_MANY;
    error_set(error, is_too_many ? ERROR_TOO_MANY_VALUES : ERROR_INVALID_TEXT, "Case %" PRId64 ": ",
              number);
    if (rule_error->kind == RULE_BAD_VALUE) {
        error_append(error, "found %" PRId64 " for %s, but %s.", rule_error->value,
                     rule_error->member, rule_error->reason);
    } else {
        error_append(error, "%s%s", rule_error->reason,
                     is_too_many && !cases->is_unlimited
                         ? " The command \"takeaway judge\" has no such limit."
                         : "");
    }
    error->limit = is_too_many ? rule_error->limit : 0;
}

char *cases_put_answers(char *out, const Cases *cases, CaseCursor *cursor) {
    int64_t place = cases->file.first + cursor->index;
    if (place >= cases->file.sheet.count) {
        return NULL;
    }
    Result result = {0};
    memcpy(&result, cases->file.sheet.numbers + place, result_bytes(&cases->problem));
    out = result_put(out, &cases->problem, result, &cursor->offset);
    cursor->index += cursor->offset == 0 ? judge_case_at(&cases->file, place).next - place : 0;
    return out;
}

Status sample_solve(const Sample *sample, const Host *host) {
    Cases cases = {.problem = *sample->problem, .samples = sample, .sample_count = 1};
    Pipeline pipeline = {.source = cases_source(&cases)};
    return pipeline_run(&pipeline, host);
}
