// Prints cases as a problem's input, as its output or as requests.

#include "contest/problems/cases.h"

// No more than a piece of a result is written between two calls of count_in.
enum { PAGE_BYTES = 2 * RESULT_LONGEST_PIECE };

// Counts what is about to be written.
static void count_in(Printer *printer, int64_t items) {
    if (printer->page != NULL) {
        printer->measured += (size_t)(printer->out - printer->page);
        printer->out = printer->page;
    }
    printer->unasked += items;
    if (printer->unasked >= STOP_CHECK_INTERVAL) {
        printer->unasked = 0;
        stop_if_asked(printer->host);
    }
}

size_t measure_text(Print *print, const void *subject, const Host *host) {
    enum { SPOILED_BYTES = 32 }; // by put_integer, past the end of a number
    char page[PAGE_BYTES];
    Printer printer = {page, host, .page = page};
    print(&printer, subject);
    return printer.measured + (size_t)(printer.out - page) + SPOILED_BYTES;
}

Text print_text(Print *print, const void *subject, const Host *host, char *room) {
    room = room != NULL ? room : host_allocate(host, measure_text(print, subject, host));
    Printer printer = {room, .host = host};
    print(&printer, subject);
    return (Text){room, (size_t)(printer.out - room)};
}

void print_word(Printer *printer, const char *word) {
    count_in(printer, 1);
    printer->out = put(printer->out, word);
}

void print_string(Printer *printer, Text string) {
    enum { PIECE = RESULT_LONGEST_PIECE / sizeof "\\u0000" };
    print_word(printer, "\"");
    while (string.length > 0) {
        count_in(printer, PIECE);
        printer->out = put_escaped(printer->out, text_take(&string, PIECE));
    }
    print_word(printer, "\"");
}

// Within a reply, a judge's text is a string, and a request or a result is itself.
static const char *line_end(const Printer *printer, const Problem *problem) {
    return !printer->is_embedded ? "\n" : problem->is_json ? "" : "\\n";
}

// The gap is one or two bytes.
static void print_numbers(Printer *printer, const int64_t *numbers, int64_t count,
                          const char *gap) {
    for (int64_t i = 0; i < count; i++) {
        count_in(printer, 1);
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
        print_string(printer, (Text){argument->text, (size_t)argument->count});
    } else if (type == MEMBER_BOOLEAN) {
        print_word(printer, argument->number != 0 ? "true" : "false");
    } else {
        const char *quotes = argument->number > MAX_EXACT ? "\"" : "";
        printer->out = put(put_member(printer->out, quotes, argument->number), quotes);
    }
}

void print_request(Printer *printer, const Game *game, const Argument *arguments) {
    const char *before = "\"";
    print_word(printer, "{");
    for (int slot = 0; game->members[slot] != NULL; slot++) {
        if (arguments[slot].is_given) {
            printer->out = put(put(put(printer->out, before), game->members[slot]->name), "\":");
            print_argument(printer, game->members[slot]->type, &arguments[slot]);
            before = ",\"";
        }
    }
}

static void print_case(Printer *printer, const Problem *problem, Case printed) {
    const CaseView view = case_view(problem, printed);
    const char *end = line_end(printer, problem);
    bool is_line_begun = false;
    for (int w = 0; w < problem->input.count; w++) {
        const Word *word = &problem->input.words[w];
        const int64_t *numbers = printed.numbers + view.starts[w];
        const int64_t count = view.starts[w + 1] - view.starts[w];
        if (problem->function.name != NULL && word->is_list) {
            print_list(printer, numbers, count);
        } else if (!word->is_hidden && count > 0) {
            printer->out = put_bytes(printer->out, " ", is_line_begun);
            print_numbers(printer, numbers, count, word->is_column ? end : " ");
        }
        is_line_begun |= count > 0;
        if (word->ends_line && (is_line_begun || !word->is_column)) { // an empty column has no line
            print_word(printer, end);
            is_line_begun = false;
        }
    }
}

void print_input(Printer *printer, const void *subject) {
    const Sample *sample = subject;
    const Problem *problem = sample->problem;
    const char *end = line_end(printer, problem);
    if (problem->is_json) {
        print_request(printer, problem->game, sample->results->request->question.arguments);
        print_word(printer, problem->lists_moves ? ",\"moves\":true}" : "}");
        print_word(printer, end);
        return;
    }
    if (problem->layout == LAYOUT_CASES) {
        printer->out = put(put_integer(printer->out, sample->count), end);
    }
    for (int64_t i = 0; i < sample->count; i++) {
        count_in(printer, 1);
        print_case(printer, problem, sample->cases[i]);
    }
    for (int i = problem->input.closing_zeros; i > 0; i--) {
        printer->out = put(put(printer->out, "0"), i > 1 ? " " : end);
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
        while (!cursor.is_done) {
            count_in(printer, RESULT_LONGEST_PIECE / 8);
            printer->out = result_put(printer->out, &cursor);
        }
        print_word(printer, line_end(printer, problem));
    } else if (problem_has_letters(problem)) {
        const NimTable table = result->table;
        for (int64_t heap = 1; heap < table.count;) {
            count_in(printer, RESULT_LONGEST_PIECE);
            char *out = printer->out;
            for (int64_t end = lesser(table.count, heap + RESULT_LONGEST_PIECE); heap < end;
                 heap++) {
                *out++ = table.nim_values[heap] != 0 ? 'W' : 'L';
            }
            printer->out = out;
        }
        print_word(printer, line_end(printer, problem));
    } else if (printer->is_embedded) {
        char line[LONGEST_FIGURES];
        Text text = {line, (size_t)(put_figures(line, problem, result, index) - line)};
        printer->out = put_escaped(printer->out, text);
    } else {
        printer->out = put_figures(printer->out, problem, result, index);
    }
}

void print_output(Printer *printer, const void *subject) {
    const Sample *sample = subject;
    for (int64_t i = 0; i < sample->count; i++) {
        count_in(printer, 1);
        print_result(printer, sample->problem, &sample->results[i], i);
    }
}
