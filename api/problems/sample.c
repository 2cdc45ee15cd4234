#include "problems/sample.h"

#include "problems/posing.h"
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
    char digits[LONGEST_RESULT];
    int64_t value_bytes = put_integer(digits, -problem->value.most) + 1 - digits;
    int64_t word_bytes = problem->output == OUTPUT_EACH_HEAP ? problem->value.most : 0;
    return (size_t)(problem_most_total(problem) * value_bytes +
                    problem->max_cases * MOST_BYTES_A_CASE + word_bytes +
                    2 * (int64_t)LONGEST_RESULT);
}

static char *put_row(char *out, const Problem *problem, const int64_t *values, int64_t count) {
    bool is_list = problem->layout == LAYOUT_LISTS;
    const char *separator = problem->has_value_a_line ? "\n" : " ";
    out = is_list ? put(out, "[") : out;
    for (int64_t i = 0; i < count; i++) {
        out = put_integer(out, values[i]);
        *out++ = *(is_list ? "," : separator);
    }
    return put(out - 1, is_list ? "]\n" : "\n");
}

static char *put_case(char *out, const Problem *problem, Case drawn) {
    int64_t first_count = problem->input == INPUT_TWO_ROWS ? drawn.count / 2 : drawn.count;
    int64_t head[] = {drawn.count, drawn.other};
    if (problem->input == INPUT_TWO_STACKS || problem->input == INPUT_HEAP_TAKES) {
        first_count = problem->input == INPUT_TWO_STACKS ? drawn.other : drawn.count;
        head[0] = drawn.other;
        head[1] = problem->input == INPUT_TWO_STACKS ? drawn.count - drawn.other : drawn.count;
    }
    int head_count = problem_shape(problem).head_count;
    if (head_count > 0 && problem->layout != LAYOUT_LISTS) {
        out = put_row(out, problem, head, lesser(head_count, LENGTH_OF(head)));
    }
    out = put_row(out, problem, drawn.values, first_count);
    return first_count == drawn.count
               ? out
               : put_row(out, problem, drawn.values + first_count, drawn.count - first_count);
}

Text sample_write(const Sample *sample, char *room) {
    const Problem *problem = sample->problem;
    char *out = problem->layout == LAYOUT_CASES ? put_row(room, problem, &sample->count, 1) : room;
    for (int64_t i = 0; i < sample->count; i++) {
        out = put_case(out, problem, sample->cases[i]);
    }
    out = problem->ends_with_zero ? put(out, "0\n") : out;
    return (Text){room, (size_t)(out - room)};
}

Status sample_answer(const Sample *sample, const Host *host, char *room, Text *output) {
    char *out = room;
    for (int64_t i = 0; i < sample->count; i++) {
        Result result;
        RuleError rule_error;
        Status status = host_should_stop(host) ? STATUS_STOPPED
                                               : problem_solve(sample->problem, sample->cases[i],
                                                               host, &result, &rule_error);
        if (status != STATUS_OK) {
            return status;
        }
        if (result.word.bytes != NULL) {
            out = put_bytes(out, result.word.bytes, result.word.length);
            host_release(host, (void *)result.word.bytes);
        }
        out = problem_put_result(out, sample->problem, result.numbers);
    }
    *output = (Text){room, (size_t)(out - room)};
    return STATUS_OK;
}

Status sample_read(Sample *sample, Text input, const Host *host) {
    JudgeFormat format = problem_format(sample->problem);
    JudgeFile file;
    Error error;
    Status status = judge_read(&file, &format, byte_source_of(&input), host, &error);
    if (status != STATUS_OK) {
        return status;
    }
    sample->count = file.case_count;
    sample->cases = host_allocate(host, (size_t)file.case_count * sizeof(Case));
    for (int64_t i = 0, at = file.first; i < file.case_count && sample->cases != NULL; i++) {
        JudgeCase read = judge_case_at(&file, at);
        sample->cases[i] = problem_case(sample->problem, read);
        at = read.next;
    }
    return sample->cases == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}
