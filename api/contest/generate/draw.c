#include "contest/generate/draw.h"

#include "base/arena.h"
#include "contest/problems/posing.h"

#include <stdlib.h>

// Steele, Lea and Flood's SplitMix64.
int64_t dice_roll(Dice *dice, int64_t least, int64_t most) {
    uint64_t bits = dice->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return least + (int64_t)((bits ^ bits >> 31) % (uint64_t)(most - least + 1));
}

// From 0 to `most`, with each number of binary digits as likely as any other.
static int64_t roll_skewed(Dice *dice, int64_t most) {
    int64_t digits = 1 + floor_log2((uint64_t)most);
    return dice_roll(dice, 0, most >> dice_roll(dice, 0, digits - 1));
}

static int64_t clamp(int64_t value, Bounds bounds) {
    return greater(bounds.least, lesser(value, bounds.most));
}

static const Bounds above_least[] = {[SCALE_LEAST] = {0, 0},
                                     [SCALE_TINY] = {0, 7},
                                     [SCALE_SMALL] = {5, 24},
                                     [SCALE_MEDIUM] = {20, 150},
                                     [SCALE_LARGE] = {100, 1500}};

int64_t draw_longest(const Problem *problem, Scale scale) {
    int64_t length = 0;
    for (const Word *word = problem->input.words;
         word < problem->input.words + problem->input.count; word++) {
        Bounds sizes = word_sizes(problem, word);
        length += scale < SCALE_ALMOST ? lesser(sizes.most, sizes.least + above_least[scale].most)
                                       : sizes.most;
    }
    return length;
}

static int64_t draw_size(Bounds bounds, Scale scale, int64_t stretch, Dice *dice) {
    if (scale >= SCALE_ALMOST) {
        return greater(bounds.least, bounds.most - (scale == SCALE_ALMOST));
    }
    int64_t room = bounds.most - bounds.least;
    return bounds.least + dice_roll(dice, lesser(above_least[scale].least, room / 2),
                                    lesser(above_least[scale].most + stretch, room));
}

// What the values of one case have in common.
typedef struct {
    Pattern pattern;
    Bounds bounds;
    int64_t count;
    int64_t spread; // a small number
    int64_t start;
    Dice *dice;
} Theme;

// Neighbours are neighbours in the sequence, which is where games on heaps have their edge cases.
static int64_t fibonacci_near_most(int64_t most, int64_t steps_back) {
    int64_t pair[] = {1, 1};
    while (pair[0] + pair[1] <= most) {
        pair[1] += pair[0];
        pair[0] = pair[1] - pair[0];
    }
    for (; steps_back > 0 && pair[0] > 0; steps_back--) {
        pair[0] = pair[1] - pair[0];
        pair[1] -= pair[0];
    }
    return pair[1];
}

// At `step` of `steps` from the least value to the most, with a little noise.
static int64_t draw_on_slope(const Theme *theme, int64_t step, int64_t steps) {
    int64_t rise = greater(1, (theme->bounds.most - theme->bounds.least) / greater(1, steps));
    return theme->bounds.least + step * rise + dice_roll(theme->dice, 0, rise - 1);
}

static int64_t draw_value(const Theme *theme, int64_t i) {
    const Bounds bounds = theme->bounds;
    Dice *dice = theme->dice;
    bool is_signed = bounds.least < 0;
    int64_t sign = is_signed && dice_roll(dice, 0, 1) == 0 ? -1 : 1;
    switch (theme->pattern) {
    case PATTERN_UNIFORM:
        return dice_roll(dice, bounds.least, bounds.most);
    case PATTERN_NARROW:
        return sign * (greater(0, bounds.least) + dice_roll(dice, 0, theme->spread));
    case PATTERN_LOW:
        return bounds.least + dice_roll(dice, 0, theme->spread / 2);
    case PATTERN_HIGH:
        return bounds.most - dice_roll(dice, 0, theme->spread);
    case PATTERN_SKEWED:
        return sign * roll_skewed(dice, greater(bounds.most, -bounds.least));
    case PATTERN_SPIKES:
        return sign * dice_roll(dice, 0,
                                dice_roll(dice, 0, 4) == 0 ? greater(bounds.most, -bounds.least)
                                                           : theme->spread);
    case PATTERN_EXTREMES:
        return dice_roll(dice, 0, 1) == 0 ? bounds.least : bounds.most;
    case PATTERN_ZIGZAG:
        return i % 2 == 0 ? bounds.most : bounds.least;
    case PATTERN_RISING:
        return draw_on_slope(theme, i, theme->count);
    case PATTERN_FALLING:
        return draw_on_slope(theme, theme->count - 1 - i, theme->count);
    case PATTERN_VALLEY:
        return draw_on_slope(theme, llabs(2 * i + 1 - theme->count), theme->count);
    case PATTERN_CONSECUTIVE:
        return greater(0, bounds.least) + (theme->start + i) % (6 * theme->spread);
    case PATTERN_BALANCED:
        return sign * (greater(0, bounds.least) + dice_roll(dice, 0, 4 + theme->spread));
    case PATTERN_FIBONACCI:
        return fibonacci_near_most(bounds.most, theme->spread / 3 + i % 8) +
               (theme->start % 5 - 2) / 2;
    case PATTERN_ZERO:
        return 0;
    default:
        return theme->pattern == PATTERN_LEAST ? bounds.least : bounds.most;
    }
}

static int64_t motif_value(const Motif motifs[2], Bounds bounds, int64_t i) {
    int64_t head_length = motifs[0].period * motifs[0].repeats;
    int64_t level = i < head_length ? motifs[0].levels[i % motifs[0].period]
                                    : motifs[1].levels[(i - head_length) % motifs[1].period];
    return level == 2 ? bounds.most : bounds.least + level * (bounds.most - bounds.least) / 2;
}

// Raises one value on the lighter side of a cut. Huge values may wrap round, and stay unbalanced.
static void balance(int64_t *values, const Theme *theme) {
    int64_t cut = dice_roll(theme->dice, 1, theme->count - 1);
    uint64_t excess = 0;
    for (int64_t i = 0; i < theme->count; i++) {
        excess += (uint64_t)(i < cut ? values[i] : -values[i]);
    }
    bool is_left = (int64_t)excess < 0;
    int64_t *raised =
        values + dice_roll(theme->dice, is_left ? 0 : cut, (is_left ? cut : theme->count) - 1);
    *raised = clamp((int64_t)((uint64_t)*raised + (is_left ? -excess : excess)), theme->bounds);
}

// Makes the values distinct by moving those that are equal apart, which leaves them ascending.
static void spread_out(int64_t *values, int64_t count, Bounds bounds) {
    sort_integers(values, count);
    for (int64_t i = 0; i < count; i++) {
        values[i] = clamp(values[i], (Bounds){i == 0 ? bounds.least : values[i - 1] + 1,
                                              bounds.most - (count - 1 - i)});
    }
}

// Moves the values towards 0 until they keep to the sum: each to an equal share of what is left,
// but the first of two may have all that it can.
static void limit_sum(int64_t *values, int64_t count, int64_t max_sum, Bounds bounds) {
    int64_t smallest = llabs(clamp(0, bounds));
    int64_t excess = -max_sum;
    for (int64_t i = 0; i < count && excess <= 0; i++) {
        excess += llabs(values[i]);
    }
    for (int64_t i = 0; i < count && excess > 0; i++) {
        int64_t share = count == 2 && i == 0 ? max_sum - smallest : max_sum / (count - i);
        values[i] = clamp(clamp(values[i], (Bounds){-share, share}), bounds);
        max_sum -= llabs(values[i]);
    }
}

static void meet_conditions(int64_t *values, const Theme *theme, const Field *field,
                            Bounds bounds) {
    const int64_t count = theme->count;
    Dice *dice = theme->dice;
    int64_t one = dice_roll(dice, 0, count - 1);
    bool is_spread = field->is_distinct || field->is_ascending;
    if (field->max_sum > 0) {
        limit_sum(values, count, field->max_sum, bounds);
    }
    if (is_spread) {
        spread_out(values, count, bounds);
    }
    int64_t place = is_spread ? 0 : one;
    while (is_spread && place < count - 1 && values[place] < field->included) {
        place++;
    }
    values[place] = field->has_included ? field->included : values[place];
    for (int64_t gaps = field->is_gapped && bounds.least <= 0 ? 1 + roll_skewed(dice, count / 3)
                                                              : 0;
         gaps > 0; gaps--) {
        values[dice_roll(dice, 0, count - 1)] = 0;
    }
    uint64_t sum = 0;
    for (int64_t i = 0; i < count; i++) {
        sum += (uint64_t)values[i];
    }
    if (field->has_odd_sum && sum % 2 == 0 && bounds.least < bounds.most) {
        values[one] += values[one] < bounds.most ? 1 : -1;
    }
    for (int64_t i = 1; is_spread && !field->is_ascending && i < count; i++) {
        int64_t other = dice_roll(dice, 0, i);
        int64_t value = values[other];
        values[other] = values[i];
        values[i] = value;
    }
}

// Single numbers are drawn first, members before counts, since they may bound what comes later.
typedef struct {
    const Problem *problem;
    Drawing drawing;
    Dice *dice;
    bool has_counts;
    bool is_drawn[MAX_FIELDS];
    int64_t singles[MAX_FIELDS];
} Draft;

// What the numbers that are drawn so far leave to the field.
static Bounds bounds_left(const Draft *draft, int index) {
    const Field *fields = draft->problem->fields;
    Bounds bounds = fields[index].range;
    for (int other = 0; other < draft->problem->field_count; other++) {
        if (draft->is_drawn[other] &&
            (fields[index].least.field == other || fields[other].most.field == index)) {
            bounds.least = greater(bounds.least, draft->singles[other]);
        }
        if (draft->is_drawn[other] &&
            (fields[index].most.field == other || fields[other].least.field == index)) {
            bounds.most = lesser(bounds.most, draft->singles[other]);
        }
    }
    return (Bounds){bounds.least, greater(bounds.least, bounds.most)};
}

// Where a case is only numbers, their size is its scale.
static void draw_values(const Draft *draft, int index, int64_t *values, int64_t count) {
    const Bounds bounds = bounds_left(draft, index);
    const Scale scale = draft->drawing.scale;
    const Motif *motifs = draft->drawing.motifs;
    Dice *dice = draft->dice;
    Theme theme = {
        .pattern = draft->drawing.pattern, .bounds = bounds, .count = count, .dice = dice};
    bool has_small_heaps =
        draft->drawing.stretch > 0 && draft->problem->game->scoring == SCORING_WIN;
    if ((!draft->has_counts || has_small_heaps) && theme.pattern != PATTERN_FIBONACCI) {
        theme.bounds.most = scale == SCALE_LARGE
                                ? bounds.least + roll_skewed(dice, bounds.most - bounds.least)
                                : draw_size(bounds, scale, draft->drawing.stretch, dice);
    }
    theme.spread = 1 + roll_skewed(dice, 30);
    theme.start = dice_roll(dice, 0, 1000);
    for (int64_t i = 0; i < count; i++) {
        values[i] = motifs != NULL ? motif_value(motifs, bounds, i)
                                   : clamp(draw_value(&theme, i), theme.bounds);
    }
    if (theme.pattern == PATTERN_BALANCED && count > 1) {
        balance(values, &theme);
    }
    if (count > 0) {
        meet_conditions(values, &theme, &draft->problem->fields[index], bounds);
    }
}

static int64_t draw_single(const Draft *draft, int index) {
    Bounds bounds = bounds_left(draft, index);
    Drawing drawing = draft->drawing;
    int64_t number = 0;
    if (index == draft->problem->main_field && !draft->has_counts) {
        draw_values(draft, index, &number, 1);
    } else if (index == draft->problem->main_field || drawing.scale <= SCALE_SMALL) {
        number = draw_size(bounds, drawing.scale, drawing.stretch, draft->dice);
    } else { // a rule, such as a limit on a take, matters at every size
        number = drawing.pattern == PATTERN_MOST
                     ? bounds.most
                     : bounds.least + roll_skewed(draft->dice, bounds.most - bounds.least);
    }
    return number;
}

// Distinct values cannot outnumber their range, and a set of rules is seldom long.
static int64_t draw_count(const Draft *draft, int index) {
    enum { QUICK_LENGTH = 13 };
    const Problem *problem = draft->problem;
    const Shape *input = &problem->input;
    Bounds bounds = bounds_left(draft, index);
    bool is_set = false;
    bounds.most = lesser(bounds.most, draft->drawing.most_counts[index]);
    bounds.most =
        draft->drawing.stretch > 0 ? lesser(bounds.most, bounds.least + QUICK_LENGTH) : bounds.most;
    for (const Word *word = input->words; word < input->words + input->count; word++) {
        const Field *list = &problem->fields[word->field];
        if (word->size_word != NO_INDEX && input->words[word->size_word].field == index) {
            Bounds values = bounds_left(draft, word->field);
            bounds.most = list->is_distinct || list->is_ascending
                              ? lesser(bounds.most, values.most - values.least + 1)
                              : bounds.most;
            is_set = word->member->role == ROLE_SET;
        }
    }
    bounds.most = greater(bounds.least, bounds.most);
    int64_t count = draw_size(bounds, draft->drawing.scale, 0, draft->dice);
    return is_set && draft->drawing.scale != SCALE_MOST
               ? bounds.least + roll_skewed(draft->dice, count - bounds.least)
               : count;
}

void draw_case(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice) {
    const Field *fields = problem->fields;
    Draft draft = {.problem = problem, .drawing = drawing, .dice = dice};
    for (int i = 0; i < problem->field_count; i++) {
        draft.has_counts |= fields[i].slot == NO_INDEX && fields[i].range.most > 2;
    }
    for (int step = 0; step < 2 * problem->field_count; step++) {
        int i = step % problem->field_count;
        bool is_count = fields[i].slot == NO_INDEX;
        if (fields[i].is_one && is_count == (step >= problem->field_count)) {
            int64_t number = is_count ? draw_count(&draft, i) : draw_single(&draft, i);
            draft.singles[i] = fields[i].is_even ? number & -2 : number;
            draft.is_drawn[i] = true;
        }
    }
    drawn->length = 0;
    for (const Word *word = problem->input.words;
         word < problem->input.words + problem->input.count; word++) {
        if (fields[word->field].is_one) {
            drawn->numbers[drawn->length] = draft.singles[word->field];
        }
        drawn->length += word->size_word == NO_INDEX
                             ? word->size
                             : draft.singles[problem->input.words[word->size_word].field];
    }
    CaseView view;
    case_view(&view, problem, *drawn);
    int64_t *values = drawn->numbers + drawn->length;
    for (int i = 0; i < problem->field_count; i++) {
        int64_t count = fields[i].is_one ? 0 : field_count(&view, i);
        if (count > 0) {
            draw_values(&draft, i, values, count);
        }
        for (int64_t at = 0; at < count; at++) {
            *field_at(&view, i, at) = values[at];
        }
    }
}

// A program that drops high bits, or is off by one, takes the result for the case that it was.
void draw_nudge(Case drawn, const Problem *problem, Dice *dice, const Host *host) {
    CaseView view;
    case_view(&view, problem, drawn);
    int64_t count = field_count(&view, problem->main_field);
    if (count == 0) {
        return;
    }
    int64_t *value = field_at(&view, problem->main_field, dice_roll(dice, 0, count - 1));
    int64_t top = floor_log2(magnitude_of(*value));
    int64_t bit = INT64_C(1) << clamp(dice_roll(dice, -top, 2 * top), (Bounds){0, top});
    *value ^= bit;
    *value ^= case_is_within_bounds(problem, drawn, host) ? 0 : bit;
}

// A game that allows very long cases has memory that grows in step with the count, so a short one
// stands for them. Any other is probed at full length. Other values may need a little more.
static Status probe_at(const Problem *problem, Scale scale, Pattern hoped, Arena *scratch,
                       size_t *bytes, Error *error) {
    enum { SHORT = 1024, VERY_LONG = 1000000, MOST_TRIES = 50, MOST_ALLOWANCE = 1 << 20 };
    bool is_cut = problem->game->max_values >= VERY_LONG;
    int64_t most_counts[MAX_FIELDS];
    for (int i = 0; i < MAX_FIELDS; i++) {
        most_counts[i] = is_cut ? SHORT : INT64_MAX;
    }
    size_t room = 2 * (size_t)draw_longest(problem, is_cut ? SCALE_LARGE : SCALE_MOST) + 1;
    Case probe = {host_allocate(&scratch->host, room * sizeof(int64_t)), 0};
    Status status = probe.numbers == NULL ? STATUS_NO_MEMORY : STATUS_REFUSED;
    Dice dice = {0};
    for (int i = 0; i < MOST_TRIES && status == STATUS_REFUSED; i++) {
        // The least case may be impossible where larger ones are not.
        Scale tried = scale == SCALE_LEAST && i > MOST_TRIES / 2 ? SCALE_TINY : scale;
        Pattern pattern = i == 0 ? hoped : PATTERN_UNIFORM;
        draw_case(&probe, problem, (Drawing){tried, pattern, .most_counts = most_counts}, &dice);
        status = case_check_bounds(problem, probe, &(int64_t){0}, scratch->source, error);
    }
    if (status != STATUS_OK) {
        Error cause = *error;
        error_set(error, ERROR_OUT_OF_RANGE,
                  "No case was found that meets all the bounds. In the last one tried, %s",
                  status == STATUS_REFUSED ? cause.detail : "");
        return status;
    }
    Bench bench = {.scratch = &scratch->host};
    RuleError rule_error;
    // Only a table of heaps may turn out far smaller than its worst case.
    bool is_quick = bytes != NULL && problem->game->scoring == SCORING_WIN &&
                    case_solve(&bench, problem, probe, 0) == STATUS_OK;
    size_t before = scratch->used;
    status = case_pose(&bench, problem, probe,
                       (Posing){.max_moves = problem->game->scoring == SCORING_WIN}, &rule_error);
    if (status == STATUS_REFUSED) {
        error_set(error, ERROR_OUT_OF_RANGE, "The game refuses a case within these bounds: ");
        error_append_rule(error, &rule_error);
    } else if (status == STATUS_OK && bytes != NULL) {
        answer_plan(&bench.answer, is_quick ? LAST_ATTEMPT - 1 : LAST_ATTEMPT);
        const Plan *plan = &bench.answer.plan;
        int64_t own = (int64_t)(scratch->used - before + plan->cost.bytes) *
                          divide_up(problem_longest_case(problem), probe.length) +
                      (int64_t)plan->table_cost.bytes;
        *bytes = (size_t)greater((int64_t)*bytes, own + lesser(3 * own, own / 4 + MOST_ALLOWANCE));
    }
    return status;
}

Status problem_probe(const Problem *problem, size_t *bytes, const Host *host, Error *error) {
    Arena scratch;
    arena_open(&scratch, host, NULL, 0);
    // With points, the values' signs and sizes decide the method and the width of its cells.
    static const Pattern patterns[] = {PATTERN_UNIFORM, PATTERN_MOST, PATTERN_LEAST,
                                       PATTERN_ZIGZAG};
    size_t count = bytes == NULL || problem->game->scoring == SCORING_WIN ? 1 : LENGTH_OF(patterns);
    Status status = probe_at(problem, SCALE_LEAST, PATTERN_UNIFORM, &scratch, NULL, error);
    for (size_t i = 0; i < count && status == STATUS_OK; i++) {
        arena_clear(&scratch);
        status = probe_at(problem, SCALE_MOST, patterns[i], &scratch, bytes, error);
    }
    arena_clear(&scratch);
    return status;
}
