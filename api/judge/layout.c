#include "judge/layout.h"

#include "question.h"

const char *layout_name(Layout layout) {
    static const char *const names[] = {[LAYOUT_COUNTED] = "counted",
                                        [LAYOUT_CASES] = "cases",
                                        [LAYOUT_ROWS] = "rows",
                                        [LAYOUT_VALUES] = "values",
                                        [LAYOUT_LISTS] = "lists"};
    return names[layout];
}

bool layout_suits(Layout layout, Shape shape) {
    return shape.sizes != 0 || layout == LAYOUT_CASES || layout == LAYOUT_ROWS;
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

static Status check_values(const Walk *walk, int64_t first, int64_t end) {
    const JudgeFormat *format = walk->format;
    // No case passes a limit that the whole sheet keeps to.
    bool may_pass = walk->sheet->magnitude > (uint64_t)format->max_sum;
    Tally tally = {.max_sum = may_pass ? format->max_sum : 0};
    RuleError error;
    if (check_list_items(format->member, walk->sheet->numbers + first, end - first,
                         UNKNOWN_MAGNITUDE, &tally, &error) == STATUS_OK) {
        return STATUS_OK;
    }
    Bounds bounds = format->member->bounds;
    return error.kind == RULE_BAD_VALUE
               ? refuse_at(walk, first + error.index,
                           "a value from %" PRId64 " to %" PRId64 ", but found %" PRId64 ".",
                           bounds.least, bounds.most, error.value)
               : refuse_at(walk, first + error.index,
                           "the absolute values of a case to sum to at most %" PRId64
                           ", but here they pass that.",
                           format->max_sum);
}

// Reads the head of a case, and finds how many values follow it.
static Status read_head(const Walk *walk, int64_t *count) {
    Shape shape = walk->format->shape;
    int64_t number = walk->trial->case_count + 1;
    *count = shape.fixed_count;
    for (int64_t i = 0, at = walk->at; i < shape.head_count; i++, at++) {
        if (at == walk->sheet->count) {
            return refuse_at(walk, at, "%d numbers before the values, but the input ends.",
                             shape.head_count);
        }
        int64_t size = walk->sheet->numbers[at];
        if ((shape.sizes >> i & 1) == 0) {
            continue;
        }
        if (size < walk->trial->least_size) {
            return refuse_at(walk, at,
                             "the size of case %" PRId64 ", at least %" PRId64
                             ", but found %" PRId64 ".",
                             number, walk->trial->least_size, size);
        }
        *count += lesser(size, INT64_MAX - *count);
    }
    return STATUS_OK;
}

static Status count_values(const Walk *walk, int64_t *count) {
    const LayoutTrial *trial = walk->trial;
    int64_t fixed_count = walk->format->shape.fixed_count;
    int64_t left = walk->sheet->count - walk->at - trial->head_count;
    if (trial->layout == LAYOUT_ROWS || trial->layout == LAYOUT_VALUES) {
        *count = trial->layout == LAYOUT_ROWS ? sheet_next_start(walk->sheet, walk->at) - walk->at
                                              : left;
        return fixed_count == 0 || *count == fixed_count
                   ? STATUS_OK
                   : refuse_at(walk, walk->at, "one number a line, but found %" PRId64 ".", *count);
    }
    Status status = read_head(walk, count);
    if (status != STATUS_OK || *count <= left) {
        return status;
    }
    if (trial->layout == LAYOUT_ONE && walk->format->shape.head_count == 1) {
        return refuse_at(
            walk, INT64_MAX,
            "%" PRId64 " value%s, as the first number says, but the input ends after %" PRId64 ".",
            *count, plural(*count), left);
    }
    return refuse_at(walk, INT64_MAX,
                     "%" PRId64 " value%s in case %" PRId64 ", but the input ends after %" PRId64
                     ".",
                     *count, plural(*count), trial->case_count + 1, left);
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
    int64_t count = 0;
    Status status = count_values(walk, &count);
    if (status != STATUS_OK) {
        return status;
    }
    int64_t end = walk->at + trial->head_count + count;
    if (trial->depth == DEPTH_SETTLE) {
        sheet_set_start(walk->sheet, walk->at);
    } else {
        note_lines(walk, end);
    }
    walk->at = end;
    if (++trial->case_count % STOP_CHECK_INTERVAL == 0 && host_should_stop(walk->host)) {
        return STATUS_STOPPED;
    }
    return trial->depth == DEPTH_VALUES ? check_values(walk, end - count, end) : STATUS_OK;
}

static Status check_end(const Walk *walk, int64_t wanted) {
    const LayoutTrial *trial = walk->trial;
    int64_t at = walk->at + trial->ends_with_zero;
    if (trial->layout == LAYOUT_CASES && trial->case_count < wanted) {
        return refuse_at(walk, at, "%" PRId64 " case%s, but the input ends after %" PRId64 ".",
                         wanted, plural(wanted), trial->case_count);
    }
    if (at == walk->sheet->count) {
        return STATUS_OK;
    }
    int64_t found = walk->sheet->numbers[at];
    if (trial->ends_with_zero) {
        return refuse_at(walk, at, "the end of the input after a size of 0, but found %" PRId64 ".",
                         found);
    }
    if (trial->layout == LAYOUT_ONE && trial->head_count == 1) {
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
    trial->head_count =
        layout == LAYOUT_ROWS || layout == LAYOUT_VALUES ? 0 : format->shape.head_count;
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
        if (layout == LAYOUT_COUNTED && trial->head_count > 0 && sheet->numbers[walk.at] == 0) {
            trial->ends_with_zero = true;
            break;
        }
        Status status = pass_case(&walk);
        if (status != STATUS_OK) {
            return status;
        }
    }
    return check_end(&walk, wanted);
}
