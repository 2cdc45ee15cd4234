#include "tasks/sample.h"

#include "tasks/posing.h"
#include "text/printer.h"

static bool admits_takes(const Task *task, Case drawn) {
    bool has_one = false;
    for (int64_t i = 0; i < drawn.count; i++) {
        has_one |= drawn.values[i] == 1;
        for (int64_t j = 0; j < i; j++) {
            if (task->input == INPUT_TAKES_HEAP ? drawn.values[j] >= drawn.values[i]
                                                : drawn.values[j] == drawn.values[i]) {
                return false;
            }
        }
    }
    return bounds_hold(task->value, drawn.other) && (has_one || task->input == INPUT_TAKES_HEAP);
}

static bool admits_count(const Task *task, Case drawn) {
    switch (task->input) {
    case INPUT_NUMBER:
    case INPUT_PAIR:
        return drawn.count == task_shape(task).fixed_count;
    case INPUT_TWO_ROWS:
        return bounds_hold(task->count, drawn.count / 2);
    case INPUT_TWO_STACKS:
        return bounds_hold(task->count, drawn.other) &&
               bounds_hold(task->count, drawn.count - drawn.other);
    default:
        return bounds_hold(task->count, drawn.count) &&
               !(task->has_even_count && drawn.count % 2 != 0);
    }
}

bool task_admits(const Task *task, Case drawn) {
    bool has_takes = task_has_takes_as_input(task);
    Bounds bounds = has_takes ? (Bounds){1, drawn.other} : task->value;
    bool has_gap = false;
    for (int64_t i = 0; i < drawn.count; i++) {
        has_gap |= drawn.values[i] == 0;
        if (!bounds_hold(bounds, drawn.values[i])) {
            return false;
        }
    }
    return admits_count(task, drawn) && (!has_takes || admits_takes(task, drawn)) &&
           (has_gap || task->input != INPUT_GAPPED_ROW) &&
           (!task->has_odd_sum || sum_of(drawn.values, drawn.count) % 2 != 0);
}

uint64_t case_hash(Case drawn, uint64_t hash) {
    hash = hash * 31 + (uint64_t)drawn.count + ((uint64_t)drawn.other << 32);
    for (int64_t i = 0; i < drawn.count; i++) {
        hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)drawn.values[i];
    }
    return hash;
}

int64_t task_most_values(const Task *task) {
    bool has_two = task->input == INPUT_TWO_ROWS || task->input == INPUT_TWO_STACKS;
    return task_shape(task).fixed_count + task->count.most * (has_two ? 2 : 1);
}

int64_t task_most_total(const Task *task) {
    return task->max_total > 0 ? task->max_total
                               : task_most_values(task) * greater(1, task->max_cases);
}

size_t task_text_room(const Task *task) {
    enum { MOST_BYTES_A_CASE = 24 }; // for its head, or for one number as its answer
    char digits[LONGEST_RESULT];
    int64_t value_bytes = put_integer(digits, -task->value.most) + 1 - digits;
    int64_t word_bytes = task->output == OUTPUT_EACH_HEAP ? task->value.most : 0;
    return (size_t)(task_most_total(task) * value_bytes + task->max_cases * MOST_BYTES_A_CASE +
                    word_bytes + 2 * (int64_t)LONGEST_RESULT);
}

static char *put_row(char *out, const Task *task, const int64_t *values, int64_t count) {
    bool is_list = task->layout == LAYOUT_LISTS;
    const char *separator = task->has_value_a_line ? "\n" : " ";
    out = is_list ? put(out, "[") : out;
    for (int64_t i = 0; i < count; i++) {
        out = put_integer(out, values[i]);
        *out++ = *(is_list ? "," : separator);
    }
    return put(out - 1, is_list ? "]\n" : "\n");
}

static char *put_case(char *out, const Task *task, Case drawn) {
    int64_t first_count = task->input == INPUT_TWO_ROWS ? drawn.count / 2 : drawn.count;
    int64_t head[] = {drawn.count, drawn.other};
    if (task->input == INPUT_TWO_STACKS || task->input == INPUT_HEAP_TAKES) {
        first_count = task->input == INPUT_TWO_STACKS ? drawn.other : drawn.count;
        head[0] = drawn.other;
        head[1] = task->input == INPUT_TWO_STACKS ? drawn.count - drawn.other : drawn.count;
    }
    int head_count = task_shape(task).head_count;
    if (head_count > 0 && task->layout != LAYOUT_LISTS) {
        out = put_row(out, task, head, lesser(head_count, LENGTH_OF(head)));
    }
    out = put_row(out, task, drawn.values, first_count);
    return first_count == drawn.count
               ? out
               : put_row(out, task, drawn.values + first_count, drawn.count - first_count);
}

Text sample_write(const Sample *sample, char *room) {
    const Task *task = sample->task;
    char *out = task->layout == LAYOUT_CASES ? put_row(room, task, &sample->count, 1) : room;
    for (int64_t i = 0; i < sample->count; i++) {
        out = put_case(out, task, sample->cases[i]);
    }
    out = task->ends_with_zero ? put(out, "0\n") : out;
    return (Text){room, (size_t)(out - room)};
}

Status sample_answer(const Sample *sample, const Host *host, char *room, Text *output) {
    char *out = room;
    for (int64_t i = 0; i < sample->count; i++) {
        Result result;
        Refusal refusal;
        Status status = host_should_stop(host)
                            ? STATUS_STOPPED
                            : task_solve(sample->task, sample->cases[i], host, &result, &refusal);
        if (status != STATUS_OK) {
            return status;
        }
        if (result.word.bytes != NULL) {
            out = put_bytes(out, result.word.bytes, result.word.length);
            host_release(host, (void *)result.word.bytes);
        }
        out = task_put_result(out, sample->task, result.numbers);
    }
    *output = (Text){room, (size_t)(out - room)};
    return STATUS_OK;
}

Status sample_read(Sample *sample, Text input, const Host *host) {
    Format format = task_format(sample->task);
    JudgeFile file;
    Problem problem;
    Status status = judge_read(&file, &format, byte_source_of(&input), host, &problem);
    if (status != STATUS_OK) {
        return status;
    }
    sample->count = file.case_count;
    sample->cases = host_allocate(host, (size_t)file.case_count * sizeof(Case));
    for (int64_t i = 0, at = file.first; i < file.case_count && sample->cases != NULL; i++) {
        JudgeCase read = judge_case_at(&file, at);
        sample->cases[i] = task_case(sample->task, read);
        at = read.next;
    }
    return sample->cases == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}
