#include "contest/generate/generator.h"

#include "contest/generate/swings.h"

#include <limits.h>

// The hash table, a sample's cases, a candidate and its lists, and the sample's numbers.
size_t generator_bytes(const Problem *problem, int64_t most_seen) {
    return (size_t)problem->cases.most * sizeof(Case) +
           (size_t)(2 * most_seen + 3 * problem_longest_case(problem) +
                    problem_longest_input(problem)) *
               sizeof(int64_t);
}

static void forget(Generator *generator) {
    memset(generator->seen, 0, 2 * (size_t)generator->most_seen * sizeof *generator->seen);
    generator->seen_count = 0;
}

void generator_open(Generator *generator, const Problem *problem, Dice dice, int64_t most_seen,
                    void *room) {
    *generator =
        (Generator){.sample.problem = problem, .dice = dice, .seen = room, .most_seen = most_seen};
    generator->sample.cases = (Case *)(generator->seen + 2 * most_seen);
    generator->candidate.numbers = (int64_t *)(generator->sample.cases + problem->cases.most);
    generator->numbers = generator->candidate.numbers + 2 * problem_longest_case(problem);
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

enum { REPEAT = INT_MAX - 1, BEYOND_BOUNDS = INT_MAX };

static Status draw_candidate(Generator *generator, Recipe recipe, int *misses) {
    const Problem *problem = generator->sample.problem;
    const Host *scratch = &generator->scratch.host;
    Case *drawn = &generator->candidate;
    Drawing drawing = {recipe.scale, recipe.pattern, generator->most_counts,
                       .stretch = recipe.aim == AIM_NEW ? 1 + generator->stretch : 0};
    Status status = host_should_stop(scratch) ? STATUS_STOPPED : STATUS_OK;
    if (status == STATUS_OK && recipe.aim == AIM_SWING) {
        status = draw_swing(drawn, problem, drawing, &generator->dice, &generator->scratch);
    } else {
        draw_case(drawn, problem, drawing, &generator->dice);
    }
    *misses = BEYOND_BOUNDS;
    if (status == STATUS_OK && case_is_within_bounds(problem, *drawn, scratch)) {
        // A repeat is not worth solving, unless it may yet be changed by a move or a nudge.
        bool is_spent = game_has_points(problem->game) && recipe.aim != AIM_NEAR_LOSS &&
                        generator->sample.count == 0 && is_repeat(generator, *drawn);
        status = count_misses(problem, *drawn, is_spent ? AIM_NONE : recipe.aim, scratch, misses);
        if (recipe.aim == AIM_NEAR_LOSS) {
            draw_nudge(*drawn, problem, &generator->dice, scratch);
        }
    }
    arena_clear(&generator->scratch);
    return status;
}

enum { MOST_ROUNDS = 10, ROUNDS_FOR_ANY = 100 };

// A case of the least size may have no new numbers, but one of a hundred has. Bare numbers cost no
// more when they are large, so they may have their whole range.
static Scale scale_after(const Problem *problem, Scale scale, int round) {
    Scale top = problem_longest_case(problem) <= 2 ? SCALE_ALMOST : SCALE_LARGE;
    return round < MOST_ROUNDS ? scale + (round > 0 && scale < top) : SCALE_TINY;
}

// Draws several cases and keeps the one that serves the aim best. Where the recipe has run out of
// new cases, as a run of repeats shows, it turns to a richer one.
static Status search(Generator *generator, Recipe recipe, Case *best) {
    enum { MOST_REPEATS = 16 };
    static const int tries[] = {8, 200, 40, 8, 4, 4, 1}; // by scale
    const Case *drawn = &generator->candidate;
    int fewest = BEYOND_BOUNDS;
    for (int round = 0;
         round < (fewest == REPEAT ? MOST_ROUNDS : ROUNDS_FOR_ANY) && fewest >= REPEAT; round++) {
        for (int i = 0, repeats = 0;
             i < tries[recipe.scale] && fewest > 0 && repeats < MOST_REPEATS; i++) {
            int misses = 0;
            Status status = draw_candidate(generator, recipe, &misses);
            recipe.aim = recipe.aim == AIM_SWING ? AIM_NONE : recipe.aim; // it is a search itself
            if (status != STATUS_OK) {
                return status;
            }
            bool is_old = generator->sample.count == 0 && is_repeat(generator, *drawn);
            repeats = is_old ? repeats + 1 : 0;
            misses = misses < fewest && is_old ? REPEAT : misses;
            if (misses < fewest) {
                fewest = misses;
                case_copy(best, *drawn);
            }
        }
        recipe.scale = scale_after(generator->sample.problem, recipe.scale, round);
        recipe.pattern = PATTERN_UNIFORM;
    }
    return fewest == BEYOND_BOUNDS ? STATUS_REFUSED : STATUS_OK;
}

// Takes the first case that is new. Most are short and have few different values, so many ties.
static Status search_new(Generator *generator, Case *found) {
    enum { MOST_TRIES = 5000, TRIES_A_STRETCH = 6 };
    static const Pattern patterns[] = {
        PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_BALANCED, PATTERN_NARROW,
        PATTERN_NARROW,   PATTERN_LOW,      PATTERN_HIGH,     PATTERN_SKEWED,   PATTERN_UNIFORM};
    for (int i = 1; i <= 2 * MOST_TRIES; i++) {
        Recipe recipe = {.aim = AIM_NEW};
        recipe.scale = dice_roll(&generator->dice, 0, 1) == 0 ? SCALE_SMALL : SCALE_TINY;
        recipe.pattern = patterns[dice_roll(&generator->dice, 0, LENGTH_OF(patterns) - 1)];
        int misses = 0;
        Status status = draw_candidate(generator, recipe, &misses);
        generator->has_run_out |= i == MOST_TRIES;
        if (status != STATUS_OK || (misses == 0 && (generator->has_run_out ||
                                                    !is_repeat(generator, generator->candidate)))) {
            case_copy(found, generator->candidate);
            return status;
        }
        generator->stretch += i % TRIES_A_STRETCH == 0;
    }
    return STATUS_REFUSED;
}

int64_t most_cases(const Problem *problem, Plenty plenty) {
    enum { FEW_ROWS = 5, FEW_PAIRS = 40, MANY = 10000 };
    int64_t few = problem_longest_case(problem) <= 2 ? FEW_PAIRS : FEW_ROWS;
    const int64_t wanted[] = {1, few, MANY, INT64_MAX};
    return greater(problem->cases.least, lesser(problem->cases.most, wanted[plenty]));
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

Status generator_draw(Generator *generator, Recipe recipe) {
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
        // Some have no aim, lest all verdicts be alike. One swing is enough.
        bool is_aimed = recipe.aim == AIM_SWING ? sample->count == 0 : sample->count % 3 != 2;
        own.aim = is_aimed ? recipe.aim : AIM_NONE;
        Status status =
            recipe.aim == AIM_NEW ? search_new(generator, next) : search(generator, own, next);
        if (status != STATUS_OK) {
            return status;
        }
        if (recipe.aim == AIM_NEW || sample->count == 0) {
            remember(generator, *next);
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
