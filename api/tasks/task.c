#include "tasks/task.h"

const Task *task_find(Text id) {
    for (size_t i = 0; i < task_count; i++) {
        if (text_is(id, tasks[i].id)) {
            return &tasks[i];
        }
    }
    return NULL;
}

Shape task_shape(const Task *task) {
    switch (task->input) {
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

int task_slot(const Task *task, const char *member) {
    int slot = 0;
    while (strcmp(task->game->members[slot]->name, member) != 0) {
        slot++;
    }
    return slot;
}

// A judge's answer is text, so a total need not be exact as a double.
Format task_format(const Task *task) {
    const Game *game = task->game;
    int slot = task_has_takes_as_input(task) ? task_slot(task, "takes") : VALUES;
    Bounds bounds = game->members[slot]->bounds;
    return (Format){.layout = task->layout,
                    .shape = task_shape(task),
                    .bounds = bounds_are_set(bounds) ? bounds : (Bounds){-INT64_MAX, INT64_MAX},
                    .max_sum = game->scoring != SCORING_WIN && game->max_sum > 0 ? MAX_MAGNITUDE
                                                                                 : game->max_sum,
                    .is_published = task->id != NULL,
                    .has_labels = task->is_function,
                    .pairs_lists = task->input == INPUT_TWO_ROWS};
}

Case task_case(const Task *task, JudgeCase read) {
    bool has_other = task->input == INPUT_TWO_STACKS || task_has_takes_as_input(task);
    return (Case){read.values, read.count,
                  has_other ? read.head[task->input == INPUT_TAKES_HEAP] : 0, NULL};
}
