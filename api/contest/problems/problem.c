#include "contest/problems/problem.h"

void problem_start(Problem *problem, const Game *game) {
    *problem =
        (Problem){.game = game, .layout = LAYOUT_ONE, .cases = {1, 1}, .lines = {"", "", ""}};
    for (int slot = 0; game->members[slot] != NULL; slot++) {
        problem->members[slot].number = game->members[slot]->default_value;
    }
}

int problem_field(const Problem *problem, Text name) {
    int field = problem->field_count - 1;
    while (field >= 0 && !text_is(name, problem->fields[field].name)) {
        field--;
    }
    return field;
}

static Word *add_word(Problem *problem, const char *name, int slot, bool is_one_number) {
    int field = problem_field(problem, text_of(name));
    if (problem->input.count == MAX_WORDS ||
        (field == NO_INDEX && problem->field_count == MAX_FIELDS)) {
        return NULL;
    }
    bool is_new = field == NO_INDEX;
    if (is_new) {
        field = problem->field_count++;
        problem->fields[field] =
            (Field){name, slot, .least.field = NO_INDEX, .most.field = NO_INDEX};
    }
    problem->fields[field].is_one = slot == NO_INDEX || (is_new && is_one_number);
    Word *word = &problem->input.words[problem->input.count++];
    *word = (Word){.field = field,
                   .member = slot == NO_INDEX ? NULL : problem->game->members[slot],
                   .size_word = NO_INDEX,
                   .size = 1};
    return word;
}

Word *problem_add_word(Problem *problem, const char *name, int slot, const char *size) {
    int64_t number = 1;
    bool is_fixed = size == NULL || text_to_integer(text_of(size), &number);
    // A function's list comes with its own count, which the reader puts before it.
    if (problem->function.name != NULL && size != NULL) {
        Word *count = add_word(problem, size, NO_INDEX, true);
        if (count == NULL) {
            return NULL;
        }
        count->is_hidden = true;
        problem->fields[count->field].least.number = number;
        problem->fields[count->field].most.number = number;
        is_fixed = false;
    }
    Word *word = add_word(problem, name, slot, is_fixed && number == 1);
    if (word != NULL) {
        word->size = number;
        word->is_list = size != NULL;
        for (int w = 0; w < problem->input.count && !is_fixed; w++) {
            const Field *field = &problem->fields[problem->input.words[w].field];
            word->size_word = strcmp(field->name, size) == 0 ? w : word->size_word;
        }
    }
    return word;
}

int64_t problem_field_length(const Problem *problem, int field, bool is_most) {
    int64_t length = 0;
    for (const Word *word = problem->input.words;
         word < problem->input.words + problem->input.count; word++) {
        Bounds sizes = word_sizes(problem, word);
        length += field != NO_INDEX && word->field != field ? 0
                  : is_most                                 ? sizes.most
                                                            : sizes.least;
    }
    return length;
}

// A bound that names a field ties their ranges: the lower leaves room for the upper, and the other
// way round. Distinct numbers need as much room as there are of them.
static void tie_ranges(Problem *problem, int index) {
    Field *own = &problem->fields[index];
    bool is_spread = own->is_distinct || own->is_ascending;
    int64_t spread = is_spread ? greater(0, problem_field_length(problem, index, false) - 1) : 0;
    if (own->most.field != NO_INDEX) {
        Bounds *upper = &problem->fields[own->most.field].range;
        upper->least = greater(upper->least, own->range.least + spread);
        own->range.most = lesser(own->range.most, upper->most);
    }
    if (own->least.field != NO_INDEX) {
        Bounds *lower = &problem->fields[own->least.field].range;
        own->range.least = greater(own->range.least, lower->least);
        lower->most = lesser(lower->most, own->range.most - spread);
    }
}

void problem_finish(Problem *problem) {
    const int count = problem->field_count;
    for (Field *field = problem->fields; field < problem->fields + count; field++) {
        int64_t lowest = field->slot == NO_INDEX ? 0 : -MAX_MAGNITUDE;
        int64_t most = field->most.field == NO_INDEX ? field->most.number : MAX_MAGNITUDE;
        field->range = (Bounds){field->least.field == NO_INDEX ? field->least.number : lowest,
                                field->total > 0 ? lesser(most, field->total) : most};
    }
    for (int step = 0; step < count * count; step++) { // each pass follows one more link of a chain
        tie_ranges(problem, step % count);
    }
    problem->main_field = NO_INDEX;
    for (int i = count - 1; i >= 0; i--) {
        Field *field = &problem->fields[i];
        if (field->is_even) {
            field->range = (Bounds){round_up(field->range.least, 2), field->range.most / 2 * 2};
        }
        if (field->slot != NO_INDEX &&
            (problem->main_field == NO_INDEX || problem->fields[problem->main_field].slot != 0)) {
            problem->main_field = i;
        }
    }
}

int64_t problem_longest_case(const Problem *problem) {
    return problem_field_length(problem, NO_INDEX, true);
}

int64_t problem_longest_input(const Problem *problem) {
    const Shape *input = &problem->input;
    int64_t sum = 0;
    for (const Word *word = input->words; word < input->words + input->count; word++) {
        int64_t most = problem->cases.most * word_sizes(problem, word).most;
        int64_t total = word->size_word == NO_INDEX
                            ? 0
                            : problem->fields[input->words[word->size_word].field].total;
        sum += total > 0 ? lesser(most, total) : most;
    }
    return sum;
}
