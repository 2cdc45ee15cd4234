// Prints cases as a problem's input, as its output or as requests.

#include "contest/problems/cases.h"
#include "operations/request.h"

// Counts what is about to be written, and says whether to go on.
static bool goes_on(Printer *printer, int64_t items) {
    printer->unasked += items;
    if (printer->unasked >= STOP_CHECK_INTERVAL) {
        printer->unasked = 0;
        printer->has_stopped |= printer->host != NULL && host_should_stop(printer->host);
    }
    return !printer->has_stopped;
}

static const char *line_end(const Printer *printer) {
    return printer->is_quoted ? "\\n" : "\n";
}

// The gap is one or two bytes.
static void print_numbers(Printer *printer, const int64_t *numbers, int64_t count,
                          const char *gap) {
    for (int64_t i = 0; i < count && goes_on(printer, 1); i++) {
        memcpy(printer->out, gap, 2);
        printer->out = put_integer(printer->out + (i == 0 ? 0 : 1 + (gap[1] != '\0')), numbers[i]);
    }
}

static void print_list(Printer *printer, const int64_t *items, int64_t count) {
    print_word(printer, "[");
    print_numbers(printer, items, count, ",");
    print_word(printer, "]");
}

static void print_argument(Printer *printer, MemberType type, const Argument *argument) {
    if (type == MEMBER_LISTS) {
        print_word(printer, "[");
        for (int32_t i = 0, start = 0; i < argument->list_count; start = argument->ends[i++]) {
            print_word(printer, i == 0 ? "" : ",");
            print_list(printer, argument->items + start, argument->ends[i] - start);
        }
        print_word(printer, "]");
    } else if (type == MEMBER_LIST) {
        print_list(printer, argument->items, argument->count);
    } else if (type == MEMBER_STRING) {
        Text text = {argument->text, (size_t)argument->count};
        printer->out = put(put_escaped(put(printer->out, "\""), text), "\"");
    } else if (type == MEMBER_BOOLEAN) {
        print_word(printer, argument->number != 0 ? "true" : "false");
    } else {
        const char *quotes = argument->number > MAX_EXACT ? "\"" : "";
        printer->out = put(put_member(printer->out, quotes, argument->number), quotes);
    }
}

void print_request(Printer *printer, const Question *question) {
    const char *before = "{\"";
    for (int slot = 0; question->members[slot] != NULL; slot++) {
        if (question->arguments[slot].is_given) {
            printer->out =
                put(put(put(printer->out, before), question->members[slot]->name), "\":");
            print_argument(printer, question->members[slot]->type, &question->arguments[slot]);
            before = ",\"";
        }
    }
}

static void print_case(Printer *printer, const Problem *problem, Case printed) {
    CaseView view;
    case_view(&view, problem, printed);
    bool is_line_begun = false;
    for (int w = 0; w < problem->input.count; w++) {
        const Word *word = &problem->input.words[w];
        const int64_t *numbers = printed.numbers + view.starts[w];
        const int64_t count = view.starts[w + 1] - view.starts[w];
        if (problem->function.name != NULL && word->is_list) {
            print_list(printer, numbers, count);
        } else if (!word->is_hidden && count > 0) {
            printer->out = put_bytes(printer->out, " ", is_line_begun);
            print_numbers(printer, numbers, count, word->is_column ? line_end(printer) : " ");
        }
        is_line_begun |= count > 0;
        if (word->ends_line && (is_line_begun || !word->is_column)) { // an empty column has no line
            print_word(printer, line_end(printer));
            is_line_begun = false;
        }
    }
}

void print_input(Printer *printer, const Sample *sample) {
    const Problem *problem = sample->problem;
    if (problem->is_json) {
        print_request(printer, &sample->results->request->question);
        print_word(printer, problem->lists_moves ? ",\"moves\":true}\n" : "}\n");
        return;
    }
    if (problem->layout == LAYOUT_CASES) {
        printer->out = put(put_integer(printer->out, sample->count), line_end(printer));
    }
    for (int64_t i = 0; i < sample->count && goes_on(printer, 1); i++) {
        print_case(printer, problem, sample->cases[i]);
    }
    for (int i = problem->input.closing_zeros; i > 0; i--) {
        printer->out = put(put(printer->out, "0"), i > 1 ? " " : line_end(printer));
    }
}

static char *put_figure(char *out, Figure figure, const Result *result, int64_t index) {
    if (figure == FIGURE_WINNER) {
        int64_t margin = result->figures[FIGURE_MARGIN];
        return margin == 0 ? put(out, "tie") : put(out, margin > 0 ? "first" : "second");
    }
    int64_t number = figure == FIGURE_CASE ? index + 1 : result->figures[figure];
    return figure >= FIGURE_NIM_VALUE && number == NO_FIGURE ? put(out, "none")
                                                             : put_integer(out, number);
}

char *put_figures(char *out, const Problem *problem, const Result *result, int64_t index) {
    int64_t margin = result->figures[FIGURE_MARGIN];
    for (const char *c = problem->lines[margin == 0 ? 2 : margin < 0]; *c != '\0'; c++) {
        bool is_figure = *c > 0 && *c <= FIGURE_MARK(FIGURE_CASE);
        out = is_figure ? put_figure(out, (Figure)(*c - 1), result, index) : put_bytes(out, c, 1);
    }
    return put(out, "\n");
}

void print_result(Printer *printer, const Problem *problem, const Result *result, int64_t index) {
    if (problem->is_json) {
        ResultCursor cursor = {.answer = &result->request->answer};
        while (!cursor.is_done && goes_on(printer, RESULT_LONGEST_PIECE / 8)) {
            printer->out = result_put(printer->out, &cursor);
        }
        print_word(printer, "\n");
    } else if (problem_has_letters(problem)) {
        for (int64_t heap = 1; heap < result->table.count && goes_on(printer, 1); heap++) {
            *printer->out++ = result->table.nim_values[heap] != 0 ? 'W' : 'L';
        }
        print_word(printer, line_end(printer));
    } else if (printer->is_quoted) {
        char line[LONGEST_FIGURES];
        Text text = {line, (size_t)(put_figures(line, problem, result, index) - line)};
        printer->out = put_escaped(printer->out, text);
    } else {
        printer->out = put_figures(printer->out, problem, result, index);
    }
}

void print_output(Printer *printer, const Sample *sample) {
    for (int64_t i = 0; i < sample->count && goes_on(printer, 1); i++) {
        print_result(printer, sample->problem, &sample->results[i], i);
    }
}

// With its sign and a gap. It also bounds what put_integer writes past the end of a number.
enum {
    LONGEST_NUMBER = sizeof "-9223372036854775808, ",
    LONGEST_NAME = sizeof ",\"never_shrinks\":"
};

size_t input_bytes(const Problem *problem, bool is_request, int64_t cases, int64_t numbers,
                   uint64_t largest) {
    // A number of b + 1 bits has at most b / 3 + 1 digits, and then a sign and a gap of two bytes.
    const int64_t number_bytes = floor_log2(largest | 1) / 3 + 4;
    int64_t each = problem->input.count * (is_request ? 2 * LONGEST_NAME : (int)sizeof "[]\\n");
    for (int slot = 0; is_request && problem->game->members[slot] != NULL; slot++) {
        const Member *member = problem->game->members[slot];
        const Argument *given = &problem->members[slot];
        int64_t bytes = member_is_list(member) ? (given->count + given->list_count) * LONGEST_NUMBER
                        : member->type == MEMBER_STRING ? given->count * (int)strlen("\\u0000")
                                                        : 0;
        each += given->is_given ? LONGEST_NAME + LONGEST_NUMBER + bytes : 0;
    }
    return (size_t)(numbers * number_bytes + cases * each) + 4 * LONGEST_NUMBER;
}

size_t output_bytes(const Problem *problem, int64_t cases, int64_t entries) {
    enum { OUTCOME_BYTES = 256, TURN_BYTES = 64 };
    int64_t each = problem->is_json ? OUTCOME_BYTES : 0;
    for (size_t i = 0; i < LENGTH_OF(problem->lines); i++) {
        int64_t line = strlen("\\n");
        for (const char *c = problem->lines[i]; *c != '\0'; c++) {
            line += (uint8_t)*c < ' ' ? LONGEST_NUMBER : 2;
        }
        each = greater(each, line);
    }
    const MoveShape *move = &problem->game->family->move;
    int64_t entry =
        TURN_BYTES + move->part_count * LONGEST_NAME + move->cell_count * LONGEST_NUMBER;
    return (size_t)(cases * each + entries * (problem->is_json ? entry : 1)) + LONGEST_NUMBER;
}

uint64_t problem_largest(const Problem *problem) {
    uint64_t largest = 0;
    for (int i = 0; i < problem->field_count; i++) {
        Bounds range = problem->fields[i].range;
        largest |= magnitude_of(range.least) | magnitude_of(range.most);
    }
    return largest;
}

// A line has no more moves than its case has numbers, or than a line is cut at.
size_t sample_room_bytes(const Problem *problem) {
    const int64_t cases = problem->cases.most;
    const int64_t numbers = problem_longest_input(problem);
    int64_t entries = problem->lists_moves ? numbers + question_most_moves(&(Question){0}) : 0;
    if (problem_has_letters(problem)) {
        entries = cases * problem->fields[problem_field(problem, text_of("up_to"))].range.most;
    }
    return arena_size_of((size_t)greater(
        (int64_t)input_bytes(problem, problem->is_json, cases, numbers, problem_largest(problem)),
        (int64_t)output_bytes(problem, cases, entries)));
}

Text sample_text(const Sample *sample, void (*print)(Printer *, const Sample *), char *room) {
    Printer printer = {.out = room};
    print(&printer, sample);
    return (Text){room, (size_t)(printer.out - room)};
}
