// Divides a file's numbers into cases: tries a layout, guesses one, and names the others that would
// read the file.

#include "contest/judge/reader.h"

static const char *const layouts[][2] = {
    [LAYOUT_COUNTED] = {"counted", "each case is N and N values"},
    [LAYOUT_CASES] = {"cases", "the first number counts the cases"},
    [LAYOUT_ROWS] = {"rows", "each line is a case, with no count"},
    [LAYOUT_VALUES] = {"values", "it is all one case, with no count"},
    [LAYOUT_LISTS] = {"lists", "each list is a case"}};

const char *layout_name(Layout layout, const Shape *shape) {
    bool suits = shape_is_list(shape) || (layout != LAYOUT_COUNTED && layout != LAYOUT_LISTS);
    return layout <= LAYOUT_LISTS && suits ? layouts[layout][0] : NULL;
}

// One walk over the numbers, in one layout.
typedef struct {
    Layout layout;
    int64_t least_size;
    bool is_full; // it also checks the values, and marks the starts of the cases

    int64_t at; // where the next case starts
    int64_t case_count;
    int closing_zeros; // that were found
    bool sizes_start_lines;
    bool sizes_are_alone; // each is a line, and all its values are the next
    bool lines_are_cases; // each is a size and its values
    Reader *reader;
} Trial;

static int64_t line_of(const Reader *reader, int64_t index) {
    return judge_line_of(reader->file, index);
}

static int64_t line_end(const Reader *reader, int64_t index) {
    return next_start(reader->file->line_starts, index, reader->file->count);
}

static void check_values(Reader *reader, const Member *member, int64_t first, int64_t count,
                         Tally *tally) {
    RuleError error;
    if (check_list_items(member, reader->file->numbers + first, count, UNKNOWN_MAGNITUDE,
                         member_is_list(member) ? tally : &(Tally){0}, &error) != STATUS_OK) {
        error_at_line(reader->error, line_of(reader, first + error.index), "%s", "");
        error_append_rule(reader->error, &error);
        give_up(STATUS_REFUSED);
    }
}

// A count that comes again, as it does before each list of a function, must be the same.
static void check_count(Reader *reader, const Trial *trial, int w, const int64_t *starts) {
    const Word *words = reader->problem->input.words;
    const int64_t *numbers = reader->file->numbers;
    if (numbers[starts[w]] < trial->least_size) {
        reader_refuse(reader, line_of(reader, starts[w]),
                      "expected the size of case %" PRId64 ", at least %" PRId64
                      ", but found %" PRId64 ".",
                      trial->case_count + 1, trial->least_size, numbers[starts[w]]);
    }
    for (int before = 0; before < w; before++) {
        if (words[before].field == words[w].field &&
            numbers[starts[before]] != numbers[starts[w]]) {
            reader_refuse(reader, line_of(reader, starts[w]),
                          "expected two lists of one length, but they have %" PRId64 " and %" PRId64
                          " values.",
                          numbers[starts[before]], numbers[starts[w]]);
        }
    }
}

// This and the next return where the case ends.
static int64_t pass_words(Reader *reader, const Trial *trial, Tally *tally) {
    const Shape *shape = &reader->problem->input;
    const JudgeFile *file = reader->file;
    int64_t starts[MAX_WORDS];
    int64_t end = trial->at;
    for (int w = 0; w < shape->count; w++) {
        const Word *word = &shape->words[w];
        int64_t size =
            word->size_word == NO_INDEX ? word->size : file->numbers[starts[word->size_word]];
        starts[w] = end;
        if (size <= file->count - end) {
            end += size;
            if (word->member == NULL) {
                check_count(reader, trial, w, starts);
            } else if (trial->is_full) {
                check_values(reader, word->member, starts[w], size, tally);
            }
        } else if (word->is_list) {
            reader_refuse(reader, reader->last_line,
                          "expected %" PRId64 " value%s in case %" PRId64
                          "%s, but the input ends after %" PRId64 ".",
                          size, plural(size), trial->case_count + 1,
                          word->size_word == NO_INDEX ? "" : ", as its count says",
                          file->count - end);
        } else {
            reader_refuse(
                reader, reader->last_line, "expected %s in case %" PRId64 ", but the input ends.",
                word->member == NULL ? "a count" : word->member->name, trial->case_count + 1);
        }
    }
    return end;
}

static int64_t pass_bare_values(Reader *reader, const Trial *trial, Tally *tally) {
    const Shape *shape = &reader->problem->input;
    int64_t end = trial->layout == LAYOUT_ROWS ? line_end(reader, trial->at)
                  : shape_is_list(shape)       ? reader->file->count
                                               : trial->at + 1;
    if (!shape_is_list(shape) && end > trial->at + 1) {
        reader_refuse(reader, line_of(reader, trial->at),
                      "expected one number a line, but found %" PRId64 ".", end - trial->at);
    } else if (trial->is_full) {
        check_values(reader, shape->words[shape->count - 1].member, trial->at, end - trial->at,
                     tally);
    }
    return end;
}

static void pass_case(Reader *reader, Trial *trial, int64_t max_sum) {
    Tally tally = {.max_sum = max_sum};
    int64_t at = trial->at;
    int64_t end = layout_has_no_counts(trial->layout) ? pass_bare_values(reader, trial, &tally)
                                                      : pass_words(reader, trial, &tally);
    if (trial->is_full) {
        set_start(reader->file->case_starts, at);
    }
    // Each search for a line's end finds this case's, or is the last search.
    trial->sizes_start_lines = trial->sizes_start_lines && is_start(reader->file->line_starts, at);
    trial->lines_are_cases = trial->lines_are_cases && line_end(reader, at) == end;
    trial->sizes_are_alone =
        trial->sizes_are_alone && line_end(reader, at) == at + 1 && line_end(reader, at + 1) == end;
    trial->at = end;
    stop_if_asked_at(reader->host, ++trial->case_count, STOP_CHECK_INTERVAL);
}

// How many zeros may end cases that go on to the end. Where no case has a size of 0, one can only
// be meant as the end.
static int closing_zeros_of(const Reader *reader) {
    const Problem *problem = reader->problem;
    const Field *first = &problem->fields[problem->input.words[0].field];
    return problem->input.closing_zeros > 0 || reader->has_lists || reader->options.is_strict
               ? problem->input.closing_zeros
               : first->slot == NO_INDEX && (problem->id == NULL || first->range.least > 0);
}

static Status pass_cases(void *context) {
    Trial *trial = context;
    Reader *reader = trial->reader;
    const JudgeFile *file = reader->file;
    int zeros = trial->layout == LAYOUT_COUNTED ? closing_zeros_of(reader) : 0;
    // No case passes a limit that the whole file keeps to.
    int64_t max_sum = problem_max_sum(reader->problem);
    max_sum = reader->magnitude > (uint64_t)max_sum ? max_sum : 0;
    int64_t wanted = trial->layout == LAYOUT_ONE ? 1 : INT64_MAX;
    wanted = trial->layout == LAYOUT_CASES ? file->numbers[trial->at++] : wanted;
    while (trial->case_count < wanted && trial->at < file->count) {
        if (zeros > 0 && file->count - trial->at >= zeros &&
            are_zeros(file->numbers + trial->at, zeros)) {
            trial->closing_zeros = zeros;
            break;
        }
        pass_case(reader, trial, max_sum);
    }
    int64_t at = trial->at + trial->closing_zeros;
    if (wanted < 0) {
        reader_refuse(reader, line_of(reader, 0),
                      "expected the number of cases, but found %" PRId64 ".", wanted);
    } else if (trial->layout == LAYOUT_CASES && trial->case_count < wanted) {
        reader_refuse(reader, reader->last_line,
                      "expected %" PRId64 " case%s, but the input ends after %" PRId64 ".", wanted,
                      plural(wanted), trial->case_count);
    } else if (at < file->count) {
        reader_refuse(reader, line_of(reader, at),
                      "expected the end of the input after %" PRId64 " case%s%s, but found %" PRId64
                      ".",
                      trial->case_count, plural(trial->case_count),
                      trial->closing_zeros > 0 ? " and a size of 0" : "", file->numbers[at]);
    }
    return STATUS_OK;
}

// A layout that does not fit leaves the reason in the reader's error, but is no failure.
static bool fits(Reader *reader, Trial *trial) {
    if (trial->is_full) {
        memset(reader->file->case_starts, 0, start_bytes(reader->file->count));
    }
    trial->sizes_start_lines = trial->sizes_are_alone = trial->lines_are_cases = true;
    trial->reader = reader;
    return is_accepted(pass_cases, trial);
}

static bool has_one_number_a_line(const Reader *reader) {
    return reader->line_count == reader->file->count;
}

// Of layouts that would read a file alike or by mere chance, the likelier one is enough.
static bool is_worth_naming(Reader *reader, Layout layout) {
    const Shape *shape = &reader->problem->input;
    bool is_column = has_one_number_a_line(reader);
    bool is_like_another = shape_is_list(shape)
                               ? (layout == LAYOUT_ROWS && is_column && reader->line_count > 1) ||
                                     (layout == LAYOUT_VALUES && reader->line_count == 1)
                               : layout == LAYOUT_VALUES && is_column;
    Trial trial = {.layout = layout,
                   .least_size = reader->line_count == 1 && layout == LAYOUT_CASES,
                   .is_full = true};
    return reader->has_lists == (layout == LAYOUT_LISTS) && layout_name(layout, shape) != NULL &&
           !is_like_another && fits(reader, &trial) && trial.case_count > 0 &&
           (layout != LAYOUT_COUNTED || trial.sizes_start_lines);
}

// A message that is full goes without.
static void name_layout(const Reader *reader, Layout layout, Error *message) {
    bool is_each_number = layout == LAYOUT_VALUES && !shape_is_list(&reader->problem->input);
    size_t length = strlen(message->detail);
    error_append(message, " If %s, use --layout %s",
                 is_each_number ? "each number is a case" : layouts[layout][1], layouts[layout][0]);
    error_append(message, reader->options.is_over_http ? " (?layout=%s)." : ".%.0s",
                 layouts[layout][0]);
    if (strlen(message->detail) == sizeof message->detail - 1) {
        message->detail[length] = '\0';
    }
}

// The second line has one number and a later one has several: T, N and a row.
static bool looks_like_cases(const Reader *reader) {
    int64_t second = line_end(reader, 0);
    return reader->line_count > 2 && is_start(reader->file->line_starts, second + 1) &&
           reader->file->count - second > reader->line_count - 1;
}

// A choice of no layout leaves the reason in the reader's error.
typedef struct {
    Layout layout;
    bool is_ambiguous; // another may well have been meant
} Choice;

static Choice guess_counts(Reader *reader) {
    int64_t first = reader->file->numbers[0];
    Error *error = reader->error;
    bool is_one_case = fits(reader, &(Trial){.layout = LAYOUT_ONE});
    if (is_one_case && !looks_like_cases(reader)) {
        return (Choice){LAYOUT_ONE, reader->line_count == 1 && first > 0};
    }
    Error as_one_case = *error;
    Trial counted = {.layout = LAYOUT_COUNTED};
    Trial cases = {.layout = LAYOUT_CASES, .least_size = 1};
    bool is_counted = fits(reader, &counted);
    if (fits(reader, &cases)) {
        return (Choice){LAYOUT_CASES, !cases.sizes_start_lines || has_one_number_a_line(reader) ||
                                          (is_counted && counted.sizes_start_lines)};
    }
    if (is_counted && ((counted.sizes_are_alone && first != 1) ||
                       (counted.lines_are_cases && counted.closing_zeros > 0))) {
        return (Choice){LAYOUT_COUNTED, false};
    }
    if (is_one_case) {
        error_append(error, " Its second line has one number, so it was read as cases.");
    } else if (first >= 0 && !looks_like_cases(reader)) {
        if (first > 0 && first < reader->file->count - 1) {
            error_append(&as_one_case, " Read as a count of cases, it fails at %s", error->detail);
        }
        *error = as_one_case;
    }
    return (Choice){LAYOUT_GUESSED, false};
}

static Choice choose(Reader *reader) {
    const Problem *problem = reader->problem;
    const JudgeFile *file = reader->file;
    if (problem->id != NULL) { // a site's examples of a function come several at a time
        return (Choice){problem->function.name != NULL ? LAYOUT_COUNTED : problem->layout, false};
    }
    if (problem->layout != LAYOUT_GUESSED) {
        if (reader->has_lists == (problem->layout == LAYOUT_LISTS)) {
            return (Choice){problem->layout, false};
        }
        error_at_line(reader->error, line_of(reader, 0), "expected %s.",
                      reader->has_lists ? "an integer, but found a [list]"
                                        : "a [list], but found an integer");
    } else if (!shape_is_list(&problem->input)) {
        return (Choice){has_one_number_a_line(reader) ? LAYOUT_ROWS : LAYOUT_VALUES,
                        file->count > 1 && file->numbers[0] == file->count - 1};
    } else if (reader->first_comma_line == 0) {
        return reader->has_lists ? (Choice){LAYOUT_LISTS, false} : guess_counts(reader);
    } else if (reader->comma_line_count < reader->line_count) {
        error_at_line(reader->error, reader->first_comma_line,
                      "found a comma, but not every line has commas between its numbers.");
    } else if (reader->could_be_thousands) {
        error_at_line(reader->error, reader->first_comma_line,
                      "the commas could separate values or thousands. Write a number without them, "
                      "as in 1000.");
    } else {
        return (Choice){LAYOUT_ROWS, false};
    }
    return (Choice){LAYOUT_GUESSED, false};
}

// Adds to the reader's error every layout that would read the file.
static void advise(Reader *reader, Choice choice, bool choice_fits) {
    Error message = *reader->error;
    Layout chosen = choice.layout == LAYOUT_ONE ? LAYOUT_COUNTED : choice.layout;
    if (choice_fits) {
        error_at_line(&message, line_of(reader, 0), "the file can be read in more than one way.");
        name_layout(reader, chosen, &message);
    } else if (chosen != LAYOUT_GUESSED && fits(reader, &(Trial){.layout = choice.layout})) {
        return; // a value out of bounds is at fault whatever the layout
    }
    for (Layout layout = LAYOUT_COUNTED; layout <= LAYOUT_LISTS; layout++) {
        if (layout != chosen && is_worth_naming(reader, layout)) {
            name_layout(reader, layout, &message);
        }
    }
    *reader->error = message;
}

void judge_read(JudgeFile *file, Problem *problem, JudgeOptions options, ByteSource source,
                const Host *host, Error *error) {
    Reader reader = {file, problem, options, host, error, .stream.source = source};
    *file = (JudgeFile){0};
    syntax_read(&reader);
    Choice choice = choose(&reader);
    Trial trial = {.layout = choice.layout, .is_full = true};
    bool choice_fits = choice.layout != LAYOUT_GUESSED && fits(&reader, &trial);
    if (!choice_fits || choice.is_ambiguous) {
        if (problem->id == NULL) {
            advise(&reader, choice, choice_fits);
        }
        give_up(STATUS_REFUSED);
    }
    file->count -= trial.closing_zeros;
    file->case_count = trial.case_count;
    file->first = trial.layout == LAYOUT_CASES;
    if (layout_has_no_counts(trial.layout)) {
        Word values = problem->input.words[problem->input.count - 1];
        values.size_word = NO_INDEX;
        values.size = ALL_THAT_IS_LEFT;
        problem->input = (Shape){.count = 1, .words = {values}};
    }
}
