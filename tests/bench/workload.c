#include "bench/workload.h"

#include "arithmetic.h"

#include <inttypes.h>

static int64_t choose_small(void *random, int64_t turn, int64_t count) {
    (void)turn;
    return random_between(random, 1, lesser(count, 8)) - 1;
}

static Argument list_of(const int64_t *items, int64_t count) {
    return (Argument){.items = items, .count = count, .is_given = true};
}

// The takes are 100 spread over a tenth of the heap, so that no period is proven; or, for an
// ascending row, the first 1,000 squares.
static void ask_about_one_heap(Question *question, Random *random, RowKind kind, int64_t size,
                               const Host *host) {
    const Member *const *members = question->game->members;
    int64_t *heaps = host_allocate(host, 2 * sizeof *heaps);
    heaps[0] = size;
    heaps[1] = size / 2;
    question->arguments[0] = list_of(heaps, greater(1, members[0]->length.least));
    if (members[1] != NULL && members[1]->role == ROLE_SET) {
        int64_t count = kind == ROW_ASCENDING ? 1000 : 100;
        int64_t *takes = host_allocate(host, (size_t)count * sizeof *takes);
        for (int64_t i = 0; i < count; i++) {
            takes[i] =
                kind == ROW_ASCENDING
                    ? (i + 1) * (i + 1)
                    : random_between(random, 1, lesser(1 + size / 10, members[1]->bounds.most));
        }
        question->arguments[1] = list_of(takes, tidy_set(takes, count));
    }
}

Question workload_of(const Game *game, Goal goal, RowKind kind, Position size, const char *code,
                     const Host *host) {
    Random random = {1};
    const Member *first = game->members[0];
    Question question;
    question_start(&question, game, goal);
    int64_t most_moves = size.count;
    if (first->type == MEMBER_LONG_INTEGER) {
        question.arguments[0] = (Argument){.number = size.count, .is_given = true};
    } else if (bounds_are_set(first->length) || game->table_example != NULL) {
        ask_about_one_heap(&question, &random, kind, size.count, host);
        most_moves = 1000;
    } else {
        size.count /= first->type == MEMBER_LISTS ? 2 : 1; // for the rows, and for the stacks
        size.values = random_row(&random, kind, size.count);
        question = sample_question(game, size, host);
        question.goal = goal;
    }
    int code_index = slot_named(game->members, "code");
    if (code_index != NO_INDEX) {
        question.arguments[code_index] =
            (Argument){.text = code, .count = (int64_t)strlen(code), .is_given = true};
    }
    if (goal == GOAL_REVIEW) {
        add_history(&question, most_moves, choose_small, &random, host);
    }
    return question;
}

static void print_list(const int64_t *items, int64_t count, FILE *out) {
    fputc('[', out);
    for (int64_t i = 0; i < count; i++) {
        fprintf(out, i == 0 ? "%" PRId64 : ",%" PRId64, items[i]);
    }
    fputc(']', out);
}

static void print_argument(MemberType type, const Argument *argument, FILE *out) {
    if (type == MEMBER_LIST) {
        print_list(argument->items, argument->count, out);
    } else if (type == MEMBER_LISTS) {
        for (int32_t i = 0, first = 0; i < argument->list_count; first = argument->ends[i++]) {
            fputc(i == 0 ? '[' : ',', out);
            print_list(argument->items + first, argument->ends[i] - first, out);
        }
        fputc(']', out);
    } else if (type == MEMBER_STRING) {
        fprintf(out, "\"%s\"", argument->text);
    } else {
        fprintf(out, "%" PRId64, argument->number);
    }
}

void workload_print(const Question *question, FILE *out) {
    for (int m = 0; question->game->members[m] != NULL; m++) {
        const Member *member = question->game->members[m];
        if (question->arguments[m].is_given) {
            fprintf(out, "%c\"%s\":", m == 0 ? '{' : ',', member->name);
            print_argument(member->type, &question->arguments[m], out);
        }
    }
    fputc('}', out);
}
