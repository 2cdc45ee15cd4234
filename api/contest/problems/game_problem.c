#include "contest/problems/game_problem.h"

#include "contest/generate/draw.h"
#include "contest/judge/judge.h"

enum { CHOICES = LAYOUT_LISTS + 1 };

// Finds the value among the choices that are not NULL. With no value, the first of those.
static Status choose(const char *name, const char *value, const char *const choices[CHOICES],
                     const Game *game, int *chosen, Error *error) {
    for (*chosen = 0; *chosen < CHOICES; ++*chosen) {
        if (choices[*chosen] != NULL && (value == NULL || strcmp(value, choices[*chosen]) == 0)) {
            return STATUS_OK;
        }
    }
    error_set(error, ERROR_BAD_REQUEST, "%s is \"%s\", but for %s it must be one of:", name,
              quote(text_of(value)).text, game->id);
    const char *separator = " ";
    for (int i = 0; i < CHOICES; i++) {
        if (choices[i] != NULL) {
            error_append(error, "%s%s", separator, choices[i]);
            separator = ", ";
        }
    }
    error_append(error, ".");
    return STATUS_REFUSED;
}

// Returns the count's field.
static Field *add_list(Problem *problem, const char *count, int slot) {
    int field = problem_add_word(problem, count, NO_INDEX, NULL)->field;
    problem_add_word(problem, problem->game->members[slot]->name, slot, count);
    return &problem->fields[field];
}

Status game_problem_for_judge(Problem *problem, const Game *game, const char *layout,
                              const char *print, Error *error) {
    static const char lines[][2] = {
        {FIGURE_MARK(FIGURE_SCORE)}, {FIGURE_MARK(FIGURE_MARGIN)}, {FIGURE_MARK(FIGURE_WINNER)}};
    problem_start(problem, game);
    if (member_is_list(game->members[0])) {
        add_list(problem, "N", 0);
    } else {
        problem_add_word(problem, game->members[0]->name, 0, NULL);
    }
    const char *layouts[CHOICES] = {[LAYOUT_GUESSED] = layout == NULL ? "" : NULL};
    for (Layout each = LAYOUT_COUNTED; each <= LAYOUT_LISTS; each++) {
        layouts[each] = layout_name(each, &problem->input);
    }
    bool is_solo = game->scoring == SCORING_SOLO;
    const char *outputs[CHOICES] = {game->scoring == SCORING_TOTALS || is_solo ? "score" : NULL,
                                    game_has_points(game) ? "margin" : NULL,
                                    is_solo ? NULL : "winner"};
    int chosen[2] = {0};
    if (choose("layout", layout, layouts, game, &chosen[0], error) != STATUS_OK ||
        choose("print", print, outputs, game, &chosen[1], error) != STATUS_OK) {
        return STATUS_REFUSED;
    }
    problem->layout = (Layout)chosen[0];
    problem->lines[0] = problem->lines[1] = problem->lines[2] = lines[chosen[1]];
    problem->figures = FIGURE_BIT(chosen[1] == 0 ? FIGURE_SCORE : FIGURE_MARGIN);
    return STATUS_OK;
}

static Status refuse_bound(int slot, int64_t number, const char *rule, int64_t bound,
                           Error *error) {
    static const char *const names[] = {"min_count", "max_count", "min_value", "max_value"};
    const char *name = names[slot - SLOT_MIN_COUNT];
    error_set(error, ERROR_OUT_OF_RANGE, "%s is %" PRId64 ", but it must be at %s %" PRId64 ".",
              name, number, rule, bound);
    error_point_at_member(error, text_of(name));
    return STATUS_REFUSED;
}

// Reads the bounds in this slot and the next. A default gives way to the other bound and to the
// game.
static Status read_range(Extras *extras, int slot, Bounds allowed, Bounds *range, Error *error) {
    const Argument *least = extra_at(extras, slot);
    const Argument *most = extra_at(extras, slot + 1);
    for (const Argument *each = least; each <= most; each++) {
        if (each->is_given && !(each->number >= allowed.least && each->number <= allowed.most)) {
            bool is_low = each->number < allowed.least;
            return refuse_bound(slot + (each == most), each->number, is_low ? "least" : "most",
                                is_low ? allowed.least : allowed.most, error);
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
    return range->least <= range->most
               ? STATUS_OK
               : refuse_bound(slot + 1, range->most, "least", range->least, error);
}

// A game of many piles gets a row and two stacks, which share the count between them.
static void add_words(Problem *problem, Bounds counts) {
    static const char *const names[] = {"N", "M", "K"};
    const Member *const *members = problem->game->members;
    int parts = members[0]->type == MEMBER_LISTS ? 3 : 1;
    for (int p = 0; p < parts && member_is_list(members[0]); p++) {
        Field *count = add_list(problem, names[p], p > 0);
        count->least.number = (counts.least + parts - 1 - p) / parts;
        count->most.number = (counts.most + parts - 1 - p) / parts;
    }
    for (int slot = 0; members[slot] != NULL; slot++) {
        if (members[slot]->role == ROLE_MORE_VALUES) {
            problem_add_word(problem, members[slot]->name, slot, "N");
        } else if (slot == 0 && !member_is_list(members[slot])) {
            problem_add_word(problem, members[slot]->name, slot, NULL);
        }
    }
}

static void set_up(Problem *problem, const Question *fixed, Bounds counts, Bounds values) {
    problem_start(problem, fixed->game);
    for (int slot = 0; fixed->members[slot] != NULL; slot++) {
        problem->members[slot] = fixed->arguments[slot];
    }
    problem->is_json = true;
    problem->counts = counts;
    problem->values = values;
    add_words(problem, counts);
    for (Field *field = problem->fields; field < problem->fields + problem->field_count; field++) {
        field->least.number = field->slot == NO_INDEX ? field->least.number : values.least;
        field->most.number = field->slot == NO_INDEX ? field->most.number : values.most;
    }
    problem_finish(problem);
}

Status game_problem_for_suite(Problem *problem, const Question *fixed, Extras *extras,
                              const Host *host, Error *error) {
    const Game *game = fixed->game;
    const Member *first = game->members[0];
    Bounds counts = {1, 12};
    Bounds values = {bounds_are_set(first->bounds) ? first->bounds.least : -100, 100};
    Bounds lengths = bounds_are_set(first->length)
                         ? first->length
                         : (Bounds){member_is_list(first) ? 0 : 1, greater(1, game->max_values)};
    Status status = read_range(extras, SLOT_MIN_COUNT, lengths, &counts, error);
    // Beyond this, some request could pass the game's greatest sum.
    int64_t lists = member_index(game->members, "second_values") == NO_INDEX ? 1 : 2;
    int64_t most =
        game->max_sum > 0 ? game->max_sum / greater(1, lists * counts.most) : MAX_MAGNITUDE;
    Bounds allowed = bounds_are_set(first->bounds)
                         ? (Bounds){first->bounds.least, lesser(most, first->bounds.most)}
                         : (Bounds){-most, most};
    status =
        status == STATUS_OK ? read_range(extras, SLOT_MIN_VALUE, allowed, &values, error) : status;
    if (status != STATUS_OK) {
        return status;
    }
    set_up(problem, fixed, counts, values);
    // Some rules are solved for one value only.
    if (!extra_at(extras, SLOT_MAX_COUNT)->is_given && counts.least == 1 &&
        problem_probe(problem, NULL, host, error) == STATUS_REFUSED) {
        set_up(problem, fixed, (Bounds){1, 1}, values);
    }
    return STATUS_OK;
}
