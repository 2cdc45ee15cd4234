// Draws one case of a given scale and pattern.

#include "contest/generate/generate.h"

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

// From the value at `first` backwards, each keeps as much as the sum allows while the others still
// have their least. Ascending values of which the last is first stay ascending.
static void limit_sum(int64_t *values, const Theme *theme, int64_t max_sum, int64_t first,
                      bool is_ascending) {
    const int64_t count = theme->count;
    const int64_t least = clamp(0, theme->bounds);
    int64_t left = max_sum - count * llabs(least) - is_ascending * count * (count - 1) / 2;
    for (int64_t passed = 0; passed < count && left >= 0; passed++) {
        int64_t i = (first + count - passed) % count;
        int64_t floor = least + is_ascending * i;
        int64_t above = clamp(values[i] - floor, (Bounds){-left, left});
        values[i] = floor + above;
        left -= llabs(above);
    }
}

static void meet_conditions(int64_t *values, const Theme *theme, const Field *field,
                            Bounds bounds) {
    const int64_t count = theme->count;
    Dice *dice = theme->dice;
    int64_t one = dice_roll(dice, 0, count - 1);
    bool is_spread = field->is_distinct || field->is_ascending;
    if (is_spread) {
        spread_out(values, count, bounds);
    }
    if (field->max_sum > 0) {
        bool is_rising = is_spread && bounds.least >= 0;
        limit_sum(values, theme, field->max_sum, is_rising ? count - 1 : one, is_rising);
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
    for (int64_t i = 0; field->has_odd_sum && i < count; i++) {
        sum += (uint64_t)values[i];
    }
    if (field->has_odd_sum && sum % 2 == 0 && bounds.least < bounds.most) {
        values[one] += values[one] > bounds.least ? -1 : 1;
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
    const Host *scratch;
    bool has_counts;
    int rule_count; // of those that have been put in a corner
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
    const Field *field = &draft->problem->fields[index];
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
    if (draft->drawing.corner != 0 &&
        draft->problem->game->members[field->slot]->role == ROLE_SET) {
        theme.pattern = PATTERN_LEAST;
    }
    // Under a bound on their sum, values are about their share of it, unless they are to be uneven.
    if (field->max_sum > 0 && theme.pattern != PATTERN_SKEWED && theme.pattern != PATTERN_SPIKES) {
        int64_t share = 2 * (field->max_sum / count);
        theme.bounds = (Bounds){clamp(-share, theme.bounds), clamp(share, theme.bounds)};
    }
    theme.spread = 1 + roll_skewed(dice, 30);
    theme.start = dice_roll(dice, 0, 1000);
    for (int64_t i = 0; i < count; i++) {
        values[i] = motifs != NULL ? motif_value(motifs, bounds, i)
                                   : clamp(draw_value(&theme, i), theme.bounds);
        stop_if_asked_at(draft->scratch, i + 1, STOP_CHECK_INTERVAL);
    }
    if (theme.pattern == PATTERN_BALANCED && count > 1) {
        balance(values, &theme);
    }
    meet_conditions(values, &theme, field, bounds);
}

// Down to a multiple of the step, or else up, if the bounds allow either.
static int64_t round_within(int64_t number, int64_t step, Bounds bounds) {
    int64_t lower = number - (number % step + step) % step;
    return lower >= bounds.least ? lower : lower + step <= bounds.most ? lower + step : number;
}

static int64_t draw_single(Draft *draft, int index) {
    const Problem *problem = draft->problem;
    const Field *field = &problem->fields[index];
    const Bounds bounds = bounds_left(draft, index);
    const Drawing drawing = draft->drawing;
    int64_t number = 0;
    if (index == problem->main_field && !draft->has_counts) {
        draw_values(draft, index, &number, 1);
    } else if (index != problem->main_field && drawing.corner != 0) {
        number = (drawing.corner >> draft->rule_count++ & 1) != 0 ? bounds.most : bounds.least;
    } else if (index == problem->main_field || drawing.scale <= SCALE_SMALL) {
        number = draw_size(bounds, drawing.scale, drawing.stretch, draft->dice);
    } else { // a rule, such as a limit on a take, matters at every size
        number = drawing.pattern == PATTERN_MOST
                     ? bounds.most
                     : bounds.least + roll_skewed(draft->dice, bounds.most - bounds.least);
    }
    bool is_even = field->is_even || problem->game->members[field->slot]->is_even;
    return round_within(number, 1 + is_even, bounds);
}

// Distinct values cannot outnumber their range, and even the least must keep to their sum.
static int64_t longest_list(const Field *list, Bounds values, int64_t most) {
    const bool is_spread = list->is_distinct || list->is_ascending;
    const int64_t least = llabs(clamp(0, values));
    most = is_spread ? lesser(most, values.most - values.least + 1) : most;
    most = list->max_sum > 0 && least > 0 ? lesser(most, list->max_sum / least) : most;
    // The sum of n from `least` up is n (2 least + n - 1) / 2.
    while (list->max_sum > 0 && is_spread && values.least >= 0 && most > 1 &&
           2 * least + most - 1 > 2 * list->max_sum / most) {
        most--;
    }
    return most;
}

// A set of rules is seldom long, and heaps of several numbers must be whole.
static int64_t draw_count(const Draft *draft, int index) {
    enum { QUICK_LENGTH = 13 };
    const Problem *problem = draft->problem;
    const Shape *input = &problem->input;
    Bounds bounds = bounds_left(draft, index);
    bool is_set = false;
    int64_t step = 1;
    bounds.most = lesser(bounds.most, draft->drawing.most_counts[index]);
    bounds.most =
        draft->drawing.stretch > 0 ? lesser(bounds.most, bounds.least + QUICK_LENGTH) : bounds.most;
    for (const Word *word = input->words; word < input->words + input->count; word++) {
        if (word->size_word != NO_INDEX && input->words[word->size_word].field == index) {
            bounds.most = longest_list(&problem->fields[word->field],
                                       bounds_left(draft, word->field), bounds.most);
            is_set = word->member->role == ROLE_SET;
            bool is_whole = problem_field_length(problem, word->field, true) ==
                            problem->fields[index].range.most;
            step = is_whole ? greater(1, problem->heap_width) : 1;
        }
    }
    bounds.most = greater(bounds.least, bounds.most);
    int64_t count = draw_size(bounds, draft->drawing.scale, 0, draft->dice);
    if (is_set && draft->drawing.scale != SCALE_MOST) {
        count = bounds.least + roll_skewed(draft->dice, count - bounds.least);
    }
    return round_within(count, step << (problem->fields[index].is_even && step % 2 != 0), bounds);
}

// One that is spread over several words is drawn in one piece, and then dealt out.
static void draw_list(const Draft *draft, const CaseView *view, int field) {
    const int64_t count = field_count(view, field);
    int64_t *first = field_at(view, field, 0);
    if (field_at(view, field, count - 1) == first + count - 1) {
        draw_values(draft, field, first, count);
        return;
    }
    int64_t *values = host_allocate(draft->scratch, (size_t)count * sizeof *values);
    draw_values(draft, field, values, count);
    for (int64_t i = 0; i < count; i++) {
        *field_at(view, field, i) = values[i];
    }
    host_release(draft->scratch, values);
}

bool draw_case(Case *drawn, const Problem *problem, Drawing drawing, Dice *dice,
               const Host *scratch) {
    const Field *fields = problem->fields;
    Draft draft = {problem, drawing, dice, .scratch = scratch};
    for (int i = 0; i < problem->field_count; i++) {
        draft.has_counts |= fields[i].slot == NO_INDEX && fields[i].range.most > 2;
    }
    for (int step = 0; step < 2 * problem->field_count; step++) {
        int i = step % problem->field_count;
        bool is_count = fields[i].slot == NO_INDEX;
        if (fields[i].is_one && is_count == (step >= problem->field_count)) {
            draft.singles[i] = is_count ? draw_count(&draft, i) : draw_single(&draft, i);
            draft.is_drawn[i] = true;
            if (is_count && draft.singles[i] > drawing.most_counts[i]) {
                return false;
            }
        }
    }
    drawn->length = 0;
    for (const Word *word = problem->input.words;
         word < problem->input.words + problem->input.count; word++) {
        int64_t at = drawn->length;
        drawn->length += word->size_word == NO_INDEX
                             ? word->size
                             : draft.singles[problem->input.words[word->size_word].field];
        if (drawn->length > drawing.room) {
            return false;
        }
        if (fields[word->field].is_one) {
            drawn->numbers[at] = draft.singles[word->field];
        }
    }
    const CaseView view = case_view(problem, *drawn);
    for (int i = 0; i < problem->field_count; i++) {
        if (!fields[i].is_one && field_count(&view, i) > 0) {
            draw_list(&draft, &view, i);
        }
    }
    return true;
}
