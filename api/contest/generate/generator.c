// Draws an input to a recipe. Each of its cases is the best of several that are legal.

#include "contest/generate/generate.h"

#include <limits.h>

// The hash table, and the best candidate.
static size_t own_bytes(const Problem *problem, int64_t most_seen) {
    int64_t longest = lesser(problem_longest_case(problem), LONGEST_SEARCHED);
    return arena_size_of((size_t)(2 * most_seen + longest) * sizeof(int64_t));
}

size_t generator_bytes(const Problem *problem, int64_t most_seen) {
    return own_bytes(problem, most_seen) + solver_bytes(problem);
}

static void forget(Generator *generator) {
    memset(generator->seen, 0, 2 * (size_t)generator->most_seen * sizeof *generator->seen);
    generator->seen_count = 0;
}

void generator_open(Generator *generator, const Problem *problem, Dice dice, int64_t most_seen,
                    const Host *host, Error *error) {
    uint64_t *seen = host_allocate(host, own_bytes(problem, most_seen));
    *generator = (Generator){.dice = dice,
                             .error = error,
                             .best.numbers = (int64_t *)(seen + 2 * most_seen),
                             .seen = seen,
                             .most_seen = most_seen};
    forget(generator);
    solver_open(&generator->solver, problem, host);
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
// is.
static Status check_rules(CaseSolver *solver, Case drawn, Error *cause) {
    const Game *game = solver->problem->game;
    Question *question = &solver->request.question;
    Status status =
        case_ask(question, solver->problem, drawn, false, &solver->scratch.host, &solver->error);
    status =
        status == STATUS_OK && game->check != NULL ? game->check(question, &solver->error) : status;
    if (status == STATUS_REFUSED) {
        *cause->detail = '\0';
        error_append_rule(cause, &solver->error);
    }
    return status;
}

// A round of tries draws the rules at random, and then in the corners of their bounds, since a game
// that takes any rules within them takes a corner. If it refuses a whole round of the largest
// cases, the bounds cannot be reached. After any other round, the tries go on among tiny cases.
static void draw_legal(Generator *generator, Recipe recipe, int64_t room, Case *drawn) {
    enum { RANDOM_TRIES = 8, ROUND = RANDOM_TRIES + 16, MOST_WORK = 500000, WORK_A_TRY = 100 };
    CaseSolver *solver = &generator->solver;
    const Problem *problem = solver->problem;
    const Host *scratch = &solver->scratch.host;
    Dice *dice = &generator->dice;
    Drawing drawing = {recipe.scale, recipe.pattern, room, generator->most_counts,
                       .stretch = recipe.aim == AIM_NEW ? 1 + generator->stretch : 0};
    Error cause;
    *cause.detail = '\0';
    bool meets_bounds = true; // in every try
    for (int64_t i = 1, work = 0; i <= 2 * ROUND || work < MOST_WORK; i++) {
        arena_clear(&solver->scratch);
        stop_if_asked(scratch);
        const bool is_within_bounds =
            (recipe.aim == AIM_COMEBACK && i == 1
                 ? draw_comeback(drawn, solver, drawing, dice)
                 : draw_case(drawn, problem, drawing, dice, scratch)) &&
            case_check_bounds(problem, *drawn, &(Audit){0}, scratch, &cause) == STATUS_OK;
        if (is_within_bounds && check_rules(solver, *drawn, &cause) == STATUS_OK) {
            return;
        }
        meets_bounds &= is_within_bounds;
        if (i == ROUND && meets_bounds && drawing.scale == SCALE_MOST) {
            give_up(problem_refuse_bounds(
                problem, generator->error,
                "The game refuses the largest cases within these bounds: %s", cause.detail));
        }
        work += WORK_A_TRY + lesser(drawn->length, room);
        drawing.scale = i < ROUND ? drawing.scale : SCALE_TINY;
        drawing.corner = i % ROUND < RANDOM_TRIES ? 0 : (unsigned)(i % ROUND);
        drawing.pattern =
            meets_bounds ? drawing.pattern : (Pattern)dice_roll(dice, 0, PATTERN_COUNT - 1);
    }
    give_up(problem_refuse_bounds(
        problem, generator->error, "There is no legal case within these bounds: %s",
        *cause.detail != '\0' ? cause.detail : "the totals are too small."));
}

// For when a recipe gives only repeats. A case of the least size may have no new numbers, but a
// small one has. Bare numbers take no more room when they are large, so they may have their whole
// range. And the aim itself may lead only to cases that are old.
static Recipe richer(const Problem *problem, Recipe recipe, int times) {
    bool is_bare = problem_longest_case(problem) == draw_longest(problem, SCALE_SMALL);
    bool may_grow = times > 1 && recipe.scale < (is_bare ? SCALE_ALMOST : SCALE_SMALL);
    return (Recipe){recipe.scale + may_grow, PATTERN_UNIFORM,
                    .aim = times > 3 ? AIM_NONE : recipe.aim};
}

// Draws several cases and keeps the one that serves the aim best. The first of an input should also
// be new. No bit is ever high enough, so a near loss would use all the tries of a tiny case.
static void search(Generator *generator, Recipe recipe, bool is_first, int64_t room, Case *drawn) {
    enum { REPEAT = INT_MAX - 1, RUN = 8, MOST_REPEATS = 20 * RUN, NANOSECONDS_A_NUMBER = 30 };
    static const int tries[] = {8, 200, 40, 8, 4, 4, 1}; // by scale
    CaseSolver *solver = &generator->solver;
    int left = tries[greater(recipe.scale, recipe.aim == AIM_NEAR_LOSS ? SCALE_MEDIUM : 0)];
    int fewest = INT_MAX;
    for (int repeats = 0;
         fewest >= REPEAT ? repeats < MOST_REPEATS && solver->time_left > -MILLISECOND
                          : left > 0 && solver->time_left > 0;
         left--) {
        draw_legal(generator, recipe, room, drawn);
        if (drawn->length > LONGEST_SEARCHED) {
            return;
        }
        solver->time_left -= NANOSECONDS_A_NUMBER * (drawn->length + MAX_WORDS);
        int misses = pursue_aim(solver, *drawn, recipe.aim, &generator->dice);
        misses = is_first && is_repeat(generator, *drawn) ? REPEAT : misses;
        if (misses == 0) {
            return;
        }
        if (misses < fewest) {
            fewest = misses;
            case_copy(&generator->best, *drawn);
        }
        if (fewest == REPEAT && ++repeats % RUN == 0) {
            recipe = richer(solver->problem, recipe, repeats / RUN);
        }
        recipe.aim = solver->time_left < 0 ? AIM_NONE : recipe.aim;
    }
    case_copy(drawn, generator->best);
}

// Takes the first case that is new. Most are short and have few different values, so many ties.
static void search_new(Generator *generator, int64_t room, Case *drawn) {
    enum { MOST_TRIES = 5000, TRIES_A_STRETCH = 6 };
    static const Pattern patterns[] = {
        PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_NARROW,
        PATTERN_NARROW,   PATTERN_LOW,      PATTERN_HIGH,     PATTERN_SKEWED,   PATTERN_UNIFORM};
    for (int i = 1;; i++) {
        Recipe recipe = {.aim = AIM_NEW};
        recipe.scale = dice_roll(&generator->dice, 0, 1) == 0 ? SCALE_SMALL : SCALE_TINY;
        recipe.pattern = patterns[dice_roll(&generator->dice, 0, LENGTH_OF(patterns) - 1)];
        draw_legal(generator, recipe, room, drawn);
        generator->has_run_out |= i == MOST_TRIES;
        if (generator->has_run_out || !is_repeat(generator, *drawn)) {
            return;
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

// Sets the most that each count may be in the case with this index, so that the totals leave room
// for the cases that must still come. Returns whether it must come itself, or there is room for it.
// A case needs a whole heap, and a count above 0 if 0 ends the input.
static bool make_room_for_case(Generator *generator, const int64_t *totals, int64_t index) {
    const Problem *problem = generator->solver.problem;
    const int64_t owed = greater(0, problem->cases.least - index - 1);
    const int64_t needed = greater(problem->heap_width, problem->input.closing_zeros > 0);
    bool has_room = true;
    for (int i = 0; i < problem->field_count; i++) {
        const Field *field = &problem->fields[i];
        int64_t least = greater(field->range.least, needed);
        int64_t left = field->total > 0 ? field->total - totals[i] - owed * least : INT64_MAX;
        generator->most_counts[i] = greater(field->range.least, left);
        has_room &= left >= least;
    }
    return has_room || index < problem->cases.least;
}

void generator_draw(Generator *generator, Recipe recipe, Sample *sample, void *room) {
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
    for (int64_t i = 0; i < wanted && make_room_for_case(generator, totals, i); i++) {
        Case *next = &sample->cases[sample->count++];
        *next = (Case){numbers, 0};
        Recipe own = recipe;
        // Some have no aim, lest all verdicts be alike. One comeback is enough.
        bool is_aimed = recipe.aim == AIM_COMEBACK ? i == 0 : i % 3 != 2;
        own.aim = is_aimed && generator->solver.time_left > 0 ? recipe.aim : AIM_NONE;
        generator->solver.time_left = greater(0, generator->solver.time_left); // enough for one try
        int64_t case_room = room_for(problem, recipe.scale, i == 0);
        if (recipe.aim == AIM_NEW) {
            search_new(generator, case_room, next);
        } else {
            search(generator, own, i == 0, case_room, next);
        }
        if (recipe.aim == AIM_NEW || i == 0) {
            remember(generator, *next);
        }
        numbers += next->length;
        const CaseView view = case_view(problem, *next);
        for (int f = 0; f < problem->field_count; f++) {
            totals[f] += problem->fields[f].total > 0 ? *field_at(&view, f, 0) : 0;
        }
    }
}

static const Recipe tiny_recipe = {SCALE_SMALL, .aim = AIM_NEW, .cases = CASES_MANY};

void tiny_cases_open(TinyCases *stream, const Problem *problem, int64_t seed, const Host *host) {
    enum { MOST_SEEN = 1 << 18 };
    stream->room = host_allocate(host, recipe_size(problem, tiny_recipe).bytes);
    // Other dice than those of the suite with this seed.
    generator_open(&stream->generator, problem, (Dice){~(uint64_t)seed}, MOST_SEEN, host,
                   &stream->refusal);
}

static Status draw_tiny_cases(void *context) {
    TinyCases *stream = context;
    generator_draw(&stream->generator, tiny_recipe, &stream->sample, stream->room);
    return sample_solve(&stream->generator.solver, &stream->sample);
}

bool tiny_cases_next(TinyCases *stream) {
    return !stream->generator.has_run_out && is_accepted(draw_tiny_cases, stream);
}
