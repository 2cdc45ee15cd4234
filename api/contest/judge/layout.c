#include "contest/judge/layout.h"

#include "question.h"

const char *layout_name(Layout layout) {
    static const char *const names[] = {[LAYOUT_COUNTED] = "counted",
                                        [LAYOUT_CASES] = "cases",
                                        [LAYOUT_ROWS] = "rows",
                                        [LAYOUT_VALUES] = "values",
                                        [LAYOUT_LISTS] = "lists"};
    return names[layout];
}

bool layout_suits(Layout layout, const Shape *shape) {
    return shape_is_list(shape) || layout == LAYOUT_CASES || layout == LAYOUT_ROWS;
}

typedef struct {
    LayoutTrial *trial;
    Sheet *sheet;
    const JudgeFormat *format;
    const Host *host;
    Error *error;
    int64_t at; // where the next case starts
} Walk;

// The format goes on from "expected".
PRINTF_LIKE(3, 4)
static Status refuse_at(const Walk *walk, int64_t index, const char *format, ...) {
    error_set(walk->error, ERROR_INVALID_TEXT, "line %" PRId64 ": expected ",
              sheet_line_of(walk->sheet, index));
    va_list values;
    va_start(values, format);
    error_append_from_list(walk->error, format, values);
    va_end(values);
    return STATUS_REFUSED;
}

static Status check_values(const Walk *walk, const Member *member, int64_t first, int64_t count,
                           Tally *tally) {
    RuleError error;
    if (check_list_items(member, walk->sheet->numbers + first, count, UNKNOWN_MAGNITUDE,
                         member_is_list(member) ? tally : &(Tally){0}, &error) == STATUS_OK) {
        return STATUS_OK;
    }
    return error.kind == RULE_BAD_VALUE
               ? refuse_at(walk, first + error.index,
                           "a value from %" PRId64 " to %" PRId64 " for %s, but found %" PRId64 ".",
                           member->bounds.least, member->bounds.most, member->name, error.value)
               : refuse_at(walk, first + error.index,
                           "the absolute values of a case to sum to at most %" PRId64
                           ", but here they pass that.",
                           tally->max_sum);
}

static bool is_one_counted_list(const Walk *walk) {
    const Shape *shape = walk->format->shape;
    return walk->trial->layout == LAYOUT_ONE && shape->count == 2 && shape->words[1].size_word == 0;
}

static Status refuse_short_case(const Walk *walk, const Word *word, int64_t size, int64_t left) {
    int64_t number = walk->trial->case_count + 1;
    if (!word->is_list) {
        return refuse_at(walk, INT64_MAX, "%s in case %" PRId64 ", but the input ends.",
                         word->member == NULL ? "a count" : word->member->name, number);
    }
    return is_one_counted_list(walk)
               ? refuse_at(walk, INT64_MAX,
                           "%" PRId64
                           " value%s, as the first number says, but the input ends after %" PRId64
                           ".",
                           size, plural(size), left)
               : refuse_at(walk, INT64_MAX,
                           "%" PRId64 " value%s in case %" PRId64
                           ", but the input ends after %" PRId64 ".",
                           size, plural(size), number, left);
}

// A count that comes again, as it does before each list of a function, must be the same.
static Status check_count(const Walk *walk, int w, const int64_t *starts) {
    const Word *words = walk->format->shape->words;
    int64_t count = walk->sheet->numbers[starts[w]];
    if (count < walk->trial->least_size) {
        return refuse_at(walk, starts[w],
                         "the size of case %" PRId64 ", at least %" PRId64 ", but found %" PRId64
                         ".",
                         walk->trial->case_count + 1, walk->trial->least_size, count);
    }
    for (int before = 0; before < w; before++) {
        if (words[before].field == words[w].field &&
            walk->sheet->numbers[starts[before]] != count) {
            return refuse_at(walk, starts[w],
                             "two lists of one length, but they have %" PRId64 " and %" PRId64
                             " values.",
                             walk->sheet->numbers[starts[before]], count);
        }
    }
    return STATUS_OK;
}

// Passes the words of a case, and finds where it ends.
static Status pass_words(const Walk *walk, Tally *tally, int64_t *end) {
    const Shape *shape = walk->format->shape;
    const bool checks_values = walk->trial->depth == DEPTH_VALUES;
    int64_t starts[MAX_WORDS];
    Status status = STATUS_OK;
    if (layout_has_no_counts(walk->trial->layout)) {
        *end = walk->trial->layout == LAYOUT_ROWS ? sheet_next_start(walk->sheet, walk->at)
                                                  : walk->sheet->count;
        if (!shape_is_list(shape) && *end - walk->at != 1) {
            return refuse_at(walk, walk->at, "one number a line, but found %" PRId64 ".",
                             *end - walk->at);
        }
        return checks_values ? check_values(walk, shape->words[shape->count - 1].member, walk->at,
                                            *end - walk->at, tally)
                             : STATUS_OK;
    }
    *end = walk->at;
    for (int w = 0; w < shape->count && status == STATUS_OK; w++) {
        const Word *word = &shape->words[w];
        int64_t size = word->size_word == NO_INDEX ? word->size
                                                   : walk->sheet->numbers[starts[word->size_word]];
        starts[w] = *end;
        if (size > walk->sheet->count - *end) {
            return refuse_short_case(walk, word, size, walk->sheet->count - *end);
        }
        *end += size;
        if (word->member == NULL) {
            status = check_count(walk, w, starts);
        } else if (checks_values) {
            status = check_values(walk, word->member, starts[w], size, tally);
        }
    }
    return status;
}

static Status check_further(const Walk *walk, int64_t end) {
    const JudgeFormat *format = walk->format;
    int64_t blamed = 0;
    Error cause;
    Status status = format->check_case(format->context, walk->sheet->numbers + walk->at,
                                       end - walk->at, &blamed, &cause);
    if (status == STATUS_REFUSED) {
        error_set(walk->error, ERROR_INVALID_TEXT, "line %" PRId64 ": %s",
                  sheet_line_of(walk->sheet, walk->at + blamed), cause.detail);
    }
    return status;
}

static void note_lines(const Walk *walk, int64_t end) {
    LayoutTrial *trial = walk->trial;
    const Sheet *sheet = walk->sheet;
    int64_t at = walk->at;
    // Each search for a line's end finds this case's, or is the last search.
    trial->sizes_start_lines = trial->sizes_start_lines && sheet_is_start(sheet, at);
    trial->lines_are_cases = trial->lines_are_cases && sheet_next_start(sheet, at) == end;
    trial->sizes_are_alone = trial->sizes_are_alone && sheet_next_start(sheet, at) == at + 1 &&
                             sheet_next_start(sheet, at + 1) == end;
}

static Status pass_case(Walk *walk) {
    LayoutTrial *trial = walk->trial;
    // No case passes a limit that the whole sheet keeps to.
    Tally tally = {.max_sum = walk->sheet->magnitude > (uint64_t)walk->format->max_sum
                                  ? walk->format->max_sum
                                  : 0};
    int64_t end = 0;
    Status status = pass_words(walk, &tally, &end);
    if (status == STATUS_OK && trial->depth == DEPTH_VALUES && walk->format->check_case != NULL) {
        status = check_further(walk, end);
    }
    if (status != STATUS_OK) {
        return status;
    }
    if (trial->depth == DEPTH_SETTLE) {
        sheet_set_start(walk->sheet, walk->at);
    } else {
        note_lines(walk, end);
    }
    walk->at = end;
    return ++trial->case_count % STOP_CHECK_INTERVAL == 0 && host_should_stop(walk->host)
               ? STATUS_STOPPED
               : STATUS_OK;
}

static Status check_end(const Walk *walk, int64_t wanted) {
    const LayoutTrial *trial = walk->trial;
    int64_t at = walk->at + trial->closing_zeros;
    if (trial->layout == LAYOUT_CASES && trial->case_count < wanted) {
        return refuse_at(walk, at, "%" PRId64 " case%s, but the input ends after %" PRId64 ".",
                         wanted, plural(wanted), trial->case_count);
    }
    if (at == walk->sheet->count) {
        return STATUS_OK;
    }
    int64_t found = walk->sheet->numbers[at];
    if (trial->closing_zeros > 0) {
        return refuse_at(walk, at, "the end of the input after a size of 0, but found %" PRId64 ".",
                         found);
    }
    if (is_one_counted_list(walk)) {
        return refuse_at(walk, at,
                         "the end of the input after %" PRId64
                         " value%s, as the first number says, but there are more.",
                         at - 1, plural(at - 1));
    }
    return refuse_at(walk, at,
                     "the end of the input after %" PRId64 " case%s, but found %" PRId64 ".",
                     wanted, plural(wanted), found);
}

Status layout_try(LayoutTrial *trial, Sheet *sheet, const JudgeFormat *format, const Host *host,
                  Error *error) {
    Layout layout = trial->layout;
    trial->first = layout == LAYOUT_CASES;
    trial->sizes_start_lines = trial->sizes_are_alone = trial->lines_are_cases = true;
    Walk walk = {trial, sheet, format, host, error, trial->first};
    int64_t wanted = layout == LAYOUT_ONE ? 1 : INT64_MAX;
    wanted = layout == LAYOUT_CASES ? sheet->numbers[0] : wanted;
    if (wanted < 0) {
        return refuse_at(&walk, 0, "the number of cases, but found %" PRId64 ".", wanted);
    }
    if (trial->depth == DEPTH_SETTLE && layout != LAYOUT_ROWS) {
        sheet_clear_starts(sheet);
    }
    while (trial->case_count < wanted && walk.at < sheet->count) {
        if (layout == LAYOUT_COUNTED && format->closing_zeros > 0 &&
            sheet->count - walk.at >= format->closing_zeros &&
            are_zeros(sheet->numbers + walk.at, format->closing_zeros)) {
            trial->closing_zeros = format->closing_zeros;
            break;
        }
        Status status = pass_case(&walk);
        if (status != STATUS_OK) {
            return status;
        }
    }
    return check_end(&walk, wanted);
}
