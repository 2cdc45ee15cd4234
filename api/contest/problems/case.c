#include "contest/problems/case.h"

void case_view(CaseView *view, const Problem *problem, Case viewed) {
    const Shape *input = &problem->input;
    *view = (CaseView){problem, viewed.numbers, {0}};
    for (int w = 0; w < input->count; w++) {
        const Word *word = &input->words[w];
        int64_t size = word->size_word == NO_INDEX ? word->size
                                                   : viewed.numbers[view->starts[word->size_word]];
        view->starts[w + 1] = size == ALL_THAT_IS_LEFT ? viewed.length : view->starts[w] + size;
    }
}

int64_t field_count(const CaseView *view, int field) {
    int64_t count = 0;
    for (int w = 0; w < view->problem->input.count; w++) {
        count += view->problem->input.words[w].field == field
                     ? view->starts[w + 1] - view->starts[w]
                     : 0;
    }
    return count;
}

int64_t *field_at(const CaseView *view, int field, int64_t index) {
    for (int w = 0;; w++) {
        int64_t size = view->problem->input.words[w].field == field
                           ? view->starts[w + 1] - view->starts[w]
                           : 0;
        if (index < size) {
            return view->numbers + view->starts[w] + index;
        }
        index -= size;
    }
}

Bounds field_bounds(const CaseView *view, int field) {
    const Field *own = &view->problem->fields[field];
    return (Bounds){
        own->least.field == NO_INDEX ? own->least.number : *field_at(view, own->least.field, 0),
        own->most.field == NO_INDEX ? own->most.number : *field_at(view, own->most.field, 0)};
}

// NULL if the number suits its field, and otherwise what it must be.
static const char *broken_rule(const Field *field, int64_t number, const int64_t *before) {
    if (field->is_even && number % 2 != 0) {
        return "even";
    }
    return field->is_ascending && before != NULL && *before >= number
               ? "greater than the one before"
               : NULL;
}

static Status check_numbers(const CaseView *view, int index, int64_t *blamed, Error *error) {
    const Field *field = &view->problem->fields[index];
    Bounds bounds = field_bounds(view, index);
    const int64_t *before = NULL;
    bool is_included = false;
    uint64_t sum = 0;
    uint64_t magnitude = 0;
    for (int64_t i = 0, count = field_count(view, index); i < count; i++) {
        const int64_t *number = field_at(view, index, i);
        const char *rule = broken_rule(field, *number, before);
        *blamed = number - view->numbers;
        if (*number < bounds.least || *number > bounds.most || rule != NULL) {
            error_set(error, ERROR_INVALID_TEXT, "%s %s %" PRId64 ", but %s must be ", field->name,
                      field->is_one ? "is" : "has", *number, field->is_one ? "it" : "each");
            if (rule != NULL) {
                error_append(error, "%s.", rule);
            } else {
                error_append(error, "from %" PRId64 " to %" PRId64 ".", bounds.least, bounds.most);
            }
            return STATUS_REFUSED;
        }
        if (field->max_sum > 0 && (magnitude += magnitude_of(*number)) > (uint64_t)field->max_sum) {
            error_set(error, ERROR_INVALID_TEXT,
                      "the absolute values of %s must sum to at most %" PRId64 ".", field->name,
                      field->max_sum);
            return STATUS_REFUSED;
        }
        is_included |= *number == field->included;
        sum += (uint64_t)*number;
        before = number;
    }
    if (field->has_included && !is_included) {
        error_set(error, ERROR_INVALID_TEXT, "%s must include %" PRId64 ".", field->name,
                  field->included);
        return STATUS_REFUSED;
    }
    if (field->has_odd_sum && sum % 2 == 0) {
        error_set(error, ERROR_INVALID_TEXT, "the sum of %s must be odd.", field->name);
        return STATUS_REFUSED;
    }
    return STATUS_OK;
}

static Status check_distinct(const CaseView *view, int index, const Host *host, Error *error) {
    int64_t count = field_count(view, index);
    int64_t *copy = host_allocate(host, (size_t)count * sizeof *copy);
    if (copy == NULL) {
        return STATUS_NO_MEMORY;
    }
    for (int64_t i = 0; i < count; i++) {
        copy[i] = *field_at(view, index, i);
    }
    bool is_distinct = tidy_set(copy, count) == count;
    host_release(host, copy);
    if (is_distinct) {
        return STATUS_OK;
    }
    error_set(error, ERROR_INVALID_TEXT, "%s has a number twice, but they must be distinct.",
              view->problem->fields[index].name);
    return STATUS_REFUSED;
}

Status case_check_bounds(const Problem *problem, Case checked, int64_t *blamed, const Host *host,
                         Error *error) {
    CaseView view;
    case_view(&view, problem, checked);
    Status status = STATUS_OK;
    *blamed = 0;
    for (int i = 0; i < problem->field_count && status == STATUS_OK; i++) {
        status = check_numbers(&view, i, blamed, error);
        status = status == STATUS_OK && problem->fields[i].is_distinct
                     ? check_distinct(&view, i, host, error)
                     : status;
    }
    if (status == STATUS_OK && problem->input.closing_zeros > 0 &&
        are_zeros(checked.numbers, problem->input.closing_zeros)) {
        error_set(error, ERROR_INVALID_TEXT, "a first line of zeros ends the input.");
        return STATUS_REFUSED;
    }
    return status;
}

bool case_is_within_bounds(const Problem *problem, Case checked, const Host *host) {
    Error ignored;
    return case_check_bounds(problem, checked, &(int64_t){0}, host, &ignored) == STATUS_OK;
}

uint64_t case_hash(Case hashed, uint64_t hash) {
    hash = hash * 31 + (uint64_t)hashed.length;
    for (int64_t i = 0; i < hashed.length; i++) {
        hash = (hash ^ hash >> 29) * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)hashed.numbers[i];
    }
    return hash;
}
