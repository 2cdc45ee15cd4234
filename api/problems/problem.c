#include "problems/problem.h"

const Problem *problem_find(Text id) {
    for (size_t i = 0; i < problem_count; i++) {
        if (text_is(id, problems[i].id)) {
            return &problems[i];
        }
    }
    return NULL;
}

Shape problem_shape(const Problem *problem) {
    switch (problem->input) {
    case INPUT_NUMBER:
        return (Shape){.fixed_count = 1};
    case INPUT_PAIR:
        return (Shape){.fixed_count = 2};
    case INPUT_TWO_STACKS:
        return (Shape){.head_count = 2, .sizes = 1U | 2U};
    case INPUT_HEAP_TAKES:
        return (Shape){.head_count = 2, .sizes = 2U};
    case INPUT_TAKES_HEAP:
        return (Shape){.head_count = 2, .sizes = 1U};
    default:
        return (Shape){.head_count = 1, .sizes = 1U};
    }
}

// A judge's answer is text, so a total need not be exact as a double.
JudgeFormat problem_format(const Problem *problem) {
    const Game *game = problem->game;
    int slot = problem_has_takes_as_input(problem) ? member_index(game->members, "takes") : 0;
    return (JudgeFormat){.layout = problem->layout,
                         .shape = problem_shape(problem),
                         .member = game->members[slot],
                         .max_sum = game->scoring != SCORING_WIN && game->max_sum > 0
                                        ? MAX_MAGNITUDE
                                        : game->max_sum,
                         .is_published = problem->id != NULL,
                         .has_labels = problem->is_function,
                         .pairs_lists = problem->input == INPUT_TWO_ROWS};
}

Case problem_case(const Problem *problem, JudgeCase read) {
    bool has_other = problem->input == INPUT_TWO_STACKS || problem_has_takes_as_input(problem);
    return case_of(read.values, read.count,
                   has_other ? read.head[problem->input == INPUT_TAKES_HEAP] : 0);
}
