// The problem that stands for a game where it is judged or tested under its own id.

#include "contest/problems/cases.h"

enum { CHOICES = LAYOUT_LISTS + 1 };

// Finds the value among the choices that are not NULL. With no value, the first of those.
static int choose(const char *name, const char *value, const char *const choices[CHOICES],
                  const Game *game, Error *error) {
    Words list = {""};
    for (int i = 0; i < CHOICES; i++) {
        if (choices[i] != NULL && (value == NULL || strcmp(value, choices[i]) == 0)) {
            return i;
        }
        if (choices[i] != NULL) {
            message_add(list.text, sizeof list, ", %s", choices[i]);
        }
    }
    give_up(error_set(error, ERROR_BAD_REQUEST, "%s is \"%s\", but for %s it must be one of:%s.",
                      name, quote(text_of(value)).text, game->id, list.text + strlen(",")));
}

static void add_list(Problem *problem, const char *count, int slot) {
    problem_add_word(problem, count, NO_INDEX, NULL);
    problem_add_word(problem, problem->game->members[slot]->name, slot, count);
}

static bool has_more_values(const Game *game) {
    return game->members[1] != NULL && game->members[1]->role == ROLE_MORE_VALUES;
}

// A case is the game's first member. A game of many piles gets a row and two stacks.
static void start_problem(Problem *problem, const Game *game) {
    const Member *first = game->members[0];
    problem_start(problem, game);
    if (member_is_list(first)) {
        add_list(problem, "N", 0);
    } else {
        problem_add_word(problem, first->name, 0, NULL);
    }
    if (first->type == MEMBER_LISTS) {
        add_list(problem, "M", 1);
        add_list(problem, "K", 1);
    } else if (has_more_values(game)) {
        problem_add_word(problem, game->members[1]->name, 1, "N");
    }
}

void game_problem_for_judge(Problem *problem, const Game *game, const char *layout,
                            const char *print, Error *error) {
    static const char lines[][2] = {
        {FIGURE_MARK(FIGURE_SCORE)}, {FIGURE_MARK(FIGURE_MARGIN)}, {FIGURE_MARK(FIGURE_WINNER)}};
    start_problem(problem, game);
    const char *layouts[CHOICES] = {[LAYOUT_GUESSED] = layout == NULL ? "" : NULL};
    for (Layout each = LAYOUT_COUNTED; each <= LAYOUT_LISTS; each++) {
        layouts[each] = layout_name(each, &problem->input);
    }
    bool is_solo = game->scoring == SCORING_SOLO;
    const char *outputs[CHOICES] = {game->scoring == SCORING_TOTALS || is_solo ? "score" : NULL,
                                    game_has_points(game) ? "margin" : NULL,
                                    is_solo ? NULL : "winner"};
    problem->layout = (Layout)choose("layout", layout, layouts, game, error);
    const int output = choose("print", print, outputs, game, error);
    problem->lines[0] = problem->lines[1] = problem->lines[2] = lines[output];
    problem->figures = FIGURE_BIT(output == 0 ? FIGURE_SCORE : FIGURE_MARGIN);
}

static _Noreturn void refuse_bound(int slot, int64_t number, const char *rule, int64_t bound,
                                   Error *error) {
    static const char *const names[] = {"min_count", "max_count", "min_value", "max_value"};
    const char *name = names[slot - SLOT_MIN_COUNT];
    error_set(error, ERROR_OUT_OF_RANGE, "%s is %" PRId64 ", but it must be at %s %" PRId64 ".",
              name, number, rule, bound);
    error_point_at_member(error, text_of(name));
    give_up(STATUS_REFUSED);
}

// Reads the bounds in this slot and the next. A default gives way to the other bound and to the
// game.
static void read_range(ObjectReader *object, int slot, Bounds allowed, Bounds *range) {
    const Argument *least = extra_at(object, slot);
    const Argument *most = extra_at(object, slot + 1);
    for (const Argument *each = least; each <= most; each++) {
        if (each->is_given && !(each->number >= allowed.least && each->number <= allowed.most)) {
            bool is_low = each->number < allowed.least;
            refuse_bound(slot + (each == most), each->number, is_low ? "least" : "most",
                         is_low ? allowed.least : allowed.most, object->error);
        }
    }
    int64_t width = range->most - range->least;
    range->most =
        most->is_given
            ? most->number
            : lesser(allowed.most,
                     greater(range->most, least->is_given && least->number >= range->most
                                              ? lesser(least->number, INT64_MAX - width) + width
                                              : allowed.least));
    range->least =
        least->is_given ? least->number : greater(allowed.least, lesser(range->least, range->most));
    if (range->least > range->most) {
        refuse_bound(slot + 1, range->most, "least", range->least, object->error);
    }
}

// Several lists share the count between them.
static void apply_bounds(Problem *problem) {
    const Bounds counts = problem->counts;
    const int parts = problem->game->members[0]->type == MEMBER_LISTS ? 3 : 1;
    int later = parts;
    for (Field *field = problem->fields; field < problem->fields + problem->field_count; field++) {
        bool is_count = field->slot == NO_INDEX;
        later -= is_count;
        field->least.number = is_count ? (counts.least + later) / parts : problem->values.least;
        field->most.number = is_count ? (counts.most + later) / parts : problem->values.most;
    }
    problem_finish(problem);
}

// The defaults are as large as programs break at, while a textbook solution stays quick in Python.
// On a row that is cubic at worst, and each value fits 32 bits though their totals do not. On heaps
// it is a formula, or else a table that takes a pass over the smaller heaps for each.
enum { DEFAULT_COUNT = 100 };

static int64_t default_value(const Game *game) {
    enum { IN_A_ROW = 1000000000, IN_A_TABLE = 1000 };
    const Member *first = game->members[0];
    if (game->scoring != SCORING_WIN && member_is_list(first)) {
        return IN_A_ROW;
    }
    bool has_table = game->table_example != NULL || first->bounds.most < MAX_EXACT;
    return has_table ? IN_A_TABLE : INT64_C(1000) * IN_A_ROW;
}

static bool takes_count(Question question, int64_t count) {
    RuleError ignored;
    question.arguments[0] = (Argument){.items = (const int64_t[]){1, 1}, .count = count};
    return question.game->check == NULL || question.game->check(&question, &ignored) == STATUS_OK;
}

static void read_counts(Problem *problem, const Question *rules, ObjectReader *object) {
    const Game *game = problem->game;
    const Member *first = game->members[0];
    // With moves, a case must be one that `verify` takes.
    int64_t most = !problem->lists_moves         ? game->max_values
                   : game->max_review_values > 0 ? game->max_review_values
                                                 : lesser(game->max_values, MAX_REVIEW_VALUES);
    Bounds allowed = bounds_are_set(first->length)
                         ? first->length
                         : (Bounds){member_is_list(first) ? 0 : 1, greater(1, most)};
    // Some rules are solved for one value only.
    bool is_for_one = takes_count(*rules, 1) && !takes_count(*rules, 2);
    problem->counts = (Bounds){1, is_for_one ? 1 : DEFAULT_COUNT};
    // Every case has at least no values, so any game takes that bound.
    int64_t *least = &extra_at(object, SLOT_MIN_COUNT)->number;
    *least = *least < 0 ? *least : greater(*least, allowed.least);
    read_range(object, SLOT_MIN_COUNT, allowed, &problem->counts);
}

static void read_values(Problem *problem, ObjectReader *object) {
    const Game *game = problem->game;
    const Bounds own = game->members[0]->bounds;
    const Argument *given = extra_at(object, SLOT_MAX_VALUE);
    // Beyond this, some request could pass the game's greatest sum.
    int64_t lists = 1 + has_more_values(game);
    int64_t most = game->max_sum > 0 ? game->max_sum / greater(1, lists * problem->counts.most)
                                     : MAX_MAGNITUDE;
    Bounds allowed =
        bounds_are_set(own) ? (Bounds){own.least, lesser(most, own.most)} : (Bounds){-most, most};
    // Whoever lowers the greatest value wants small ones, of either sign.
    int64_t usual = default_value(game);
    int64_t lowest = given->number > 0 ? -lesser(given->number, usual) : -usual;
    problem->values = (Bounds){bounds_are_set(own) ? own.least : lowest, usual};
    read_range(object, SLOT_MIN_VALUE, allowed, &problem->values);
}

void game_problem_for_suite(Problem *problem, const Question *rules, ObjectReader *object) {
    start_problem(problem, rules->game);
    memcpy(problem->members, rules->arguments, sizeof problem->members);
    problem->is_json = true;
    problem->lists_moves = extra_at(object, SLOT_LISTS_MOVES)->number != 0;
    problem->has_default_count = !extra_at(object, SLOT_MAX_COUNT)->is_given;
    problem->has_default_value = !extra_at(object, SLOT_MAX_VALUE)->is_given;
    read_counts(problem, rules, object);
    read_values(problem, object);
    apply_bounds(problem);
}

enum { MOST_TRIED = 12 }; // of values; any size of heap divides it

// The values differ a little, since a prime or two equal numbers may be far easier than the rest.
static Status try_largest(const Problem *problem, CaseSolver *solver, int64_t count) {
    int64_t values[MOST_TRIED];
    for (int64_t i = 0; i < count; i++) {
        values[i] = greater(problem->values.least, problem->values.most - i % 5);
    }
    Question *question = &solver->request.question;
    question_start(question, problem->game, GOAL_SCORE);
    memcpy(question->arguments, problem->members, sizeof problem->members);
    question->arguments[0] = (Argument){.items = values, .count = count, .is_given = true};
    arena_clear(&solver->scratch);
    solver_forget_table(solver);
    solver->time_left = 8 * MILLISECOND;
    return solver_answer(solver);
}

// A request's bad rules are left for solving to report, with their pointer. Without nim values
// whole positions are searched, and their number grows as a power of the heaps.
void problem_fit_rules(Problem *problem, CaseSolver *solver, Error *error) {
    enum { FEW_HEAPS = 2, LEAST_SPREAD = 4 };
    if (!family_runs_rules(problem->game->family)) {
        return;
    }
    const Answer *answer = &solver->request.answer;
    const Status status = try_largest(problem, solver, 0);
    if (status == STATUS_REFUSED && !problem->is_json) {
        give_up(error_set(error, ERROR_INVALID_RULES, "%s: line %" PRId64 ": in members.rules: %s",
                          quote(text_of(problem->id)).text, problem->members_line,
                          solver->error.reason));
    }
    const int64_t width = problem->heap_width = status == STATUS_OK ? answer->play.width : 0;
    if (width == 0 || !problem->is_json) {
        return;
    }
    Bounds *counts = &problem->counts;
    Bounds *values = &problem->values;
    if (problem->has_default_count) {
        counts->most = answer->solution.has_nim_value
                           ? counts->most / width * width
                           : greater(FEW_HEAPS * width, round_up(counts->least, width));
    }
    while (problem->has_default_value && values->most - values->least > LEAST_SPREAD &&
           try_largest(problem, solver, round_up(lesser(counts->most, MOST_TRIED), width)) !=
               STATUS_OK) {
        values->most -= (values->most - values->least) / 2;
    }
    apply_bounds(problem);
}
