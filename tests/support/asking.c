#include "support/asking.h"

#include "arithmetic.h"
#include "families/families.h"

#include <stdlib.h>

Question row_question(const Game *game, Position row, Goal goal) {
    Question question;
    question_start(&question, game, goal);
    question.arguments[0] = (Argument){.items = row.values, .count = row.count, .is_given = true};
    if (row.max_take > 0) {
        question.arguments[slot_named(game->members, "max_take")] =
            (Argument){.number = row.max_take, .is_given = true};
    }
    return question;
}

static int64_t within(Bounds bounds, int64_t value) {
    return bounds_hold(bounds, value)
               ? value
               : bounds.least +
                     (int64_t)(magnitude_of(value) % (uint64_t)(bounds.most - bounds.least));
}

// Later members take the row from its other end, so that they differ from the first.
static Argument sample_list(const Member *member, Position row, bool is_reversed,
                            const Host *host) {
    enum { LONGEST_PILE = 7, LARGEST_RULE = 30 };
    int64_t count = row.count;
    if (bounds_are_set(member->length)) {
        count = greater(member->length.least, lesser(count, lesser(member->length.most, 3)));
    }
    int64_t *items = host_allocate(host, (size_t)count * (sizeof *items + sizeof(int32_t)));
    int32_t *ends = (int32_t *)(items + count);
    Argument argument = {.items = items, .ends = ends, .count = count, .is_given = true};
    // Short takes have short periods, so that any heap can be answered.
    Bounds bounds = member->role == ROLE_SET ? (Bounds){1, LARGEST_RULE} : member->bounds;
    for (int64_t i = 0; i < count; i++) {
        int64_t at = i % row.count;
        items[i] = within(bounds, row.values[is_reversed ? row.count - 1 - at : at]);
        if (member->type == MEMBER_LISTS && (items[i] % LONGEST_PILE == 0 || i == count - 1)) {
            ends[argument.list_count++] = (int32_t)i + 1;
        }
    }
    argument.count = member->role == ROLE_SET ? tidy_set(items, count) : count;
    return argument;
}

// One is large enough for the kernel. The rest are small, or there would be too many winning moves.
static Argument sample_splitting_heaps(Position row, const Host *host) {
    int64_t *heaps = host_allocate(host, (size_t)row.count * sizeof *heaps);
    for (int64_t i = 0; i < row.count; i++) {
        heaps[i] = within((Bounds){0, i == 0 ? 5000 : 40}, row.values[i]);
    }
    return (Argument){.items = heaps, .count = row.count, .is_given = true};
}

#define SAMPLE_RULES "n -> n - k for k in [1, 3, 4]; n -> n // 2, n // 3 if n > 1"

Question sample_question(const Game *game, Position row, const Host *host) {
    Question question;
    question_start(&question, game, GOAL_SCORE);
    for (int m = 0; game->members[m] != NULL; m++) {
        const Member *member = game->members[m];
        Argument *argument = &question.arguments[m];
        if (member->role == ROLE_SET && !member->is_required) {
            continue;
        }
        if (member->type == MEMBER_LIST &&
            (game->family == &splitting_family || family_runs_rules(game->family))) {
            *argument = sample_splitting_heaps(row, host);
        } else if (member->type == MEMBER_LIST || member->type == MEMBER_LISTS) {
            *argument = sample_list(member, row, m > 0, host);
        } else if (member->type == MEMBER_STRING) {
            const char *text = member->is_whole_text ? SAMPLE_RULES : "0.376";
            *argument = (Argument){.text = text, .count = (int64_t)strlen(text), .is_given = true};
        } else if (member->type == MEMBER_LONG_INTEGER) {
            *argument =
                (Argument){.number = within(member->bounds, row.values[0]), .is_given = true};
        } else if (strcmp(member->name, "max_take") == 0 && row.max_take > 0) {
            *argument = (Argument){.number = row.max_take, .is_given = true};
        }
    }
    return question;
}

Status ask(Answer *answer, const Question *question, const Host *host) {
    RuleError rule_error;
    Status status = answer_begin(answer, question, host, &rule_error);
    for (int attempt = 0; status == (attempt == 0 ? STATUS_OK : STATUS_OUTGROWN); attempt++) {
        answer_plan(answer, attempt);
        SharedTable table = {.bytes = answer->plan.table_cost.bytes, .host = host};
        if (table.bytes > 0) {
            table.memory = host_allocate(host, table.bytes);
        }
        status = answer_solve(answer, &table, host, &rule_error);
    }
    return status;
}

typedef struct {
    const MoveShape *shape;
    Move move;
} LastMove;

static void keep_last(MoveVisitor *visitor, const int64_t *move, int64_t gain) {
    (void)gain;
    LastMove *last = visitor->own;
    move_copy(last->shape, last->move.parts, move);
}

void add_history(Question *question, int64_t length, Chooser *choose, void *context,
                 const Host *host) {
    Question opening = *question;
    opening.goal = GOAL_LINE; // so that there is room to play
    opening.max_moves = length;
    opening.history.count = 0;
    Answer answer;
    if (family_runs_rules(question->game->family)) { // its moves are known only as it is solved
        if (ask(&answer, &opening, host) != STATUS_OK) {
            abort();
        }
        question->history = answer.solution.moves;
        return;
    }
    RuleError rule_error;
    MoveList history = {.shape = question->history.shape, .room = length};
    history.wide = host_allocate(host, (size_t)length * move_bytes(history.shape));
    if (answer_begin(&answer, &opening, host, &rule_error) != STATUS_OK) {
        abort();
    }
    for (Play *play = &answer.play; !play->is_over && !move_list_is_full(&history);) {
        int64_t count = game_has_points(question->game) ? play_count_moves(play, INT64_MAX) : 1;
        LastMove last = {.shape = history.shape};
        play_visit(play,
                   &(MoveVisitor){keep_last, &last, 1 + choose(context, history.count, count)});
        move_list_add(&history, last.move.parts);
        play_move(play, last.move.parts);
    }
    question->history = history;
}
