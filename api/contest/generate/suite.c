// Which tests a suite has, and in what order.

#include "contest/generate/generate.h"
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

// Likewise for comebacks, of which every fourth is as long as the bounds allow.
enum { COMEBACK_INTERVAL = 25, MOST_COMEBACKS = 12 };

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
    if (index % COMEBACK_INTERVAL == 1 && index < COMEBACK_INTERVAL * MOST_COMEBACKS &&
        game_has_points(problem->game)) {
        return (Recipe){index % (4 * COMEBACK_INTERVAL) == 1 ? SCALE_MOST : SCALE_LARGE,
                        PATTERN_EXTREMES, AIM_COMEBACK, CASES_ONE};
    }
    if (index >= MAX_TESTS && index % SEARCHED_INTERVAL != 0) {
        return (Recipe){.scale = SCALE_SMALL, .aim = AIM_NEW, .cases = CASES_FEW};
    }
    Recipe recipe = {.scale = scales[dice_roll(dice, 0, LENGTH_OF(scales) - 1)]};
    // The first few patterns are the richest, so they get half of the tests.
    int64_t last_pattern = dice_roll(dice, 0, 1) == 0 ? PATTERN_NARROW : PATTERN_COUNT - 1;
    recipe.pattern = (Pattern)dice_roll(dice, 0, last_pattern);
    recipe.aim = aims[dice_roll(dice, 0, LENGTH_OF(aims) - 1)];
    recipe.aim =
        recipe.scale >= SCALE_MEDIUM && recipe.aim == AIM_TRAP ? AIM_SECOND_WINS : recipe.aim;
    recipe.cases = (CaseCount)dice_roll(dice, CASES_ONE, CASES_FEW);
    return recipe;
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
    int64_t count_fields = 0;
    for (int i = 0; i < problem->field_count; i++) {
        count_fields += problem->fields[i].slot == NO_INDEX;
    }
    memset(test->order, 0, sizeof test->order);
    for (const Case *each = sample->cases; each < sample->cases + sample->count; each++) {
        test->order[0] += (uint64_t)(each->length - count_fields);
        test->order[1] += magnitude_of(each->numbers[each->length - 1]);
        test->order[2] = case_hash(*each, test->order[2]);
    }
    if (problem->fields[problem->main_field].is_one && problem->cases.most == 1) {
        const CaseView view = case_view(problem, sample->cases[0]);
        test->order[0] = magnitude_of(*field_at(&view, problem->main_field, 0));
    }
}

static int compare_tests(const void *first, const void *second) {
    const uint64_t *a = ((const Test *)first)->order;
    const uint64_t *b = ((const Test *)second)->order;
    const int i = a[0] != b[0] ? 0 : a[1] != b[1] ? 1 : 2;
    return (a[i] > b[i]) - (a[i] < b[i]);
}

void suite_check(const Problem *problem, Error *error) {
    enum { LONGEST_INPUT = 4 * MAX_BATCH_VALUES };
    const int64_t longest = problem_longest_input(problem);
    if (longest > LONGEST_INPUT) {
        give_up(problem_refuse_bounds(problem, error,
                                      "These bounds allow an input of %" PRId64
                                      " numbers, but a test may have at most %d. Lower the cases "
                                      "or a count, or give the count a total.",
                                      longest, LONGEST_INPUT));
    }
}

// A sample of JSON keeps its request, in which lists of lists are a copy.
static size_t request_bytes(const Problem *problem, int64_t numbers) {
    bool is_copied = problem->game->members[0]->type == MEMBER_LISTS;
    return problem->is_json * (arena_size_of(sizeof(Request)) +
                               is_copied * (2 * case_list_bytes(0) + case_list_bytes(numbers)));
}

static size_t tests_bytes(Suite suite) {
    return arena_size_of((size_t)suite.count * sizeof(Test));
}

Needs suite_plan(Suite suite, const Problem *problem) {
    Needs needs = {family_runs_rules(problem->game->family) ? FITTING_NANOSECONDS : 0,
                   tests_bytes(suite), generator_bytes(problem, suite.count), .is_not_last = true};
    for (int64_t i = 0; i < suite.count; i++) {
        SampleSize size = recipe_size(problem, recipe_for(problem, suite.seed, i));
        needs.nanoseconds += size.nanoseconds;
        needs.kept_bytes += size.bytes + request_bytes(problem, size.numbers);
    }
    return needs;
}

static void draw_test(Generator *generator, Recipe recipe, Test *test, const Host *kept) {
    const Problem *problem = generator->solver.problem;
    Sample *sample = &test->sample;
    generator_draw(generator, recipe, sample,
                   host_allocate(kept, recipe_size(problem, recipe).bytes));
    find_order(test);
    if (problem->is_json) { // the generator has asked it once already, so it is not refused
        Request *request = sample->results->request = host_allocate(kept, sizeof *request);
        request->attempt = NO_INDEX;
        case_ask(&request->question, problem, sample->cases[0], false, kept,
                 &generator->solver.error);
    }
}

static void *refuse_memory(void *context, size_t bytes) {
    (void)context, (void)bytes;
    return NULL;
}

// Both arenas have all that the plan says, so nothing that is taken from them is refused.
static void draw_tests(Suite suite, CaseSource *cases, const Host *kept, const Host *workspace,
                       Error *error) {
    Problem *problem = cases->problem;
    Test *tests = host_allocate(kept, tests_bytes(suite));
    Generator generator;
    generator_open(&generator, problem, (Dice){(uint64_t)suite.seed}, suite.count, workspace,
                   error);
    generator.solver.source.allocate = refuse_memory; // what needs more is not searched
    problem_fit_rules(problem, &generator.solver, error);
    for (int64_t i = 0; i < suite.count; i++) {
        draw_test(&generator, recipe_for(problem, suite.seed, i), &tests[i], kept);
    }
    qsort(tests, (size_t)suite.count, sizeof *tests, compare_tests);
    Sample *samples = (Sample *)tests;
    for (int64_t i = 0; i < suite.count; i++) {
        const Sample *sample = memmove(&samples[i], &tests[i].sample, sizeof *samples);
        const Case *last = &sample->cases[sample->count - 1];
        cases->number_count += last->numbers + last->length - sample->cases[0].numbers;
    }
    cases->samples = samples;
    cases->sample_count = suite.count;
}

void suite_draw(Suite suite, Needs needs, CaseSource *cases, Error *error) {
    const Host *host = cases->host;
    void *kept_block = host_allocate(host, needs.kept_bytes);
    void *block = host_try_allocate(host, needs.workspace_bytes);
    host_release(host, block == NULL ? kept_block : NULL); // so that it waits holding nothing
    give_up_if(block == NULL, STATUS_NO_MEMORY);
    Arena kept;
    Arena workspace;
    arena_open(&kept, host, kept_block, needs.kept_bytes);
    arena_open(&workspace, host, block, needs.workspace_bytes);
    draw_tests(suite, cases, &kept.host, &workspace.host, error);
    arena_clear(&workspace);
    host_release(host, block);
}

void problem_probe(const Problem *problem, const Host *host, Error *error) {
    const Suite one_test = {.count = 1};
    Problem one_case = *problem;
    one_case.cases = (Bounds){1, 1};
    suite_draw(one_test, suite_plan(one_test, &one_case), &(CaseSource){&one_case, .host = host},
               error);
}
