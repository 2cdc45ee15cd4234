#include "problems/suite.h"

#include "arithmetic.h"
#include "problems/draw.h"
#include "problems/sample.h"
#include "problems/traps.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_TESTS = 20, MAX_TESTS = 1000 };

const Member suite_seed_member = {
    .name = "seed",
    .description = "One seed gives the same cases on every machine, in one release.",
    .type = MEMBER_INTEGER,
    .bounds = {0, MAX_EXACT},
    DEFAULT(1),
};

const Member suite_count_member = {
    .name = "cases",
    .description = "How many inputs to generate.",
    .type = MEMBER_INTEGER,
    .bounds = {1, MAX_TESTS},
    DEFAULT(DEFAULT_TESTS),
    .mistaken_names = {"count", "tests", "n"},
};

// How many cases an input has, where the problem allows several.
typedef enum { CASES_ONE, CASES_FEW, CASES_MOST } Plenty;

typedef struct {
    Scale scale;
    Pattern pattern;
    Aim aim;
    Plenty plenty;
} Recipe;

// What every suite of the default size holds, the most telling first.
static const Recipe first_recipes[DEFAULT_TESTS] = {
    {SCALE_TINY, PATTERN_NARROW, AIM_TRAP, CASES_ONE},
    {SCALE_MOST, PATTERN_UNIFORM, AIM_NONE, CASES_MOST},
    {SCALE_LEAST, PATTERN_LEAST, AIM_NONE, CASES_ONE},
    {SCALE_TINY, PATTERN_NARROW, AIM_SECOND_WINS, CASES_ONE},
    {SCALE_MOST, PATTERN_MOST, AIM_NONE, CASES_ONE},
    {SCALE_TINY, PATTERN_NARROW, AIM_TIE, CASES_ONE},
    {SCALE_TINY, PATTERN_NARROW, AIM_FIRST_WINS, CASES_FEW},
    {SCALE_MOST, PATTERN_LEAST, AIM_NONE, CASES_ONE},
    {SCALE_LEAST, PATTERN_MOST, AIM_NONE, CASES_ONE},
    {SCALE_SMALL, PATTERN_UNIFORM, AIM_TRAP, CASES_FEW},
    {SCALE_MOST, PATTERN_ZIGZAG, AIM_NONE, CASES_ONE},
    {SCALE_TINY, PATTERN_LOW, AIM_TRAP, CASES_FEW},
    {SCALE_LEAST, PATTERN_UNIFORM, AIM_NONE, CASES_MOST},
    {SCALE_SMALL, PATTERN_SKEWED, AIM_TRAP, CASES_FEW},
    {SCALE_ALMOST, PATTERN_UNIFORM, AIM_SECOND_WINS, CASES_ONE},
    {SCALE_SMALL, PATTERN_NARROW, AIM_TRAP, CASES_ONE},
    {SCALE_SMALL, PATTERN_LEAST, AIM_SECOND_WINS, CASES_ONE},
    {SCALE_MEDIUM, PATTERN_UNIFORM, AIM_NEAR_LOSS, CASES_FEW},
    {SCALE_SMALL, PATTERN_FIBONACCI, AIM_NONE, CASES_FEW},
    {SCALE_TINY, PATTERN_UNIFORM, AIM_TRAP, CASES_ONE},
};

// A longer suite has one of these in every so many tests, until they run out.
enum { LARGE_INTERVAL = 40, FIRST_LARGE_COUNT = 6 };
static const Pattern later_large_patterns[] = {PATTERN_ZERO,   PATTERN_VALLEY, PATTERN_CONSECUTIVE,
                                               PATTERN_RISING, PATTERN_LOW,    PATTERN_FALLING};

static int64_t count_later_large(int64_t count) {
    return lesser(count / LARGE_INTERVAL, LENGTH_OF(later_large_patterns));
}

static Recipe recipe_for(int64_t index, Dice *dice) {
    static const Scale scales[] = {SCALE_TINY,   SCALE_TINY,  SCALE_TINY,  SCALE_TINY,
                                   SCALE_SMALL,  SCALE_SMALL, SCALE_SMALL, SCALE_MEDIUM,
                                   SCALE_MEDIUM, SCALE_LARGE};
    static const Aim aims[] = {AIM_NONE,      AIM_NONE, AIM_FIRST_WINS, AIM_SECOND_WINS,
                               AIM_NEAR_LOSS, AIM_TIE,  AIM_TRAP,       AIM_TRAP};
    if (index < DEFAULT_TESTS) {
        return first_recipes[index];
    }
    if (count_later_large(index + 1) > count_later_large(index)) {
        return (Recipe){.scale = SCALE_MOST,
                        .pattern = later_large_patterns[count_later_large(index)]};
    }
    Recipe recipe = {.scale = scales[dice_roll(dice, 0, LENGTH_OF(scales) - 1)]};
    // The first few patterns are the richest, so they get half of the tests.
    int64_t last_pattern = dice_roll(dice, 0, 1) == 0 ? PATTERN_NARROW : PATTERN_COUNT - 1;
    recipe.pattern = (Pattern)dice_roll(dice, 0, last_pattern);
    recipe.aim = aims[dice_roll(dice, 0, LENGTH_OF(aims) - 1)];
    recipe.aim =
        recipe.scale >= SCALE_MEDIUM && recipe.aim == AIM_TRAP ? AIM_SECOND_WINS : recipe.aim;
    recipe.plenty = (Plenty)dice_roll(dice, CASES_ONE, CASES_FEW);
    return recipe;
}

typedef struct {
    const Host *host;
    Dice dice;
    Sample sample;
    int64_t *values; // of all the sample's cases, with room for one more
    Case candidate;
    char *text;
    uint64_t seen[MAX_TESTS]; // a hash of each earlier test's first case
    int64_t made;
} Generator;

static bool is_repeat(const Generator *generator, Case drawn) {
    uint64_t hash = case_hash(drawn, 0);
    for (int64_t i = 0; i < generator->made && generator->sample.count == 0; i++) {
        if (generator->seen[i] == hash) {
            return true;
        }
    }
    return false;
}

// Draws several cases and keeps the one that serves the aim best. Where the recipe has run out of
// new cases, it turns to a richer one.
static Status search(Generator *generator, Recipe recipe, Case *best) {
    enum { REPEAT = INT_MAX - 1, MOST_ROUNDS = 10 };
    static const int tries[] = {8, 200, 40, 8, 4, 4, 1}; // by scale
    const Problem *problem = generator->sample.problem;
    Case *drawn = &generator->candidate;
    int fewest = INT_MAX;
    for (int round = 0; round < MOST_ROUNDS && fewest >= REPEAT; round++) {
        for (int i = 0; i < tries[recipe.scale] && fewest > 0; i++) {
            int misses = 0;
            draw_case(drawn, problem, recipe.scale, recipe.pattern, &generator->dice);
            Status status =
                host_should_stop(generator->host)
                    ? STATUS_STOPPED
                    : count_misses(problem, drawn, recipe.aim, generator->host, &misses);
            if (status != STATUS_OK) {
                return status;
            }
            if (recipe.aim == AIM_NEAR_LOSS) {
                draw_nudge(*drawn, problem, &generator->dice);
            }
            misses = misses < fewest && is_repeat(generator, *drawn) ? REPEAT : misses;
            if (misses < fewest) {
                fewest = misses;
                *best = (Case){
                    memcpy(best->values, drawn->values, (size_t)drawn->count * sizeof(int64_t)),
                    drawn->count, drawn->other, NULL};
            }
        }
        recipe.scale = (Scale)lesser(recipe.scale + (round > 0), SCALE_ALMOST);
        recipe.pattern = PATTERN_UNIFORM;
    }
    return STATUS_OK;
}

static int64_t choose_case_count(Generator *generator, Plenty plenty) {
    enum { FEW_ROWS = 5, FEW_PAIRS = 40 };
    const Problem *problem = generator->sample.problem;
    int64_t most = greater(1, problem->max_cases);
    int64_t few = problem_shape(problem).fixed_count > 0 ? FEW_PAIRS
                                                         : dice_roll(&generator->dice, 2, FEW_ROWS);
    return plenty == CASES_MOST ? most : lesser(most, plenty == CASES_FEW ? few : 1);
}

static Status draw_sample(Generator *generator, Recipe recipe) {
    Sample *sample = &generator->sample;
    int64_t wanted = choose_case_count(generator, recipe.plenty);
    int64_t total = 0;
    for (sample->count = 0; sample->count < wanted && total < problem_most_total(sample->problem);
         sample->count++) {
        Case *next = &sample->cases[sample->count];
        next->values = generator->values + total;
        Recipe own = recipe;
        own.aim = sample->count % 3 == 2 ? AIM_NONE : recipe.aim; // lest all verdicts be alike
        Status status = search(generator, own, next);
        total += next->count;
        if (status != STATUS_OK || total > problem_most_total(sample->problem)) {
            return status;
        }
    }
    return STATUS_OK;
}

static Status keep(Text *text, const Host *host) {
    char *copy = host_allocate(host, text->length);
    text->bytes = copy == NULL ? NULL : memcpy(copy, text->bytes, text->length);
    return copy == NULL ? STATUS_NO_MEMORY : STATUS_OK;
}

static Status make_test(Generator *generator, Test *test) {
    const Sample *sample = &generator->sample;
    Status status = draw_sample(generator, recipe_for(generator->made, &generator->dice));
    if (status != STATUS_OK) {
        return status;
    }
    generator->seen[generator->made] = case_hash(sample->cases[0], 0);
    Text input = sample_write(sample, generator->text);
    *test = (Test){input, .order = {0, input.length, magnitude_of(sample->cases[0].values[0]),
                                    (uint64_t)generator->made}};
    for (const Case *each = sample->cases; each < sample->cases + sample->count; each++) {
        test->order[0] +=
            (uint64_t)(problem_has_takes_as_input(sample->problem) ? each->other : each->count);
    }
    status = keep(&test->input, generator->host);
    status = status == STATUS_OK
                 ? sample_answer(sample, generator->host, generator->text, &test->output)
                 : status;
    return status == STATUS_OK ? keep(&test->output, generator->host) : status;
}

static int compare_tests(const void *first, const void *second) {
    const uint64_t *a = ((const Test *)first)->order;
    const uint64_t *b = ((const Test *)second)->order;
    size_t i = 0;
    while (i + 1 < LENGTH_OF(((const Test *)first)->order) && a[i] == b[i]) {
        i++;
    }
    return (a[i] > b[i]) - (a[i] < b[i]);
}

static size_t value_bytes(const Problem *problem) {
    return (size_t)(problem_most_total(problem) + 2 * problem_most_values(problem)) *
           sizeof(int64_t);
}

static size_t case_bytes(const Problem *problem) {
    return (size_t)greater(1, problem->max_cases) * sizeof(Case);
}

Cost suite_cost(const Suite *suite) {
    enum { NANOSECONDS_A_TEST = 500000, NANOSECONDS_A_BYTE = 20, BYTES_A_TEST = 4096 };
    const Problem *problem = suite->problem;
    int64_t large_count = lesser(suite->count, FIRST_LARGE_COUNT) + count_later_large(suite->count);
    int64_t text_bytes = (large_count + 1) * (int64_t)problem_text_room(problem);
    return (Cost){suite->count * NANOSECONDS_A_TEST + text_bytes * NANOSECONDS_A_BYTE,
                  (size_t)(text_bytes + suite->count * BYTES_A_TEST) + value_bytes(problem) +
                      case_bytes(problem)};
}

Status suite_generate(Suite *suite, const Host *host) {
    const Problem *problem = suite->problem;
    Generator generator = {
        .host = host, .dice = {(uint64_t)suite->seed}, .sample.problem = problem};
    suite->tests = host_allocate(host, (size_t)suite->count * sizeof(Test));
    int64_t *room = suite->tests == NULL
                        ? NULL
                        : host_allocate(host, value_bytes(problem) + case_bytes(problem) +
                                                  problem_text_room(problem));
    if (room == NULL) {
        return STATUS_NO_MEMORY;
    }
    generator.candidate.values = room;
    generator.values = room + problem_most_values(problem);
    generator.sample.cases = (Case *)((char *)room + value_bytes(problem));
    generator.text = (char *)generator.sample.cases + case_bytes(problem);
    for (; generator.made < suite->count; generator.made++) {
        Status status = make_test(&generator, &suite->tests[generator.made]);
        if (status != STATUS_OK) {
            return status;
        }
    }
    host_release(host, room);
    qsort(suite->tests, (size_t)suite->count, sizeof(Test), compare_tests);
    return STATUS_OK;
}
