#include "judge/layout.h"

#include "arithmetic.h"
#include "game.h"

void magnitude_add(Magnitude *magnitude, int64_t value, int64_t line) {
    magnitude->sum += magnitude_of(value);
    if (magnitude->sum > MAX_MAGNITUDE && magnitude->too_large_at == 0) {
        magnitude->too_large_at = line;
    }
}

void magnitude_refuse(const Magnitude *magnitude, Problem *problem) {
    problem_set(problem, PROBLEM_INVALID_TEXT,
                "line %" PRId64 ": expected the absolute values of a case to sum to at most "
                "%" PRId64 " (2^61), but here they pass that.",
                magnitude->too_large_at, MAX_MAGNITUDE);
}

void layout_open(Layout *layout, int64_t first_number, int64_t line) {
    *layout = (Layout){.announced = first_number, .line = line, .lines_with_numbers = 1};
}

static void note_line(Layout *layout, int64_t line) {
    if (line != layout->line) {
        layout->line = line;
        layout->lines_with_numbers++;
    } else if (layout->lines_with_numbers == 2) {
        layout->second_line_has_several = true;
    } else if (layout->lines_with_numbers > 2) {
        layout->later_line_has_several = true;
    }
}

static void add_to_cases(Layout *layout, int64_t number, int64_t line) {
    Problem *fault = &layout->cases_fault;
    if (layout->case_values_left > 0) {
        layout->case_values_left--;
        magnitude_add(&layout->case_magnitude, number, line);
        if (layout->case_magnitude.too_large_at != 0) {
            magnitude_refuse(&layout->case_magnitude, fault);
        }
    } else if (layout->cases_begun == layout->announced) {
        problem_set(fault, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected the end of the input after case %" PRId64
                    ", but found %" PRId64 ".",
                    line, layout->announced, number);
    } else if (number < 1) {
        problem_set(fault, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected the size of case %" PRId64
                    ", at least 1, but found %" PRId64 ".",
                    line, layout->cases_begun + 1, number);
    } else {
        layout->cases_begun++;
        layout->case_size = layout->case_values_left = number;
        layout->case_magnitude = (Magnitude){0};
    }
}

bool layout_add(Layout *layout, int64_t number, int64_t line) {
    note_line(layout, line);
    magnitude_add(&layout->one_case_magnitude, number, line);
    if (layout->count++ == layout->announced) {
        layout->one_case_excess_line = line;
    }
    if (layout->cases_fault.code == PROBLEM_NONE) {
        add_to_cases(layout, number, line);
    }
    // The shape of the first lines decides which fault is worth reporting, so see some of them.
    bool shape_is_known = layout->second_line_has_several || layout->later_line_has_several;
    return layout->count <= layout->announced || layout->cases_fault.code == PROBLEM_NONE ||
           !shape_is_known;
}

static void end_cases(Layout *layout) {
    if (layout->case_values_left > 0) {
        problem_set(&layout->cases_fault, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected %" PRId64 " values in case %" PRId64
                    ", but the input ends after %" PRId64 ".",
                    layout->line, layout->case_size, layout->cases_begun,
                    layout->case_size - layout->case_values_left);
    } else if (layout->cases_begun < layout->announced) {
        problem_set(&layout->cases_fault, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected %" PRId64
                    " cases, but the input ends after %" PRId64 ".",
                    layout->line, layout->announced, layout->cases_begun);
    }
}

static void refuse_one_case(const Layout *layout, Problem *problem) {
    if (layout->count == layout->announced) {
        magnitude_refuse(&layout->one_case_magnitude, problem);
    } else if (layout->count < layout->announced) {
        problem_set(problem, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected %" PRId64 " values, as the first number says, but "
                    "the input ends after %" PRId64 ".",
                    layout->line, layout->announced, layout->count);
    } else {
        problem_set(problem, PROBLEM_INVALID_TEXT,
                    "line %" PRId64 ": expected the end of the input after %" PRId64
                    " values, as the first number says, but there are more. Read as %" PRId64
                    " cases, it fails at %s",
                    layout->one_case_excess_line, layout->announced, layout->announced,
                    layout->cases_fault.detail);
    }
}

LayoutKind layout_close(Layout *layout, Problem *problem) {
    bool looks_like_cases = !layout->second_line_has_several && layout->later_line_has_several;
    if (layout->count == layout->announced && !looks_like_cases &&
        layout->one_case_magnitude.too_large_at == 0) {
        return LAYOUT_ONE_CASE;
    }
    if (layout->cases_fault.code == PROBLEM_NONE) {
        end_cases(layout);
    }
    if (layout->cases_fault.code == PROBLEM_NONE) {
        return LAYOUT_CASES;
    }
    if (!looks_like_cases) {
        refuse_one_case(layout, problem);
        return LAYOUT_NEITHER;
    }
    *problem = layout->cases_fault;
    if (layout->count == layout->announced) {
        problem_append(problem, " Its second line has one number, so it is read as a file of "
                                "cases. If it is one case, put its values on one line.");
    }
    return LAYOUT_NEITHER;
}
