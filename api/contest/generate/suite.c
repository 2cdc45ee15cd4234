#include "contest/generate/suite.h"

#include "contest/generate/generator.h"
#include "contest/generate/swings.h"
#include "operations/catalogue.h"

#include <stdlib.h>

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

// Likewise for swings, of which every fourth is as long as the bounds allow.
enum { SWING_INTERVAL = 25, MOST_SWINGS = 12 };

// Beyond MAX_TESTS, only one test in so many is searched for, since that takes a hundred times as
// long as drawing one.
enum { SEARCHED_INTERVAL = 50 };

// It depends on nothing that was drawn before, so a suite's size is known before it is drawn.
static Recipe recipe_for(const Problem *problem, int64_t seed, int64_t index) {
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
    if (index % SWING_INTERVAL == 1 && index < SWING_INTERVAL * MOST_SWINGS &&
        game_has_points(problem->game)) {
        return (Recipe){index % (4 * SWING_INTERVAL) == 1 ? SCALE_MOST : SCALE_LARGE,
                        PATTERN_EXTREMES, AIM_SWING, CASES_ONE};
    }
    if (index >= MAX_TESTS && index % SEARCHED_INTERVAL != 0) {
        return (Recipe){.scale = SCALE_SMALL, .aim = AIM_NEW, .plenty = CASES_FEW};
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

// The tests to be sorted, and the generator's room.
static size_t own_bytes(const Suite *suite, const Problem *problem) {
    return (size_t)suite->count * sizeof(Test) + generator_bytes(problem, suite->count);
}

Status suite_plan(Suite *suite, const Problem *problem, const Host *host, Error *error) {
    enum { NANOSECONDS_A_TEST = 500000, NANOSECONDS_A_BYTE = 10, MOST_SMALL_HEAPS = 2000 };
    size_t bytes = own_bytes(suite, problem) + (size_t)suite->count * sizeof(Sample) +
                   request_room_bytes(problem);
    Nanoseconds nanoseconds = 0;
    int letters = problem_field(problem, text_of("up_to"));
    for (int64_t i = 0; i < suite->count; i++) {
        Recipe recipe = recipe_for(problem, suite->seed, i);
        int64_t cases = most_cases(problem, recipe.plenty);
        nanoseconds += NANOSECONDS_A_TEST + (recipe.aim == AIM_SWING ? SWING_NANOSECONDS : 0);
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
    suite->needs = (Needs){.nanoseconds = nanoseconds + (int64_t)bytes * NANOSECONDS_A_BYTE,
                           .kept_bytes = bytes + (size_t)(suite->count + 2) * CACHE_LINE};
    return problem_probe(problem, &suite->needs.workspace_bytes, host, error);
}

Status suite_draw(const Suite *suite, CaseSource *cases, const Host *host, Error *error) {
    const Problem *problem = cases->problem;
    void *kept = host_allocate(host, suite->needs.kept_bytes);
    void *workspace = kept == NULL ? NULL : host_allocate(host, suite->needs.workspace_bytes);
    if (workspace == NULL) {
        return STATUS_NO_MEMORY;
    }
    Arena arena; // it holds all that is kept, so it never needs its source
    arena_open(&arena, host, kept, suite->needs.kept_bytes);
    Sample *samples = host_allocate(&arena.host, (size_t)suite->count * sizeof *samples +
                                                     request_room_bytes(problem));
    Test *tests = host_allocate(&arena.host, own_bytes(suite, problem));
    Generator generator;
    generator_open(&generator, problem, (Dice){(uint64_t)suite->seed}, suite->count,
                   tests + suite->count);
    arena_open(&generator.scratch, host, workspace, suite->needs.workspace_bytes);
    for (int64_t i = 0; i < suite->count; i++) {
        Status status = generator_draw(&generator, recipe_for(problem, suite->seed, i));
        status = status == STATUS_OK ? keep_sample(&generator.sample, &tests[i].sample, &arena.host)
                                     : status;
        if (status != STATUS_OK) {
            error_set(error, ERROR_OUT_OF_RANGE, "Too few cases meet all the bounds. Widen them.");
            return status;
        }
        find_order(&tests[i]);
    }
    qsort(tests, (size_t)suite->count, sizeof *tests, compare_tests);
    for (int64_t i = 0; i < suite->count; i++) {
        samples[i] = tests[i].sample;
    }
    arena_clear(&generator.scratch);
    host_release(host, workspace);
    cases->samples = samples;
    cases->sample_count = suite->count;
    cases->room = samples + suite->count;
    cases->room_bytes = request_room_bytes(problem);
    return STATUS_OK;
}
