// Chooses the layout of a file, and names the others that would read it.

#include "contest/judge/file.h"

#include "contest/judge/syntax.h"

#include <string.h>

typedef struct {
    Sheet *sheet;
    const JudgeFormat *format;
    const Host *host;
    Syntax syntax;
    Error *error;
    Error note;     // only its detail is used
    Status trouble; // a stop, or a lack of memory
} Chooser;

static bool passes(Chooser *chooser, LayoutTrial *trial, Error *error) {
    Status status = chooser->trouble != STATUS_OK
                        ? chooser->trouble
                        : layout_try(trial, chooser->sheet, chooser->format, chooser->host, error);
    chooser->trouble = status == STATUS_REFUSED ? STATUS_OK : status;
    return status == STATUS_OK;
}

static bool has_one_number_a_line(const Sheet *sheet) {
    return sheet->line_count == sheet->count;
}

// Of layouts that would read a file alike or by mere chance, the likelier one is enough.
static bool is_worth_naming(Chooser *chooser, Layout layout) {
    const Sheet *sheet = chooser->sheet;
    bool is_row = shape_is_list(chooser->format->shape);
    if (chooser->syntax.has_lists != (layout == LAYOUT_LISTS) ||
        !layout_suits(layout, chooser->format->shape) ||
        (layout == LAYOUT_ROWS && is_row && sheet->count > 1 && has_one_number_a_line(sheet)) ||
        (layout == LAYOUT_VALUES && sheet->line_count == 1)) {
        return false;
    }
    Error ignored;
    LayoutTrial trial = {.layout = layout,
                         .depth = DEPTH_VALUES,
                         .least_size = sheet->line_count == 1 && layout == LAYOUT_CASES};
    return passes(chooser, &trial, &ignored) && trial.case_count > 0 &&
           (layout != LAYOUT_COUNTED || trial.sizes_start_lines);
}

// A message that is full goes without.
static void name_layout(const Chooser *chooser, Layout layout, Error *message) {
    static const char *const conditions[] = {[LAYOUT_COUNTED] = "each case is N and N values",
                                             [LAYOUT_CASES] = "the first number counts the cases",
                                             [LAYOUT_ROWS] = "each line is a case, with no count",
                                             [LAYOUT_VALUES] = "it is all one case, with no count",
                                             [LAYOUT_LISTS] = "each list is a case"};
    const char *name = layout_name(layout);
    size_t length = strlen(message->detail);
    error_append(message, " If %s, use --layout %s", conditions[layout], name);
    if (chooser->format->is_over_http) {
        error_append(message, " (?layout=%s)", name);
    }
    error_append(message, ".");
    if (strlen(message->detail) == sizeof message->detail - 1) {
        message->detail[length] = '\0';
    }
}

static void name_layouts(Chooser *chooser, Layout except, Error *message) {
    for (Layout layout = LAYOUT_COUNTED; layout <= LAYOUT_LISTS; layout++) {
        if (layout != except && is_worth_naming(chooser, layout)) {
            name_layout(chooser, layout, message);
        }
    }
}

static Layout refuse_at(Chooser *chooser, int64_t line, const char *cause) {
    error_set(chooser->error, ERROR_INVALID_TEXT, "line %" PRId64 ": %s", line, cause);
    return LAYOUT_GUESSED;
}

// Each guess returns LAYOUT_GUESSED if it refuses the file.
static Layout guess_numbers(Chooser *chooser) {
    int64_t count = chooser->sheet->count;
    if (count > 1 && chooser->sheet->numbers[0] == count - 1) {
        error_append(&chooser->note, "Read as %" PRId64 " cases, the first number among them.",
                     count);
        name_layout(chooser, LAYOUT_CASES, &chooser->note);
    }
    return LAYOUT_COUNTED;
}

static Layout guess_with_commas(Chooser *chooser) {
    const Sheet *sheet = chooser->sheet;
    bool all_have_commas = chooser->syntax.comma_count == sheet->count - sheet->line_count;
    for (int64_t at = 0, next = 0, line = 1; all_have_commas && at < sheet->count;
         at = next, line++) {
        next = sheet_next_start(sheet, at);
        chooser->trouble = host_should_stop_at(chooser->host, line) ? STATUS_STOPPED : STATUS_OK;
        all_have_commas = next > at + 1 && chooser->trouble == STATUS_OK;
    }
    if (!all_have_commas) {
        return refuse_at(chooser, chooser->syntax.first_comma_line,
                         "found a comma, but not every line has commas between its numbers.");
    }
    return chooser->syntax.could_be_thousands
               ? refuse_at(chooser, chooser->syntax.first_comma_line,
                           "the commas could separate values or thousands. Write a number without "
                           "them, as in 1000.")
               : LAYOUT_ROWS;
}

// The second line has one number and a later one has several: T, N and a row.
static bool looks_like_cases(const Sheet *sheet) {
    int64_t second = sheet_next_start(sheet, 0);
    return sheet->line_count > 2 && sheet_is_start(sheet, second + 1) &&
           sheet->count - second > sheet->line_count - 1;
}

static void refuse_counts(Chooser *chooser, bool is_one_case, const Error *as_cases) {
    const Sheet *sheet = chooser->sheet;
    int64_t first = sheet->numbers[0];
    if (first < 0 || looks_like_cases(sheet)) {
        *chooser->error = *as_cases;
    } else if (first > 0 && first < sheet->count - 1) {
        error_append(chooser->error, " Read as a count of cases, it fails at %s", as_cases->detail);
    }
    if (is_one_case) {
        error_append(chooser->error, " Its second line has one number, so it was read as cases.");
    }
}

static Layout guess_counts(Chooser *chooser) {
    const Sheet *sheet = chooser->sheet;
    int64_t first = sheet->numbers[0];
    bool is_one_case = passes(chooser, &(LayoutTrial){.layout = LAYOUT_ONE}, chooser->error);
    if (is_one_case && !looks_like_cases(sheet)) {
        if (sheet->line_count == 1 && first > 0) {
            error_append(&chooser->note, "Read as a count and then %" PRId64 " value%s.", first,
                         plural(first));
            name_layouts(chooser, LAYOUT_COUNTED, &chooser->note);
        }
        return LAYOUT_ONE;
    }
    Error as_cases;
    Error ignored;
    LayoutTrial cases = {.layout = LAYOUT_CASES, .least_size = 1};
    LayoutTrial counted = {.layout = LAYOUT_COUNTED};
    bool is_counted = passes(chooser, &counted, &ignored);
    if (passes(chooser, &cases, &as_cases)) {
        if (!cases.sizes_start_lines || has_one_number_a_line(sheet) ||
            (is_counted && counted.sizes_start_lines)) {
            error_append(&chooser->note,
                         "Read as a count of cases and then %" PRId64 " case%s of N and N values.",
                         first, plural(first));
            name_layouts(chooser, LAYOUT_CASES, &chooser->note);
        }
        return LAYOUT_CASES;
    }
    if (is_counted && ((counted.sizes_are_alone && first != 1) ||
                       (counted.lines_are_cases && counted.closing_zeros > 0))) {
        return LAYOUT_COUNTED;
    }
    if (chooser->trouble == STATUS_OK) {
        refuse_counts(chooser, is_one_case, &as_cases);
    }
    return LAYOUT_GUESSED;
}

static Layout choose(Chooser *chooser) {
    Layout given = chooser->format->layout;
    bool has_lists = chooser->syntax.has_lists;
    if (given != LAYOUT_GUESSED) {
        return chooser->format->is_published || has_lists == (given == LAYOUT_LISTS)
                   ? given
                   : refuse_at(chooser, sheet_line_of(chooser->sheet, 0),
                               has_lists ? "expected an integer, but found a [list]."
                                         : "expected a [list], but found an integer.");
    }
    if (!shape_is_list(chooser->format->shape)) {
        return guess_numbers(chooser);
    }
    if (has_lists) {
        return LAYOUT_LISTS;
    }
    return chooser->syntax.first_comma_line > 0 ? guess_with_commas(chooser)
                                                : guess_counts(chooser);
}

Status judge_read(JudgeFile *file, const JudgeFormat *format, ByteSource source, const Host *host,
                  Error *error) {
    *file = (JudgeFile){0};
    Chooser chooser = {.sheet = &file->sheet, .format = format, .host = host, .error = error};
    Status status = syntax_read(&chooser.syntax, &file->sheet, format, source, host, error);
    if (status != STATUS_OK) {
        return status;
    }
    LayoutTrial trial = {.layout = choose(&chooser), .depth = DEPTH_SETTLE};
    if (trial.layout == LAYOUT_GUESSED ||
        !passes(&chooser, &(LayoutTrial){.layout = trial.layout, .depth = DEPTH_VALUES}, error) ||
        !passes(&chooser, &trial, error)) {
        // A value out of bounds is at fault whatever the layout.
        Error ignored;
        if (!format->is_published &&
            (trial.layout == LAYOUT_GUESSED ||
             !passes(&chooser, &(LayoutTrial){.layout = trial.layout}, &ignored))) {
            name_layouts(&chooser, trial.layout, error);
        }
        return chooser.trouble != STATUS_OK ? chooser.trouble : STATUS_REFUSED;
    }
    error->code = ERROR_NONE;
    file->sheet.count -= trial.closing_zeros;
    file->case_count = trial.case_count;
    file->first = trial.first;
    file->shape = *format->shape;
    if (layout_has_no_counts(trial.layout)) {
        file->shape.words[0] = format->shape->words[file->shape.count - 1];
        file->shape.words[0].size_word = NO_INDEX;
        file->shape.words[0].size = ALL_THAT_IS_LEFT;
        file->shape.count = 1;
    }
    if (chooser.note.detail[0] != '\0') {
        char *note = host_allocate(host, sizeof chooser.note.detail);
        if (note == NULL) {
            return STATUS_NO_MEMORY;
        }
        file->note = memcpy(note, chooser.note.detail, sizeof chooser.note.detail);
    }
    return STATUS_OK;
}
