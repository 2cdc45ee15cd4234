#include "problems/suite.h"

#include "pipeline/scratch.h"
#include "problems/draw.h"
#include "problems/traps.h"
#include "requests/form.h"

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
    int64_t *numbers; // of all the sample's cases, with room for one more
    Case candidate;
    int64_t most_counts[MAX_FIELDS];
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

enum { REPEAT = INT_MAX - 1, BEYOND_BOUNDS = INT_MAX };

static Status draw_candidate(Generator *generator, Recipe recipe, int *misses) {
    const Problem *problem = generator->sample.problem;
    const Host *scratch = &generator->scratch.host;
    Case *drawn = &generator->candidate;
    draw_case(drawn, problem, (Drawing){recipe.scale, recipe.pattern, generator->most_counts},
              &generator->dice);
    Status status = host_should_stop(scratch) ? STATUS_STOPPED : STATUS_OK;
    *misses = BEYOND_BOUNDS;
    if (status == STATUS_OK && case_is_within_bounds(problem, *drawn, scratch)) {
        status = count_misses(problem, *drawn, recipe.aim, scratch, misses);
        if (recipe.aim == AIM_NEAR_LOSS) {
            draw_nudge(*drawn, problem, &generator->dice, scratch);
        }
    }
    scratch_reset(&generator->scratch);
    return status;
}

// Draws several cases and keeps the one that serves the aim best. Where the recipe has run out of
// new cases, it turns to a richer one.
static Status search(Generator *generator, Recipe recipe, Case *best) {
    enum { MOST_ROUNDS = 10, ROUNDS_FOR_ANY = 100 };
    static const int tries[] = {8, 200, 40, 8, 4, 4, 1}; // by scale
    const Case *drawn = &generator->candidate;
    int fewest = BEYOND_BOUNDS;
    for (int round = 0;
         round < (fewest == REPEAT ? MOST_ROUNDS : ROUNDS_FOR_ANY) && fewest >= REPEAT; round++) {
        for (int i = 0; i < tries[recipe.scale] && fewest > 0; i++) {
            int misses = 0;
            Status status = draw_candidate(generator, recipe, &misses);
            if (status != STATUS_OK) {
                return status;
            }
            misses = misses < fewest && is_repeat(generator, *drawn) ? REPEAT : misses;
            if (misses < fewest) {
                fewest = misses;
                *best = (Case){
                    memcpy(best->numbers, drawn->numbers, (size_t)drawn->length * sizeof(int64_t)),
                    drawn->length};
            }
        }
        // A case of the least size may have no new numbers, but one of a hundred has.
        // Bare numbers cost no more when they are large, so they may have their whole range.
        Scale top =
            problem_longest_case(generator->sample.problem) <= 2 ? SCALE_ALMOST : SCALE_LARGE;
        recipe.scale = round < MOST_ROUNDS
                           ? (Scale)greater(recipe.scale, lesser(recipe.scale + (round > 0), top))
                           : SCALE_TINY;
        recipe.pattern = PATTERN_UNIFORM;
    }
    return fewest == BEYOND_BOUNDS ? STATUS_REFUSED : STATUS_OK;
}

static int64_t most_cases(const Problem *problem, Plenty plenty) {
    enum { FEW_ROWS = 5, FEW_PAIRS = 40 };
    int64_t few = problem_longest_case(problem) <= 2 ? FEW_PAIRS : FEW_ROWS;
    return plenty == CASES_MOST
               ? problem->cases.most
               : greater(problem->cases.least,
                         lesser(problem->cases.most, plenty == CASES_FEW ? few : 1));
}

// Sets the most that each count of the next case may be, so that the totals leave room for the
// cases that must still come. Returns whether there is room for it at all.
static bool make_room_for_case(Generator *generator, const int64_t *totals, int64_t length) {
    const Problem *problem = generator->sample.problem;
    int64_t owed = greater(0, problem->cases.least - generator->sample.count - 1);
    int64_t spare = problem_longest_input(problem) - length -
                    (owed + 1) * problem_field_length(problem, NO_INDEX, false);
    bool has_room = spare >= 0;
    for (int i = 0; i < problem->field_count; i++) {
        const Field *field = &problem->fields[i];
        int64_t most = length == 0 && owed == 0 ? INT64_MAX
                                                : field->range.least + spare / problem->input.count;
        generator->most_counts[i] =
            field->total > 0 ? lesser(most, field->total - totals[i] - owed * field->range.least)
                             : most;
        has_room &= generator->most_counts[i] >= field->range.least;
    }
    return has_room;
}

static Status draw_sample(Generator *generator, Recipe recipe) {
    Sample *sample = &generator->sample;
    const Problem *problem = sample->problem;
    int64_t wanted = most_cases(problem, recipe.plenty);
    if (recipe.plenty == CASES_FEW && wanted > 2) {
        wanted = dice_roll(&generator->dice, greater(greater(2, problem->cases.least), wanted / 2),
                           wanted);
    }
    int64_t totals[MAX_FIELDS] = {0};
    int64_t length = 0;
    for (sample->count = 0; sample->count < wanted && make_room_for_case(generator, totals, length);
         sample->count++) {
        Case *next = &sample->cases[sample->count];
        next->numbers = generator->numbers + length;
        Recipe own = recipe;
        own.aim = sample->count % 3 == 2 ? AIM_NONE : recipe.aim; // lest all verdicts be alike
        Status status = search(generator, own, next);
        if (status != STATUS_OK) {
            return status;
        }
        length += next->length;
        CaseView view;
        case_view(&view, problem, *next);
        for (int i = 0; i < problem->field_count; i++) {
            totals[i] += problem->fields[i].total > 0 ? *field_at(&view, i, 0) : 0;
        }
    }
    return sample->count < problem->cases.least ? STATUS_REFUSED : STATUS_OK;
}

static size_t sample_bytes(int64_t cases, int64_t numbers) {
    return (size_t)cases * (sizeof(Case) + sizeof(Result)) + (size_t)numbers * sizeof(int64_t);
}

// Copies the drawn sample into a block of its own size.
static Status keep_sample(const Sample *drawn, Sample *kept, const Host *host) {
    const Case *last = &drawn->cases[drawn->count - 1];
    const int64_t *numbers = drawn->cases[0].numbers;
    int64_t length = last->numbers + last->length - numbers;
    *kept = *drawn;
    kept->cases = host_allocate(host, sample_bytes(drawn->count, length));
    if (kept->cases == NULL) {
        return STATUS_NO_MEMORY;
    }
    kept->results = (Result *)(kept->cases + drawn->count);
    int64_t *copy = memcpy(kept->results + drawn->count, numbers, (size_t)length * sizeof *numbers);
    for (int64_t i = 0; i < drawn->count; i++) {
        kept->cases[i] = (Case){copy + (drawn->cases[i].numbers - numbers), drawn->cases[i].length};
    }
    return STATUS_OK;
}

typedef struct {
    Sample sample;
    uint64_t order[3];
} Test;

// By size, which for one heap is its own; then by how large the numbers are. The hash makes the
// order the same everywhere.
static void find_order(Test *test) {
    const Sample *sample = &test->sample;
    const Problem *problem = sample->problem;
    bool is_one_heap = problem->fields[problem->main_field].is_one && problem->cases.most == 1;
    memset(test->order, 0, sizeof test->order);
    for (const Case *each = sample->cases; each < sample->cases + sample->count; each++) {
        CaseView view;
        case_view(&view, problem, *each);
        for (int i = 0; i < problem->field_count; i++) {
            test->order[0] += problem->fields[i].slot == NO_INDEX || is_one_heap
                                  ? 0
                                  : (uint64_t)field_count(&view, i);
        }
        test->order[0] += is_one_heap ? magnitude_of(*field_at(&view, problem->main_field, 0)) : 0;
        test->order[1] += magnitude_of(each->numbers[each->length - 1]);
        test->order[2] = case_hash(*each, test->order[2]);
    }
}

static int compare_tests(const void *first, const void *second) {
    const uint64_t *a = ((const Test *)first)->order;
    const uint64_t *b = ((const Test *)second)->order;
    size_t i = 0;
    while (i < 2 && a[i] == b[i]) {
        i++;
    }
    return (a[i] > b[i]) - (a[i] < b[i]);
}

// The tests to be sorted, a sample's cases, a candidate and its lists, and the sample's numbers.
static size_t generator_bytes(const Suite *suite, const Problem *problem) {
    return (size_t)suite->count * sizeof(Test) + (size_t)problem->cases.most * sizeof(Case) +
           (size_t)(3 * problem_longest_case(problem) + problem_longest_input(problem)) *
               sizeof(int64_t);
}

Status suite_plan(Suite *suite, const Problem *problem, const Host *host, Error *error) {
    enum { NANOSECONDS_A_TEST = 500000, NANOSECONDS_A_BYTE = 10, MOST_SMALL_HEAPS = 2000 };
    size_t bytes = generator_bytes(suite, problem) + (size_t)suite->count * sizeof(Sample) +
                   request_room_bytes(problem);
    int letters = problem_field(problem, text_of("up_to"));
    for (int64_t i = 0; i < suite->count; i++) {
        Recipe recipe = recipe_for(suite->seed, i);
        int64_t cases = most_cases(problem, recipe.plenty);
        bytes += sample_bytes(cases, lesser(cases * draw_longest(problem, recipe.scale),
                                            problem_longest_input(problem)));
        if (letters != NO_INDEX) { // their table is kept whole
            Bounds heaps = problem->fields[letters].range;
            bytes +=
                (size_t)(cases * (recipe.scale >= SCALE_ALMOST ? heaps.most
                                                               : heaps.least + MOST_SMALL_HEAPS)) *
                sizeof(NimValue);
        }
    }
    suite->needs = (Needs){.nanoseconds = suite->count * NANOSECONDS_A_TEST +
                                          (int64_t)bytes * NANOSECONDS_A_BYTE,
                           .kept_bytes = bytes,
                           .kept_blocks = (size_t)suite->count + 2};
    return problem_probe(problem, &suite->needs.workspace_bytes, host, error);
}

Status suite_draw(const Suite *suite, CaseSource *cases, const Host *host, Error *error) {
    const Problem *problem = cases->problem;
    Generator generator = {
        .host = host, .dice = {(uint64_t)suite->seed}, .sample.problem = problem};
    Sample *samples =
        host_allocate(host, (size_t)suite->count * sizeof *samples + request_room_bytes(problem));
    size_t own_bytes = scratch_size_of(generator_bytes(suite, problem));
    Test *tests =
        samples == NULL ? NULL : host_allocate(host, own_bytes + suite->needs.workspace_bytes);
    if (tests == NULL) {
        return STATUS_NO_MEMORY;
    }
    generator.sample.cases = (Case *)(tests + suite->count);
    generator.candidate.numbers = (int64_t *)(generator.sample.cases + problem->cases.most);
    generator.numbers = generator.candidate.numbers + 2 * problem_longest_case(problem);
    scratch_open(&generator.scratch, host, (char *)tests + own_bytes, suite->needs.workspace_bytes);
    for (; generator.made < suite->count; generator.made++) {
        Test *test = &tests[generator.made];
        Status status = draw_sample(&generator, recipe_for(suite->seed, generator.made));
        status = status == STATUS_OK ? keep_sample(&generator.sample, &test->sample, host) : status;
        if (status != STATUS_OK) {
            error_set(error, ERROR_OUT_OF_RANGE, "Too few cases meet all the bounds. Widen them.");
            return status;
        }
        generator.seen[generator.made] = case_hash(test->sample.cases[0], 0);
        find_order(test);
    }
    qsort(tests, (size_t)suite->count, sizeof *tests, compare_tests);
    for (int64_t i = 0; i < suite->count; i++) {
        samples[i] = tests[i].sample;
    }
    host_release(host, tests);
    cases->samples = samples;
    cases->sample_count = suite->count;
    cases->room = samples + suite->count;
    cases->room_bytes = request_room_bytes(problem);
    return STATUS_OK;
}
