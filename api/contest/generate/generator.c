// Draws an input to a recipe. Each of its cases is the best of several that are legal.

#include "contest/generate/generate.h"

#include <limits.h>

static int64_t longest_kept(const Problem *problem) {
    return lesser(problem_longest_case(problem), LONGEST_SEARCHED);
}

size_t generator_bytes(const Problem *problem, int64_t most_seen) {
    return arena_size_of((size_t)(2 * most_seen + longest_kept(problem)) * sizeof(int64_t));
}

static void forget(Generator *generator) {
    memset(generator->seen, 0, 2 * (size_t)generator->most_seen * sizeof *generator->seen);
    generator->seen_count = 0;
}

void generator_open(Generator *generator, void *room) {
    generator->seen = room;
    generator->best.numbers = (int64_t *)(generator->seen + 2 * generator->most_seen);
    forget(generator);
}

// The slot that has the hash, or else the one for it. Neighbouring heaps have neighbouring hashes,
// so a roll scatters them.
static uint64_t *slot_of(const Generator *generator, uint64_t hash) {
    int64_t slots = 2 * generator->most_seen;
    int64_t at = dice_roll(&(Dice){hash}, 0, slots - 1);
    while (generator->seen[at] != 0 && generator->seen[at] != hash) {
        at = (at + 1) % slots;
    }
    return &generator->seen[at];
}

static bool is_repeat(const Generator *generator, Case drawn) {
    return *slot_of(generator, case_hash(drawn, 0)) != 0;
}

static void remember(Generator *generator, Case drawn) {
    if (generator->seen_count == generator->most_seen) {
        forget(generator);
    }
    uint64_t hash = case_hash(drawn, 0);
    *slot_of(generator, hash) = hash;
    generator->seen_count++;
}

// What the bounds leave open may still be against the game's rules, as a min_take above max_take
// is. `by_game` is cleared unless it is those that refuse the case.
static Status check_legal(Generator *generator, Case drawn, bool *by_game, Error *cause) {
    CaseSolver *solver = &generator->solver;
    const Game *game = solver->problem->game;
    Question *question = &solver->request.question;
    const Host *scratch = &solver->scratch.host;
    Status status = case_check_bounds(solver->problem, drawn, &(int64_t){0}, scratch, cause);
    *by_game &= status == STATUS_OK;
    if (status != STATUS_OK) {
        return status;
    }
    status = case_ask(question, solver->problem, drawn, false, scratch, &solver->error);
    status =
        status == STATUS_OK && game->check != NULL ? game->check(question, &solver->error) : status;
    if (status == STATUS_REFUSED) {
        error_set(cause, ERROR_OUT_OF_RANGE, "%s", "");
        error_append_rule(cause, &solver->error);
    }
    return status;
}

// A round of tries draws the rules at random, and then in the corners of their bounds, since a game
// that takes any rules within them takes a corner. If it refuses a whole round of the largest
// cases, the bounds cannot be reached. After any other round, the tries go on among tiny cases.
static Status draw_legal(Generator *generator, Recipe recipe, int64_t room, Case *drawn) {
    enum { RANDOM_TRIES = 8, ROUND = RANDOM_TRIES + 16, MOST_WORK = 500000, WORK_A_TRY = 100 };
    CaseSolver *solver = &generator->solver;
    const Problem *problem = solver->problem;
    Drawing drawing = {recipe.scale, recipe.pattern, room, generator->most_counts,
                       .stretch = recipe.aim == AIM_NEW ? 1 + generator->stretch : 0};
    Error cause;
    error_set(&cause, ERROR_OUT_OF_RANGE, "%s", "its counts are more than their totals leave.");
    bool by_game = true;
    for (int64_t i = 1, work = 0; i <= 2 * ROUND || work < MOST_WORK; i++) {
        arena_clear(&solver->scratch);
        Status status =
            host_should_stop(&solver->source) ? STATUS_STOPPED
            : recipe.aim == AIM_COMEBACK && i == 1
                ? draw_comeback(drawn, solver, drawing, &generator->dice)
                : draw_case(drawn, problem, drawing, &generator->dice, &solver->scratch.host);
        by_game &= status == STATUS_OK;
        status = status == STATUS_OK ? check_legal(generator, *drawn, &by_game, &cause) : status;
        if (status == STATUS_OK || status == STATUS_STOPPED) {
            return status;
        }
        if (i == ROUND && by_game && drawing.scale == SCALE_MOST) {
            return problem_refuse_bounds(
                problem, generator->error,
                "The game refuses the largest cases within these bounds: %s", cause.detail);
        }
        work += WORK_A_TRY + lesser(drawn->length, room);
        drawing.scale = i < ROUND ? drawing.scale : i / ROUND % 2 == 0 ? SCALE_LEAST : SCALE_TINY;
        drawing.corner = i % ROUND < RANDOM_TRIES ? 0 : (unsigned)(i % ROUND);
        drawing.pattern =
            by_game ? drawing.pattern : (Pattern)dice_roll(&generator->dice, 0, PATTERN_COUNT - 1);
    }
    return problem_refuse_bounds(problem, generator->error,
                                 "These bounds allow no case. In the last one tried, %s",
                                 cause.detail);
}

// A case of the least size may have no new numbers, but a small one has. Bare numbers take no more
// room when they are large, so they may have their whole range.
static Scale richer_scale(const Problem *problem, Scale scale) {
    bool is_bare = problem_longest_case(problem) == draw_longest(problem, SCALE_SMALL);
    return scale + (scale < (is_bare ? SCALE_ALMOST : SCALE_SMALL));
}

// Draws several cases and keeps the one that serves the aim best. The first of an input should also
// be new, and where a run of repeats shows that the recipe has none left, it turns to a richer one.
static Status search(Generator *generator, Recipe recipe, bool is_first, int64_t room,
                     Case *drawn) {
    enum { REPEAT = INT_MAX - 1, MOST_REPEATS = 16, MOST_ROUNDS = 10, NANOSECONDS_A_NUMBER = 30 };
    static const int tries[] = {8, 200, 40, 8, 4, 4, 1}; // by scale
    CaseSolver *solver = &generator->solver;
    int fewest = INT_MAX;
    for (int round = 0; round < MOST_ROUNDS && fewest >= REPEAT; round++) {
        for (int i = 0, repeats = 0; i < tries[recipe.scale] && repeats < MOST_REPEATS; i++) {
            int misses = 0;
            Status status = draw_legal(generator, recipe, room, drawn);
            if (status != STATUS_OK || drawn->length > LONGEST_SEARCHED) {
                return status;
            }
            solver->time_left -= NANOSECONDS_A_NUMBER * (drawn->length + MAX_WORDS);
            // A repeat is not worth solving, unless the aim may yet change it.
            bool is_spent = game_has_points(solver->problem->game) && recipe.aim != AIM_NEAR_LOSS &&
                            is_first && is_repeat(generator, *drawn);
            status = is_spent ? STATUS_OK
                              : pursue_aim(solver, *drawn, recipe.aim, &generator->dice, &misses);
            bool is_old = is_first && is_repeat(generator, *drawn);
            if (status != STATUS_OK || (misses == 0 && !is_old)) {
                return status;
            }
            repeats = is_old ? repeats + 1 : 0;
            misses = is_old ? REPEAT : misses;
            if (misses < fewest) {
                fewest = misses;
                case_copy(&generator->best, *drawn);
            }
            // A comeback is a search itself, and another aim may lead only to cases that are old.
            bool is_given_up = recipe.aim == AIM_COMEBACK || solver->time_left < 0 || round > 2;
            recipe.aim = is_given_up ? AIM_NONE : recipe.aim;
            if (solver->time_left < (fewest == REPEAT ? -MILLISECOND : 0)) {
                case_copy(drawn, generator->best);
                return STATUS_OK;
            }
        }
        recipe.scale = round > 0 ? richer_scale(solver->problem, recipe.scale) : recipe.scale;
        recipe.pattern = PATTERN_UNIFORM;
    }
    case_copy(drawn, generator->best);
    return STATUS_OK;
}

// Takes the first case that is new. Most are short and have few different values, so many ties.
static Status search_new(Generator *generator, int64_t room, Case *drawn) {
    enum { MOST_TRIES = 5000, TRIES_A_STRETCH = 6 };
    static const Pattern patterns[] = {
        PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_NARROW,
        PATTERN_NARROW,   PATTERN_LOW,      PATTERN_HIGH,     PATTERN_SKEWED,   PATTERN_UNIFORM};
    for (int i = 1;; i++) {
        Recipe recipe = {.aim = AIM_NEW};
        recipe.scale = dice_roll(&generator->dice, 0, 1) == 0 ? SCALE_SMALL : SCALE_TINY;
        recipe.pattern = patterns[dice_roll(&generator->dice, 0, LENGTH_OF(patterns) - 1)];
        Status status = draw_legal(generator, recipe, room, drawn);
        generator->has_run_out |= i == MOST_TRIES;
        if (status != STATUS_OK || generator->has_run_out || !is_repeat(generator, *drawn)) {
            return status;
        }
        generator->stretch += i % TRIES_A_STRETCH == 0;
    }
}

// A case may turn out tiny where its recipe gives no legal one, and the first may turn out small.
static int64_t room_for(const Problem *problem, Scale scale, bool is_first) {
    return draw_longest(problem, (Scale)greater(scale, is_first ? SCALE_SMALL : SCALE_TINY));
}

SampleSize recipe_size(const Problem *problem, Recipe recipe) {
    enum { FEW_ROWS = 5, FEW_PAIRS = 40, MANY = 10000, NANOSECONDS_A_NUMBER = 100, TRIES = 3 };
    const int64_t few = problem_longest_case(problem) <= 2 ? FEW_PAIRS : FEW_ROWS;
    const int64_t wanted[] = {1, few, MANY, INT64_MAX};
    SampleSize size = {
        .cases = greater(problem->cases.least, lesser(problem->cases.most, wanted[recipe.cases]))};
    size.numbers = lesser(room_for(problem, recipe.scale, true) +
                              (size.cases - 1) * room_for(problem, recipe.scale, false),
                          problem_longest_input(problem));
    size.bytes = arena_size_of((size_t)size.cases * (sizeof(Case) + sizeof(Result)) +
                               (size_t)size.numbers * sizeof(int64_t));
    size.nanoseconds = NANOSECONDS_A_NUMBER * (size.numbers + MAX_WORDS * size.cases);
    size.nanoseconds = recipe.aim == AIM_COMEBACK     ? size.nanoseconds + 40 * MILLISECOND
                       : recipe.aim >= AIM_FIRST_WINS ? TRIES * size.nanoseconds + 8 * MILLISECOND
                                                      : size.nanoseconds;
    return size;
}

// Sets the most that each count of the next case may be, so that the totals leave room for the
// cases that are still owed. Returns whether there is room for it at all.
static bool make_room_for_case(Generator *generator, const int64_t *totals, int64_t owed) {
    const Problem *problem = generator->solver.problem;
    bool has_room = true;
    for (int i = 0; i < problem->field_count; i++) {
        const Field *field = &problem->fields[i];
        generator->most_counts[i] =
            field->total > 0 ? field->total - totals[i] - owed * field->range.least : INT64_MAX;
        has_room &= generator->most_counts[i] >= field->range.least;
    }
    return has_room;
}

Status generator_draw(Generator *generator, Recipe recipe, Sample *sample, void *room) {
    const Problem *problem = generator->solver.problem;
    const SampleSize size = recipe_size(problem, recipe);
    *sample = (Sample){problem, room, .results = (Result *)((Case *)room + size.cases)};
    int64_t *numbers = (int64_t *)(sample->results + size.cases);
    int64_t wanted = size.cases;
    if (recipe.cases == CASES_FEW && wanted > 2) {
        int64_t fewest = greater(greater(2, problem->cases.least), wanted / 2);
        wanted = dice_roll(&generator->dice, fewest, wanted);
    }
    generator->solver.time_left = size.nanoseconds;
    int64_t totals[MAX_FIELDS] = {0};
    for (int64_t i = 0; i < wanted && make_room_for_case(generator, totals,
                                                         greater(0, problem->cases.least - i - 1));
         i++) {
        Case *next = &sample->cases[sample->count++];
        *next = (Case){numbers, 0};
        Recipe own = recipe;
        // Some have no aim, lest all verdicts be alike. One comeback is enough.
        bool is_aimed = recipe.aim == AIM_COMEBACK ? i == 0 : i % 3 != 2;
        own.aim = is_aimed && generator->solver.time_left > 0 ? recipe.aim : AIM_NONE;
        int64_t case_room = room_for(problem, recipe.scale, i == 0);
        Status status = recipe.aim == AIM_NEW ? search_new(generator, case_room, next)
                                              : search(generator, own, i == 0, case_room, next);
        if (status != STATUS_OK) {
            return status;
        }
        if (recipe.aim == AIM_NEW || i == 0) {
            remember(generator, *next);
        }
        numbers += next->length;
        CaseView view;
        case_view(&view, problem, *next);
        for (int f = 0; f < problem->field_count; f++) {
            totals[f] += problem->fields[f].total > 0 ? *field_at(&view, f, 0) : 0;
        }
    }
    return STATUS_OK;
}

static const Recipe tiny_recipe = {SCALE_SMALL, .aim = AIM_NEW, .cases = CASES_MANY};

Status tiny_cases_open(TinyCases *stream, const Problem *problem, int64_t seed, const Host *host) {
    enum { MOST_SEEN = 1 << 18 };
    const size_t own_bytes = generator_bytes(problem, MOST_SEEN);
    // Other dice than those of the suite with this seed.
    stream->generator =
        (Generator){.dice = {~(uint64_t)seed}, .error = &stream->error, .most_seen = MOST_SEEN};
    char *room = host_allocate(host, own_bytes + recipe_size(problem, tiny_recipe).bytes);
    if (room == NULL) {
        return STATUS_NO_MEMORY;
    }
    stream->room = room + own_bytes;
    generator_open(&stream->generator, room);
    return solver_open(&stream->generator.solver, problem, host);
}

Status tiny_cases_next(TinyCases *stream, Sample *sample) {
    Generator *generator = &stream->generator;
    Status status = generator->has_run_out
                        ? STATUS_REFUSED
                        : generator_draw(generator, tiny_recipe, sample, stream->room);
    return status == STATUS_OK ? sample_solve(&generator->solver, sample) : status;
}
