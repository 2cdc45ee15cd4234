#include "problems/shrink.h"

// Each attempt is a run of a program, so a long input is cut only at a few places of each length.
enum { FEW = 32, PLACES_IN_MANY = 4 };

// Work is counted in values, of which a run is worth this many.
enum { RUN_WORK = 10000, MOST_WORK = 1500 * RUN_WORK };

typedef struct {
    Sample *sample;
    Tester tester;
    bool has_given_up;
    int64_t successes;
    int64_t work;
    uint64_t passed[509]; // hashes of samples that need not be run again
    Case *spare_cases;
    Case *current; // the case that is being changed
    Case changed;  // with values of its own
} Shrinker;

static bool still_fails(Shrinker *shrinker, const Sample *sample) {
    uint64_t hash = 0;
    int64_t work = RUN_WORK;
    for (int64_t i = 0; i < sample->count; i++) {
        hash = case_hash(sample->cases[i], hash);
        work += sample->cases[i].count;
    }
    uint64_t *passed = &shrinker->passed[hash % LENGTH_OF(shrinker->passed)];
    if (*passed == hash || shrinker->has_given_up) {
        return false;
    }
    Attempt attempt = shrinker->tester.attempt(shrinker->tester.context, sample);
    *passed = attempt == ATTEMPT_PASSED ? hash : *passed;
    shrinker->work += work;
    shrinker->has_given_up = attempt == ATTEMPT_GAVE_UP || shrinker->work > MOST_WORK;
    shrinker->successes += attempt == ATTEMPT_FAILED;
    return attempt == ATTEMPT_FAILED;
}

static Case *start_change(Shrinker *shrinker) {
    const Case *current = shrinker->current;
    shrinker->changed = case_of(shrinker->changed.values, current->count, current->other);
    memcpy(shrinker->changed.values, current->values, (size_t)current->count * sizeof(int64_t));
    return &shrinker->changed;
}

// Keeps the change if it is one, is within bounds and still fails.
static bool try_change(Shrinker *shrinker) {
    Case before = *shrinker->current;
    Case after = shrinker->changed;
    size_t bytes = (size_t)after.count * sizeof(int64_t);
    if (!problem_admits(shrinker->sample->problem, after) ||
        (after.count == before.count && after.other == before.other &&
         memcmp(after.values, before.values, bytes) == 0)) {
        return false;
    }
    *shrinker->current = after;
    bool fails = still_fails(shrinker, shrinker->sample);
    *shrinker->current =
        fails ? case_of(memcpy(before.values, after.values, bytes), after.count, after.other)
              : before;
    return fails;
}

// The things that are tried on a stretch of the cases, or of one case's values.
typedef bool Edit(Shrinker *shrinker, int64_t at, int64_t length);

static bool drop_cases(Shrinker *shrinker, int64_t at, int64_t length) {
    Sample *sample = shrinker->sample;
    Sample fewer = {sample->problem, shrinker->spare_cases, sample->count - length};
    memcpy(fewer.cases, sample->cases, (size_t)at * sizeof(Case));
    memcpy(fewer.cases + at, sample->cases + at + length,
           (size_t)(fewer.count - at) * sizeof(Case));
    if (fewer.count == 0 || !still_fails(shrinker, &fewer)) {
        return false;
    }
    shrinker->spare_cases = sample->cases;
    *sample = fewer;
    return true;
}

static void cut(Case *changed, int64_t at, int64_t length) {
    changed->count -= length;
    memmove(changed->values + at, changed->values + at + length,
            (size_t)(changed->count - at) * sizeof(int64_t));
}

static bool drop_values(Shrinker *shrinker, int64_t at, int64_t length) {
    Input input = shrinker->sample->problem->input;
    Case *changed = start_change(shrinker);
    if (input == INPUT_TWO_ROWS && at + length > changed->count / 2) {
        return false;
    }
    if (input == INPUT_TWO_ROWS) {
        cut(changed, changed->count / 2 + at, length);
    } else if (input == INPUT_TWO_STACKS) {
        changed->other -= greater(0, lesser(at + length, changed->other) - at);
    }
    cut(changed, at, length);
    return try_change(shrinker);
}

// Two heaps often fail as the one that has their XOR does, though neither may be dropped.
static bool merge_heaps(Shrinker *shrinker, int64_t at, int64_t length) {
    Case *changed = start_change(shrinker);
    for (int64_t i = 1; i < length; i++) {
        changed->values[at] ^= changed->values[at + i];
    }
    cut(changed, at + 1, length - 1);
    return try_change(shrinker);
}

static int64_t plainest_value(const Shrinker *shrinker) {
    return greater(0, shrinker->sample->problem->value.least);
}

static bool flatten_values(Shrinker *shrinker, int64_t at, int64_t length) {
    Case *changed = start_change(shrinker);
    for (int64_t i = at; i < at + length; i++) {
        changed->values[i] = plainest_value(shrinker);
    }
    return try_change(shrinker);
}

// Tries an edit on ever shorter stretches of `*count` things.
static void sweep(Shrinker *shrinker, const int64_t *count, Edit *edit) {
    int64_t longest = INT64_C(1) << floor_log2((uint64_t)*count);
    for (int64_t length = longest; length > 0 && !shrinker->has_given_up; length /= 2) {
        int64_t step = *count <= FEW ? 1 : greater(length, *count / PLACES_IN_MANY);
        for (int64_t at = *count - length; at >= 0;) {
            edit(shrinker, at, length);
            at = lesser(at > 0 ? greater(0, at - step) : -1, *count - length);
        }
    }
}

// Values often fail only in proportion to each other, or at their distance.
static bool lower_all(Shrinker *shrinker, int64_t divisor, int64_t less) {
    Case *changed = start_change(shrinker);
    int64_t plainest = plainest_value(shrinker);
    for (int64_t i = 0; i < changed->count; i++) {
        int64_t above = (changed->values[i] - plainest) / divisor;
        changed->values[i] =
            plainest + (above < 0 ? lesser(0, above + less) : greater(0, above - less));
    }
    return try_change(shrinker);
}

// Index `count` stands for the heap.
static bool lower_by(Shrinker *shrinker, int64_t index, int64_t less) {
    Case *changed = start_change(shrinker);
    *(index < changed->count ? &changed->values[index] : &changed->other) -= less;
    return try_change(shrinker);
}

// By powers of two, which finds a threshold exactly and keeps a parity until the last step.
static void lower_one(Shrinker *shrinker, int64_t index) {
    const Case *current = shrinker->current;
    int64_t above = (index < current->count ? current->values[index] : current->other) -
                    plainest_value(shrinker);
    int64_t sign = above < 0 ? -1 : 1;
    above *= sign;
    for (int64_t less = INT64_C(1) << 62; less > 0; less /= 2) {
        above -= less <= above && lower_by(shrinker, index, sign * less) ? less : 0;
    }
}

static void shrink_case(Shrinker *shrinker) {
    const Case *current = shrinker->current;
    sweep(shrinker, &current->count, drop_values);
    if (shrinker->sample->problem->game->has_nim_value) {
        sweep(shrinker, &current->count, merge_heaps);
    }
    sweep(shrinker, &current->count, flatten_values);
    for (int64_t divisor = INT64_C(1) << 16; divisor > 1; divisor /= 2) {
        while (lower_all(shrinker, divisor, 0)) {
        }
    }
    for (int64_t less = shrinker->sample->problem->value.most / 2;
         less > 0 && current->count <= FEW; less /= 2) {
        lower_all(shrinker, 1, less);
    }
    for (int64_t i = 0; i < current->count && current->count <= FEW; i++) {
        lower_one(shrinker, i);
    }
    if (problem_has_takes_as_input(shrinker->sample->problem)) {
        lower_one(shrinker, current->count);
    }
}

Status shrink(Sample *sample, Tester tester, const Host *host) {
    size_t case_bytes = (size_t)sample->count * sizeof(Case);
    Case *room = host_allocate(host, case_bytes + (size_t)problem_most_values(sample->problem) *
                                                      sizeof(int64_t));
    if (room == NULL) {
        return STATUS_NO_MEMORY;
    }
    Shrinker shrinker = {sample, tester, .spare_cases = room,
                         .changed.values = (int64_t *)(room + sample->count)};
    for (int64_t before = -1; shrinker.successes > before && !shrinker.has_given_up;) {
        before = shrinker.successes;
        sweep(&shrinker, &sample->count, drop_cases);
        for (int64_t i = 0; i < sample->count && sample->count <= FEW; i++) {
            shrinker.current = &sample->cases[i];
            shrink_case(&shrinker);
        }
    }
    return STATUS_OK;
}
