#include "problems/sample.h"

#include "text/printer.h"

static bool admits_takes(const Problem *problem, Case drawn) {
    bool has_one = false;
    for (int64_t i = 0; i < drawn.count; i++) {
        has_one |= drawn.values[i] == 1;
        for (int64_t j = 0; j < i; j++) {
            if (problem->input == INPUT_TAKES_HEAP ? drawn.values[j] >= drawn.values[i]
                                                   : drawn.values[j] == drawn.values[i]) {
                return false;
            }
        }
    }
    return bounds_hold(problem->value, drawn.other) &&
           (has_one || problem->input == INPUT_TAKES_HEAP);
}

static bool admits_count(const Problem *problem, Case drawn) {
    switch (problem->input) {
    case INPUT_NUMBER:
    case INPUT_PAIR:
        return drawn.count == problem_shape(problem).fixed_count;
    case INPUT_TWO_ROWS:
        return bounds_hold(problem->count, drawn.count / 2);
    case INPUT_TWO_STACKS:
        return bounds_hold(problem->count, drawn.other) &&
               bounds_hold(problem->count, drawn.count - drawn.other);
    default:
        return bounds_hold(problem->count, drawn.count) &&
               !(problem->has_even_count && drawn.count % 2 != 0);
    }
}

bool problem_admits(const Problem *problem, Case drawn) {
    bool has_takes = problem_has_takes_as_input(problem);
    Bounds bounds = has_takes ? (Bounds){1, drawn.other} : problem->value;
    bool has_gap = false;
    for (int64_t i = 0; i < drawn.count; i++) {
        has_gap |= drawn.values[i] == 0;
        if (!bounds_hold(bounds, drawn.values[i])) {
            return false;
        }
    }
    return admits_count(problem, drawn) && (!has_takes || admits_takes(problem, drawn)) &&
           (has_gap || problem->input != INPUT_GAPPED_ROW) &&
           (!problem->has_odd_sum || sum_of(drawn.values, drawn.count) % 2 != 0);
}

uint64_t case_hash(Case drawn, uint64_t hash) {
    hash = hash * 31 + (uint64_t)drawn.count + ((uint64_t)drawn.other << 32);
    for (int64_t i = 0; i < drawn.count; i++) {
        hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)drawn.values[i];
    }
    return hash;
}

int64_t problem_most_values(const Problem *problem) {
    bool has_two = problem->input == INPUT_TWO_ROWS || problem->input == INPUT_TWO_STACKS;
    return problem_shape(problem).fixed_count + problem->count.most * (has_two ? 2 : 1);
}

int64_t problem_most_total(const Problem *problem) {
    return problem->max_total > 0 ? problem->max_total
                                  : problem_most_values(problem) * greater(1, problem->max_cases);
}

size_t problem_text_room(const Problem *problem) {
    enum { MOST_BYTES_A_CASE = 24 }; // for its head, or for one number as its answer
    char digits[LONGEST_CASE_PIECE];
    int64_t value_bytes = put_integer(digits, -problem->value.most) + 1 - digits;
    int64_t word_bytes = problem->output == OUTPUT_EACH_HEAP ? problem->value.most : 0;
    return (size_t)(problem_most_total(problem) * value_bytes +
                    problem->max_cases * MOST_BYTES_A_CASE + word_bytes + LONGEST_CASE_PIECE);
}

static char *put_head(char *out, const Problem *problem, const Case *drawn) {
    switch (problem->input) {
    case INPUT_NUMBER:
    case INPUT_PAIR:
        return out;
    case INPUT_TWO_STACKS:
        out = put_member(put_integer(out, drawn->other), " ", drawn->count - drawn->other);
        break;
    case INPUT_HEAP_TAKES:
        out = put_member(put_integer(out, drawn->other), " ", drawn->count);
        break;
    case INPUT_TAKES_HEAP:
        out = put_member(put_integer(out, drawn->count), " ", drawn->other);
        break;
    default:
        out = put_integer(out, drawn->count);
    }
    return put(out, "\n");
}

// A case of two rows or stacks has a line for each.
static char *put_value(char *out, const Problem *problem, const Case *drawn, int64_t i) {
    int64_t second_line = problem->input == INPUT_TWO_ROWS     ? drawn->count / 2
                          : problem->input == INPUT_TWO_STACKS ? drawn->other
                                                               : 0;
    bool ends_line = i + 1 == second_line || i + 1 == drawn->count;
    if (problem->layout != LAYOUT_LISTS) {
        out = put_integer(out, drawn->values[i]);
        *out++ = ends_line || problem->has_value_a_line ? '\n' : ' ';
        return out;
    }
    out = put_integer(i == 0 || i == second_line ? put(out, "[") : out, drawn->values[i]);
    return ends_line ? put(out, "]\n") : put(out, ",");
}

char *sample_put_input(char *out, const Sample *sample, CaseCursor *cursor) {
    enum { PIECE_VALUES = 16 };
    const Problem *problem = sample->problem;
    if (cursor->index == sample->count) {
        return NULL;
    }
    const Case *drawn = &sample->cases[cursor->index];
    if (cursor->offset == 0 && cursor->index == 0 && problem->layout == LAYOUT_CASES) {
        out = put(put_integer(out, sample->count), "\n");
    }
    out = cursor->offset == 0 && problem->layout != LAYOUT_LISTS ? put_head(out, problem, drawn)
                                                                 : out;
    for (int64_t end = lesser(drawn->count, cursor->offset + PIECE_VALUES); cursor->offset < end;) {
        out = put_value(out, problem, drawn, cursor->offset++);
    }
    if (cursor->offset == drawn->count) {
        *cursor = (CaseCursor){cursor->index + 1, 0};
    }
    return cursor->index == sample->count && problem->ends_with_zero ? put(out, "0\n") : out;
}

char *sample_put_output(char *out, const Sample *sample, CaseCursor *cursor) {
    if (cursor->index == sample->count) {
        return NULL;
    }
    out = result_put(out, sample->problem, sample->cases[cursor->index].result, &cursor->offset);
    cursor->index += cursor->offset == 0;
    return out;
}

Text sample_write(const Sample *sample, SampleWriter *put_piece, char *room) {
    CaseCursor cursor = {0};
    char *out = room;
    for (char *end = room; end != NULL; end = put_piece(out, sample, &cursor)) {
        out = end;
    }
    return (Text){room, (size_t)(out - room)};
}
