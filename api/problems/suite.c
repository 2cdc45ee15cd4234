#include "problems/suite.h"

#include "pipeline/scratch.h"
#include "problems/draw.h"
#include "problems/traps.h"
#include "requests/form.h"
#include "text/printer.h"

#include <limits.h>
#include <stdlib.h>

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
enum { LARGE_INTERVAL = 40 };
static const Pattern later_large_patterns[] = {PATTERN_ZERO,   PATTERN_VALLEY, PATTERN_CONSECUTIVE,
                                               PATTERN_RISING, PATTERN_LOW,    PATTERN_FALLING};

static int64_t count_later_large(int64_t count) {
    return lesser(count / LARGE_INTERVAL, LENGTH_OF(later_large_patterns));
}

// It depends on nothing that was drawn before, so a suite's size is known before it is drawn.
static Recipe recipe_for(int64_t seed, int64_t index) {
    Dice *dice = &(Dice){(uint64_t)seed * MAX_TESTS + (uint64_t)index};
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
    Scratch scratch; // for solving a candidate
    Dice dice;
    Sample sample;
    int64_t *values; // of all the sample's cases, with room for one more
    Case candidate;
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
                    : count_misses(problem, drawn, recipe.aim, &generator->scratch.host, &misses);
            scratch_reset(&generator->scratch);
            if (status != STATUS_OK) {
                return status;
            }
            if (recipe.aim == AIM_NEAR_LOSS) {
                draw_nudge(*drawn, problem, &generator->dice);
            }
            misses = misses < fewest && is_repeat(generator, *drawn) ? REPEAT : misses;
            if (misses < fewest) {
                fewest = misses;
                *best = case_of(
                    memcpy(best->values, drawn->values, (size_t)drawn->count * sizeof(int64_t)),
                    drawn->count, drawn->other);
            }
        }
        recipe.scale = (Scale)lesser(recipe.scale + (round > 0), SCALE_ALMOST);
        recipe.pattern = PATTERN_UNIFORM;
    }
    return STATUS_OK;
}

static int64_t most_cases(const Problem *problem, Plenty plenty) {
    enum { FEW_ROWS = 5, FEW_PAIRS = 40 };
    int64_t most = greater(1, problem->max_cases);
    int64_t few = problem_shape(problem).fixed_count > 0 ? FEW_PAIRS : FEW_ROWS;
    return plenty == CASES_MOST ? most : lesser(most, plenty == CASES_FEW ? few : 1);
}

static Status draw_sample(Generator *generator, Recipe recipe) {
    Sample *sample = &generator->sample;
    int64_t wanted = most_cases(sample->problem, recipe.plenty);
    if (recipe.plenty == CASES_FEW && wanted > 2) {
        wanted = dice_roll(&generator->dice, greater(2, wanted / 2), wanted);
    }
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

// Copies the drawn sample into a block of its own size.
static Status keep_sample(const Sample *drawn, Sample *kept, const Host *host) {
    const Case *last = &drawn->cases[drawn->count - 1];
    const int64_t *values = drawn->cases[0].values;
    size_t value_bytes = (size_t)(last->values + last->count - values) * sizeof *values;
    *kept = *drawn;
    kept->cases = host_allocate(host, (size_t)drawn->count * sizeof(Case) + value_bytes);
    if (kept->cases == NULL) {
        return STATUS_NO_MEMORY;
    }
    int64_t *copy = memcpy(kept->cases + drawn->count, values, value_bytes);
    for (int64_t i = 0; i < drawn->count; i++) {
        kept->cases[i] = drawn->cases[i];
        kept->cases[i].values = copy + (drawn->cases[i].values - values);
    }
    return STATUS_OK;
}

// By size, and then by how large the numbers are. The hash makes the order the same everywhere.
static void find_order(const Sample *sample, uint64_t order[3]) {
    order[0] = order[1] = order[2] = 0;
    for (const Case *each = sample->cases; each < sample->cases + sample->count; each++) {
        order[0] +=
            (uint64_t)(problem_has_takes_as_input(sample->problem) ? each->other : each->count);
        order[1] += magnitude_of(each->values[0]) + magnitude_of(each->values[each->count - 1]);
        order[2] = case_hash(*each, order[2]);
    }
}

typedef struct {
    Sample sample;
    uint64_t order[3];
} Test;

static int compare_tests(const void *first, const void *second) {
    const uint64_t *a = ((const Test *)first)->order;
    const uint64_t *b = ((const Test *)second)->order;
    size_t i = a[0] != b[0] ? 0 : a[1] != b[1] ? 1 : 2;
    return (a[i] > b[i]) - (a[i] < b[i]);
}

// A candidate, the sample's values with one case too many, its cases, and the tests to be sorted.
static size_t generator_bytes(const Suite *suite) {
    const Problem *problem = &suite->cases.problem;
    return (size_t)(problem_most_total(problem) + 2 * problem_most_values(problem)) *
               sizeof(int64_t) +
           (size_t)greater(1, problem->max_cases) * sizeof(Case) +
           (size_t)suite->count * sizeof(Test);
}

// Plans a case of the largest numbers, but short, so that it needs little memory itself. Beyond
// that length a solver's memory grows in step with the count, and other values may need a little
// more.
static Status plan_largest_case(const Problem *problem, size_t *bytes, const Host *host) {
    enum { MOST_PROBED = 1024, MOST_ALLOWANCE = 1 << 20 };
    Problem shorter = *problem;
    shorter.count.most = lesser(problem->count.most, MOST_PROBED);
    int64_t values[2 * MOST_PROBED];
    Case probe = {.values = values};
    draw_case(&probe, &shorter, SCALE_MOST, PATTERN_UNIFORM, &(Dice){0});
    Scratch scratch;
    scratch_open(&scratch, host, NULL, 0);
    Bench bench = {.scratch = &scratch.host};
    RuleError error;
    Posing posing = {.max_moves = problem->game->scoring == SCORING_WIN};
    Status status = case_pose(&bench, problem, &probe, posing, &error);
    if (status == STATUS_OK) {
        // The fixed takes of a published problem repeat at once, and drawn ones seldom do.
        answer_plan(&bench.answer, problem_has_takes_as_input(problem) ? LAST_ATTEMPT : 0);
        const Plan *plan = &bench.answer.plan;
        int64_t own = (int64_t)(scratch.used + plan->cost.bytes) *
                          divide_up(problem_most_values(problem), probe.count) +
                      (int64_t)plan->table_cost.bytes;
        *bytes = (size_t)(own + lesser(3 * own, own / 4 + MOST_ALLOWANCE));
    }
    scratch_reset(&scratch);
    return status;
}

Status suite_plan(Suite *suite, const Host *host) {
    enum { NANOSECONDS_A_TEST = 500000, NANOSECONDS_A_BYTE = 10 };
    const Problem *problem = &suite->cases.problem;
    size_t bytes = generator_bytes(suite) + (size_t)suite->count * sizeof(Sample);
    for (int64_t i = 0; i < suite->count; i++) {
        Recipe recipe = recipe_for(suite->seed, i);
        int64_t cases = most_cases(problem, recipe.plenty);
        int64_t values =
            lesser(cases * draw_most_values(problem, recipe.scale), problem_most_total(problem));
        bytes += (size_t)cases * sizeof(Case) + (size_t)values * sizeof(int64_t);
        // A table with a letter for each heap is kept whole.
        int64_t heaps = recipe.scale >= SCALE_ALMOST ? problem->value.most : 2000;
        bytes += problem->output == OUTPUT_EACH_HEAP ? (size_t)heaps * sizeof(NimValue) : 0;
    }
    suite->needs = (Needs){.nanoseconds = suite->count * NANOSECONDS_A_TEST +
                                          (int64_t)bytes * NANOSECONDS_A_BYTE,
                           .kept_bytes = bytes,
                           .kept_blocks = (size_t)suite->count + 2};
    return plan_largest_case(problem, &suite->needs.workspace_bytes, host);
}

Status suite_draw(Suite *suite, Source *source, const Host *host) {
    const Problem *problem = &suite->cases.problem;
    Generator generator = {
        .host = host, .dice = {(uint64_t)suite->seed}, .sample.problem = problem};
    Sample *samples = host_allocate(host, (size_t)suite->count * sizeof *samples);
    size_t own_bytes = scratch_size_of(generator_bytes(suite));
    Test *tests =
        samples == NULL ? NULL : host_allocate(host, own_bytes + suite->needs.workspace_bytes);
    if (tests == NULL) {
        return STATUS_NO_MEMORY;
    }
    generator.sample.cases = (Case *)(tests + suite->count);
    generator.candidate.values =
        (int64_t *)(generator.sample.cases + greater(1, problem->max_cases));
    generator.values = generator.candidate.values + problem_most_values(problem);
    scratch_open(&generator.scratch, host, (char *)tests + own_bytes, suite->needs.workspace_bytes);
    for (; generator.made < suite->count; generator.made++) {
        Test *test = &tests[generator.made];
        Status status = draw_sample(&generator, recipe_for(suite->seed, generator.made));
        status = status == STATUS_OK ? keep_sample(&generator.sample, &test->sample, host) : status;
        if (status != STATUS_OK) {
            return status;
        }
        generator.seen[generator.made] = case_hash(test->sample.cases[0], 0);
        find_order(&test->sample, test->order);
    }
    qsort(tests, (size_t)suite->count, sizeof *tests, compare_tests);
    for (int64_t i = 0; i < suite->count; i++) {
        samples[i] = tests[i].sample;
    }
    host_release(host, tests);
    suite->cases.samples = samples;
    suite->cases.sample_count = suite->count;
    *source = cases_source(&suite->cases);
    return STATUS_OK;
}

char *suite_put_json(char *out, const Suite *suite, SuiteCursor *cursor) {
    int64_t begun = cursor->texts_begun;
    if (begun > 2 * suite->count) {
        return NULL;
    }
    char piece[LONGEST_CASE_PIECE];
    SampleWriter *put_piece = begun % 2 == 1 ? sample_put_input : sample_put_output;
    char *end =
        begun == 0 ? NULL : put_piece(piece, &suite->cases.samples[(begun - 1) / 2], &cursor->text);
    if (end != NULL) {
        return put_escaped(out, (Text){piece, (size_t)(end - piece)});
    }
    *cursor = (SuiteCursor){.texts_begun = begun + 1};
    if (begun == 0) {
        return put(put(put(out, "{\"problem\":\""), suite->cases.problem.id),
                   "\",\"cases\":[{\"input\":\"");
    }
    return put(out, begun == 2 * suite->count ? "\"}]}\n"
                    : begun % 2 == 0          ? "\"},{\"input\":\""
                                              : "\",\"output\":\"");
}
