#include "problems/draw.h"

#include "problems/sample.h"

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

int64_t draw_most_values(const Problem *problem, Scale scale) {
    Problem smaller = *problem;
    if (scale < SCALE_ALMOST) {
        smaller.count.most =
            lesser(problem->count.most, problem->count.least + above_least[scale].most);
    }
    return problem_most_values(&smaller);
}

static int64_t draw_size(Bounds bounds, Scale scale, Dice *dice) {
    if (scale >= SCALE_ALMOST) {
        return bounds.most - (scale == SCALE_ALMOST);
    }
    int64_t room = bounds.most - bounds.least;
    return bounds.least + dice_roll(dice, lesser(above_least[scale].least, room / 2),
                                    lesser(above_least[scale].most, room));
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
        return sign * roll_skewed(dice, bounds.most);
    case PATTERN_SPIKES:
        return sign * dice_roll(dice, 0, dice_roll(dice, 0, 4) == 0 ? bounds.most : theme->spread);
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
    case PATTERN_FIBONACCI:
        return fibonacci_near_most(bounds.most, theme->spread / 3 + i % 8) +
               (theme->start % 5 - 2) / 2;
    case PATTERN_ZERO:
        return 0;
    default:
        return theme->pattern == PATTERN_LEAST ? bounds.least : bounds.most;
    }
}

static int compare_values(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

// Makes the takes distinct, by moving those that are equal apart.
static void space_takes(Case *drawn, const Problem *problem, Dice *dice) {
    int64_t *takes = drawn->values;
    qsort(takes, (size_t)drawn->count, sizeof *takes, compare_values);
    takes[0] = problem->input == INPUT_HEAP_TAKES ? 1 : takes[0];
    for (int64_t i = 0; i < drawn->count; i++) {
        takes[i] = clamp(takes[i], (Bounds){i == 0 ? 1 : takes[i - 1] + 1,
                                            drawn->other - (drawn->count - 1 - i)});
    }
    for (int64_t i = 1; problem->input == INPUT_HEAP_TAKES && i < drawn->count; i++) {
        int64_t other = dice_roll(dice, 0, i);
        int64_t take = takes[other];
        takes[other] = takes[i];
        takes[i] = take;
    }
}

static void meet_conditions(Case *drawn, const Problem *problem, Dice *dice) {
    int64_t *one = &drawn->values[dice_roll(dice, 0, drawn->count - 1)];
    if (problem_has_takes_as_input(problem)) {
        space_takes(drawn, problem, dice);
    } else if (problem->has_odd_sum && sum_of(drawn->values, drawn->count) % 2 == 0) {
        *one += *one < problem->value.most ? 1 : -1;
    } else if (problem->input == INPUT_GAPPED_ROW) {
        *one = 0;
        for (int64_t gaps = roll_skewed(dice, drawn->count / 3); gaps > 0; gaps--) {
            drawn->values[dice_roll(dice, 0, drawn->count - 1)] = 0;
        }
    }
}

// Sets the count and what goes with it, and returns the bounds of the values.
static Bounds draw_sizes(Case *drawn, const Problem *problem, Scale scale, Dice *dice) {
    drawn->other = 0;
    drawn->count = problem_shape(problem).fixed_count;
    if (drawn->count > 0) {
        int64_t most = scale == SCALE_LARGE ? roll_skewed(dice, problem->value.most)
                                            : draw_size(problem->value, scale, dice);
        return (Bounds){problem->value.least, clamp(most, problem->value)};
    }
    drawn->count = draw_size(problem->count, scale, dice);
    if (problem_has_takes_as_input(problem)) {
        drawn->other = draw_size(problem->value, scale, dice);
        drawn->count = scale == SCALE_MOST
                           ? drawn->count
                           : 1 + roll_skewed(dice, lesser(drawn->count, drawn->other) - 1);
        return (Bounds){1, drawn->other};
    }
    if (problem->input == INPUT_TWO_STACKS) {
        drawn->other = draw_size(problem->count, scale, dice);
    }
    drawn->count += problem->input == INPUT_TWO_ROWS ? drawn->count : drawn->other;
    drawn->count -= problem->has_even_count ? drawn->count % 2 : 0;
    return problem->value;
}

void draw_case(Case *drawn, const Problem *problem, Scale scale, Pattern pattern, Dice *dice) {
    Theme theme = {
        .pattern = pattern, .bounds = draw_sizes(drawn, problem, scale, dice), .dice = dice};
    if (pattern == PATTERN_FIBONACCI && !problem_has_takes_as_input(problem)) {
        theme.bounds = problem->value;
    }
    theme.count = drawn->count;
    theme.spread = 1 + roll_skewed(dice, 30);
    theme.start = dice_roll(dice, 0, 1000);
    for (int64_t i = 0; i < drawn->count; i++) {
        drawn->values[i] = clamp(draw_value(&theme, i), theme.bounds);
    }
    meet_conditions(drawn, problem, dice);
}

// A program that drops high bits, or is off by one, takes the result for the case that it was.
void draw_nudge(Case drawn, const Problem *problem, Dice *dice) {
    int64_t *value = &drawn.values[dice_roll(dice, 0, drawn.count - 1)];
    int64_t top = floor_log2(magnitude_of(*value));
    int64_t bit = INT64_C(1) << clamp(dice_roll(dice, -top, 2 * top), (Bounds){0, top});
    *value ^= bit;
    *value ^= problem_admits(problem, drawn) ? 0 : bit;
}
