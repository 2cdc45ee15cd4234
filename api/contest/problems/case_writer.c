#include "contest/problems/case_writer.h"

#include "base/arena.h"
#include "base/printer.h"
#include "operations/writer.h"

enum { PIECE_NUMBERS = 16 };

static void end_case(CaseCursor *cursor) {
    cursor->index++;
    cursor->offset = 0;
    cursor->member = 0;
}

// Leaves the cursor's offset at one more than the items that are written, or at 1 after the last.
static char *put_items(char *out, const Member *member, const Argument *list, CaseCursor *cursor) {
    bool is_nested = member->type == MEMBER_LISTS;
    for (int step = 0; step < PIECE_NUMBERS; step++) {
        int64_t i = cursor->offset - 2;
        int64_t start = cursor->list == 0 ? 0 : list->ends[cursor->list - 1];
        if (is_nested ? cursor->list == list->list_count : i == list->count) {
            cursor->offset = 1;
            cursor->member++;
            return put(out, "]");
        }
        out = is_nested && i == start ? put(out, cursor->list == 0 ? "[" : ",[") : out;
        if (!is_nested || i < list->ends[cursor->list]) {
            out = put_integer(i == start ? out : put(out, ","), list->items[i]);
            i++;
            cursor->offset++;
        }
        if (is_nested && i == list->ends[cursor->list]) {
            out = put(out, "]");
            cursor->list++;
        }
    }
    return out;
}

// The same for the bytes of a string, each of which may grow sixfold.
static char *put_text(char *out, const Argument *string, CaseCursor *cursor) {
    const int64_t done = cursor->offset - 2;
    const int64_t length = lesser(string->count - done, LONGEST_CASE_PIECE / 8);
    out = put_escaped(out, (Text){string->text + done, (size_t)length});
    cursor->offset = length > 0 ? cursor->offset + length : 1;
    cursor->member += length == 0;
    return length > 0 ? out : put(out, "\"");
}

static char *put_scalar(char *out, const Member *member, const Argument *argument) {
    if (member->type == MEMBER_BOOLEAN) {
        return put(out, argument->number != 0 ? "true" : "false");
    }

    return argument->number > MAX_EXACT ? put(put_member(out, "\"", argument->number), "\"")
                                        : put_integer(out, argument->number);
}

// The offset is 0 before the request, 1 between its members, and more within a list.
char *case_put_request(char *out, const Problem *problem, Case written, CaseCursor *cursor) {
    const Question *question = &cursor->question;
    bool is_first = cursor->offset == 0;
    if (is_first) {
        // The case was posed before and the room is enough, so this asks no host and cannot fail.
        Arena scratch;
        RuleError ignored;
        arena_open(&scratch, &(Host){0}, cursor->room, cursor->room_bytes);
        case_arguments(&cursor->question, problem, written, &scratch.host, &ignored);
        cursor->offset = 1;
    }
    while (question->members[cursor->member] != NULL &&
           !question->arguments[cursor->member].is_given) {
        cursor->member++;
    }
    const Member *member = question->members[cursor->member];
    if (member == NULL) {
        end_case(cursor);
        return put(out, "}");
    }
    const Argument *argument = &question->arguments[cursor->member];
    if (cursor->offset > 1) {
        return member_is_list(member) ? put_items(out, member, argument, cursor)
                                      : put_text(out, argument, cursor);
    }
    out = put(put(put(out, is_first ? "{\"" : ",\""), member->name), "\":");
    if (!member_is_list(member) && member->type != MEMBER_STRING) {
        cursor->member++;
        return put_scalar(out, member, argument);
    }
    cursor->offset = 2;
    cursor->list = 0;
    return put(out, member_is_list(member) ? "[" : "\"");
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

char *case_put_output(char *out, const Problem *problem, const Result *result, CaseCursor *cursor) {
    if ((problem->figures & FIGURE_BIT(FIGURE_LETTERS)) != 0) {
        for (int64_t end = lesser(result->heap_count, cursor->offset + LONGEST_CASE_PIECE - 1);
             cursor->offset < end;) {
            *out++ = result->nim_values[cursor->offset++] != 0 ? 'W' : 'L';
        }
        if (cursor->offset < result->heap_count) {
            return out;
        }
    } else if (problem->is_json) {
        const int64_t *figures = result->figures;
        Outcome outcome = {figures[FIGURE_MARGIN], figures[FIGURE_SCORE],
                           figures[FIGURE_SECOND_SCORE]};
        out = put(result_put_outcome(out, problem->game, outcome, figures[FIGURE_NIM_VALUE]), "}");
    } else {
        int64_t margin = result->figures[FIGURE_MARGIN];
        for (const char *c = problem->lines[margin == 0 ? 2 : margin < 0]; *c != '\0'; c++) {
            bool is_figure = *c > 0 && *c <= FIGURE_MARK(FIGURE_CASE);
            out = is_figure ? put_figure(out, (Figure)(*c - 1), result, cursor->index)
                            : put_bytes(out, c, 1);
        }
    }
    end_case(cursor);
    return put(out, "\n");
}

// Writes some of word w. The offset counts the case's numbers that are written, and its words that
// are begun, since a list may be empty.
static char *put_word(char *out, const CaseView *view, int w, CaseCursor *cursor) {
    const Word *word = &view->problem->input.words[w];
    bool has_brackets = view->problem->function.name != NULL && word->is_list;
    int64_t first = view->starts[w];
    int64_t end = view->starts[w + 1];
    int64_t at = cursor->offset - w;
    int opener = w; // the first word of its line
    while (opener > 0 && !view->problem->input.words[opener - 1].ends_line) {
        opener--;
    }
    bool is_line_begun = view->starts[opener] < first;
    if (at == first) {
        out = has_brackets ? put(out, "[") : put_bytes(out, " ", is_line_begun && first < end);
    }
    for (int64_t stop = lesser(end, at + PIECE_NUMBERS); at < stop && !word->is_hidden; at++) {
        if (at > first) {
            out = has_brackets ? put(out, ",") : put(out, word->is_column ? "\n" : " ");
        }
        out = put_integer(out, view->numbers[at]);
    }
    cursor->offset = at < end && !word->is_hidden ? at + w : end + w + 1;
    if (at < end) {
        return out;
    }
    out = has_brackets ? put(out, "]") : out;
    bool has_line = is_line_begun || first < end || !word->is_column; // an empty column has none
    return put_bytes(out, "\n", word->ends_line && has_line);
}

char *sample_put_input(char *out, const Sample *sample, CaseCursor *cursor) {
    const Problem *problem = sample->problem;
    if (cursor->index == sample->count) {
        return NULL;
    }
    if (problem->is_json) {
        out = case_put_request(out, problem, sample->cases[cursor->index], cursor);
        return cursor->offset == 0 ? put(out, "\n") : out;
    }
    if (cursor->offset == 0 && cursor->index == 0 && problem->layout == LAYOUT_CASES) {
        out = put(put_integer(out, sample->count), "\n");
    }
    CaseView view;
    case_view(&view, problem, sample->cases[cursor->index]);
    int w = 0;
    while (cursor->offset > view.starts[w + 1] + w) {
        w++;
    }
    out = put_word(out, &view, w, cursor);
    if (cursor->offset == view.starts[problem->input.count] + problem->input.count) {
        end_case(cursor);
    }
    for (int i = problem->input.closing_zeros; i > 0 && cursor->index == sample->count; i--) {
        out = put(out, i > 1 ? "0 " : "0\n");
    }
    return out;
}

char *sample_put_output(char *out, const Sample *sample, CaseCursor *cursor) {
    return cursor->index == sample->count
               ? NULL
               : case_put_output(out, sample->problem, &sample->results[cursor->index], cursor);
}

size_t request_room_bytes(const Problem *problem) {
    return problem->is_json ? case_arguments_bytes(problem_longest_case(problem)) : 0;
}

size_t sample_room_bytes(const Problem *problem) {
    enum { LONGEST_NUMBER = sizeof "-9223372036854775808," };
    int64_t numbers = problem_longest_input(problem) + problem->cases.most * problem->input.count;
    int64_t line = 0;
    for (int slot = 0; problem->game->members[slot] != NULL; slot++) {
        numbers += member_is_list(problem->game->members[slot])
                       ? problem->members[slot].count + problem->members[slot].list_count
                       : 0;
    }
    for (size_t i = 0; i < LENGTH_OF(problem->lines); i++) {
        line = greater(line, (int64_t)strlen(problem->lines[i]));
    }
    // A mark may become a number, and a case may have a letter for each heap.
    line = lesser(line * LONGEST_NUMBER + 1, LONGEST_CASE_PIECE);
    int letters = problem_field(problem, text_of("up_to"));
    line += letters == NO_INDEX ? 0 : problem->fields[letters].range.most;
    return arena_size_of((size_t)greater(numbers * LONGEST_NUMBER, problem->cases.most * line)) +
           4 * (size_t)LONGEST_CASE_PIECE + arena_size_of(request_room_bytes(problem));
}

Text sample_write(const Sample *sample, SampleWriter *put_piece, char *room) {
    CaseCursor cursor = {.room = room,
                         .room_bytes = arena_size_of(request_room_bytes(sample->problem))};
    char *start = room + cursor.room_bytes;
    char *out = start;
    for (char *end = start; end != NULL; end = put_piece(out, sample, &cursor)) {
        out = end;
    }
    return (Text){start, (size_t)(out - start)};
}
